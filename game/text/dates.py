"""Dates as players read them. The system's own names would follow its locale, and not the game's language."""

from datetime import date, datetime

from game.text import N_, NP_, _, pgettext
from game.text.nouns import Noun, noun

_MONTHS = (
    NP_("noun: month", "January|short=Jan"),
    NP_("noun: month", "February|short=Feb"),
    NP_("noun: month", "March|short=Mar"),
    NP_("noun: month", "April|short=Apr"),
    NP_("noun: month", "May|short=May"),
    NP_("noun: month", "June|short=Jun"),
    NP_("noun: month", "July|short=Jul"),
    NP_("noun: month", "August|short=Aug"),
    NP_("noun: month", "September|short=Sep"),
    NP_("noun: month", "October|short=Oct"),
    NP_("noun: month", "November|short=Nov"),
    NP_("noun: month", "December|short=Dec"),
)
_WEEKDAYS = N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun")


def _month(day: date) -> Noun:
    return noun(_(_MONTHS[day.month - 1]))


def _day(day: date) -> str:
    return pgettext("the first day of a month, in a date", "1") if day.day == 1 else str(day.day)


def weekday(day: date) -> str:
    return _(_WEEKDAYS[day.weekday()])


def month_and_year(day: date, short: bool = False) -> str:
    return (_("{month:short} {year}") if short else _("{month} {year}")).format(month=_month(day), year=day.year)


def day_and_month(day: date) -> str:
    return _("{day} {month:short}").format(day=_day(day), month=_month(day))


def whole_date(day: date) -> str:
    return _("{day} {month:short} {year}").format(day=_day(day), month=_month(day), year=day.year)


def date_and_time(moment: datetime) -> str:
    return _("{date}, {hour}:{minute}").format(date=whole_date(moment), hour=f"{moment:%H}", minute=f"{moment:%M}")
