"""Finds what may reach across a cut, and so would lose its hold on the other half."""

from isoline.languages.en.structure.clauses import (
    Clause,
    is_conjoined,
    opens_clause,
    opens_relative,
)
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import CONDITIONS, HEARSAY, NEGATIONS, SAYING, THINKING

_REPORTING = SAYING | THINKING


def can_cut(sentence: Sentence, left: range, right: range) -> bool:
    """The checks that every split shares."""
    return not (
        is_conditional(sentence, left)
        or is_reported(sentence, left)
        or has_open_aside(sentence, left)
        or ends_with_source(sentence, right)
    )


def concludes(sentence: Sentence, left: range, right: range) -> bool:
    """Whether the writer states a fact, as in "It is clear that ...", and then what follows."""
    return (
        bool(sentence.find(("therefore", "consequently", "accordingly"), right))
        and not any(_reports(sentence, index) for index in left)
        and not sentence.find(HEARSAY, left)
        and not (is_conditional(sentence, left) or has_open_aside(sentence, left))
        and not ends_with_source(sentence, right)
    )


def has_shared_opening(sentence: Sentence, clause: Clause) -> bool:
    """Whether words before the subject may limit a second clause too: "As between us, ..."."""
    is_story = sentence.tag(clause.verb) == "VBD"
    is_link = sentence.words[:2] in (["for", "example"], ["in", "addition"], ["in", "fact"])
    return sentence.tag(0) in ("IN", "TO", "VBN", "VBG") and not (is_story or is_link)


def is_negated(sentence: Sentence, span: range) -> bool:
    return bool(sentence.find(NEGATIONS, span))


def is_conditional(sentence: Sentence, span: range) -> bool:
    start = span.start + (sentence.tag(span.start) == "CC")
    opener = sentence.word(start)
    return bool(sentence.find(CONDITIONS, span)) or opener in (
        ("had", "should", "were", "when", "once", "until", "provided", "providing", "without")
    )


def is_reported(sentence: Sentence, span: range) -> bool:
    """Whether the span opens a report or a belief that may run on after it."""
    if sentence.find(HEARSAY, span):
        return True
    for index in filter(sentence.is_open, span):
        if sentence.words[index] == "that" and sentence.tag(index) in ("IN", "WDT"):
            if not opens_relative(sentence, index):
                return True
        elif _reports(sentence, index) and (
            _starts_statement(sentence, range(index + 1, span.stop))
            or index + 1 == span.stop
            or sentence.word(index - 1) == ","
            or sentence.word(index + 1) in (",", ":")
        ):
            return True
    return False


def ends_with_source(sentence: Sentence, span: range) -> bool:
    """Whether the span names, as ", she said" does, the source of all that came before it."""
    if any(sentence.word(index - 1) == "," for index in sentence.find(("according",), span)):
        return True
    for pause in sentence.pauses(span) or [index for index in span if sentence.words[index] == '"']:
        verb = next(iter(sentence.finite_verbs(range(pause, span.stop))), None)
        if verb is None or sentence.tag(pause + 1) in ("CC", "WP", "WDT"):
            continue
        if any(_reports(sentence, index) for index in range(verb, min(verb + 2, span.stop))):
            return True
    return sentence.tokens[span.stop - 1].lemma in _REPORTING


def has_open_clause(sentence: Sentence, span: range) -> bool:
    """Whether a clause starts in the span, so that a verb that follows might belong to it."""
    return bool(sentence.finite_verbs(span)) or any(
        opens_clause(sentence, index) for index in filter(sentence.is_open, span)
    )


def has_open_statement(sentence: Sentence, span: range) -> bool:
    """Like `has_open_clause`, but for the clauses that one with a new subject could join."""
    return _starts_statement(sentence, span) or any(
        opens_clause(sentence, index) and not opens_relative(sentence, index)
        for index in filter(sentence.is_open, span)
    )


def has_open_aside(sentence: Sentence, span: range) -> bool:
    """Whether a colon or an unpaired dash starts something that runs on after the span."""
    n_dashes = sum(map(sentence.is_dash, sentence.pauses(span)))
    return n_dashes % 2 == 1 or bool(sentence.find((":",), span))


def _starts_statement(sentence: Sentence, span: range) -> bool:
    """Whether the span has a finite verb with a subject other than a relative pronoun."""
    return any(
        not is_conjoined(sentence, verb)
        and not opens_relative(sentence, verb - 1 - (sentence.tag(verb - 1) == "RB"))
        for verb in sentence.finite_verbs(span)
    )


def _reports(sentence: Sentence, index: int) -> bool:
    token = sentence.tokens[index]
    return token.lemma in _REPORTING and (token.tag.startswith("VB") or token.lemma == "say")
