"""Plainer words for a construction, where they always say the same.

Each rule checks the words once more, and gives nothing if it is in doubt.
"""

from collections.abc import Callable, Mapping, Sequence

from isoline.languages.en.substitutes.inflection import inflect
from isoline.parsing.record import Parse, Token
from isoline.scoring.construction import Construction

Tokens = Sequence[Token]

_AS_OBJECT = {"i": "me", "you": "you", "he": "him", "she": "her", "we": "us", "they": "them"}
_SINGULAR = {"he", "she", "it", "this", "anyone", "anybody", "anything", "someone", "something"}
_FREQUENCIES = ("never", "rarely", "seldom")


def plainer_words(parse: Parse, construction: Construction) -> str | None:
    """What can stand from the construction's start to its end. It may begin in lower case."""
    if (rule := _RULES.get(construction.name)) is None:
        return None
    own = [t for t in parse.tokens if construction.start <= t.start < construction.end]
    after = [token for token in parse.tokens if token.start >= construction.end]
    if not all(token.is_word for token in own) or "?" in _words(after):
        return None
    return rule(parse, own, after)


def _had_first(parse: Parse, own: Tokens, after: Tokens) -> str | None:
    """Had I known: if I had known."""
    subject, verb = _split_subject(own[1:])
    if not subject or verb[-1].tag not in ("VBN", "VBD"):
        return None
    return f"if {_text(subject)} had {_text(verb)}"


def _were_first(parse: Parse, own: Tokens, after: Tokens) -> str | None:
    """Were she here: if she were here."""
    is_pronoun = len(own) == 2 and own[1].tag == "PRP"
    if not is_pronoun or {"and", "or", ",", "all", "both", "even", "ever"} & set(_words(after[:1])):
        return None
    return f"if {own[1].text} were"


def _should_first(parse: Parse, own: Tokens, after: Tokens) -> str | None:
    """Should the pain continue: if the pain continues."""
    subject, verb = _split_subject(own[1:])
    is_past = any(token.tag == "VBD" or token.lemma == "would" for token in parse.tokens)
    if not subject or len(verb) != 1 or verb[0].tag not in ("VB", "VBP") or is_past:
        return None
    base, last = _words(verb)[0], subject[-1]
    if last.form.lower() in _SINGULAR or (last.tag == "NN" and _takes_a_singular(subject)):
        form = inflect(base, "VBZ")
    elif last.tag == "NNS" or last.form.lower() in ("i", "you", "we", "they"):
        form = base if base != "be" else "am" if last.form.lower() == "i" else "are"
    else:
        return None
    if form != base and _may_have_second_verb(after):
        return None
    return f"if {_text(subject)} {form}"


def _negative_first(parse: Parse, own: Tokens, after: Tokens) -> str | None:
    """Never have I: I have never. With "do", the verb that follows would have to change."""
    words = _words(own)
    if len(own) != 3 or words[0] not in _FREQUENCIES or words[1] in ("do", "does", "did"):
        return None
    if own[0] is not parse.tokens[0] or words[2] not in _AS_OBJECT or not after:
        return None
    if not after[0].tag.startswith("VB") or {"nor", "than", "when"} & set(_words(after)):
        return None
    return f"{own[2].text} {words[1]} {words[0]}"


def _have_yet_to(parse: Parse, own: Tokens, after: Tokens) -> str | None:
    """Has yet to win: has not yet won."""
    have, _, _, verb = _words(own)
    is_finite = own[0].form.isalpha() and own[0].tag != "VB" and have in ("have", "has", "had")
    if not is_finite or _may_have_second_verb(after):
        return None
    return f"{have} not yet {inflect(verb, 'VBN')}"


def _high_time(parse: Parse, own: Tokens, after: Tokens) -> str | None:
    """High time you went: high time for you to go. "About time for" would mean "nearly time"."""
    words, verb = _words(own), own[-1]
    if len(own) < 6 or words[-4:-2] != ["high", "time"]:
        return None
    is_plain_past = inflect(verb.lemma, "VBD") == words[-1] and verb.pos == "VERB"
    if words[-2] not in _AS_OBJECT or not is_plain_past or _may_have_second_verb(after):
        return None
    if any(token.tag in ("VBD", "VBN", "MD") or token.lemma == "not" for token in after):
        return None
    return f"{parse.text[own[0].start : own[-3].end]} for {_AS_OBJECT[words[-2]]} to {verb.lemma}"


def _split_subject(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """Before a verb and its adverbs. The subject is empty unless it is a plain one."""
    cut = len(tokens) - 1
    while cut > 0 and (tokens[cut - 1].tag == "RB" or tokens[cut - 1].lemma == "not"):
        cut -= 1
    subject = tokens[:cut]
    is_plain = all(token.pos in ("DET", "PRON", "ADJ", "NOUN", "PROPN") for token in subject)
    is_plain &= not any(token.tag in ("DT", "PRP") for token in subject[1:])
    return subject if is_plain else (), tokens[cut:]


def _takes_a_singular(subject: Tokens) -> bool:
    """The tagger takes "the police" and "your staff" for singulars."""
    return _words(subject)[-1] not in ("police", "staff", "people", "personnel", "cattle", "data")


def _may_have_second_verb(after: Tokens) -> bool:
    """One that is joined to the first would have to change its form too."""
    return any(token.tag == "CC" for token in after)


def _words(tokens: Tokens) -> list[str]:
    return [token.form.lower() for token in tokens]


def _text(tokens: Tokens) -> str:
    return " ".join(token.text for token in tokens)


_RULES: Mapping[str, Callable[[Parse, Tokens, Tokens], str | None]] = {
    "inverted conditional with had": _had_first,
    "inverted conditional with were": _were_first,
    "inverted conditional with should": _should_first,
    "inversion after a negative": _negative_first,
    "have yet to": _have_yet_to,
    "it is time + past tense": _high_time,
}
