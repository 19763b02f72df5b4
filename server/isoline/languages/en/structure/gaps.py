"""Brings a subject and its verb together, when many words have come between them."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import capitalised, demoted
from isoline.languages.en.structure.clauses import clause_in
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import NEGATIONS, QUANTIFIERS, THIRD_PERSON
from isoline.scoring.draft import Draft

_TITLE = "Bring the subject and its verb together"
_MIN_ASIDE_WORDS = 4
_MIN_CLAUSE_WORDS = 7
_CIRCUMSTANCES = word_set(
    "after before upon on at within during in under if unless when once where by with without "
    "subject following despite although because having"
)
_DESCRIPTIONS = ("in particular", "in addition", "in the form", "with the exception", "at least")
_DUTIES = word_set("must shall should may will can")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    if draft := _aside_first(sentence) or _as_condition(sentence):
        yield draft


def _aside_first(sentence: Sentence) -> Draft | None:
    """As in "The tenant may, after giving a month's notice, leave the flat"."""
    commas = sentence.pauses(range(sentence.stop))[:2]
    if [sentence.words[comma] for comma in commas] != [",", ","]:
        return None
    lead, aside = range(commas[0]), range(commas[0] + 1, commas[1])
    rest = range(commas[1] + 1, len(sentence.tokens))
    if sentence.count_words(aside) < _MIN_ASIDE_WORDS or not lead or not rest:
        return None
    written = " ".join(sentence.words[aside.start : aside.stop])
    if sentence.words[aside.start] not in _CIRCUMSTANCES or written.startswith(_DESCRIPTIONS):
        return None
    has_modal = sentence.tag(lead[-1]) == "MD"
    subject, verb = range(lead.stop - has_modal), sentence.after_adverb(rest.start)
    is_bare = sentence.tag(verb).startswith("VB") and not sentence.word(verb).endswith(
        ("ing", "ed")
    )
    if not (is_bare if has_modal else sentence.is_finite(verb)):
        return None
    # After a noun, "with" or "in" may describe that noun.
    if not has_modal and sentence.words[aside.start] in ("with", "without", "in", "at", "on", "by"):
        return None
    if not _is_bare_subject(sentence, subject) or sentence.find(THIRD_PERSON - {"its"}, aside):
        return None
    # At the front it would reach a second clause too.
    if sentence.finite_verbs(range(verb + 1, rest.stop)) or not (
        opening := demoted(sentence, lead)
    ):
        return None
    parts = (*capitalised(sentence, aside), ", ", *opening, " ", sentence.keep(rest))
    return Draft("order", _TITLE, parts, sentence.keep(aside))


def _is_bare_subject(sentence: Sentence, span: range) -> bool:
    return (
        bool(span)
        and sentence.tag(0).startswith(("DT", "PRP", "NN", "JJ"))
        and sentence.tag(span[-1]).startswith(("NN", "PRP", "JJ"))
        and not any(sentence.tag(index).startswith("VB") for index in span)
        and not scope.has_open_clause(sentence, span)
        and not sentence.find(NEGATIONS | QUANTIFIERS, span)
    )


def _as_condition(sentence: Sentence) -> Draft | None:
    """A rule for "Tenants who ... must" is one for "If tenants ..., they must"."""
    clause = clause_in(sentence, range(sentence.stop))
    if clause is None or sentence.words[clause.verb] not in _DUTIES:
        return None
    who, subject = clause.subject + 1, range(clause.subject + 1)
    relative = range(who + 1, clause.verb)
    if sentence.word(who) != "who" or sentence.tag(who + 1) != "VBP":
        return None
    is_generic = all(sentence.tag(index) in ("JJ", "NN", "NNS") for index in subject)
    if (
        not is_generic
        or sentence.tag(clause.subject) != "NNS"
        or not _is_bare_subject(sentence, subject)
    ):
        return None
    if sentence.count_words(relative) < _MIN_CLAUSE_WORDS or sentence.pauses(range(clause.verb)):
        return None
    if sentence.find(("who", "if", "unless"), range(who + 1, sentence.stop)):
        return None
    if not (opening := demoted(sentence, subject)):
        return None
    rest = sentence.keep(range(clause.verb, len(sentence.tokens)))
    parts = ("If ", *opening, " ", sentence.keep(relative), ", they ", rest)
    return Draft("order", _TITLE, parts, sentence.keep(relative))
