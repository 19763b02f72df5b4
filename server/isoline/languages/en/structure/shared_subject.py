"""Splits two verb phrases that share a subject, and gives the second a subject of its own."""

from collections.abc import Iterator

from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import split, swap
from isoline.languages.en.structure.clauses import (
    Clause,
    clause_in,
    has_open_series,
    main_verb,
    wants_plural,
)
from isoline.languages.en.structure.coordination import before_joint, is_not_only
from isoline.languages.en.structure.mentions import mention_subject
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import SAYING, THINKING
from isoline.scoring.draft import Draft, Part

_MIN_PREDICATE_WORDS = 4


def drafts(sentence: Sentence) -> Iterator[Draft]:
    for joint in sentence.find(("and", "but")):
        left, right = before_joint(sentence, joint), range(joint + 1, sentence.stop)
        first = clause_in(sentence, left)
        verb = _opening_verb(sentence, right)
        if first is None or verb is None or not _are_parallel(sentence, left, first, verb):
            continue
        if not _can_cut(sentence, left, right, first, verb):
            continue
        is_contrast = sentence.words[joint] == "but"
        subject = mention_subject(sentence, first, opening=not is_contrast)
        if subject:
            link: list[Part] = [swap(sentence, joint, "But"), " "] if is_contrast else []
            yield split(sentence, left, [*link, *subject], right.start)


def _opening_verb(sentence: Sentence, span: range) -> int | None:
    """The finite verb of a span that is a verb phrase with no subject."""
    verb = sentence.after_adverb(span.start)
    if not sentence.is_finite(verb) or sentence.count_words(span) < _MIN_PREDICATE_WORDS:
        return None
    return None if sentence.word(span.start) in ("so", "yet", "not", "nor", "thus") else verb


def _are_parallel(sentence: Sentence, left: range, first: Clause, verb: int) -> bool:
    predicate = range(first.verb + 1, left.stop)
    if sentence.count_words(predicate) < _MIN_PREDICATE_WORDS - 1:
        return False
    # In "wrote for and edited the paper", the two verbs share an object too.
    if sentence.tag(left[-1]) in ("IN", "TO", "RP") or sentence.tag(left[-1]).startswith("VB"):
        return False
    if {wants_plural(sentence, first.verb), wants_plural(sentence, verb)} == {True, False}:
        return False
    if sentence.tokens[verb].pos == "AUX":
        return True
    # A bare verb may lean on an earlier auxiliary or "to": "was tried in May and jailed".
    leaning = {"VBD": ("VBN",), "VBP": ("VB",)}.get(sentence.tag(verb), ())
    if any(sentence.tag(index) in leaning for index in predicate):
        return False
    return sentence.tag(verb) == sentence.tag(first.verb)


def _can_cut(sentence: Sentence, left: range, right: range, first: Clause, verb: int) -> bool:
    if sentence.finite_verbs(range(first.subject)) or is_not_only(sentence, left):
        return False
    if scope.has_shared_opening(sentence, first):
        return False
    if scope.is_conditional(sentence, right) or scope.ends_with_source(sentence, right):
        return False
    if {sentence.tokens[first.verb].lemma, sentence.tokens[verb].lemma} <= SAYING:
        # "She admits ... but argues ...": the second verb ends the first report.
        return sentence.words[right.start - 1] == "but"
    if sentence.tokens[main_verb(sentence, first.verb)].lemma in SAYING | THINKING:
        return False
    predicate = range(first.verb + 1, left.stop)
    is_unfinished = scope.is_negated(sentence, left) or has_open_series(sentence, predicate)
    if sentence.words[right.start - 1] == "and" and is_unfinished:
        return False
    return scope.can_cut(sentence, left, right) and not scope.has_open_clause(sentence, predicate)
