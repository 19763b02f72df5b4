"""Turns an action that hides in a noun back into a verb: "make a decision" becomes "decide"."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from isoline.base.wording import word_set
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.substitutes.inflection import inflect
from isoline.scoring.draft import Draft, Keep, Part, Swap

_PEOPLE = word_set("you us me him her them")
_PURPOSES = word_set(
    "used useful responsible necessary needed required essential important suitable method methods "
    "tool tools procedure procedures process system technique techniques rules guidelines"
)
_TIMES = word_set("before after prior within during by via if unless when until once")
_WITH_INFINITIVE = word_set("try decide agree tend intend")
_FORMS = ("VB", "VBZ", "VBG", "VBD", "VBN")


class Action(NamedTuple):
    verb: str
    carriers: list[str]
    links: dict[str, str]


@cache
def actions() -> Mapping[str, Action]:
    """By noun."""
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
    return {
        row["noun"]: Action(
            row["verb"],
            row["carriers"].split(", "),
            {old: new for old, _, new in (s.partition(">") for s in row["links"].split(", "))},
        )
        for row in csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t")
    }


def drafts(sentence: Sentence) -> Iterator[Draft]:
    for noun, token in enumerate(sentence.tokens):
        action = actions().get(token.lemma) if token.text.islower() else None
        # A later "that notice" needs this one to point at.
        if not action or any(later.lemma == token.lemma for later in sentence.tokens[noun + 1 :]):
            continue
        if draft := _after_carrier(sentence, noun, action) or _as_purpose(sentence, noun, action):
            yield draft


def _after_carrier(sentence: Sentence, noun: int, action: Action) -> Draft | None:
    start = noun - (sentence.word(noun - 1) in ("a", "an", "the"))
    person = start - 1 - (sentence.word(start - 1) == "with")
    has_person = "you" in action.links and sentence.word(person) in _PEOPLE
    carried = _carrier(sentence, person if has_person else start, action)
    if carried is None or (link := _link(sentence, noun, action, has_person)) is None:
        return None
    (first, tag), (n_taken, joining) = carried, link
    # "The decision" points at one that is known, unless a clause goes on to say which.
    if sentence.word(start) == "the" and joining not in ("that", "to"):
        return None
    if action.verb == "tell" and not has_person and not _is_told(sentence, noun):
        return None
    if not (verb := inflect(action.verb, tag)):
        return None
    words = [verb, *[sentence.words[person]] * has_person, *[joining] * (joining != "-")]
    return _draft(sentence, range(first, noun + 1 + n_taken), " ".join(words))


def _is_told(sentence: Sentence, noun: int) -> bool:
    """As in "provide notice to you before we do"."""
    is_person = sentence.word(noun + 1) == "to" and sentence.word(noun + 2) in _PEOPLE
    return is_person and (noun + 3 == sentence.stop or sentence.word(noun + 3) in _TIMES)


def _carrier(sentence: Sentence, stop: int, action: Action) -> tuple[int, str] | None:
    """Where the empty verb that ends at `stop` starts, and its form."""
    for carrier in action.carriers:
        start = stop - len(carrier.split())
        written = " ".join(sentence.words[max(start, 0) : stop])
        tags = [tag for tag in _FORMS if inflect(carrier, tag) == written]
        if not tags or not sentence.tag(start).startswith("VB"):
            continue
        before = sentence.tokens[start - 1 - (sentence.tag(start - 1) == "RB")] if start else None
        is_shared = sentence.tag(start - 1) == "CC" and sentence.tag(start - 2).startswith("VB")
        if is_shared or (before and before.lemma == "be" and tags != ["VBG"]):
            return None  # It is a passive, or shares its object with another verb.
        if len(tags) > 1 and "VBN" in tags:
            tags = ["VBN"] if before and before.lemma == "have" else tags[:-1]
        return (start, tags[0]) if len(tags) == 1 else None
    return None


def _link(
    sentence: Sentence, noun: int, action: Action, has_person: bool
) -> tuple[int, str] | None:
    """How many tokens after the noun go with it, and the word that takes their place."""
    following, links = sentence.word(noun + 1), action.links
    if following not in links or following in ("you", "-"):
        stands_alone = noun + 1 == sentence.stop or following in _TIMES
        return (0, "-") if stands_alone and (has_person or "-" in links) else None
    is_infinitive = sentence.tag(noun + 2) == "VB"
    if following == "to" and is_infinitive != (action.verb in _WITH_INFINITIVE):
        return None
    if following == "that" and (sentence.is_finite(noun + 2) or sentence.tag(noun + 1) != "IN"):
        return None
    if links[following] == "-" and (has_person or _is_repeated(sentence, noun + 1)):
        return None
    return 1, links[following]


def _is_repeated(sentence: Sentence, link: int) -> bool:
    """As in "an effect on prices and on wages", where the second would be left behind."""
    later = sentence.find((sentence.words[link],), range(link + 1, sentence.stop))
    return any(
        sentence.word(index - 1) in ("and", "or", "but", ",", "as", "than") for index in later
    )


def _as_purpose(sentence: Sentence, noun: int, action: Action) -> Draft | None:
    """As in "a tool for the removal of stains"."""
    around = [sentence.word(noun + step) for step in (-2, -1, 0, 1)]
    if "for" not in action.carriers or around != ["for", "the", sentence.tokens[noun].lemma, "of"]:
        return None
    if sentence.word(noun - 3) not in _PURPOSES or _is_repeated(sentence, noun + 1):
        return None
    rest = range(noun + 2, sentence.stop)
    if any(sentence.word(i + 1) == "the" for i in sentence.find(("and", "or", ","), rest)):
        return None  # A second noun would lose its partner.
    return _draft(sentence, range(noun - 1, noun + 2), inflect(action.verb, "VBG") or "")


def _draft(sentence: Sentence, span: range, words: str) -> Draft:
    start, end = focus = sentence.keep(span)
    old = sentence.parse.text[start:end]
    new = words[0].upper() + words[1:] if old[0].isupper() else words
    parts: list[Part] = [Keep(0, start)] * (start > 0)
    parts += [
        Swap(start, end, new),
        *[Keep(end, len(sentence.parse.text))] * (span.stop < len(sentence.tokens)),
    ]
    return Draft(
        "verb", f"Replace “{old}” with “{new}”", tuple(parts), focus, new, formulas=(focus,)
    )
