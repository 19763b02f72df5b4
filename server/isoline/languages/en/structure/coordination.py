"""Splits two whole clauses joined by "and", "but", "yet" or "so"."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import split
from isoline.languages.en.structure.clauses import Clause, clause_in, has_open_series
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import DETERMINERS, SAYING, SUBJECT_PRONOUNS, THINKING
from isoline.scoring.draft import Draft

_MIN_PREDICATE_WORDS = 3
_AFTER_SO = word_set("that as far long much many")
_PURPOSE_MODALS = word_set("can could may might would wo will")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    for joint in sentence.find(("and", "but", "yet", "so")):
        left = before_joint(sentence, joint)
        right = range(joint + 1 + (sentence.word(joint + 1) == ","), sentence.stop)
        first, second = clause_in(sentence, left), clause_in(sentence, right)
        if first is None or second is None or not _are_equals(sentence, left, joint, first, second):
            continue
        if not (scope.can_cut(sentence, left, right) or _is_reply(sentence, left, joint, second)):
            continue
        yield split(sentence, left, [], right.start if sentence.words[joint] == "and" else joint)


def before_joint(sentence: Sentence, joint: int) -> range:
    """Everything before a joining word, less the pause that leads up to it."""
    has_pause = sentence.word(joint - 1) in (",", ";") or sentence.is_dash(joint - 1)
    return range(max(joint - has_pause, 0))


def _are_equals(sentence: Sentence, left: range, joint: int, first: Clause, second: Clause) -> bool:
    word, has_pause = sentence.words[joint], left.stop < joint
    following, predicate = sentence.words[joint + 1], range(first.verb + 1, left.stop)
    if is_not_only(sentence, left) or "CC" in (sentence.tag(left[-1]), sentence.tag(joint + 1)):
        return False
    if not _subject_opens(sentence, joint, second, has_pause):
        return False
    if word == "so":
        # Without a comma, or before a modal, it may mean "so that".
        is_purpose = sentence.words[second.verb] in _PURPOSE_MODALS
        return has_pause and not is_purpose and following not in _AFTER_SO
    if word == "yet":
        return has_pause
    if word == "but":
        is_free = has_pause or not scope.has_open_clause(sentence, predicate)
        return is_free and following not in ("rather", "instead", "also")
    if has_open_series(sentence, predicate) and following not in SUBJECT_PRONOUNS | DETERMINERS:
        return False
    # In "the lease ends and you must leave on that day", the closing words belong to both.
    if not has_pause and sentence.count_words(predicate) < _MIN_PREDICATE_WORDS:
        return False
    return not (
        sentence.tokens[first.verb].lemma in SAYING | THINKING
        or scope.has_shared_opening(sentence, first)
        or scope.has_open_statement(sentence, predicate)
        or scope.has_open_statement(sentence, range(first.verb))
        or scope.is_conditional(sentence, range(joint, sentence.stop))
    )


def _is_reply(sentence: Sentence, left: range, joint: int, second: Clause) -> bool:
    """In "He says ..., but she argues ...", the second report ends the first."""
    return (
        sentence.words[joint] == "but"
        and sentence.tokens[second.verb].lemma in SAYING
        and not scope.is_conditional(sentence, left)
        and not scope.has_open_aside(sentence, left)
        and not scope.ends_with_source(sentence, range(joint, sentence.stop))
    )


def is_not_only(sentence: Sentence, span: range) -> bool:
    """Whether a "but" that follows may be the second half of "not only ... but"."""
    return any(
        sentence.word(index - 1) in ("not", "n't") or sentence.word(index - 2) in ("not", "n't")
        for index in sentence.find(("only", "just", "merely", "simply", "because"), span)
    )


def _subject_opens(sentence: Sentence, joint: int, second: Clause, has_pause: bool) -> bool:
    """Whether the joint starts the clause, and does not just join two nouns before its verb."""
    following = sentence.words[joint + 1]
    if following == "that" and second.verb == sentence.after_adverb(joint + 2):
        return False  # It may open a second relative clause.
    if following == ",":
        return sentence.tag(joint + 2) != "CC"
    if following in SUBJECT_PRONOUNS | {"there"}:
        return True
    opening = range(joint + 1, second.verb)
    if sentence.find(("but", "so", "yet"), opening) or sentence.find((";", ":"), opening):
        return False
    if sentence.words[joint] != "and":
        return not any(sentence.word(i - 1) == "," for i in sentence.find(("and",), opening))
    if sentence.find(("and",), opening) or sentence.pauses(opening):
        return False
    starts_name = sentence.tag(joint + 1) == "NNP" and not sentence.tokens[joint - 1].text.istitle()
    return has_pause or following in DETERMINERS or starts_name
