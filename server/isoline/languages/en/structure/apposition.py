"""Lifts out a description that stands beside a name: "Ada King, a mathematician, wrote"."""

import re
from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.asides import Aside, asides, lift, names_speaker
from isoline.languages.en.structure.assembly import capitalised
from isoline.languages.en.structure.clauses import clause_in
from isoline.languages.en.structure.mentions import name_ending_at
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import ARTICLES, POSSESSIVES, SAYING, TIMES
from isoline.scoring.draft import Draft, Part

_TITLE = "Make the description a sentence"
_ROLES = word_set(
    "director president professor head chief chairman chair founder author editor leader manager "
    "secretary minister spokesman spokeswoman spokesperson curator coordinator"
)
_SUMMARIES = word_set(
    "move decision step increase rise fall drop decrease figure number rate level result finding "
    "sign trend process practice phenomenon change fact claim idea approach method technique "
    "situation problem view policy strategy feat record improvement effect pattern"
)
_INSIDE_PHRASE = word_set("NN NNS NNP NNPS JJ JJR JJS CD HYPH POS")
_OF_ITS_TIME = re.compile(r"then|late|once|since|years|1\d{3}|20\d\d")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    for aside in asides(sentence):
        if not _is_description(sentence, aside.span):
            continue
        if opening := _of_name(sentence, aside) or _of_clause(sentence, aside):
            yield lift(sentence, aside, [*opening, " ", sentence.keep(aside.span)], _TITLE)


def _is_description(sentence: Sentence, span: range) -> bool:
    """Whether the span is one singular noun phrase."""
    head = next((i for i in span if sentence.tag(i + 1) not in _INSIDE_PHRASE), span.start)
    if sentence.pauses(span) or scope.has_open_statement(sentence, span):
        return False
    if sentence.words[span.start] == "one":
        return sentence.words[span.start + 1] == "of"
    if sentence.tag(span.start) not in _INSIDE_PHRASE | {"DT", "PRP$"}:
        return False
    if sentence.words[head] in _ROLES:
        return True
    is_thing = sentence.tag(head) == "NN" and sentence.words[head] not in TIMES
    return is_thing and sentence.words[span.start] in ARTICLES | POSSESSIVES


def _of_name(sentence: Sentence, aside: Aside) -> list[Part] | None:
    name = name_ending_at(sentence, aside.before[-1])
    if name is None or any(_OF_ITS_TIME.fullmatch(sentence.words[i]) for i in aside.span):
        return None
    if aside.clause is None:
        is_clear = names_speaker(sentence, aside.before)
    else:
        # The description has no tense, and in a story about the past "is" may be false.
        verb = sentence.tokens[aside.clause.verb]
        is_clear = verb.lemma in SAYING or verb.tag in ("VBZ", "MD")
    return [*capitalised(sentence, name), " is"] if is_clear else None


def _of_clause(sentence: Sentence, aside: Aside) -> list[Part] | None:
    """As in "Prices rose by 4%, the biggest rise since May"."""
    clause = clause_in(sentence, aside.before)
    if aside.clause or clause is None or sentence.tag(clause.verb) == "MD":
        return None
    head = next((i for i in aside.span if sentence.tag(i + 1) not in _INSIDE_PHRASE), None)
    if head is None or sentence.words[head] not in _SUMMARIES:
        return None
    if sentence.find(("and", "or"), aside.span):  # It may be the rest of a list.
        return None
    return ["This was" if sentence.tag(clause.verb) == "VBD" else "This is"]
