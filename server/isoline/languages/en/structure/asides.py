"""Finds the asides that commas or dashes set off, and lifts one into a sentence of its own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import full_stop
from isoline.languages.en.structure.clauses import Clause, clause_in, phrase_start
from isoline.languages.en.structure.mentions import name_ending_at
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import QUANTIFIERS, SAYING
from isoline.scoring.draft import Draft, Part

_MIN_WORDS = 4


class Aside(NamedTuple):
    span: range
    """Without the marks that set it off."""
    clause: Clause | None
    """For an aside between a subject and its verb, their clause. None at the sentence's end."""

    @property
    def before(self) -> range:
        return range(self.span.start - 1)


def asides(sentence: Sentence) -> Iterator[Aside]:
    for mark in sentence.pauses(range(1, sentence.stop - 1)):
        if sentence.words[mark] in (";", ":"):
            continue
        aside = _after_subject(sentence, mark) or _at_end(sentence, mark)
        if aside and sentence.count_words(aside.span) >= _MIN_WORDS:
            yield aside


def names_speaker(sentence: Sentence, span: range) -> bool:
    """Whether a span, such as `…," said Ada King`, ends by naming who spoke."""
    name = name_ending_at(sentence, span[-1])
    if name is None or name.start < 3:
        return False
    before = sentence.words[name.start - 2 : name.start]
    return before == ["according", "to"] or (
        before[0] in (",", '"') and sentence.tokens[name.start - 1].lemma in SAYING
    )


def lift(sentence: Sentence, aside: Aside, statement: Sequence[Part], title: str) -> Draft:
    """`statement` is the aside as a sentence, less its full stop."""
    span, before = aside.span, aside.before
    if aside.clause is None:
        ending = range(span.stop, len(sentence.tokens))
        parts = [sentence.keep(before), *full_stop(sentence, before), " ", *statement]
        parts += [sentence.keep(ending)] if ending else []
    else:
        rest = sentence.keep(range(span.stop + 1, len(sentence.tokens)))
        main: list[Part] = [sentence.keep(before), " ", rest]
        lifted = [*statement, *full_stop(sentence, span)]
        # Nothing can follow a sentence that leads into a quotation or a list.
        is_closed = sentence.words[-1] == "." and sentence.is_open(sentence.stop)
        parts = [*main, " ", *lifted] if is_closed else [*lifted, " ", *main]
    return Draft("lift", title, tuple(parts), sentence.keep(span))


def _after_subject(sentence: Sentence, mark: int) -> Aside | None:
    before = range(mark)
    if scope.has_open_clause(sentence, before) or scope.is_reported(sentence, before):
        return None
    subject = _subject_before(sentence, mark)
    closers = [
        pause
        for pause in sentence.pauses(range(mark + 1, sentence.stop))
        if sentence.is_finite(sentence.after_adverb(pause + 1))
    ]
    if subject is None or len(closers) != 1 or sentence.words[closers[0]] != sentence.words[mark]:
        return None
    verb = sentence.after_adverb(closers[0] + 1)
    if scope.ends_with_source(sentence, range(verb, sentence.stop)) and (
        sentence.tokens[verb].lemma not in SAYING
    ):
        return None
    return Aside(range(mark + 1, closers[0]), Clause(subject, verb))


def _subject_before(sentence: Sentence, mark: int) -> int | None:
    """The noun before a mark, if its phrase is all that stands there after any opener."""
    noun = mark - 1
    if not sentence.tag(noun).startswith("NN"):
        return None
    name = name_ending_at(sentence, noun)
    start = min(phrase_start(sentence, noun), name.start if name else noun)
    if sentence.find(QUANTIFIERS, range(start, mark)):
        return None
    has_opener = sentence.word(start - 1) == "," and sentence.tag(0) in ("IN", "RB")
    is_first = start == 0 or (start == 1 and sentence.tag(0) == "CC")
    return noun if is_first or (has_opener and len(sentence.pauses(range(mark))) == 1) else None


def _at_end(sentence: Sentence, mark: int) -> Aside | None:
    before, span = range(mark), range(mark + 1, sentence.stop)
    if any(sentence.words[pause] != "," for pause in sentence.pauses(span)):
        return None
    if names_speaker(sentence, before):
        return Aside(span, None)
    if clause_in(sentence, before) and scope.can_cut(sentence, before, span):
        return Aside(span, None)
    return None
