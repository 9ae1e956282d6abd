import json
import quopri
import random
import re
import textwrap
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import GAMES, GameError, History, IllegalMove
from engine.record import MAX_MOVES, MAX_SIZE, format_line, format_record, parse
from tests.games import history_of, random_game, winning_game

SAMPLES = Path(__file__).parents[1] / "samples"
GAME = history_of(winning_game("brazilian"), 26)  # It has 7-10, 5-7x2 and other moves that start like shorter ones.
FILE, LINE = format_record(GAME), format_line(GAME)
forms = pytest.mark.parametrize("write", [format_record, format_line])


def facts(history):
    return history.rules.id, history.deal, history.pack, history.entries


def refusal(text):
    with pytest.raises(GameError) as caught:
        parse(text)
    assert str(caught.value).isprintable()
    return str(caught.value)


@forms
@pytest.mark.parametrize("game", GAMES)
def test_a_game_comes_back_the_same(game, write):
    for history in history_of(winning_game(game)), random_game(game, 10**20 - 1, 80), History(GAMES[game], 1):
        opened = parse(write(history))
        assert (facts(opened.history), opened.history.score, opened.notice) == (facts(history), history.score, None)


@pytest.mark.parametrize(("name", "write"), [("replay-1.recluse", format_record), ("line-1.txt", format_line)])
def test_format_1_is_still_read_and_keeps_its_scoring(name, write):
    text = (SAMPLES / name).read_text()
    history = parse(text).history
    assert (history.rules.id, history.deal, history.clock) == ("brown-recluse", 12345, 52784)
    assert history.notation == "d 1-2 d u d d d d d d d d w-2 d u d d d w-1 d 7-1 10-7 d 7-10 u d 7-10 u d d"
    assert (history.scoring, parse(write(history)).history.score) == (1, history.score)


def test_the_examples_in_the_manual_are_what_is_written():
    manual = (SAMPLES.parents[1] / "docs" / "replay-format.md").read_text(encoding="utf-8")
    file, line = (block.strip() for block in manual.split("```")[1:4:2])
    history = parse(file).history
    assert (format_record(history).strip(), format_line(history)) == (file, line)


def test_the_line_is_one_line_that_chat_programs_leave_alone():
    assert re.fullmatch(r"[][A-Za-z0-9;,+ -]+", LINE)


MANGLINGS = {
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n\n"),
    "stray spaces": lambda text: text.replace(" ", " \t ").replace(",", " , ").replace("Deal:", " Deal :"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "upper case": str.upper,
    "lower case": str.lower,
    "lines joined": lambda text: " ".join(text.split()),
    "reflowed": lambda text: textwrap.fill(text, 72, break_on_hyphens=False),
    "quoted twice": lambda text: textwrap.indent(textwrap.fill(text, 40, break_on_hyphens=False), "> > "),
    "typographic": lambda text: text.replace("-", "–").replace("x", "×"),
    "zero-width breaks": lambda text: text.replace(",", ",\u200b"),
    "grouped deal": lambda text: text.replace("4133", "#4,133"),
    "spaced deal": lambda text: text.replace("4133", "# 4 133"),
    "in a chat": lambda text: f"[12:01] Zoë: my Recluse replay 2, game: won!\n{text}\nBeat that, 1. try [again] 🙂",
    "in a code block": lambda text: f"```{text.strip()}```",
    "in quotation marks": lambda text: f"“{text.strip()}”",
    "exclaimed": lambda text: text.strip() + "!",
    "with an emoji stuck on": lambda text: text.strip() + "🙂",
    "in bold": lambda text: f"**{text.strip()}**",
    "in a spoiler": lambda text: f"[spoiler]{text.strip()}[/spoiler]",
    "under a subject": lambda text: f"Subject: Recluse replay, format 1\nTo: a@b.example\n\nGood game: look\n{text}",
    "under a subject that is its start": lambda text: f"Subject: {text[:31]}…\n\n{text}",
    "under a preview": lambda text: f"{text[: len(text) * 3 // 4]}… [Read more]\n\n{text}",
    "over a mention": lambda text: f"{text}\n\nThat is a Recluse replay, format 1. They start with [Recluse 1; too.",
    "quoted in the answer": lambda text: f"{text}\nOn Monday you wrote:\n{textwrap.indent(text, '> ')}",
    "quoted with bars": lambda text: textwrap.indent(textwrap.fill(text, 60, break_on_hyphens=False), "| "),
    "in a chat log": lambda text: "".join(
        f"[12:{n:02}] <zoë> {row}\n" for n, row in enumerate(textwrap.wrap(text, 90, break_on_hyphens=False))
    ),
    "with line numbers": lambda text: "".join(f"{n:>3}  {row}\n" for n, row in enumerate(text.splitlines(), 1)),
    "in a page": lambda text: f"<html><pre class='x'>{text.strip()}</pre></html>",
    "as a page's source": lambda text: "<p>" + text.replace(" ", "&nbsp;").replace("\n", "<br/>").replace("+", "&#43;"),
    "with a number made a link": lambda text: text.replace("4133", '<a href="tel:4133">4133</a>'),
    "as a mail's source": lambda text: quopri.encodestring(text.replace("  ", "\u00a0 ").encode() + b" ").decode(),
    "escaped for Markdown": lambda text: re.sub(r"([][.+-])", r"\\\1", text),
    "in a chat's export": lambda text: json.dumps({"text": text}),
    "in a terminal's colours": lambda text: text.replace("4133", "\x1b[1;32m4133\x1b[0m"),
    "in an address": lambda text: "mailto:?body=" + quote(text),
    "set right to left": lambda text: "".join(f"\u202a{row}\u202c\n" for row in text.splitlines()),
}


@forms
@pytest.mark.parametrize("name", MANGLINGS)
def test_text_as_people_pass_it_on(name, write):
    opened = parse(MANGLINGS[name](write(GAME)))
    assert (facts(opened.history), opened.notice) == (facts(GAME), None)


@pytest.mark.parametrize("joint", ["\n", "\r\n> ", "=\r\n"])
def test_the_line_may_be_broken_anywhere(joint):
    assert facts(parse(joint.join(LINE)).history) == facts(GAME)


REMARKS = ["", "\n", "… Read more, or reply", "\n[Message clipped]  View entire message", "[...]", "…]"]
REMARKS += ["\nEnd of preview", "\nNice game: see you at the end. Call +49 1234, or not :-]", "</div></body>"]


@pytest.mark.parametrize("after", REMARKS)
@pytest.mark.parametrize(("text", "whole"), [(FILE, r":\d\d\.\d\d\d"), (LINE, r"\+\d+,")], ids=["file", "line"])
def test_a_cut_anywhere_in_the_moves_keeps_exactly_the_whole_ones(text, whole, after):
    ends = [match.end() for match in re.finditer(whole, text)]
    for cut in range(text.index("10-5"), len(text.rstrip())):
        record, notice = parse(text[:cut] + after)
        history = record.history
        count = sum(end <= cut for end in ends)
        assert history.entries == GAME.entries[:count]
        assert "cut short" in notice
        assert (f"move {count}," if count else "at the deal") in notice


@pytest.mark.parametrize("after", [", 3-5, right?", "0", "x2 ", "… more"])
@pytest.mark.parametrize("text", [FILE, LINE], ids=["file", "line"])
def test_what_follows_a_cut_never_completes_a_move(text, after):
    assert parse(text[: text.index("7-10") + 3] + after).history.notation == "10-5"


@pytest.mark.parametrize("text", [FILE, LINE], ids=["file", "line"])
@pytest.mark.parametrize("after", REMARKS)
def test_a_cut_before_the_moves_never_gives_another_deal(text, after):
    known = text.index("Pack:") + 5 if text is FILE else text.index("scoring 2;") + 10
    for cut in range(known):
        assert re.search("cut short|not a replay|expected", refusal(text[:cut] + after))
    for cut in range(known, text.index("10-5")):
        record, notice = parse(text[:cut] + after)
        history = record.history
        assert facts(history) == facts(GAME.upto(0))
        assert "cut short" in notice


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (FILE, "9-8 ", "9-1 ", "line 17, move 3 (9-1) is illegal: Only a black Queen can go on a red King"),
        (LINE, "9-8+", "9-1+", "line 1, move 3 (9-1) is illegal: Only a black Queen can go on a red King"),
        (FILE, "9-8 ", "9~8 ", "line 17, move 3: '9~8' is not a move"),
        (LINE, "9-8+", "9~8+", "line 1, move 3: '9~8' is not a move"),
        (LINE, "9-8+1000", "9-8", "move 3: '9-8' is not a move with its time"),
        (FILE[:-5], "9-8 ", "9~8 ", "line 17, move 3: '9~8' is not a move"),
        (LINE[:-1], "9-8+1000", "9-8", "move 3: '9-8' is not a move with its time"),
        (FILE, "    3. 9-8        0:03.000\n", "", "line 17, move 3: expected '3.' but found '4.'"),
        (FILE, "0:26.000", "0:26.0", "line 40, move 26: '0:26.0' is not a time"),
        (LINE, "+1000]", "]", "move 26: "),
        (FILE, "0:03.000", "0:73.000", "line 17, move 3: '0:73.000' is not a time"),
        (FILE, "0:03.000", "0:01.000", "line 17, move 3 is timed before"),
        (FILE, "    3.", "End\n3.", "line 18: there are moves after 'End'"),
        (FILE, "6H 7H", "7H 6H", "line 6: card 1 of the pack is '7H', but deal 4133 has 6H there"),
        (FILE, " 3S\nMoves", "\nMoves", "line 5: the pack has 103 cards, not 104"),
        (FILE, "Moves:\n", "", "line 14: expected 'Moves:'"),
        (FILE, "Deal: 4133\n", "", "line 3: expected 'Deal:' but found 'Scoring:'"),
        (FILE, "4133", "41,33", "line 3: '41,33' is not a deal number"),
        (LINE, "4133", "0", "line 1: '0' is not a deal number"),
        (FILE, "brazilian", "\x1b[2Jspider", "line 2: unknown game '?[2jspider'"),
        (FILE, "format 2", "format 3", "line 1: replay format 3 needs a newer Recluse"),
        (LINE, "Recluse 2", "Recluse 3", "line 1: replay format 3 needs a newer Recluse"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_cause_and_place(text, old, new, message):
    assert old in text
    assert message in refusal(text.replace(old, new, 1))


def test_a_clipped_mail_opens_up_to_the_cut():
    record, notice = parse("[Recluse 1; brazilian-one-deck; 1; d+1200,u+1\n[Message clipped]")
    history = record.history
    assert (history.notation, notice.code, notice.data) == ("d", "cut_short", {"number": 1})


def test_a_spoilt_game_is_refused_though_a_sound_one_follows():
    assert "move 3 (9-1) is illegal" in refusal(FILE.replace("9-8 ", "9-1 ", 1) + LINE)
    assert "is not a move" in refusal(FILE.replace("9-8 ", "9~8 ", 1) + LINE)


def test_an_illegal_move_is_told_from_unreadable_text():
    with pytest.raises(IllegalMove):
        parse("[Recluse 1; brazilian; 1; u+0]")


def test_of_two_games_the_first_opens_and_says_so():
    other = format_line(History(GAMES["brazilian"], 7))
    for text, deal in (FILE + other, 4133), (other + FILE, 7):
        record, notice = parse(text)
        history = record.history
        assert history.deal == deal
        assert "more than one game" in notice


def test_limits_are_checked_before_any_move_is_played():
    head = format_record(GAME.upto(0)).removesuffix("End\n")

    def file(count):
        return head + "".join(f"{number}. u 0:00.000\n" for number in range(1, count + 1)) + "End"

    def line(count):
        return f"[Recluse 1; brazilian; 1; {','.join(['u+0'] * count)}]"

    for write in file, line:
        assert "100,000 moves" in refusal(write(MAX_MOVES + 1))
        assert "nothing to undo" in refusal(write(MAX_MOVES))
    assert "20 MB" in refusal(" " * (MAX_SIZE + 1))
    assert "not a replay" in refusal("[" * 100_000)
    assert "not a deal number" in refusal(LINE.replace("4133", "9" * 10_000))
    assert "impossibly late" in refusal(f"[Recluse 1; brown-recluse; 1; {'d+9999999999,' * 70}u+0]")


def check_any(text):
    """Either one plain line, or a game that can be written and read again."""
    try:
        history = parse(text).history
    except GameError as error:
        assert str(error).isprintable() and len(str(error)) < 250
    else:
        assert facts(parse(format_record(history)).history) == facts(history)


@settings(max_examples=80)
@given(st.sampled_from([FILE, LINE]), st.integers(0, len(FILE)), st.integers(0, 40), st.text(max_size=20))
def test_fuzz_with_any_characters(text, at, length, filler):
    at %= len(text)
    check_any(text[:at] + filler + text[at + length :])


def test_fuzz_with_pieces_of_replays():
    rng = random.Random(1)
    pieces = re.findall(r"\w+:?|\W", FILE[:70] + FILE[-200:] + LINE)
    for _ in range(600):
        parts = re.findall(r"\w+:?|\W", rng.choice([FILE, LINE]))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(parts) + 1)
            parts[at : at + rng.choice([0, 1, 3, 900])] = rng.choices(pieces, k=rng.randint(0, 3))
        check_any("".join(parts))
