"""The mid-end's Announcer: words go to the toast, and sounds to the device."""

from game.midend.ports import Tone
from game.system.audio import Audio
from game.ui.toast import Toast

_READING_TIME = 4.0


class Voice:
    def __init__(self, toast: Toast, audio: Audio) -> None:
        self._toast, self._audio = toast, audio

    @property
    def speaking(self) -> bool:
        return bool(self._toast.text) and self._toast.age <= _READING_TIME

    def say(self, text: str, tone: Tone = "note") -> None:
        self._toast.say(text, tone)

    def withdraw(self, *tones: Tone) -> None:
        self._toast.dismiss(*tones)

    def sound(self, name: str, streak: int = 0) -> None:
        self._audio.play(name, streak)

    def music(self, level: int | None) -> None:
        self._audio.music(level)
