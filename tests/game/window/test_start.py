import pygame

from game.app import App
from game.modes.start import Start


def test_the_first_picture_waits_for_no_sound_device_card_or_worker(home):
    app, woken = App(Start(), home), []
    app.audio.wake = lambda: woken.append(True)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5)))
    app.step(0)
    idle = woken, app.scenes.top.demo, app.worker.working()
    painted = pygame.transform.average_color(app.window.surface)
    app.close()
    assert idle == ([], None, False)
    assert painted[1] > 20
