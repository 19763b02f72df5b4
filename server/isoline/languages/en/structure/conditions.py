"""Moves a closing condition to the front, so that readers know at once whether to read on."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import capitalised, demoted
from isoline.languages.en.structure.clauses import clause_in, is_command
from isoline.languages.en.structure.coordination import before_joint
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import DEMONSTRATIVES, SAYING, THINKING, THIRD_PERSON
from isoline.scoring.draft import Draft

_OPENERS = ("if", "unless", "as long as", "so long as", "provided that", "in the event that")
_MIN_WORDS = 5
_BINDING = word_set("only even as or and except but especially particularly")
_ASKING = (
    SAYING | THINKING | word_set("check see determine decide test verify indicate matter care")
)
_BEFORE_BARE_INFINITIVE = word_set("have has need needs able entitled required right")
_POINTING_BACK = THIRD_PERSON | word_set("this these those such so otherwise same")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    if sentence.words[-1] != ".":
        return
    for joint in sentence.find({opener.split()[0] for opener in _OPENERS}, range(3, sentence.stop)):
        ahead = " ".join(sentence.words[joint : joint + 4]) + " "
        if opener := next((o for o in _OPENERS if ahead.startswith(f"{o} ")), None):
            main, inner = before_joint(sentence, joint), joint + len(opener.split())
            rest = demoted(sentence, main)
            if rest and _governs_all(sentence, main) and _can_lead(sentence, inner):
                condition = range(joint, sentence.stop)
                stop = sentence.keep(range(sentence.stop, len(sentence.tokens)))
                parts = (*capitalised(sentence, condition), ", ", *rest, stop)
                yield Draft("order", "Put the condition first", parts, sentence.keep(condition))
            return


def _governs_all(sentence: Sentence, main: range) -> bool:
    """Whether the main clause has just one verb that the condition could belong to."""
    clause = clause_in(sentence, main)
    if not (clause or is_command(sentence, main)) or sentence.pauses(main):
        return False
    if sentence.tag(0) in ("CC", "IN", "RB") and sentence.word(0) != "please":
        return False
    if sentence.words[0] in DEMONSTRATIVES and not sentence.tag(1).startswith(("NN", "JJ")):
        return False  # It would come to point at the condition.
    if sentence.words[main[-1]] in _BINDING or sentence.find(("only",), main):
        return False
    predicate = range(clause.verb + 1 if clause else 1, main.stop)
    return not scope.has_open_clause(sentence, predicate) and not any(
        (sentence.tokens[i].lemma in _ASKING and sentence.tag(i).startswith("VB"))
        or (sentence.tag(i) == "TO" and sentence.word(i - 1) not in _BEFORE_BARE_INFINITIVE)
        or (sentence.tag(i) == "CC" and sentence.tokens[sentence.tokens[i].head].pos != "NOUN")
        or (sentence.tag(i) in ("VBG", "VBN") and sentence.tag(i - 1).startswith("NN"))
        for i in main
    )


def _can_lead(sentence: Sentence, start: int) -> bool:
    span = range(start, sentence.stop)
    joiners = sentence.find(("and", "or", "but"), span)  # One may start a new main clause.
    return (
        sentence.count_words(span) >= _MIN_WORDS
        and clause_in(sentence, span) is not None
        and not sentence.pauses(span)
        and not sentence.find(_POINTING_BACK, span)
        and not any(sentence.finite_verbs(range(i, span.stop)) for i in joiners)
        and sentence.is_open(span[-1])
    )
