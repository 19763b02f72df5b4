"""One spelling for each typographic variant, so that a level never depends on the keyboard."""

import re
import unicodedata

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
"""Chinese characters, as ranges for a regular expression."""

# One character for one character: offsets into the original stay valid.
_PLAIN = {
    **dict.fromkeys("\u2018\u2019\u201a\u201b\u02bc\u2032", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033", '"'),
    **dict.fromkeys("\u2010\u2011\u2212", "-"),
}
_TYPOGRAPHIC = re.compile(f"[{''.join(_PLAIN)}]")
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "Æ": "Ae", "Œ": "Oe", "\u2044": "/"})
_MARKS = "\u0300-\u036f\u20e3\ufe0e\ufe0f"
_UNIT_OF_TYPE = (
    rf"(?s)-{{2,}}|[{_SUPERSCRIPTS}]+|(?P<ordinary>(?:(?!--)[ -_a-~](?![{_MARKS}]))++)|.[{_MARKS}]*"
)


def plain(text: str) -> str:
    """Return `text` with straight quotes and plain hyphens, at the same length."""
    # `str.translate` is ten times as slow on text that is not ASCII.
    return text if text.isascii() else _TYPOGRAPHIC.sub(lambda found: _PLAIN[found[0]], text)


def standardise(text: str) -> tuple[str, list[tuple[int, int]] | None]:
    """English as a typewriter would give it: no ligatures, accents, fraction signs or emoji.

    With it comes the range of `text` behind each character, or None if they match one for one.
    """
    text = plain(text)
    if text.isascii() and "`" not in text and "--" not in text:
        return text, None
    parts: list[str] = []
    sources: list[tuple[int, int]] = []
    for match in re.finditer(_UNIT_OF_TYPE, text):
        if match["ordinary"]:
            parts.append(match[0])
            sources += ((i, i + 1) for i in range(*match.span()))
        else:
            parts.append(_standard_form(match))
            sources += [match.span()] * len(parts[-1])
    # A parser would take any further space for a token.
    spaced = "".join(parts)
    spare = {found.start() for found in re.finditer(r"(?<![^ ]) | (?= *+$)", spaced)}
    standard = "".join(c for i, c in enumerate(spaced) if i not in spare)
    if standard == text or not standard:
        return text, None
    return standard, [source for i, source in enumerate(sources) if i not in spare]


def standard(text: str) -> str:
    return standardise(text)[0]


def _standard_form(match: re.Match[str]) -> str:
    mark, (start, end) = match[0][0], match.span()
    before, after = match.string[max(start - 3, 0) : start], match.string[end : end + 1]
    if mark in "`´":
        return "'" if before[-1:].isalnum() and after.isalpha() else match[0]
    is_within_word = before[-1:].isalnum() and after.isalnum()
    if mark == "…":
        return match[0] if is_within_word else " … "
    if mark in "-–—―":
        if mark == "-" and before[-1:] in ("", " ") and after.isalpha():  # An option: --help.
            return match[0]
        return "-" if mark == "–" and is_within_word else " - "
    if mark in _SUPERSCRIPTS:
        is_power = before[-1:].isalnum() and not (len(before) == 3 and before.isalpha())
        return unicodedata.normalize("NFKC", match[0]) if is_power else " "  # Or a note's mark.
    kind = unicodedata.category(mark)
    if (kind in ("So", "Sk", "Co", "Cn") and mark not in "°\ufffd") or mark in "•†‡▪◦":
        return " "
    if kind == "Sm":
        return f" {mark} "
    if kind[0] not in "LMN":
        return mark
    letters = unicodedata.normalize("NFKD", match[0]).translate(_LETTERS)
    letters = "".join(c for c in letters if not unicodedata.category(c).startswith("M"))
    return f" {letters}" if "/" in letters and before[-1:].isdigit() else letters
