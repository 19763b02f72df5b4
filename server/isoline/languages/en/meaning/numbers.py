"""A number, unit or date that changed, and the bound on a number: "at least", "up to", "about"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations

from isoline.languages.en.meaning.amounts import Amount, amounts
from isoline.languages.en.meaning.cues import change, expand
from isoline.languages.en.meaning.passage import Passage, Word, mark_read, quote
from isoline.scoring.meaning import MeaningChange

_MORE = "(more|greater|larger|bigger|higher|longer|older|later)"
_LESS = "(less|fewer|smaller|lower|shorter|younger|earlier|sooner)"
_FILLER = "( (a|an|the|of|is|be|age|aged|ages|about|around|total))*"
_BEFORE = {
    "at least": f"at least|(no|not) {_LESS} than|minimum( WORD){{0,2}}",
    "at most": f"at most|(no|not) {_MORE} than|maximum( WORD){{0,2}}|up to|within|as (many|much) as"
    "|limited to",
    "over": f"{_MORE} than|over|above|in excess of|(exceed|surpass|top)~|upwards of|beyond",
    "under": f"{_LESS} than|under|below",
    "about": "about|around|approximately|approx \\.?|roughly|nearly|almost|estimated|some|circa"
    "|close to",
}
_AFTER = {
    "at least": f"(or|and) ({_MORE}|over|above|newer|up|upwards)|\\+|plus|minimum|at least",
    "at most": f"(or|and) ({_LESS}|under|below)|maximum|at most",
    "about": "or so",
}
_LEADING = {k: re.compile(expand(f"(?<!\\S)({v}){_FILLER}$")) for k, v in _BEFORE.items()}
_TRAILING = {k: re.compile(expand(f"(WORD ){{0,3}}?({v})(?!\\S)")) for k, v in _AFTER.items()}
_DENIED = {"over": "at most", "under": "at least"}
# Where one version has no bound, these words before its number may stand for one.
_IMPLIED = {"at most": {"in", "by", "to", "before", "until"}, "at least": {"from", "after"}}
_REACH = 6


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    olds, news = amounts(old), amounts(new)
    for amount in (*olds, *news):
        mark_read(amount.words if amount.is_firm else [])
    twins = {amount: list(filter(amount.equals, news)) for amount in olds}
    kept = set(chain.from_iterable(twins.values()))
    lost, gained = [a for a in olds if not twins[a]], [a for a in news if a not in kept]
    for amount in lost:
        rivals = [other for other in gained if _could_replace(amount, other)]
        if rivals:
            rival = max(rivals, key=lambda other: other.dimension == amount.dimension)
            gained.remove(rival)
            mark_read([*amount.words, *rival.words])
            yield MeaningChange.of("number", quote(amount.words), quote(rival.words))
        elif amount.is_firm and not _only_counts_a_list(amount):
            yield MeaningChange.of("number", quote(amount.words), "")
    for amount in gained:
        if amount.is_firm and not _only_counts_a_list(amount):
            yield MeaningChange.of("number", "", quote(amount.words))
    for amount, found in twins.items():
        if found:
            yield from _bounds(amount, found)
    yield from _swapped(
        {a: found[0] for a, found in twins.items() if a.is_firm and len(found) == 1}
    )


def _could_replace(amount: Amount, other: Amount) -> bool:
    if amount.is_firm and other.is_firm:
        return True
    if amount.dimension and other.dimension:
        return {amount.dimension, other.dimension} <= {"seconds", "months"} or (
            amount.dimension == other.dimension
        )
    noun, other_noun = _counted(amount), _counted(other)
    return noun is not None and other_noun in noun.twins


def _counted(amount: Amount) -> Word | None:
    head = amount.words[-1].head
    return head if head and head.index > amount.words[-1].index and head.pos == "NOUN" else None


def _only_counts_a_list(amount: Amount) -> bool:
    """As in "Bring three things: …", and the numbers of the items."""
    first = amount.words[0]
    if first.beside(1) in (")", ".") and first.beside(-1) in ("", ".", ":", "(", ";", ","):
        return True
    n_items = max(len(word.dependents("conj")) for word in first.passage.words) + 1
    is_spelt = first.form.isalpha() and not amount.dimension
    return is_spelt and amount.count == n_items


def _swapped(twins: Mapping[Amount, Amount]) -> Iterator[MeaningChange]:
    """Two numbers that changed places."""
    contexts = {amount: _context(amount) for amount in (*twins, *twins.values())}
    for one, other in combinations(twins, 2):
        was, now = (contexts[one], contexts[other]), (contexts[twins[other]], contexts[twins[one]])
        if was == now and contexts[one] != contexts[other]:
            before, after = [*one.words, *other.words], [*twins[one].words, *twins[other].words]
            yield MeaningChange.of("number", quote(before), quote(after))


def _context(amount: Amount) -> tuple[str, ...]:
    last = amount.words[-1]
    following = last.passage.words[last.index + 1 : last.index + 3]
    return amount.words[0].beside(-1), *(word.base for word in following)


def _bounds(amount: Amount, twins: Sequence[Amount]) -> Iterator[MeaningChange]:
    bound, words = _bound(amount)
    others = [(*_bound(twin), twin) for twin in twins]
    mark_read([*words, *(word for _, found, _ in others for word in found)])
    if amount.is_firm | twins[0].is_firm and not any(
        bound == other
        or _is_implied(bound, words, other, twin)
        or _is_implied(other, found, bound, amount)
        for other, found, twin in others
    ):
        _, found, twin = others[0]
        yield change("quantity", quote([*words, *amount.words]), quote([*found, *twin.words]), True)


def _bound(amount: Amount) -> tuple[str, list[Word]]:
    first, last = amount.words[0], amount.words[-1]
    words = first.passage.words
    leading = words[max(first.index - _REACH, 0) : first.index]
    line = " ".join(word.form for word in leading)
    matches = [(m.start(), bound) for bound, p in _LEADING.items() if (m := p.search(line))]
    if matches:
        start, bound = min(matches)
        found = leading[line[:start].count(" ") :]
        denials = [
            w for w in found[0].clause if w.form in ("not", "never") and w.index < first.index
        ]
        if denials and bound in _DENIED and found[0].form not in ("over", "under"):
            return _DENIED[bound], [*denials, *found]
        return bound, found
    trailing = words[last.index + 1 : last.index + _REACH]
    line = " ".join(word.form for word in trailing)
    for bound, pattern in _TRAILING.items():
        if (match := pattern.match(line)) and not re.search(r"\d", match[0]):
            return bound, trailing[: match[0].count(" ") + 1][-2:]
    return "", []


def _is_implied(bound: str, words: Sequence[Word], other_bound: str, other: Amount) -> bool:
    if other_bound or not words:
        return False
    before = {other.words[0].beside(-1), other.words[0].beside(-2)}
    # "Over five years" may be a length of time, and "about" or "under" may be no bound at all.
    is_a_span = words[0].form == "over" and bool(before & {"in", "for", "during", "across"})
    is_no_bound = words[-1].form == "the" or other.dimension in ("month", "weekday")
    return (
        is_a_span
        or (is_no_bound and words[0].form in ("over", "about", "under", "around"))
        or bool(before & _IMPLIED.get(bound, set()))
    )
