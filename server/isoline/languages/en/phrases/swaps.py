"""Plain replacements for phrases, where the lists have one and the sentence allows it."""

from typing import NamedTuple

from isoline.languages.en.phrases.entries import Kind
from isoline.languages.en.phrases.finding import Match, find_matches
from isoline.languages.en.phrases.words import is_hyphen, is_passive
from isoline.parsing.record import Parse
from isoline.scoring.phrase import Phrase

_DEGREE_WORDS = frozenset({"very", "so", "too", "quite", "right", "just", "only", "well", "all"})


class PhraseSwap(NamedTuple):
    """Put `replacement`, inflected for `tag`, in place of `span`, and delete `dropped`."""

    phrase: Phrase
    span: range
    """Token indices."""
    replacement: str
    """A base form. If it is a verb of several words, the first inflects."""
    tag: str
    """The Penn tag of the phrase's verb; empty if nothing inflects."""
    dropped: range
    """The particle of a separated verb, as in "called it off". Otherwise empty."""


def safe_swaps(parse: Parse) -> list[PhraseSwap]:
    return [swap for match in find_matches(parse) if (swap := _swap(parse, match))]


def safe_swap(parse: Parse, phrase: Phrase) -> PhraseSwap | None:
    """For a phrase that `find_phrases` found in this parse."""
    return next((swap for swap in safe_swaps(parse) if swap.phrase == phrase), None)


def _swap(parse: Parse, match: Match) -> PhraseSwap | None:
    entry, fit = match
    first, last = fit.tokens[0], fit.tokens[-1]
    if not entry.swap or _is_entangled(parse, match):
        return None
    span, dropped = range(first, last + 1), range(0)
    if len(span) != len(fit.tokens):
        is_separated = fit.object is not None and first < fit.object < last
        if entry.kind is not Kind.PHRASAL_VERB or not is_separated or len(fit.tokens) != 2:
            return None
        if parse.tokens[last - 1].pos == "ADV" or " " in entry.swap:
            return None
        span, dropped = range(first, first + 1), range(last, last + 1)
    tag = "" if fit.verb is None else _verb_tag(parse, fit.verb)
    return PhraseSwap(match.phrase(parse), span, entry.swap, tag, dropped)


def _is_entangled(parse: Parse, match: Match) -> bool:
    """Whether the words around it lean on the phrase's own words, or mention it in quotes."""
    fit, tokens = match.fit, parse.tokens
    first, last = fit.tokens[0], fit.tokens[-1]
    before = tokens[first - 1].form.lower() if first else ""
    after = [token.form.lower() for token in tokens[last + 1 : last + 3]]
    if is_hyphen(parse, first + 1) or (before in ('"', "'") and before in after):
        return True
    if after[:1] in (["and"], ["or"]) and len(after) == 2:  # "Turn it up or down".
        other = tokens[last + 2]
        if other.pos in ("ADP", "ADV") or other.head == last:
            return True
    if fit.verb is None:
        return before in _DEGREE_WORDS
    is_intransitive = fit.object is None or match.entry.kind is not Kind.PHRASAL_VERB
    return is_passive(parse, fit.verb) and is_intransitive


def _verb_tag(parse: Parse, verb: int) -> str:
    """The tagger cannot always tell the tense of "put", but an auxiliary can."""
    token = parse.tokens[verb]
    helpers = [parse.tokens[i] for i in parse.children[verb] if parse.tokens[i].pos == "AUX"]
    if token.tag != "VBG" and helpers and helpers[-1].lemma in ("have", "be"):
        return "VBN"
    return token.tag
