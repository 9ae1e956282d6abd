"""Commands that print or write games."""

from argparse import Namespace
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from engine import GAMES, WASTE, GameError, History
from engine.cards import format_pile
from engine.deadend import is_dead_end
from engine.describe import position_json
from engine.play import Record
from engine.record import SUFFIX, format_line, format_record
from engine.rush import RUSH
from game.cli import console, rush
from game.cli.console import counted
from game.cli.source import chosen, stored_journal
from game.system.files import check_output, shown, write_new
from game.text.numbers import clock_text

if TYPE_CHECKING:
    from game.replay.results import ResultDetails
    from game.store import GameRow

_LISTING = "{:>5}  {:<16}  {:<20}  {:>9}  {:<7}  {:>5}  {:>7}  {:>6}  {}"


def show(options: Namespace) -> int:
    source = chosen(options)
    game, notice = source.history, source.notice
    if options.json:
        about = {"game": game.rules.id, "deal": game.deal, "after": len(game.entries), "score": game.score}
        about["scoring"] = game.scoring
        about["dead_end"] = is_dead_end(game.rules, game.position)
        console.say_json(position_json(game.rules, game.position) | about | ({"notice": notice} if notice else {}))
    else:
        console.say(*_table(game))
    return 0


def history(options: Namespace) -> int:
    from game.store import Filter

    games: list[tuple[GameRow, str]] = []
    runs: list[GameRow] = []
    if journal := stored_journal():
        with closing(journal):
            journal.search_now()
            runs = journal.games(Filter(modes=(RUSH,)), 0, -1) if options.runs else []
            games = [] if options.runs else journal.notations()
            if journal.unreadable:
                raise GameError(f"cannot list the games: {journal.unreadable}")
            if journal.news:
                console.note(journal.news)
    if options.runs:
        rush.list_runs(runs, options.json)
    elif options.json:
        console.say_json([_game_json(row, moves) for row, moves in games])
    elif games:
        heading = _LISTING.format("Id", "Played", "Game", "Deal", "Status", "Moves", "Time", "Score", "")
        console.say(heading.rstrip(), *(_game_line(row) for row, _ in games))
    else:
        console.say("No games have been played yet.")
    return 0


def export(options: Namespace) -> int:
    if options.card and (options.line or Path(options.output).suffix.lower() != ".png"):
        raise GameError("--card writes a picture: give -o a name that ends in .png")
    if options.line:
        console.say(format_line(chosen(options, or_run=True).record))
        return 0
    path = Path(options.output)
    suffix = path.suffix.lower()
    if suffix not in (SUFFIX, ".html", ".htm", ".png", ".gif"):
        raise GameError(f"cannot tell what to write to {shown(path)}: end the name in {SUFFIX}, .html, .png or .gif")
    game = chosen(options, or_run=suffix != ".png" or options.card).record
    check_output(path, options.force)
    write_new(path, _exported(game, suffix, options.card), options.force)
    console.say(f"Wrote {shown(path)}")
    return 0


def rebuild(options: Namespace) -> int:
    from engine.solver.deals import par

    count = 0
    if journal := stored_journal():
        with closing(journal):
            count = journal.rebuild()
            for game, deal in journal.without_par():
                journal.note_par(game, deal, par(GAMES[game], deal))
            if journal.news:
                console.note(journal.news)
    console.say(f"Rebuilt the statistics from {counted(count, 'game')}.")
    return 0


def _exported(game: Record, suffix: str, card: bool) -> bytes:
    if suffix == SUFFIX:
        return format_record(game).encode()
    if suffix in (".html", ".htm"):
        from game.export.web.page import page_bytes

        return page_bytes(game, _details(game))
    if card:
        from game.export.result_card import card_bytes
        from game.export.subject import subject_of

        return card_bytes(subject_of(game, _details(game)))
    from game.export.pictures import gif_bytes, png_bytes

    if suffix == ".png":
        return png_bytes(game)
    with console.Progress("Drawing") as progress:
        return gif_bytes(game, progress.show)


def _details(game: Record) -> "ResultDetails":
    """A journal that cannot be read only costs the medal."""
    from game.replay.results import details_of

    with suppress(GameError):
        if journal := stored_journal():
            with closing(journal):
                return details_of(game, journal)
    return details_of(game)


def _table(game: History) -> list[str]:
    """What a player would see: face-down cards stay secret."""
    rules, position = game.rules, game.position
    lines = [f"{rules.title}, deal {game.deal}, after {counted(game.move_count, 'move')}: {game.status}", ""]
    for number, (cards, hidden) in enumerate(zip(position.tableau, position.hidden, strict=True), 1):
        lines.append(f"{number:>5}  {'## ' * hidden}{format_pile(cards[hidden:]) or '-'}")
    lines += ["", f"Stock  {counted(len(position.stock), 'card')}"]
    if WASTE in rules.places:
        lines.append(f"Waste  {format_pile(position.waste) or '-'}")
    tops = " ".join(str(home[-1]) for home in position.homes if home and rules.foundations)
    lines.append(f" Home  {position.cards_home} of {len(game.pack)}" + (f", up to {tops}" if tops else ""))
    lines.append(f"Score  {game.score}")
    lines.append(f"Legal  {' '.join(map(str, rules.legal_moves(position))) or '-'}")
    return lines


def _game_json(row: "GameRow", moves: str) -> dict[str, object]:
    from game.store.rows import FAIR

    return {
        "id": row.id,
        "mode": row.mode,
        "game": row.game,
        "deal": row.deal,
        "status": row.status,
        "dead_end": bool(row.dead_end),
        "moves": moves,
        "started": datetime.fromtimestamp(row.started).astimezone().isoformat(timespec="seconds"),
        "played": datetime.fromtimestamp(row.played).astimezone().isoformat(timespec="seconds"),
        "seconds": row.clock / 1000,
        "score": row.score,
        "scoring": row.scoring,
        "home": row.home,
        "practice": row.practice,
        "helped": row.helped,
        "hints": row.hints,
        "shown": row.shown,
        "starred": row.starred,
        "daily": row.daily and row.daily.isoformat(),
        "level": row.level and row.level.removeprefix(FAIR),
        "fair": (row.level or "").startswith(FAIR),
    }


def _game_line(row: "GameRow") -> str:
    played = f"{datetime.fromtimestamp(row.played):%Y-%m-%d %H:%M}"
    marks = [mark for mark in ("starred", "daily", "practice", "helped", "shown") if getattr(row, mark)]
    if row.hints:
        marks.append(counted(row.hints, "hint"))
    status = "lost" if row.dead_end else row.status
    figures = row.moves, clock_text(row.clock), row.score
    return _LISTING.format(row.id, played, row.game, row.deal, status, *figures, ", ".join(marks)).rstrip()
