"""What comes first, and what causes what."""

from collections.abc import Iterator, Sequence

from isoline.languages.en.meaning.cues import Cue, Table, change, rest_of_clause, shared
from isoline.languages.en.meaning.passage import Passage, Word, quote
from isoline.scoring.meaning import MeaningChange

_CAUSED = "(caused|triggered|prompted|brought about|driven)"
# The readings say what the words after the cue are: the earlier event or the later, a cause or an
# effect.
_CUES = Table({
    "": "(look|looks|looked|looking|named) after|the following|so (far|on|much|many|long)"
        "|(do|does|did|doing|done|if|or) so|at once|once (a|an|more|again|every|per)",
    "later": "before|prior to|until|till|ahead of|in advance of|followed by",
    "later ?": "then|subsequently(?! to)|afterwards?|after (that|this)(?= ,)|later(?! than)"
        "|next(?= ,)",
    "earlier": "after|following|subsequent to",
    "earlier ?": "once|upon|as soon as|having",
    "cause": f"because( of)?|due to|owing to|as a (result|consequence) of|on account of|thanks to"
        f"|{_CAUSED} by|(result|stem|aris)~ from",
    "effect": "therefore|consequently|as a (result|consequence)|for this reason"
        "|(that|this) (is|'s) why|(?<=[,.;] )so(?! that)|caus(e|es|ed|ing)(?! of)"
        "|(lead~|led) to|result~ in",
    "cause ?": "since|as|for|from|given|reasons?|through|by|with",
    "effect ?": "so|thus|hence|thereby|mean~|meant|mak~|made|prompt~|why|to",
    "during ?": "during|while|whilst|throughout",
    "contrast": "although|though|despite|in spite of|but|however|yet|nevertheless|whereas"
        "|(in|by) contrast(?= ,)",
})  # fmt: skip
_FIRST = frozenset({"earlier", "cause"})
_NEGATIVES = frozenset({"not", "never", "no", "avoid", "refrain", "unable", "prohibit", "forbid"})
_CAUSAL = frozenset({"cause", "effect"})
_SEQUENCE = frozenset({"then", "subsequently", "afterwards", "afterward", "once", "upon", "having"})


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    olds, news = _cues(old), _cues(new)
    yield from _reversed(olds, news)
    for own, others in ((olds, news), (news, olds)):
        for cue in own:
            if rival := _at_the_same_time(cue, others):
                yield change("order", cue, rival, own is olds)
            is_link = cue.is_firm and cue.readings & _CAUSAL and cue.words[0].pos != "VERB"
            if is_link and not any(_may_give_cause(other, cue) for other in others):
                rivals = [o for o in others if "contrast" in o.readings and _joins_the_same(cue, o)]
                if rivals and not any("contrast" in mine.readings for mine in own):
                    yield change("order", cue, rivals[0], own is olds)
                elif own is news and _were_only_side_by_side(cue):
                    yield change("order", cue, "", False)


def _cues(passage: Passage) -> list[Cue]:
    cues = _CUES.find(passage)
    for cue in cues:
        cue.scope = rest_of_clause(cue.words)
    return cues


def _at_the_same_time(cue: Cue, others: Sequence[Cue]) -> Cue | None:
    """What "before meals" became, if that is "during meals" or "with meals"."""
    event = cue.words[-1].nearest(1)
    if cue.words[0].form not in ("before", "prior", "after") or not event or len(event.twins) != 1:
        return None
    on_it = [other for other in others if other.words[-1].nearest(1) is event.twins[0]]
    is_timed = any(other.readings & {"earlier", "later"} for other in others)
    during = (o for o in on_it if "during" in o.readings or o.words[0].form == "with")
    return None if is_timed else next(during, None)


def _other_part(cue: Cue) -> list[Word]:
    """What the cue joins its own clause to."""
    first = cue.words[0]
    sentences = first.passage.sentences
    leading = [word for word in sentences[first.sentence] if word.index < first.index]
    if any(word.pos in ("NOUN", "PROPN", "VERB", "ADJ") for word in leading):
        return leading
    end = (cue.scope or cue.words)[-1].index
    trailing = [word for word in sentences[first.sentence] if word.index > end]
    is_adverb = not cue.is_firm and first.pos == "ADV"
    looks_back = bool(leading) or "effect" in cue.readings or is_adverb
    if first.sentence and (looks_back or not any(word.twins for word in trailing)):
        return sentences[first.sentence - 1]
    return trailing


def _in_order(cue: Cue) -> tuple[list[Word], list[Word]]:
    other = _other_part(cue)
    is_first = bool(cue.readings & _FIRST)
    # "Do not open it before Monday" puts Monday first.
    if not cue.readings & _CAUSAL and cue.is_firm:
        is_first ^= any(word.base in _NEGATIVES for word in (*other[-12:], *cue.scope))
    return (cue.scope, other) if is_first else (other, cue.scope)


def _reversed(olds: Sequence[Cue], news: Sequence[Cue]) -> Iterator[MeaningChange]:
    def directed(cues: Sequence[Cue]) -> list[Cue]:
        return [
            cue
            for cue in cues
            if (cue.is_firm and "contrast" not in cue.readings) or cue.words[0].form in _SEQUENCE
        ]

    table = {
        cue: {other: _leaning(cue, other) for other in directed(news)} for cue in directed(olds)
    }
    for cue, leanings in table.items():
        if leanings and max(leanings.values()) <= 0 and min(leanings.values()) <= -1:
            other = min(leanings, key=leanings.__getitem__)
            if any(row[other] > 0 for row in table.values()):
                continue
            if cue.readings == other.readings:
                before, after = (quote([*c.words, *c.scope]) for c in (cue, other))
                yield MeaningChange.of("order", before, after)
            else:
                yield change("order", cue, other, True)


def _leaning(cue: Cue, other: Cue) -> float:
    """Positive if both put the same things first, and negative if they are the other way round."""
    if cue.readings == other.readings and shared(cue.scope, other.scope) > shared(
        cue.scope, _other_part(other)
    ):
        return 1
    (first, second), (other_first, other_second) = _in_order(cue), _in_order(other)
    kept = shared(first, other_first), shared(second, other_second)
    crossed = shared(first, other_second), shared(second, other_first)
    if sum(kept) >= sum(crossed):
        return sum(kept)
    # One crossing is enough only if the rest was reworded past recognition.
    is_clear = min(crossed) > 0 or (
        sum(kept) == 0 and not all(any(w.twins for w in part) for part in (first, second))
    )
    return sum(kept) - sum(crossed) if is_clear and sum(crossed) >= 2 * sum(kept) else 0


def _joins_the_same(cue: Cue, other: Cue) -> bool:
    parts, other_parts = (cue.scope, _other_part(cue)), (other.scope, _other_part(other))
    return any(all(map(shared, parts, order)) for order in (other_parts, other_parts[::-1]))


def _may_give_cause(other: Cue, cue: Cue) -> bool:
    if not other.readings & _CAUSAL:
        return False
    is_plain = other.is_firm or other.words[0].form in ("since", "so", "thus", "hence", "thereby")
    return is_plain or (_joins_the_same(cue, other) and other.words[0].form != "to")


def _were_only_side_by_side(cue: Cue) -> bool:
    """The original stated both things, and did not say that one explains the other."""
    parts = []
    for part in (cue.scope, _other_part(cue)):
        twins = [twin for word in part for twin in word.twins]
        parts.append({twin.predicate for twin in twins if twin.is_asserted})
        if not twins or not all(twin.is_asserted for twin in twins):
            return False
    return parts[0].isdisjoint(parts[1])
