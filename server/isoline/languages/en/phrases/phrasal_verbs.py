"""Fits a phrasal verb's pattern to a sentence, with the help of the parse."""

from collections.abc import Iterator, Sequence

from isoline.languages.en.phrases.context import is_among
from isoline.languages.en.phrases.entries import word_classes
from isoline.languages.en.phrases.patterns import Slot, Step
from isoline.languages.en.phrases.words import (
    POSSESSIVES,
    Fit,
    Word,
    dependent,
    is_hyphen,
    is_passive,
    noun_after,
    noun_phrase_head,
)
from isoline.parsing.record import Parse

_LONGEST_OBJECT = 6
_USUALLY_PREPOSITIONS = frozenset(
    {"about", "across", "along", "around", "by", "in", "on", "over", "round", "through", "to"}
)
_ADVERBS = frozenset({"right", "straight", "all", "well"})
_OBJECT_PRONOUNS = frozenset({"me", "you", "him", "it", "us", "them"})
_SUBJECT_PRONOUNS = frozenset({"i", "he", "she", "we", "they"})
_FILLERS = {
    Slot.SOMEONE: frozenset({"@person"}),
    Slot.ONESELF: frozenset(
        {"myself", "yourself", "himself", "herself", "itself", "oneself"}
        | {"ourselves", "yourselves", "themselves"}
    ),
}
_PAIRED = frozenset(
    {
        ("up", "down"),
        ("in", "out"),
        ("back", "forth"),
        ("on", "off"),
        ("off", "on"),
        ("over", "over"),
    }
)


def fit_phrasal_verb(parse: Parse, words: Sequence[Word], steps: Sequence[Step]) -> Iterator[Fit]:
    for place, word in enumerate(words):
        if not steps[0].accepts(word) or not _is_verb(parse, words, place):
            continue
        fit = (_with_object if steps[1].slot else _without_object)(parse, words, steps, place)
        if fit is None or any(is_hyphen(parse, index + 1) for index in fit.tokens):
            continue
        slot = next((step.slot for step in steps if step.slot), None)
        if slot not in _FILLERS or is_among(parse, fit.object, _FILLERS[slot]):
            yield fit


def _is_verb(parse: Parse, words: Sequence[Word], place: int) -> bool:
    token = parse.tokens[words[place].token]
    if token.relation == "amod" or is_hyphen(parse, words[place].token - 1):
        return False
    before = words[place - 1].form if place else ""
    if before in _SUBJECT_PRONOUNS:
        return True
    if before in POSSESSIVES and token.tag in ("VBZ", "VBP"):  # "She lost her looks after that."
        return False
    return token.pos in ("VERB", "AUX") and before not in ("a", "the")


def _without_object(
    parse: Parse, words: Sequence[Word], steps: Sequence[Step], place: int
) -> Fit | None:
    """As in "break down", and in "put up with something", where the object is a preposition's."""
    verb = words[place].token
    particles = _particles(words, steps[1:], place + 1)
    if not particles:
        return None
    last = particles[-1]
    noun = noun_after(parse, last)
    if steps[-1].slot is None:
        if is_passive(parse, verb) or _has_object(parse, last, noun):
            return None
        return Fit((verb, *particles), verb) if _is_particle(parse, verb, last) else None
    if _is_infinitive(parse, last):
        return None
    if is_passive(parse, verb):
        # With an object of its own, the preposition is another: "was run into the ground".
        subject = _fronted_object(parse, verb)
        return Fit((verb, *particles), verb, subject) if noun is None else None
    if "on" in steps[1].words and is_among(parse, noun, word_classes()["@day"]):
        return None
    if noun is None:
        noun = _fronted_object(parse, verb)
    if noun is None and len(particles) == 1 and _lacks_object(parse, verb, last):
        return None
    return Fit((verb, *particles), verb, noun)


def _with_object(
    parse: Parse, words: Sequence[Word], steps: Sequence[Step], place: int
) -> Fit | None:
    """The object comes before the particle or after it, or is the subject of a passive."""
    verb = words[place].token
    has_second_object = steps[-1].slot is not None
    if particles := _particles(words, steps[2:], place + 1):
        fit, last = Fit((verb, *particles), verb), particles[-1]
        noun = noun_after(parse, last)
        if is_passive(parse, verb):
            fits = has_second_object or (
                not _has_object(parse, last, noun) and _is_particle(parse, verb, last)
            )
            return fit._replace(object=_fronted_object(parse, verb)) if fits else None
        if has_second_object:
            return None
        if noun is not None and _has_object(parse, last, noun):
            is_pronoun = parse.tokens[noun].form.lower() in _OBJECT_PRONOUNS
            fits = not is_pronoun and (
                _is_particle(parse, verb, last, before_object=True)
                or (not steps[1].is_optional and _is_only_object(parse, last, noun))
            )
            return fit._replace(object=noun) if fits else None
        fronted = _fronted_object(parse, verb)
        has_clause = dependent(parse, verb, "ccomp", "xcomp") is not None
        fits = steps[1].is_optional or has_clause or fronted is not None
        return fit._replace(object=fronted) if fits and _is_particle(parse, verb, last) else None
    for end in range(place + 2, min(place + 2 + _LONGEST_OBJECT, len(words))):
        if not (particles := _particles(words, steps[2:], end)):
            continue
        head, last = noun_phrase_head(parse, words[place + 1 : end]), particles[-1]
        if head is None or parse.tokens[head].relation.startswith("nsubj"):
            continue
        if has_second_object or (
            not _has_object(parse, last, noun_after(parse, last))
            and _is_particle(parse, verb, last)
        ):
            return Fit((verb, *particles), verb, head)
    return None


def _particles(words: Sequence[Word], steps: Sequence[Step], place: int) -> list[int]:
    found = []
    for step in steps:
        if step.slot:
            continue
        if place < len(words) and _is_adverb(words[place]) and not step.accepts(words[place]):
            place += 1
        if place >= len(words) or not step.accepts(words[place]):
            return []
        found.append(words[place].token)
        place += 1
    after = [word.form for word in words[place - 1 : place + 2]]
    is_paired = len(after) == 3 and after[1] == "and" and (after[0], after[2]) in _PAIRED
    return [] if is_paired else found


def _is_adverb(word: Word) -> bool:
    return word.pos == "ADV" and (word.form in _ADVERBS or word.form.endswith("ly"))


def _has_object(parse: Parse, particle: int, noun: int | None) -> bool:
    """A noun after the particle may instead be a time, or begin the next clause."""
    if noun is None:
        return False
    token = parse.tokens[noun]
    if token.form.lower() in _SUBJECT_PRONOUNS:
        return False
    if parse.tokens[particle].relation == "case" and parse.tokens[particle].head == noun:
        return True
    return not token.relation.startswith(("nsubj", "obl:", "vocative", "expl"))


def _is_particle(parse: Parse, verb: int, index: int, before_object: bool = False) -> bool:
    token = parse.tokens[index]
    form = token.form.lower()
    following = parse.tokens[index + 1].form.lower() if index + 1 < len(parse.tokens) else ""
    if (form, following) in (("out", "of"), ("off", "of"), ("along", "with")):
        return False
    if (form, following) == ("up", "to") and noun_after(parse, index + 1) is not None:
        return token.relation == "compound:prt" and parse.tokens[index + 2].pos != "NUM"
    if form not in _USUALLY_PREPOSITIONS:
        return True
    if before_object:
        return token.relation == "compound:prt"
    return token.head == verb or not following.isalnum()


def _is_only_object(parse: Parse, particle: int, noun: int) -> bool:
    """The parser may see a preposition in "hand in the form", but this verb needs an object."""
    return (
        parse.tokens[particle].form.lower() in ("in", "on")
        and _fronted_object(parse, particle - 1) is None
        and not any(is_among(parse, noun, word_classes()[name]) for name in ("@place", "@time"))
    )


def _is_infinitive(parse: Parse, index: int) -> bool:
    following = parse.tokens[index + 1 : index + 2]
    return parse.tokens[index].form.lower() == "to" and any(t.tag == "VB" for t in following)


def _lacks_object(parse: Parse, verb: int, preposition: int) -> bool:
    """As in "they stumbled on", but not in "the house that they stumbled on"."""
    is_last = preposition + 1 == len(parse.tokens) or parse.tokens[preposition + 1].pos == "PUNCT"
    if not is_last or parse.tokens[verb].relation.startswith(("acl", "advcl", "xcomp", "ccomp")):
        return False
    return not any(token.tag.startswith("W") for token in parse.tokens[:verb])


def _fronted_object(parse: Parse, verb: int) -> int | None:
    token = parse.tokens[verb]
    found = dependent(parse, verb, "nsubj:pass", "obj")
    if token.relation == "acl:relcl":
        subject = dependent(parse, verb, "nsubj")
        is_own_subject = subject is not None and parse.tokens[subject].tag in ("WDT", "WP")
        return None if is_own_subject else token.head
    if token.relation == "acl" and is_passive(parse, verb):
        return token.head
    return found if found is not None and found < verb else None
