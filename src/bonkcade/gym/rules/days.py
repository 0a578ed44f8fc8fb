"""The dates that the Daily run and the weekly Gauntlet go by, as text such as 2026-12-25."""

from bonkcade.core.rng import Rng
from bonkcade.core.text import _

SEEDS = range(10**9)  # The browser's Python can't measure a range past 2³¹.

_DAYS_BEFORE_1970 = 719_162
_MONTH_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def daily_seed(day: str) -> int:
    """Raises `ValueError` unless `day` is a date."""
    year, month, date = _parse(day)
    return Rng(10_000 * year + 100 * month + date).pick(SEEDS)


def weekly_seed(day: str) -> int:
    return Rng(daily_seed(monday_of(day))).pick(SEEDS)


def monday_of(day: str) -> str:
    """The first day of its week."""
    year, month, date = _parse(day)
    date -= (days_since_1970(day) + 3) % 7  # That began on a Thursday.
    if date < 1:
        year, month = (year, month - 1) if month > 1 else (year - 1, 12)
        date += _length(year, month)
    return f"{year:04}-{month:02}-{date:02}"


def days_since_1970(day: str) -> int:
    year, month, date = _parse(day)
    past = year - 1
    days = 365 * past + past // 4 - past // 100 + past // 400 - _DAYS_BEFORE_1970
    return days + sum(_length(year, each) for each in range(1, month)) + date - 1


def _parse(day: str) -> tuple[int, int, int]:
    parts = day.split("-")
    if [len(part) for part in parts] == [4, 2, 2] and day.isascii() and "".join(parts).isdigit():
        year, month, date = map(int, parts)
        if 1 <= month <= 12 and 1 <= date <= _length(year, month):
            return year, month, date
    raise ValueError(_("{day} is not a date such as 2026-12-25", day=repr(day[:20])))


def _length(year: int, month: int) -> int:
    leap_day = month == 2 and year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return _MONTH_DAYS[month - 1] + leap_day
