"""Splits two whole clauses joined by a semicolon, a colon or a dash."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import split
from isoline.languages.en.structure.clauses import Clause, clause_in
from isoline.languages.en.structure.sentence import Sentence
from isoline.scoring.draft import Draft

_MIN_LEAD_WORDS = 5
_ANNOUNCING = word_set("follows this these below example note warning")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    dashes = list(filter(sentence.is_dash, sentence.pauses(range(sentence.stop))))
    semicolons = sentence.find((";",))
    # Two dashes enclose an aside, and a colon before semicolons introduces a list.
    joints = semicolons or [*sentence.find((":",)), *(dashes if len(dashes) == 1 else [])]
    bounds = [*semicolons, sentence.stop]
    for joint in joints:
        left = range(joint)
        right = range(joint + 1, min(bound for bound in bounds if bound > joint))
        if not right or sentence.words[right.start] in ("and", "but", "yet", "so", "or", "nor"):
            continue
        first, second = clause_in(sentence, left), clause_in(sentence, right)
        rest = range(joint + 1, sentence.stop)
        is_free = scope.can_cut(sentence, left, rest) or scope.concludes(sentence, left, rest)
        if not (first and second and is_free):
            continue
        if semicolons or _joins_statements(sentence, joint, second):
            yield split(sentence, left, [], right.start)


def _joins_statements(sentence: Sentence, joint: int, second: Clause) -> bool:
    """A colon or a dash more often leads to a list, or to what the first half announced."""
    is_ratio = (
        sentence.words[joint] == ":"
        and sentence.tokens[joint].end == sentence.tokens[joint + 1].start
    )
    # A capital after it, or few words before it, make the first half a label.
    following = sentence.tokens[joint + 1].text
    is_label = sentence.count_words(range(joint)) < _MIN_LEAD_WORDS or (
        following.istitle() and following != "I"
    )
    is_loose = sentence.words[joint] != ":" and sentence.tag(joint + 1) not in (
        "PRP",
        "DT",
        "EX",
        "PRP$",
    )
    return not (
        is_ratio
        or is_label
        or is_loose
        or sentence.tag(joint - 1) in ("IN", "TO")
        or not sentence.tokens[joint + 1].is_word
        or sentence.find(("when", "why", "while"), range(joint))  # Its main clause may be to come.
        or sentence.tokens[joint + 1].tag in ("VBG", "VBN")
        or sentence.word(joint - 1) in _ANNOUNCING | {"that"}
        or [sentence.word(joint + step) for step in (1, 2, 3)] == ["that", "is", ","]
        or sentence.tokens[joint - 1].lemma == "be"
        or sentence.pauses(range(second.subject, second.verb))
        or sentence.find(("following",), range(joint))
    )
