"""A "not" that came, went or moved, and a word that became its opposite."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise, product

from isoline.languages.en.meaning.cues import (
    Cue,
    Table,
    change,
    counterparts,
    overlap,
    rest_of_clause,
)
from isoline.languages.en.meaning.passage import OPEN_CLASSES, Passage, Word, mark_read, quote
from isoline.languages.en.meaning.word_lists import DENIALS, LIGHT
from isoline.scoring.meaning import MeaningChange

_CUES = Table({
    "": r"not (only|least|limited to)|(?<!can )(?<!do )not just|or not|no (matter|doubt)"
        r"|without (doubt|delay)|not (hesitate|forget) to"
        r"|(no|not) (more|less|fewer|later|earlier|sooner|longer|greater) than|no \.? ?\d+",
    "not": "not|never|no|none|nobody|nothing|nowhere|neither|without|(fail~|failure|neglect~) to"
        "|(refus|declin)~ to|den(y|ies|ied|ying)(?= (that|WORDing|any) )|refrain~|unable"
        "|lack(s|ed)?(?! of)|prohibited|forbidden|avoid~|prevent~(?= (WORD ){1,3}from )|non(?= -)"
        "|rul~ out|(?<=ha[sd] )yet to|(?<=have )yet to",
    "not ?": "(keep~|kept)(?= (WORD ){1,3}from )|away|protect~|beyond"
        "|(escap|spar|limit|suppress|conceal|hid|resist|deter|discourag|overlook|forget)~|hidden"
        "|sparingly|reluctant|hesitant|forgot|skip(s|ped)?|quit|short|scarce|silent|secret"
        "|nor|unless|until|except|only|few|little|rarely|seldom|hardly|barely|instead"
        "|rather|free|regardless|irrespective|despite|optional|voluntary|zero|off|out of|against"
        "|(avoid|prevent|stop|refus|reject|fail|lack|miss|exclud|exempt|ban|bar|prohibit|forbid"
        "|ceas|ignor|omit|los|withhold|restrict|disabl|remov|end|cancel|declin|block|waiv|oppos"
        "|eliminat|abstain|discontinu|breach|break|violat|contraven|struggl)~|den(y|ies|ied|ial)"
        "|stopped|banned|barred|lost|loss|failure|absent|absence|shortage|wrong|false|empty|vacant"
        r"|otherwise|outside|too|yet|still|alone|difficult|hard|poor|bad|\w{3,}less(ness|ly)?",
})  # fmt: skip
_PREFIXED = re.compile(r"(un(?!der|i[oqtvf])|non|dis(?![ct]|pl|pos)|in|im[bmp]|ill|irr)\w{3,}")
_LIMITS = frozenset({"exceed", "exceeds", "exceeding", "than"})


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    olds, news = _cues(old), _cues(new)
    turned = {word for word in old.words if word.opposite}
    for own, others in ((olds, news), (news, olds)):
        for cue in (cue for cue in own if cue.is_firm):
            answers = counterparts(cue, own, others)
            if any(answer.is_firm and _both_deny(cue, answer) for answer in answers):
                turned -= {cue.words[0], cue.words[0].opposite}
                continue
            # "Not safe" is "dangerous".
            if cue.words[0].opposite:
                continue
            if opposites := [word for word in cue.scope if word.opposite]:
                turned -= {w for word in opposites for w in (word, word.opposite)}
            elif not any(_is_fresh(answer, cue) for answer in answers) and (said := _said(cue)):
                denied = quote([*cue.words, *said[:1]] if _is_close(cue, said[0]) else cue.words)
                plain = quote(said[0].twins[:1]) if _is_close(cue, said[0]) else ""
                yield change("negation", denied, plain, own is olds)
    for word in old.words:
        if word in turned and word.opposite and _says_the_opposite(word, word.opposite):
            mark_read([word, word.opposite])
            yield MeaningChange.of("negation", _with_particle(word), _with_particle(word.opposite))


def _cues(passage: Passage) -> list[Cue]:
    cues = _CUES.find(passage)
    taken = {word for cue in cues for word in cue.words}
    cues += [
        Cue(frozenset({"not"}), _is_denied_outright(word), [word])
        for word in passage.words
        if word not in taken and (word.is_negative or _looks_negative(word))
    ]
    for cue in cues:
        first = cue.words[0]
        # "Not guilty" was linked with "innocent", or "prohibited" with "not allowed".
        is_linked = first.twins and any(w.form in DENIALS for w in (first, *first.twins))
        cue.is_firm &= not is_linked
        subjects = first.predicate.dependents("nsubj", "nsubj:pass")
        is_in_subject = any(first in subject.subtree() for subject in subjects)
        left_out = set() if is_in_subject else {w for s in subjects for w in s.subtree()}
        reach = None if first.base == "deny" else 3
        scope = _within_buts(first, [*first.clause, *rest_of_clause(cue.words)[:reach]])
        cue.scope = [word for word in dict.fromkeys(scope) if word not in left_out]
        # "Do not take more than two" is a limit, which the rule for quantities compares.
        if any(word.form in _LIMITS for word in cue.scope) and any(
            word.pos == "NUM" for word in cue.scope
        ):
            cue.is_firm = False
    # "Not without asking" is a way to say yes.
    for one, other in pairwise([cue for cue in cues if cue.is_firm]):
        if other.words[0].form == "without" and other.words[0].sentence == one.words[0].sentence:
            one.is_firm = other.is_firm = False
    return cues


def _looks_negative(word: Word) -> bool:
    is_quality = word.pos == "NOUN" and word.form.endswith(("ity", "ance", "ence", "ness", "ment"))
    return (is_quality or word.pos in ("ADJ", "ADV")) and bool(_PREFIXED.fullmatch(word.form))


def _is_denied_outright(word: Word) -> bool:
    """As in "is incompatible", where the other version has no word like it."""
    return word.is_negative and not word.twins and word.beside(-1) in ("is", "are", "was", "were")


def _within_buts(first: Word, words: list[Word]) -> list[Word]:
    """No "not" reaches across a "but", whatever the tree says."""
    buts = [w.index for w in first.passage.sentences[first.sentence] if w.form in ("but", ";")]
    return [word for word in words if bisect(buts, word.index) == bisect(buts, first.index)]


def _both_deny(cue: Cue, answer: Cue) -> bool:
    """False if the answer plainly denies something else, which this version states."""
    kept = [twin for word in answer.scope if not word.is_guess for twin in word.twins]
    first = cue.words[0]
    if overlap(cue, answer) or not kept or not first.is_asserted:
        return True
    near = _within_buts(
        first, [w for w in first.predicate.subtree() if w.predicate.relation != "conj"]
    )
    return all(word in near or not word.is_asserted for word in kept)


def _is_fresh(answer: Cue, cue: Cue) -> bool:
    """A word such as "avoid" answers a "not" only if the other version does not have it too."""
    return (
        not answer.is_firm
        and not any(twin.base == word.base for word in answer.words for twin in word.twins)
        and not (
            answer.words[0].pos not in OPEN_CLASSES
            and f" {answer.words[0].form} " in f" {cue.words[0].passage.line} "
        )
    )


def _said(cue: Cue) -> list[Word]:
    """The denied words that the other version keeps. Empty if it may deny them in other words."""
    last = cue.words[-1]
    after = [w for w in cue.scope if w.index > last.index and w.pos in OPEN_CLASSES]
    denied = [word for word in after if not word.is_read] or [last.predicate]
    kept = [word for word in denied if word.twins]
    if last.is_negative and not last.twins:
        kept = kept or [word for word in last.clause if word.twins]
    elif denied[0].twins and not (denied[0].is_guess and denied[0].pos == "ADJ"):
        return kept
    # "Not broken" may have become "intact", which is in no list.
    clauses = {twin.predicate for word in cue.scope for twin in word.twins}
    is_reworded = any(
        (word.is_guess or (not word.twins and word.pos in ("ADJ", "ADV", denied[0].pos)))
        and word.base not in LIGHT
        for predicate in clauses
        for word in predicate.clause
    )
    return [] if is_reworded else kept


def _says_the_opposite(word: Word, other: Word) -> bool:
    """Of the same thing, that is: "A is dearer than B" is "B is cheaper than A"."""
    thans = [[w.nearest(1) for w in one.clause if w.form == "than"] for one in (word, other)]
    if any(a and b and a.twins and b not in a.twins for a, b in product(*thans)):
        return False
    around = [{w.head, *w.children, w.nearest(-1), w.nearest(1)} for w in (word, other)]
    linked = [twin for w in around[0] if w and w is not word for twin in w.twins]
    return not linked or not around[1].isdisjoint(linked)


def _is_close(cue: Cue, word: Word) -> bool:
    return abs(word.index - cue.words[-1].index) <= 3


def _with_particle(word: Word) -> str:
    has_particle = word.pos == "VERB" and word.beside(1) in ("up", "down", "on", "off")
    return quote(word.passage.words[word.index : word.index + 1 + has_particle])
