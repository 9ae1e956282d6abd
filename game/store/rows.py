"""A stored game's summary, and how it is kept in the `games` table."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from engine import GAMES, Card, History, Move, Position, Rules
from engine.cards import SUITS
from engine.rules import Status
from engine.rush import Run
from game.store.trouble import Damaged

FAIR = "fair-"  # Before a level. A level without it was graded by the solver, which sees every card.
Record = History | Run
Result = Literal["won", "shown", "playing", "over", "lost"]  # Their order in the alphabet is what sorts the library.


def run_id(rules: Rules) -> str:
    """What stands for a Rush run of that game in the `game` column."""
    return f"rush-{rules.id}"


def run_level(timing: str) -> str | None:
    return None if timing == "usual" else timing


RUNS = {run_id(rules): rules for rules in GAMES.values()}


class GameRow(NamedTuple):
    id: int  # Negative while the game could not be written; such an id holds for this run only.
    game: str
    deal: int  # A run's seed.
    status: Status  # A run that is over has 'won'.
    started: float  # Unix time, as is `played`.
    played: float  # When it was begun, or the last move was made.
    moves: int  # Those that stand.
    clock: int  # Milliseconds.
    score: int
    home: int
    practice: bool
    helped: bool
    daily: date | None
    level: str | None  # For a run: its timing, unless that is the usual one.
    starred: bool
    position: Position
    entries: int = 0  # The length of its log: every move, undo and redo.
    hints: int = 0
    shown: bool = False  # Whether Show me a win has made any of its moves.
    dead_end: bool | None = None  # None until the position has been searched.
    scoring: int = 1
    undos: int = 0  # In a run, boards that were left count too.
    heat: int = 0  # The highest multiplier, from scoring 2 on.
    boards: int = 0  # Cleared in a run.
    initials: str = ""

    @property
    def is_run(self) -> bool:
        return self.game in RUNS

    @property
    def rules(self) -> Rules:
        return RUNS.get(self.game) or GAMES[self.game]

    @property
    def result(self) -> Result:
        """What the library and the statistics go by."""
        if self.status == "won" and self.is_run:
            return "over"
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
    **dict.fromkeys(("game", "deal", "status", "initials"), str),
    **dict.fromkeys(("started", "played"), float | int),
    **dict.fromkeys(("daily", "level"), str | None),
    "position": bytes,
    "dead_end": int | None,
}
_CARDS = [Card(rank, suit, twin) for twin in range(2) for suit in SUITS for rank in range(1, 14)]
_CODES = {card: code for code, card in enumerate(_CARDS)}
_BETWEEN = b"\xff"


def new_row(record: Record, started: float) -> GameRow:
    blank = GameRow(
        id=0,
        game="",
        deal=0,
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
        position=record.rules.undealt(()),
    )
    return summarised(blank, record)


def summarised(row: GameRow, record: Record, afresh: bool = False) -> GameRow:
    """The row, with all that follows from the log. Unless `afresh`, it is taken to be right as far as it went."""
    if afresh:
        row = row._replace(entries=0, heat=0, dead_end=None)
    return _of_run(row, record) if isinstance(record, Run) else _of_game(row, record)


def _of_run(row: GameRow, run: Run) -> GameRow:
    position = run.rounds[-1].play.position if run.rounds else row.position
    return row._replace(
        game=run_id(run.rules),
        deal=run.seed,
        status="won" if run.over else "playing",
        moves=run.move_count,
        clock=run.clock if run.over else max(row.clock, run.clock),
        score=run.score,
        home=position.cards_home,
        position=position,
        entries=len(run.log),
        dead_end=False,
        scoring=run.scoring,
        undos=run.undos + run.skips,
        heat=run.best_multiplier,
        boards=run.cleared,
        level=run_level(run.timing),
    )


def _of_game(row: GameRow, history: History) -> GameRow:
    status = history.status
    reached = [step.tally.multiplier for step in history.steps[row.entries :]] if history.scoring > 1 else []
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
        scoring=history.scoring,
        undos=history.undos,
        heat=max([row.heat, *reached]),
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
    return row._asdict() | {
        "deal": str(row.deal),  # Too large for SQLite's integers.
        "daily": row.daily and row.daily.isoformat(),
        "result": row.result,
        "position": packed(row.position),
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
            position=unpacked(raw.rules, columns["position"]),
        )
    except (TypeError, ValueError, LookupError) as error:
        raise Damaged from error


def packed(position: Position) -> bytes:
    tableau, hidden, stock, waste, homes = position
    piles = (bytes(map(_CODES.__getitem__, pile)) for pile in (stock, waste, *tableau, *homes))
    return _BETWEEN.join([bytes(hidden), *piles])


def unpacked(rules: Rules, data: bytes) -> Position:
    hidden, *codes = data.split(_BETWEEN)
    stock, waste, *piles = (tuple(map(_CARDS.__getitem__, pile)) for pile in codes)
    if len(hidden) != rules.piles or len(piles) != rules.piles + 4 * rules.decks:
        raise Damaged
    return Position(tuple(piles[: rules.piles]), tuple(hidden), stock, waste, tuple(piles[rules.piles :]))
