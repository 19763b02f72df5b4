"""Things in a sentence that may make it hard, each with the sentence as it is without them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from isoline.base.levels import level_of
from isoline.base.wording import listing
from isoline.languages.en.clause_advice import advice_on
from isoline.languages.en.rating.reading import Reading, Unit, count_words, with_easy_words
from isoline.languages.en.structure import series
from isoline.languages.en.structure.hidden_verbs import actions
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.terms import fixed_in
from isoline.parsing.record import FINITE, Parse, Token
from isoline.scoring.rating import GradedWord
from isoline.scoring.reason import Span

_CLAUSES = frozenset({"acl", "acl:relcl", "advcl", "advcl:relcl", "ccomp", "csubj"})
# The tagger takes these for verbs.
_PREPOSITIONS = ("according", "concerning", "including", "notwithstanding", "pending", "regarding")
_LIGHT_VERBS = frozenset({"make", "give", "conduct", "perform", "undertake", "carry", "effect"})
_MIN_CLAUSE_WORDS = 6
_MIN_GAP_WORDS = 8
_MIN_STACK = 3
_LONG_SENTENCE = 20
_FULL_STOP = Unit("punctuation", ".", 0, 0)


class Cause(NamedTuple):
    kind: str
    message: str
    spans: list[Span]
    without: list[Reading]
    """The sentence, or the sentences that it becomes, once this cause is gone."""


def find_causes(parse: Parse, reading: Reading, hard_words: Sequence[GradedWord]) -> list[Cause]:
    gap = list(_subject_verb_gap(parse, reading))
    return [
        *_hard_words(parse, reading, hard_words),
        *gap,
        *_clauses(parse, reading, explained=gap[0].spans[0] if gap else (0, 0)),
        *_series(parse, reading),
        *_noun_stacks(parse, reading),
        *_nominalisations(parse, reading),
        *_passives(parse, reading),
        *_length(parse, reading),
    ]


def _hard_words(parse: Parse, reading: Reading, words: Sequence[GradedWord]) -> Iterator[Cause]:
    if words:
        named = [f"{_quote(parse, (w.start, w.end))} ({_grade_of(w)})" for w in words]
        named = list(dict.fromkeys(named))
        shown = named if len(named) <= 5 else [*named[:4], f"{len(named) - 4} more"]
        message = f"Hard word{'s' * (len(named) > 1)}: {listing(shown)}."
        message += _note_on_terms(parse, words)
        easy = with_easy_words(reading, parse, {word.start for word in words})
        yield Cause("hard-words", message, sorted((w.start, w.end) for w in words), [easy])


def _note_on_terms(parse: Parse, words: Sequence[GradedWord]) -> str:
    hard = (
        span for span in fixed_in(parse.text) if any(span[0] <= w.start < span[1] for w in words)
    )
    terms = list(dict.fromkeys(_quote(parse, span) for span in hard))[:3]
    if len(terms) > 1:
        return f" If {listing(terms)} are terms here, keep them and explain each once."
    return f" If {terms[0]} is a term here, keep it and explain it once." if terms else ""


def _grade_of(word: GradedWord) -> str:
    return f"{level_of(word.difficulty)}" + f" when it means “{word.sense}”" * bool(word.sense)


def _subject_verb_gap(parse: Parse, reading: Reading) -> Iterator[Cause]:
    tokens = parse.tokens
    for index, subject in enumerate(tokens):
        if subject.relation.startswith("nsubj") and tokens[subject.head].relation == "root":
            helpers = [i for i in parse.children[subject.head] if tokens[i].pos == "AUX"]
            verb = min([subject.head, *helpers])
            last = max([index, *(i for i in parse.children[index] if tokens[i].relation == "flat")])
            if verb - last <= _MIN_GAP_WORDS or tokens[verb].tag not in FINITE:
                continue
            span = _span(tokens[last + 1 : verb])
            if (n_words := _count(parse, span)) >= _MIN_GAP_WORDS:
                message = (
                    f"{n_words} words come between the subject “{subject.text}” and its verb "
                    f"“{tokens[verb].text}”. Bring the two together."
                )
                yield Cause("subject-verb-gap", message, [span], _apart(reading, span))
                return


def _clauses(parse: Parse, reading: Reading, explained: Span) -> Iterator[Cause]:
    tokens = parse.tokens
    heads = {i for i, token in enumerate(tokens) if token.relation in _CLAUSES}
    heads = {i for i in heads if _is_full_clause(parse, i)}
    total = _count(parse, (0, len(parse.text)))
    candidates = []
    for head in heads:
        members = parse.subtree(head)
        span = _span(tokens[members[0] : members[-1] + 1])
        size = _count(parse, span)
        if _MIN_CLAUSE_WORDS <= size <= total - 5 and not explained[0] <= span[0] < explained[1]:
            candidates.append((min(size, total - size), span, head, len(heads & {*members})))
    if candidates:
        _, span, head, n_nested = max(candidates)
        message = advice_on(parse, head, span, _quote(parse, span))
        if n_nested > 1:
            message = f"Clauses sit inside clauses. {message}"
        elif len(heads) > 2:
            message = f"It stacks {len(heads) + 1} clauses. {message}"
        yield Cause("clauses", message, [span], _apart(reading, span))


def _series(parse: Parse, reading: Reading) -> Iterator[Cause]:
    if starts := series.item_starts(Sentence(parse)):
        offsets = [0, *(parse.tokens[start].start for start in starts), len(parse.text)]
        parts = [[u for u in reading if start <= u.start < end] for start, end in pairwise(offsets)]
        message = f"It runs through {len(starts)} items. Set them out as a list."
        yield Cause(
            "series", message, [_span(parse.tokens[starts[0] :])], list(filter(None, parts))
        )


def _is_full_clause(parse: Parse, head: int) -> bool:
    tokens = parse.tokens
    dependents = [tokens[i] for i in parse.children[head]]
    if tokens[head].text.lower() in _PREPOSITIONS or any(t.tag == "TO" for t in dependents):
        return False
    return tokens[head].pos == "VERB" or any(token.pos == "AUX" for token in dependents)


def _noun_stacks(parse: Parse, reading: Reading) -> Iterator[Cause]:
    ordinary = {unit.start for unit in reading if unit.kind == "word"}
    runs: list[list[Token]] = [[]]
    for token in parse.tokens:
        if token.pos == "NOUN" and token.start in ordinary:
            runs[-1].append(token)
            if token.relation == "compound":
                continue
        runs.append([])
    if len(stack := max(runs, key=len)) >= _MIN_STACK:
        span = _span(stack)
        message = f"{_quote(parse, span)} piles up {len(stack)} nouns. Say how they relate."
        yield Cause("noun-stack", message, [span], [_outside(reading, [_span(stack[:-1])])])


def _nominalisations(parse: Parse, reading: Reading) -> Iterator[Cause]:
    tokens = parse.tokens
    beyond_basics = {unit.start for unit in reading if unit.difficulty >= 2.5}
    nouns = [
        token
        for token, following in zip(tokens, tokens[1:], strict=False)  # noqa: RUF007
        if token.pos == "NOUN"
        and token.start in beyond_basics
        and token.lemma in actions()
        and (
            (following.lemma == "of" and "for" in actions()[token.lemma].carriers)
            or (token.relation == "obj" and tokens[token.head].lemma in _LIGHT_VERBS)
        )
    ]
    if nouns:
        named = listing(list(dict.fromkeys(f"“{noun.text}”" for noun in nouns[:3])))
        verbs = listing(list(dict.fromkeys(f"“{actions()[n.lemma].verb}”" for n in nouns[:3])))
        verb = "hide actions in nouns" if " and " in named else "hides an action in a noun"
        easy = with_easy_words(reading, parse, {noun.start for noun in nouns})
        spans = [(noun.start, noun.end) for noun in nouns]
        yield Cause("nominalisation", f"{named} {verb}. Try {verbs}.", spans, [easy])


def _passives(parse: Parse, reading: Reading) -> Iterator[Cause]:
    """A single passive with no agent is often the plainest way to say it, so it is left alone."""
    tokens = parse.tokens
    helpers = [i for i, t in enumerate(tokens) if t.relation == "aux:pass" and t.head > i]
    verbs = {tokens[i].head for i in helpers}
    bys = [t for i, t in enumerate(tokens) if t.lemma == "by" and i - 1 in verbs]
    if bys or len(verbs) > 1:
        spans = [(tokens[i].start, tokens[tokens[i].head].end) for i in helpers]
        named = listing([_quote(parse, span) for span in spans[:3]])
        advice = "Put whoever acts first." if bys else "Say who acts, if you can."
        message = f"{named} {'are' if len(spans) > 1 else 'is'} passive. {advice}"
        markers = [(t.start, t.end) for t in (*bys, *(tokens[i] for i in helpers))]
        yield Cause("passive", message, spans, [_outside(reading, markers)])


def _length(parse: Parse, reading: Reading) -> Iterator[Cause]:
    if count_words(reading) >= _LONG_SENTENCE:
        middle = len(reading) // 2
        pauses = [i for i, unit in enumerate(reading) if unit.shown in (",", ";", "and", "but")]
        cut = min(pauses, key=lambda i: abs(i - middle), default=middle)
        cut = cut if abs(cut - middle) < len(reading) / 4 else middle
        whole = (0, len(parse.text))
        message = f"It is {_count(parse, whole)} words long. Split it, or cut what is not needed."
        yield Cause("length", message, [whole], _apart(reading, (0, reading[cut].end)))


def _apart(reading: Reading, span: Span) -> list[Reading]:
    inside = [unit for unit in reading if span[0] <= unit.start < span[1]]
    return [[*inside, _FULL_STOP], _outside(reading, [span])]


def _outside(reading: Reading, spans: Sequence[Span]) -> Reading:
    return [u for u in reading if not any(start <= u.start < end for start, end in spans)]


def _span(tokens: Sequence[Token]) -> Span:
    words = [token for token in tokens if token.is_word] or tokens
    return words[0].start, words[-1].end


def _count(parse: Parse, span: Span) -> int:
    """Words as a writer counts them: between spaces."""
    return len(parse.text[span[0] : span[1]].split())


def _quote(parse: Parse, span: Span) -> str:
    words = parse.text[span[0] : span[1]].split()
    return f"“{' '.join(words)}”" if len(words) <= 5 else f"“{' '.join(words[:4]).rstrip(',')}…”"
