from engine import History
from engine.play import Game
from game.export.pictures import PLAIN
from game.export.web.page import page_bytes
from game.replay.results import ResultDetails, details_of


def record_of(played):
    return Game(played) if isinstance(played, History) else played


def page_of(played, medal=None, look=PLAIN, **row):
    """`row` is what the journal would know."""
    record = record_of(played)
    return page_bytes(record, ResultDetails(details_of(record).row._replace(**row), medal), look)
