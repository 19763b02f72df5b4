"""Conditions and exceptions: one that came, went or turned round."""

from collections.abc import Iterator
from itertools import product, takewhile

from isoline.languages.en.meaning.cues import (
    Cue,
    Table,
    both_ways,
    change,
    overlap,
    rest_of_clause,
    shared,
)
from isoline.languages.en.meaning.passage import Passage, Word, mark_read, quote
from isoline.parsing.record import FINITE
from isoline.scoring.meaning import MeaningChange

_CUES = Table({
    "": "as if|if (any|so|you (like|wish|want|prefer)(?= [,.]))"
        "|(see|check|ask|know|decide|determine|sure|out|wonder|tell|assess|unclear)~ if"
        "|(confirm|test|grateful|appreciate it)~ if",
    "regardless": "even (if|when|where)|whether or not|regardless( of)?|irrespective( of)?"
        "|no matter",
    "if": "only (if|when|where)|if|(provided|providing|assuming) that|(as|so) long as|in case( of)?"
        "|(?<=, )provid(ed|ing)(?= (you|we|they|it|the) )"
        "|provided(?= (you|we|they|it|the WORD (BE|HAVE)) )|on( the)? condition( that)?"
        "|in the event( that| of)?|STARTsubject to|(conditional|contingent) (on|upon)"
        "|(START|(?<=[a-z] ))should(?= (you|we|they|there) )|STARTshould(?= (the|a|an|any|your) )"
        "|START(where|when|whenever)(?= (a|an|the|you|there|any) [^.?]*,)",
    "unless": "unless|except( for)?|excepting|with the exception of|apart from|other than|excluding"
        "|save (for|where)",
    "if regardless ?": "whether|even|whatever|although|though|despite",
    "if ?": "when|whenever|where|wherever|once|while|after|upon|subject to|depend~|cases?|those"
        r"|on the grounds|anyone|whoever|failure|otherwise|\?",
    "unless ?": "but|not|without|only|until|besides|aside|exclud~|exempt~|exceptions?|otherwise",
    "including ?": "including|as well as",
})  # fmt: skip
_PREPOSITIONS = frozenset({"except", "for", "of", "from", "than", "to", "excluding"})
_CONJUNCTIONS = frozenset({"if", "when", "where", "whether", "that", "those"})
_PLAIN_RIVALS = frozenset({"including", "when", "whenever", "where"})
_NEGATIVES = frozenset({"not", "no", "never", "without", "only", "fail", "fails", "none"})


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    olds, news = _cues(old), _cues(new)
    for cue, others, is_old in both_ways(olds, news):
        rivals = [
            o for o in others if (o.is_firm or o.words[0].form in _PLAIN_RIVALS) and overlap(cue, o)
        ]
        if rivals:
            if not _is_same_by_negation(cue, rivals[0]):
                yield change("condition", cue, rivals[0], is_old)
        elif not any(other.is_firm for other in others) and _is_lost(cue):
            mark_read(cue.scope)
            yield change("condition", quote([*cue.words, *cue.scope]), "", is_old)
    yield from _turned_round([c for c in olds if c.is_firm], [c for c in news if c.is_firm])
    yield from _and_for_or(old, new)


def _cues(passage: Passage) -> list[Cue]:
    cues = _CUES.find(passage)
    for cue in cues:
        cue.scope = rest_of_clause(cue.words)
        if cue.words[-1].form in _PREPOSITIONS and cue.words[-1].beside(1) not in _CONJUNCTIONS:
            cue.scope = list(takewhile(lambda word: word.token.tag not in FINITE, cue.scope))
    return cues


def _is_same_by_negation(cue: Cue, other: Cue) -> bool:
    """ "Unless" is "if not", and "not unless" is "only if"."""
    if cue.readings | other.readings != {"if", "unless"}:
        return False
    n_negatives = sum(
        word.form in _NEGATIVES - {"only"} or (word.opposite is not None and c is cue)
        for c in (cue, other)
        for word in c.words[0].passage.sentences[c.words[0].sentence]
    )
    return n_negatives % 2 == 1


def _is_lost(cue: Cue) -> bool:
    """The other version has nothing of the condition, or states it as a fact."""
    content = [word for word in cue.scope if word.pos in ("NOUN", "PROPN", "VERB", "ADJ", "NUM")]
    kept = [word for word in content if word.is_kept]
    if not kept:
        other = next((twin.passage for w in cue.words[0].passage.words for twin in w.twins), None)
        spare = (
            [word for word in other.words if word.is_telling and not word.twins] if other else []
        )
        n_spare = sum(word.pos in ("NOUN", "VERB", "ADJ") for word in spare)
        return n_spare < sum(word.is_telling for word in content) - (n_spare > 1)
    # "If you are a tenant, you pay" is "Tenants pay": only a clause of its own states a fact.
    heads = [word for word in kept if word is word.predicate]
    inside = {twin for word in cue.scope for twin in word.twins}
    clauses = kept[0].twins[0].passage.clauses
    has_main = any(head.is_asserted and head not in inside for head in clauses)
    first = kept[0].twins[0]
    sentence = [w for w in first.passage.sentences[first.sentence] if w.twins and w.is_telling]
    if has_main and len(sentence) > 1 and inside.issuperset(sentence) and sentence[0].pos == "NOUN":
        return True
    return has_main and any(
        all(
            t is t.predicate
            and t.is_asserted
            and t.dependents("nsubj", "nsubj:pass")
            and not t.dependents("aux")
            for t in word.twins
        )
        for word in heads
    )


def _turned_round(olds: list[Cue], news: list[Cue]) -> Iterator[MeaningChange]:
    if len(olds) == len(news) == 1 and olds[0].agrees_with(news[0]):
        old, new = olds[0], news[0]
        old_rest, new_rest = _outside(old), _outside(new)
        crossed = min(shared(old.scope, new_rest), shared(old_rest, new.scope))
        if crossed >= 1 and crossed > shared(old.scope, new.scope):
            before, after = (quote([*cue.words, *cue.scope]) for cue in (old, new))
            yield MeaningChange.of("condition", before, after)


def _outside(cue: Cue) -> list[Word]:
    return [word for word in cue.words[0].passage.words if word not in cue.scope]


def _and_for_or(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    """Under a "not" or a "such as" the two words say much the same."""
    for (joint, left, right), (other, other_left, other_right) in product(
        _joints(old), _joints(new)
    ):
        is_in_place = other_left in left.twins and other_right in right.twins
        if is_in_place and joint.form != other.form and len(right.twins) == 1:
            yield MeaningChange.of(
                "condition", quote([left, right]), quote([other_left, other_right])
            )


def _joints(passage: Passage) -> Iterator[tuple[Word, Word, Word]]:
    for word in passage.words:
        if word.form in ("and", "or") and "/" not in (word.beside(-1), word.beside(1)):
            left, right = word.nearest(-1), word.nearest(1)
            if left and right and _is_binding(word):
                yield word, left, right


def _is_binding(joint: Word) -> bool:
    forms = {w.form for w in joint.passage.sentences[joint.sentence] if w.index < joint.index}
    loose = {"like", "such", "including", "include", "includes", "example", "can", "may", "any"}
    return forms.isdisjoint(_NEGATIVES | loose)
