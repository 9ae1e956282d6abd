"""A seed names a series of boards. A day's is its date."""

from datetime import date

from engine.deals import parse_deal
from engine.errors import NotationError, quoted
from engine.phrases import Phrase


def parse_seed(text: str) -> int:
    """Written as a deal number is, or 0."""
    try:
        return 0 if text.strip() == "0" else parse_deal(text)
    except NotationError:
        english = f"{quoted(text)} is not a seed: use a whole number from 0 to 10^20 - 1"
        raise NotationError(Phrase("not_a_seed", english, text=quoted(text))) from None


def seed_of(day: date) -> int:
    """The Daily Rush's: the date as one number, such as 20260301."""
    return int(day.strftime("%Y%m%d"))


def day_of(seed: int) -> date | None:
    """The day whose seed this is, if any."""
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100) if 2000_00_00 < seed < 2200_00_00 else None
    except ValueError:
        return None
