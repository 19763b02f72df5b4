"""Reads the date and the time of day of a practice result."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone

_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|(?:T|,?\s+)(.*))")
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?:[:.](?P<second>\d\d(?:[.,]\d+)?))?|(?=\s*[ap]))"
    r"\s*(?:(?P<half>[ap])\.?m\b\.?)?\s*[a-z]{0,5}\s*"
    r"(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?",
    re.IGNORECASE,
)
_HOURS = re.compile("%[HIXc]")
_USUAL_FORMATS = (
    *("%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y", "%d.%m.%Y", "%m.%d.%Y"),
    *("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y"),
)


def evident_format(cells: Iterable[str]) -> str | None:
    """The format of a column of dates, unless it can be read in two ways, as 04/03/2025 can."""
    dates = [cell for cell in set(cells) if cell and not _YEAR_FIRST.fullmatch(cell)]
    readings = {}
    for format in _USUAL_FORMATS if dates else ():
        with suppress(ValueError):
            readings[tuple(_by_format(cell, format) for cell in dates)] = format
    return readings.popitem()[1] if len(readings) == 1 else None


def read_moment(cell: str, format: str | None, today: date) -> tuple[date, time | None]:
    if not cell:
        raise ValueError("the date is missing")
    day, clock = _by_format(cell, format) if format else _year_first(cell)
    if day > today + timedelta(days=1):  # A day's grace for time zones.
        raise ValueError(f"the date {cell!r} is in the future")
    return day, clock


def read_time(text: str) -> time | None:
    """None if it is not a time of day."""
    if not (match := _CLOCK.fullmatch(text)):
        return None
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"].lower() == "p")
    second, fraction = divmod(float((match["second"] or "0").replace(",", ".")), 1)
    offset = timedelta(hours=int(match["hours"] or 0), minutes=int(match["minutes"] or 0))
    try:
        zone = timezone(offset if match["sign"] == "+" else -offset) if match["sign"] else None
        return time(hour, int(match["minute"] or 0), int(second), int(fraction * 1e6), zone)
    except ValueError:
        return None


def _by_format(cell: str, format: str) -> tuple[date, time | None]:
    with suppress(ValueError):
        moment = datetime.strptime(cell, format)
        return moment.date(), moment.timetz() if _HOURS.search(format) else None
    for space in re.finditer(r",?\s+", cell[:100]):  # The format may cover only the date.
        if (clock := read_time(cell[space.end() :])) is not None:
            with suppress(ValueError):
                return datetime.strptime(cell[: space.start()], format).date(), clock
    if _YEAR_FIRST.fullmatch(cell):  # A workbook's dates come like this, however it shows them.
        return _year_first(cell)
    raise ValueError(f"the date {cell!r} does not have the form {format}")


def _year_first(cell: str) -> tuple[date, time | None]:
    if not (match := _YEAR_FIRST.fullmatch(cell)):
        advice = "write it as 2025-03-31, or give its form, as in --date-format %d/%m/%Y"
        raise ValueError(f"the date {cell!r} does not start with its year: {advice}")
    try:
        day = date(*map(int, match.groups()[:3]))
    except ValueError as error:
        raise ValueError(f"{cell!r} is not a date") from error
    clock = read_time(match[4]) if match[4] else None
    if match[4] and clock is None:
        raise ValueError(f"{match[4]!r} is not a time of day; write it as 14:30")
    return day, clock
