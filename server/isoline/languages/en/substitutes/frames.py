"""The grammar around a word, as evidence of its sense. The lexicon asks for these by name."""

from collections.abc import Callable, Mapping

from isoline.languages.en.substitutes.match import Match
from isoline.languages.en.tables import shipped_tables

_TELLING = ("obj", "amod", "nsubj:pass")
_MIN_ASSOCIATION = 1.5
_COUNTED_REACH = 5
_GREATER_OR_LESS = frozenset({"more", "less", "fewer"})


def has_object(match: Match) -> bool:
    return bool(match.dependents("obj")) and not is_passive(match)


def is_passive(match: Match) -> bool:
    auxiliary = match.auxiliary
    return match.tag in ("VBN", "VBD") and (
        auxiliary == "be" or (not auxiliary and not match.dependents("nsubj"))
    )


def has_clause(match: Match) -> bool:
    following = match.after()
    opens = following.lemma in ("that", "whether", "how", "what", "why") and following.tag != "DT"
    return opens or bool(match.dependents("ccomp"))


def has_infinitive(match: Match) -> bool:
    """Straight after the verb, or after its object."""
    tokens = match.parse.tokens
    return (match.after().tag == "TO" and match.after(2).pos in ("VERB", "AUX")) or any(
        tokens[index].relation == "xcomp" and tokens[index - 1].text == "to"
        for index in match.parse.children[match.head]
    )


def _stands_alone(match: Match) -> bool:
    starts_object = match.after().pos in ("DET", "NOUN", "PRON", "PROPN", "ADJ", "NUM", "AUX")
    takes = (has_object, is_passive, has_clause, has_infinitive)
    return not starts_object and not any(frame(match) for frame in takes)


def _compares(match: Match) -> bool:
    return match.after().tag in ("JJR", "RBR") or match.after().lemma in _GREATER_OR_LESS


def _counts(match: Match) -> bool:
    """It takes "many more cases", and not "much more"."""
    is_plural = any(match.after(n).tag == "NNS" for n in range(2, _COUNTED_REACH + 1))
    return match.after().text.lower() in ("more", "fewer") and is_plural


def _is_of_plural(match: Match) -> bool:
    return any(token.tag in ("NNS", "NNPS") for token in match.dependents("nmod"))


def _is_attested(match: Match) -> bool:
    """Whether the simpler word is known for keeping this very company."""
    tokens, simpler = match.parse.tokens, match.sense.simpler[0].words
    own = tokens[match.head]
    pairs = [(simpler, t.relation, t.lemma) for t in match.dependents(*_TELLING) if t.pos != "PRON"]
    if own.relation in _TELLING:
        pairs.append((tokens[own.head].lemma, own.relation, simpler))
    usages = (shipped_tables().construction(*pair) for pair in pairs)
    return any(usage.mutual_information >= _MIN_ASSOCIATION for usage in usages)


FRAMES: Mapping[str, Callable[[Match], bool]] = {
    "active": has_object,
    "passive": is_passive,
    "object": lambda match: has_object(match) or is_passive(match),
    "clause": has_clause,
    "to": has_infinitive,
    "alone": _stands_alone,
    "before-noun": lambda match: match.after().pos in ("NOUN", "PROPN", "ADJ"),
    "before-verb": lambda match: match.after().pos == "VERB",
    "before-gerund": lambda match: match.after().tag == "VBG",
    "after-verb": lambda match: match.before().pos in ("VERB", "AUX", "ADJ"),
    "degree": lambda match: match.after().tag in ("JJ", "RB") and not _compares(match),
    "comparison": lambda match: _compares(match) and not _counts(match),
    "attested": _is_attested,
    "of-plural": _is_of_plural,
    "opening": lambda match: match.span.start == 0 or match.before().text == ";",
    "inside": lambda match: match.before().text == ",",
    "closing": lambda match: match.after().text in (".", ";", "") and match.before().is_word,
}
