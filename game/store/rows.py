"""A stored record's summary, and how it is kept in the `games` table."""

from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import Any, Literal, NamedTuple, get_args

from engine import GAMES, UNDO, History, Move, Position, Rules
from engine.play import CLASSIC, Record
from engine.position import packed, unpacked
from engine.record.series import format_terms, parse_terms
from game.store.counting import Counts, counts_for
from game.store.rating import PUZZLE
from game.store.trouble import Damaged

FAIR = "fair-"  # Before a level. A level without it was graded by the solver, which sees every card.
Status = Literal["playing", "won", "lost", "over"]  # Only a whole game is won or lost.
Result = Literal["won", "shown", "playing", "over", "lost"]  # Their order in the alphabet is what sorts the library.


class GameRow(NamedTuple):
    id: int  # Negative while the game could not be written; such an id holds for this run only.
    game: str
    deal: int  # 0 for a series.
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
    entries: int = 0  # The length of its log.
    hints: int = 0
    shown: bool = False  # Whether a win or a solution that was shown made any of its moves.
    dead_end: bool | None = None  # None until the position has been searched.
    scoring: int = 1
    undos: int = 0
    heat: int = 0  # The highest multiplier, from scoring 2 on.
    boards: int = 0  # Of a series, those that were met.
    initials: str = ""
    mode: str = CLASSIC
    seed: int | None = None
    terms: str = ""
    misses: int = 0  # Boards that were not met. A run from before version 5 has them among its undos.
    made_up: bool = False  # Whether a day's task was played after its day.
    erased: int = 0  # Once its replay has been deleted, the rows that its log had. It then has no entries.
    runs: int = 0  # Finished runs or suits.

    @property
    def rules(self) -> Rules:
        return GAMES[self.game]

    @property
    def number(self) -> int:
        return self.deal if self.seed is None else self.seed

    @property
    def over(self) -> bool:
        """A lost game is not, as it can be undone."""
        return self.status in ("won", "over")

    @property
    def result(self) -> Result:
        """What the library and the statistics go by."""
        if self.status == "won":
            return "shown" if self.shown else "won"
        return "lost" if self.dead_end and not self.over else self.status

    @property
    def counts(self) -> Counts:
        begun, aids = self.entries + self.erased > 0, (self.helped, self.hints, self.shown)
        return counts_for(self.mode, self.seed is not None, begun, self.practice, *aids, self.made_up)

    @property
    def counted(self) -> bool:
        return Counts.RESULT in self.counts

    @property
    def is_open(self) -> bool:
        """Whether it can be played on."""
        return not (self.over or self.erased)

    @property
    def takes_marks(self) -> bool:
        """Whether help could still change how it comes out. Of a puzzle, only the day's has more than one try."""
        decided = self.mode == PUZZLE and (self.boards > 0 or (self.misses > 0 and not self.daily))
        return self.is_open and not decided

    def term(self, name: str) -> str:
        return parse_terms(self.terms).get(name, "")


class Filter(NamedTuple):
    family: str | None = None
    result: Result | None = None
    starred: bool = False
    sort: Literal["newest", "oldest", "score", "time", "moves"] = "newest"
    modes: tuple[str, ...] = ()  # None means any.


# `GameRow.takes_marks`, for SQL.
TAKES_MARKS = f"""status NOT IN ('won', 'over') AND NOT erased
    AND NOT (mode = '{PUZZLE}' AND (boards > 0 OR misses > 0 AND daily IS NULL))"""
COLUMNS = ", ".join(GameRow._fields)
_TYPES: dict[str, Any] = dict.fromkeys(GameRow._fields, int) | {
    **dict.fromkeys(("game", "deal", "status", "initials", "mode", "terms"), str),
    **dict.fromkeys(("started", "played"), float | int),
    **dict.fromkeys(("daily", "level", "seed"), str | None),
    "position": bytes,
    "dead_end": int | None,
}


def new_row(record: Record, started: float = 0) -> GameRow:
    blank = GameRow(
        id=0,
        game=record.rules.id,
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
        mode=record.mode,
    )
    return summarised(blank, record)


def summarised(row: GameRow, record: Record, afresh: bool = False) -> GameRow:
    """The row, with all that follows from the log. Unless `afresh`, it is taken to be right as far as it went."""
    if afresh:
        row = row._replace(entries=0, heat=0, dead_end=None)
    game, histories = record.game, [round.history for round in record.rounds]
    status: Status = game.status if game else "playing"
    status = "over" if record.over and status != "won" else status
    position = histories[-1].position if histories else row.position
    # Each save reads only the new steps of a game, which may have a great many.
    steps = game.steps[row.entries :] if game else [step for history in histories for step in history.steps]
    hottest = max(map(attrgetter("tally"), steps), key=attrgetter("streak"), default=None)
    return row._replace(
        deal=game.deal if game else 0,
        seed=record.seed,
        status=status,
        moves=record.move_count,
        clock=record.clock if record.over else max(row.clock, record.clock),
        score=record.score,
        home=position.cards_home,
        runs=position.runs_home,
        position=position,
        entries=record.length,
        dead_end=_dead_end(row, game, status) if game else False,
        scoring=record.scoring,
        undos=game.undos if game else sum(word == UNDO.value for word, _ in record.words()),
        heat=max(row.heat, hottest.multiplier if hottest else 0) if record.scoring > 1 else 0,
        boards=record.cleared,
        misses=record.misses,
        shown=row.shown or any(1 in round.automatic for round in record.rounds),
        terms=format_terms(record.terms),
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
        "seed": None if row.seed is None else str(row.seed),
        "daily": row.daily and row.daily.isoformat(),
        "result": row.result,
        "counts": int(row.counts),
        "position": b"" if row.erased else packed(row.position),
    }


def from_columns(values: Sequence[Any]) -> GameRow:
    try:
        raw = GameRow(*values)
        if not all(map(isinstance, values, _TYPES.values())) or raw.status not in get_args(Status):
            raise Damaged
        if not (0 <= raw.started < 1e11 and 0 <= raw.played < 1e11):
            raise Damaged
        columns: dict[str, Any] = raw._asdict()
        blank = raw.rules.undealt(())
        return raw._replace(
            deal=int(raw.deal),
            seed=None if raw.seed is None else int(raw.seed),
            practice=bool(raw.practice),
            helped=bool(raw.helped),
            daily=date.fromisoformat(columns["daily"]) if raw.daily else None,
            starred=bool(raw.starred),
            shown=bool(raw.shown),
            made_up=bool(raw.made_up),
            dead_end=None if raw.dead_end is None else bool(raw.dead_end),
            position=blank if raw.erased else unpacked(columns["position"], blank),
        )
    except (TypeError, ValueError, LookupError) as error:
        raise Damaged from error
