"""A stored game's summary, and how it is kept in the `games` table."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from engine import GAMES, Card, History, Move, Position
from engine.cards import SUITS
from engine.rules import Status
from game.store.trouble import Damaged

Result = Literal["won", "shown", "playing", "lost"]  # Their order in the alphabet is what sorts the library.


class GameRow(NamedTuple):
    id: int  # Negative while the game could not be written; such an id holds for this run only.
    game: str
    deal: int
    status: Status
    started: float  # Unix time, as is `played`.
    played: float  # When it was begun, or the last move was made.
    moves: int  # Those that stand.
    clock: int  # Milliseconds.
    score: int
    home: int
    practice: bool
    helped: bool
    daily: date | None
    level: str | None
    starred: bool
    position: Position
    entries: int = 0  # The length of its log: every move, undo and redo.
    hints: int = 0
    shown: bool = False  # Whether Show me a win has made any of its moves.
    dead_end: bool | None = None  # None until the position has been searched.

    @property
    def result(self) -> Result:
        """What the library and the statistics go by."""
        if self.status == "won":
            return "shown" if self.shown else "won"
        return "lost" if self.dead_end else self.status


class Filter(NamedTuple):
    family: str | None = None
    result: Result | None = None
    starred: bool = False
    sort: Literal["newest", "oldest", "score", "time", "moves"] = "newest"


COLUMNS = ", ".join(GameRow._fields)
_TYPES: dict[str, Any] = dict.fromkeys(GameRow._fields, int) | {
    **dict.fromkeys(("game", "deal", "status"), str),
    **dict.fromkeys(("started", "played"), float | int),
    **dict.fromkeys(("daily", "level"), str | None),
    "position": bytes,
    "dead_end": int | None,
}
_CARDS = [Card(rank, suit, twin) for twin in range(2) for suit in SUITS for rank in range(1, 14)]
_CODES = {card: code for code, card in enumerate(_CARDS)}
_BETWEEN = b"\xff"


def new_row(history: History, started: float) -> GameRow:
    blank = GameRow(
        id=0,
        game=history.rules.id,
        deal=history.deal,
        status="playing",
        started=started,
        played=started,
        moves=0,
        clock=0,
        score=0,
        home=0,
        practice=False,
        helped=False,
        daily=None,
        level=None,
        starred=False,
        position=history.position,
    )
    return summarised(blank, history)


def summarised(row: GameRow, history: History) -> GameRow:
    """The row, with all that follows from the log worked out afresh."""
    status = history.status
    return row._replace(
        game=history.rules.id,
        deal=history.deal,
        status=status,
        moves=history.move_count,
        clock=history.clock if status == "won" else max(row.clock, history.clock),
        score=history.score,
        home=history.position.cards_home,
        position=history.position,
        entries=len(history.entries),
        dead_end=_dead_end(row, history, status),
    )


def _dead_end(row: GameRow, history: History, status: Status) -> bool | None:
    if status != "playing" or history.position.stock:
        return status == "lost"
    if len(history.entries) == row.entries:
        return row.dead_end
    later = history.entries[row.entries :]
    # No move leads out of a dead end.
    return True if row.dead_end and later and all(isinstance(entry.action, Move) for entry in later) else None


def to_columns(row: GameRow) -> dict[str, Any]:
    tableau, hidden, stock, waste, homes = row.position
    piles = (bytes(map(_CODES.__getitem__, pile)) for pile in (stock, waste, *tableau, *homes))
    return row._asdict() | {
        "deal": str(row.deal),  # Too large for SQLite's integers.
        "daily": row.daily and row.daily.isoformat(),
        "result": row.result,
        "position": _BETWEEN.join([bytes(hidden), *piles]),
    }


def from_columns(values: Sequence[Any]) -> GameRow:
    try:
        raw = GameRow(*values)
        if not all(map(isinstance, values, _TYPES.values())) or raw.status not in ("playing", "won", "lost"):
            raise Damaged
        if not (0 <= raw.started < 1e11 and 0 <= raw.played < 1e11):
            raise Damaged
        columns: dict[str, Any] = raw._asdict()
        return raw._replace(
            deal=int(raw.deal),
            practice=bool(raw.practice),
            helped=bool(raw.helped),
            daily=date.fromisoformat(columns["daily"]) if raw.daily else None,
            starred=bool(raw.starred),
            shown=bool(raw.shown),
            dead_end=None if raw.dead_end is None else bool(raw.dead_end),
            position=_position(raw.game, columns["position"]),
        )
    except (TypeError, ValueError, LookupError) as error:
        raise Damaged from error


def _position(game: str, packed: bytes) -> Position:
    rules = GAMES[game]
    hidden, *codes = packed.split(_BETWEEN)
    stock, waste, *piles = (tuple(map(_CARDS.__getitem__, pile)) for pile in codes)
    if len(hidden) != rules.piles or len(piles) != rules.piles + 4 * rules.decks:
        raise Damaged
    return Position(tuple(piles[: rules.piles]), tuple(hidden), stock, waste, tuple(piles[rules.piles :]))
