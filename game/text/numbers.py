"""Numbers and times as players read them."""

from game.text import _, ngettext, pgettext


def number(value: int) -> str:
    if abs(value) < int(pgettext("the least number that is written in groups", "1000")):
        return str(value)
    return f"{value:,}".replace(",", pgettext("between thousands", ","))


def decimal(value: float) -> str:
    return f"{value:g}".replace(".", pgettext("before decimals", "."))


def percent(share: float) -> str:
    return _("{percent}%").format(percent=round(100 * share))


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def countdown_text(milliseconds: int) -> str:
    """It reads zero only when the time is up."""
    return clock_text(milliseconds + 999)


def moves_text(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=number(count))


def points_text(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=number(count))


def hints_text(count: int) -> str:
    return ngettext("{count} hint", "{count} hints", count).format(count=number(count))
