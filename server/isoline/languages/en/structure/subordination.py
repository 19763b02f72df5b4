"""Splits off a clause of concession, contrast or reason."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import split, swap
from isoline.languages.en.structure.clauses import Clause, clause_in, main_verb
from isoline.languages.en.structure.coordination import before_joint
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import SAYING, THINKING, THIRD_PERSON
from isoline.scoring.draft import Draft

_TRAILING = {
    "although": "However,",
    "though": "However,",
    "whereas": "In contrast,",
    "while": "In contrast,",
    "because": "This is because",
}
_LEADING = {"although": "But", "though": "But", "whereas": "But", "while": "But", "because": "So"}
_CONTRASTS = word_set("but yet however nevertheless nonetheless")
_OPPOSITES = (
    "first second", "former latter", "some/one/most/many others/other", "more less/fewer",
    "high/higher low/lower", "rose/increased/increases fell/decreased/decreases",
    "men/males women/females",
)  # fmt: skip
_FOCUSING = word_set("only just partly mainly largely simply even as and or part perhaps")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    for joint in sentence.find(_TRAILING):
        is_leading = joint == (sentence.words[0] == "even")
        draft = _leading(sentence, joint) if is_leading else _trailing(sentence, joint)
        if draft:
            yield draft


def _trailing(sentence: Sentence, joint: int) -> Draft | None:
    word = sentence.words[joint]
    left, right = before_joint(sentence, joint), range(joint + 1, sentence.stop)
    first, second = clause_in(sentence, left), clause_in(sentence, right)
    if first is None or second is None or not scope.can_cut(sentence, left, right):
        return None
    if sentence.words[left[-1]] in _FOCUSING or sentence.tag(left[-1]) == "RB":
        return None
    if _resumes(sentence, second) or sentence.words[right.start] in ("of", "at", "also"):
        return None
    opening = _TRAILING[word]
    if word == "because":
        if not _is_plain_fact(sentence, first, left):
            return None
        if sentence.tag(first.verb) == "VBD":
            opening = "This was because"
    elif (
        left.stop == joint
        or sentence.find(_CONTRASTS)
        or (word == "while" and not _are_opposed(sentence, left, right))
    ):
        return None
    return split(sentence, left, [swap(sentence, joint, opening)], right.start)


def _leading(sentence: Sentence, joint: int) -> Draft | None:
    if sentence.words[joint] not in _LEADING or sentence.find(_CONTRASTS | {"so", "therefore"}):
        return None
    for comma in sentence.find((",",)):
        if sentence.word(comma - 1).isdigit() and sentence.word(comma + 1).isdigit():
            continue  # It is inside a date.
        if sentence.tag(comma - 1) == sentence.tag(comma + 1) == "JJ":
            continue  # It is between two words for one noun.
        left, right = range(joint + 1, comma), range(comma + 1, sentence.stop)
        first, second = clause_in(sentence, left), clause_in(sentence, right)
        if first is None or second is None or not scope.can_cut(sentence, left, right):
            continue
        if sentence.words[joint] == "while" and not _concedes(sentence, first, left):
            return None
        if _points_forward(sentence, left, first, second) or sentence.tag(right.start) == "CC":
            return None
        reports = sentence.tokens[main_verb(sentence, second.verb)].lemma in SAYING | THINKING
        if sentence.words[joint] == "because" and reports:
            return None  # The reason may be for what is said, and not for the saying.
        return split(sentence, left, [_LEADING[sentence.words[joint]]], right.start)
    return None


def _are_opposed(sentence: Sentence, left: range, right: range) -> bool:
    """Whether a later "while" means "whereas", and not "and" or "at the same time"."""
    return any(
        sentence.find(one.split("/"), left) and sentence.find(other.split("/"), right)
        for pair in _OPPOSITES
        for one, other in (pair.split(), reversed(pair.split()))
    )


def _concedes(sentence: Sentence, clause: Clause, span: range) -> bool:
    """Whether an opening "while" means "although" and not "during the time that"."""
    if sentence.tag(sentence.after_adverb(clause.verb + 1)) == "VBG":
        return False
    return sentence.words[span.start] in ("there", "many", "most", "some") or (
        sentence.words[clause.verb] in ("may", "might", "can", "has", "have")
    )


def _points_forward(sentence: Sentence, left: range, first: Clause, second: Clause) -> bool:
    """In "Although she won, Ada left", the pronoun would come to point at someone else."""
    has_pronoun = bool(sentence.find(THIRD_PERSON, range(left.start, first.verb)))
    return has_pronoun and sentence.words[second.subject] != sentence.words[first.subject]


def _is_plain_fact(sentence: Sentence, clause: Clause, span: range) -> bool:
    """Whether a reason that follows can only be the reason for the whole clause."""
    predicate = range(clause.verb + 1, span.stop)
    return not (
        scope.is_negated(sentence, span)
        or scope.has_open_clause(sentence, predicate)
        or sentence.tag(clause.verb) == "MD"
        or sentence.find(_FOCUSING - {"and", "as"}, span)
        or any(sentence.tag(index) in ("TO", "VBG") for index in predicate)
        or sentence.words[clause.subject] in ("this", "that", "it")
    )


def _resumes(sentence: Sentence, clause: Clause) -> bool:
    """Whether the main clause may take up again after the subordinate one."""
    pauses = sentence.pauses(range(clause.verb, sentence.stop))
    return any(sentence.word(pause + 1) in ("and", "but", "or", "so") for pause in pauses)
