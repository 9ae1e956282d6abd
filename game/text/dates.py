"""Dates as players read them. The system's own names would follow its locale, and not the game's language."""

from datetime import date, datetime

from game.text import N_, _, pgettext

_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"),
    N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip
_WEEKDAYS = N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun")


def _short_month(day: date) -> str:
    names = (
        _("Jan"), _("Feb"), _("Mar"), _("Apr"), pgettext("short month", "May"), _("Jun"),
        _("Jul"), _("Aug"), _("Sep"), _("Oct"), _("Nov"), _("Dec"),
    )  # fmt: skip
    return names[day.month - 1]


def weekday(day: date) -> str:
    return _(_WEEKDAYS[day.weekday()])


def month_and_year(day: date, short: bool = False) -> str:
    return _("{month} {year}").format(month=_short_month(day) if short else _(_MONTHS[day.month - 1]), year=day.year)


def day_and_month(day: date) -> str:
    return _("{day} {month}").format(day=day.day, month=_short_month(day))


def whole_date(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=_short_month(day), year=day.year)


def date_and_time(moment: datetime) -> str:
    return _("{date}, {hour}:{minute}").format(date=whole_date(moment), hour=f"{moment:%H}", minute=f"{moment:%M}")
