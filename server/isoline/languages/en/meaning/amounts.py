"""Reads numbers, units, times and dates as values, however they are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from isoline.languages.en.meaning.cues import expand
from isoline.languages.en.meaning.passage import Passage, Word

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_RANKS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_MONTHS = "january february march april may june july august september october november december"
_DAYS = "monday tuesday wednesday thursday friday saturday sunday"
_CARDINALS = {word: n for n, word in enumerate(_SMALL.split())}
_CARDINALS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_ORDINALS = {word: n for n, word in enumerate(_RANKS.split(), 1)} | {"thirtieth": 30}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES |= {"trillion": 10**12}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "bn": 10**9}
_PARTS = {"half": 2, "halves": 2, "quarter": 4} | {w: n for w, n in _ORDINALS.items() if n > 2}
_CURRENCIES = {"£": "pound", "$": "dollar", "€": "euro", "¥": "yen", "₹": "rupee"}
# For each dimension, the spellings and size of its units.
_SIZES: dict[str, dict[str, int | str]] = {
    "seconds": {
        "ms millisecond": "1/1000", "s sec second": 1, "min minute": 60, "h hr hour": 3600,
        "day": 86_400, "week": 604_800, "fortnight": 1_209_600,
    },
    "months": {
        "month": 1, "trimester": 3, "year yr annum": 12, "decade": 120, "century centuries": 1200,
    },
    "grams": {
        "mcg µg μg microgram": "1/1000000", "mg milligram": "1/1000", "g gram": 1,
        "kg kilo kilogram": 1000, "tonne ton": 10**6,
    },
    "litres": {"ml millilitre milliliter": "1/1000", "l litre liter": 1},
    "metres": {
        "mm millimetre millimeter": "1/1000", "cm centimetre centimeter": "1/100",
        "m metre meter": 1, "km kilometre kilometer": 1000,
    },
    "inches": {"inch inches": 1, "ft foot feet": 12, "yard": 36, "mile": 63_360},
    "bytes": {
        "byte": 1, "kb kilobyte": 10**3, "mb megabyte": 10**6, "gb gigabyte": 10**9,
        "tb terabyte": 10**12,
    },
    "share": {"% percent": "1/100"},
    "pound": {"pound lb gbp": 1}, "dollar": {"dollar usd": 1}, "euro": {"euro eur": 1},
    "ounce": {"oz ounce": 1}, "teaspoon": {"tsp teaspoon": 1},
    "tablespoon": {"tbsp tablespoon": 1}, "celsius": {"c celsius centigrade": 1},
    "fahrenheit": {"f fahrenheit": 1}, "times": {"time": 1},
}  # fmt: skip
_UNITS = {
    spelling: (dimension, Fraction(size))
    for dimension, units in _SIZES.items()
    for spellings, size in units.items()
    for spelling in spellings.split()
}
_PERIODS = {
    "hourly": "hour", "daily": "day", "nightly": "day", "weekly": "week", "monthly": "month",
    "fortnightly": "fortnight", "yearly": "year", "annual": "year", "annually": "year",
    "quarterly": "trimester",
}  # fmt: skip
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_LOOSE = {"both": 2, "pair": 2, "couple": 2, "double": 2, "single": 1, "triple": 3, "halve": 0.5}
_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3})+|\d{0,30})(\.\d{1,30})?(?:/([1-9]\d?))?([a-zµμ%]*)")
_CLOCK = re.compile(
    expand(r"(?<!\S)(?P<hour>\d\d?)([:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\.?(?!\S)")
    + r"|(?<!\S)(?:(?P<hour24>\d\d?):(?P<minute24>\d\d)"
    r"|(?:12 )?(?P<word>noon|midday|midnight))(?!\S)"
)
_BETWEEN = frozenset({"-", "°", "degrees", "more", "full", "calendar", "further", "additional"})


@dataclass(frozen=True, eq=False)
class Amount:
    value: Fraction | str
    """In the dimension's own unit."""
    dimension: str
    """Empty for a plain count."""
    count: Fraction | str
    """The number as written, before any unit."""
    words: list[Word]
    is_firm: bool = True
    """False for "one", "a day" or "first", which often count nothing."""

    def equals(self, other: "Amount") -> bool:
        if self.dimension and other.dimension:
            return (self.value, self.dimension) == (other.value, other.dimension)
        counts = {self.count, self.value}
        return (
            not counts.isdisjoint({other.count, other.value})
            or self._millions == other.count
            or other._millions == self.count
        )

    @property
    def _millions(self) -> Fraction | None:
        """An "m" may be metres or millions."""
        is_m = self.dimension == "metres" and self.words[-1].form.rstrip(".").endswith("m")
        return self.count * 10**6 if is_m and isinstance(self.count, Fraction) else None


def amounts(passage: Passage) -> list[Amount]:
    found = list(_clock_times(passage))
    taken = {word for amount in found for word in amount.words}
    for sentence in passage.sentences:
        for place, word in enumerate(sentence):
            if word not in taken and (
                amount := _date(word) or _amount(sentence[place : place + 14])
            ):
                found.append(amount)
                taken.update(amount.words)
    return sorted(found, key=lambda amount: amount.words[0].index)


def _clock_times(passage: Passage) -> Iterator[Amount]:
    for match in _CLOCK.finditer(passage.line):
        if match["word"]:
            hour, minute = 12 * (match["word"] != "midnight"), 0
        elif match["hour24"]:
            hour, minute = int(match["hour24"]), int(match["minute24"])
        else:
            hour = int(match["hour"]) % 12 + 12 * (match["half"] == "p")
            minute = int(match["minute"] or 0)
        value = hour + Fraction(minute, 100)
        yield Amount(value, "clock", (value - 1) % 12 + 1, passage.words_at(*match.span()))


def _date(word: Word) -> Amount | None:
    form, is_capitalised = word.form.removesuffix("."), not word.token.text.islower()
    if form in ("may", "march") and (not is_capitalised or word.pos in ("AUX", "VERB")):
        return None
    may_be_short = is_capitalised and (
        word.beside(-1)[:1].isdigit() or word.beside(1)[:1].isdigit()
    )
    for dimension, names in (("month", _MONTHS), ("weekday", _DAYS)):
        for name in names.split():
            if form in (name, f"{name}s") or (may_be_short and form in (name[:3], name[:4])):
                return Amount(name, dimension, name, [word])
    return None


def _amount(words: list[Word]) -> Amount | None:
    # The tokeniser leaves a full stop on "5m." and "3 kg.".
    forms = [word.form.removesuffix(".") or "." for word in words] + [""] * 8
    first = forms[0]
    if first in _PERIODS:
        dimension, size = _UNITS[_PERIODS[first]]
        return Amount(size, dimension, first, words[:1], is_firm=False)
    if forms[:2] == ["every", "other"] and forms[2] in _UNITS:
        dimension, size = _UNITS[forms[2]]
        return Amount(2 * size, dimension, Fraction(2), words[:3])
    if (
        first in ("half", "quarter")
        and forms[1] in ("past", "to")
        and (hour := _number(forms, 2)[0])
    ):
        minutes = (30 if first == "half" else 15) if forms[1] == "past" else -55
        time = hour + Fraction(minutes, 100)
        return Amount(time, "", time, words[:3])
    if first in _TIMES:
        is_count = first != "once"
        return Amount(
            Fraction(_TIMES[first]), "times", Fraction(_TIMES[first]), words[:1], is_count
        )
    if size_of := _LOOSE.get(words[0].base):
        return Amount(Fraction(size_of), "", Fraction(size_of), words[:1], is_firm=False)
    if first.removesuffix("s") in _SCALES and first.endswith("s"):
        return Amount(first, "", first, words[:1])
    start = int(first in _CURRENCIES)
    count, end, unit = _number(forms, start)
    if count is None:
        return _without_count(words)
    if start:
        scale = _SHORT_SCALES.get(unit or forms[end], 1)
        end += scale > 1 and not unit
        return Amount(count * scale, _CURRENCIES[first], count * scale, words[:end])
    if unit in ("rank", "share"):
        is_firm = unit == "share" or first not in ("first", "second", "third")
        return Amount(count, "share" * (unit == "share"), count, words[:end], is_firm)
    if not unit:
        unit, end = _unit(forms, end)
    if unit not in _UNITS:
        if first in ("a", "an") and end == 1:
            return None
        count *= _SHORT_SCALES.get(unit, 1)
        return Amount(count, "", count, words[:end], is_firm=forms[:end] != ["one"])
    if forms[end : end + 3] == ["and", "a", "half"]:
        count, end = count + Fraction(1, 2), end + 3
    dimension, size = _UNITS[unit]
    is_firm = first not in ("a", "an") or end > 2
    return Amount(
        count * size, dimension, count, words[:end], is_firm and forms[:2] != ["one", "time"]
    )


def _without_count(words: list[Word]) -> Amount | None:
    """A section or a version such as 3.2.1, and the "day" of "every day"."""
    form = words[0].form
    if form[:1].isdigit():
        return Amount(form, "", form, words[:1])
    dimension, size = _UNITS.get(form, ("", Fraction(0)))
    if dimension in ("seconds", "months") and len(form) > 2:
        return Amount(size, dimension, form, words[:1], is_firm=False)
    return None


def _number(forms: list[str], start: int) -> tuple[Fraction | None, int, str]:
    """The value, where it ends, and any unit that is part of it."""
    form, end, unit = forms[start], start + 1, ""
    digits = _DIGITS.fullmatch(form)
    if digits and (digits[1] or digits[2]):
        value = Fraction(digits[1].replace(",", "") + (digits[2] or "")) / int(digits[3] or 1)
        unit = "share" if digits[3] else digits[4]
        if unit in ("st", "nd", "rd", "th"):
            unit = "rank"
        elif unit == "s" and value > 100:  # A decade.
            unit = "plural"
    elif form in _CARDINALS or form in ("a", "an"):
        value = Fraction(_CARDINALS.get(form, 1))
        step = 1 + (forms[end] == "-")
        last = forms[end + step - 1]
        if value >= 20 and 0 < (_CARDINALS | _ORDINALS).get(last, 0) < 10:
            value, end = value + (_CARDINALS | _ORDINALS)[last], end + step
            unit = "rank" * (last in _ORDINALS)
    elif form == "half":
        place = end + (forms[end] in ("a", "an", "-"))
        if forms[place] not in _UNITS and forms[place] not in _SCALES:
            return Fraction(1, 2), end, "share"
        value, end = Fraction(1, 2), place
    elif form in _ORDINALS:
        return Fraction(_ORDINALS[form]), end, "rank"
    else:
        return None, start, ""
    while not unit and forms[end] in _SCALES:
        value, end = value * _SCALES[forms[end]], end + 1
        joined = end + (forms[end] == "and")
        if forms[joined] in _CARDINALS:
            rest, rest_end, _ = _number(forms, joined)
            if rest and rest < value:
                value, end = value + rest, rest_end
    return _share(value, forms, end) if not unit and value else (value, end, unit)


def _share(value: Fraction, forms: list[str], end: int) -> tuple[Fraction, int, str]:
    """ "Two thirds" and "one in ten"."""
    place = end + (forms[end] == "-")
    part = forms[place] if forms[place] in _PARTS else forms[place].removesuffix("s")
    is_rank = forms[end - 1] in ("a", "an") and forms[place + 1] not in ("of", ".", ",", "")
    if part in _PARTS and value < _PARTS[part] and not is_rank:
        return value / _PARTS[part], place + 1, "share"
    place = end + (
        2 if forms[end : end + 2] in (["out", "of"], ["in", "every"]) else forms[end] == "in"
    )
    if place > end and forms[place] not in ("a", "an") and value < 10:
        whole, whole_end, unit = _number(forms, place)
        if whole and not unit and whole > value and not 1000 < whole < 2200:
            return value / whole, whole_end, "share"
    return value, end, ""


def _unit(forms: list[str], end: int) -> tuple[str, int]:
    if forms[end] == "o'clock":
        return "", end + 1
    if forms[end : end + 2] == ["per", "cent"]:
        return "%", end + 2
    place = end + (forms[end] in _BETWEEN)
    for spelling in (forms[place], forms[place].removesuffix("s"), forms[place].removesuffix(".")):
        if spelling in _UNITS and forms[end - 1 : end + 1] not in (["a", "second"], ["a", "time"]):
            return spelling, place + 1
    return "", end
