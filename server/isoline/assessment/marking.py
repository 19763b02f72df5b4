"""An essay's errors, at their places in the writer's own text."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from isoline.assessment.essays import Essay
from isoline.assessment.result import LearnerError
from isoline.base.language_codes import ENGLISH
from isoline.base.packs import SHIPPED
from isoline.base.typography import plain
from isoline.engine.analysis import Sentence
from isoline.languages.en.mistakes.finding import Found, find_mistakes
from isoline.languages.en.mistakes.mechanics import OPENING_CAPITAL
from isoline.languages.en.mistakes.mistake import SPACING, Kind, Mistake, capitalised
from isoline.languages.en.mistakes.spelling.unknown import CHECK
from isoline.languages.en.rating.dictionary import open_dictionary
from isoline.languages.en.terms import key_of
from isoline.parsing.record import Parse

_ENDED = re.compile(r"(?<!\.)(?<!\betc)[.!?]$")
_WORDS_PER_ERROR = 50
_SHORTEST_OWN = 4
_SURE_IN_GOOD_TEXT = 0.88


class Marked(NamedTuple):
    sentence: Sentence
    parse: Parse | None
    """None for a sentence that was not read as English."""
    found: Found


def mark(essay: Essay) -> list[Marked]:
    """Every sentence of the text, in order."""
    marked, is_after_stop = [], True
    for sentence in essay.analysis or ():
        rating = sentence.rating
        if essay.language == rating.language == ENGLISH and rating.packed_parse:
            parse, found = _checked(sentence.text, rating.packed_parse)
            if not is_after_stop:  # An item of a list, or the rest of a broken line.
                marks = (m for m in found.marks if m.start or m.message != OPENING_CAPITAL)
                found = found._replace(marks=tuple(marks))
            else:
                found = found._replace(marks=tuple(map(_with_opening_capital, found.marks)))
            marked.append(Marked(sentence, parse, found))
        else:
            marked.append(Marked(sentence, None, Found((), ())))
        is_after_stop = bool(_ENDED.search(sentence.text))
    uses = Counter(t.text for one in marked if one.parse for t in one.parse.tokens)
    known = open_dictionary(SHIPPED).is_word
    own = [word for word, n in uses.items() if n > 1 and len(word) >= _SHORTEST_OWN and known(word)]
    marked = [_with_own_words(one, own) for one in marked]
    return marked if _errs_often(marked) else list(map(_with_only_the_surest, marked))


def _with_opening_capital(mistake: Mistake) -> Mistake:
    """Marks never overlap, so one on the first word has to mend its small letter too."""
    if mistake.start or not mistake.correction:
        return mistake
    return mistake._replace(correction=capitalised(mistake.correction))


def _with_own_words(marked: Marked, own: list[str]) -> Marked:
    """In an essay on diet, "diert" is no slip for "dirt"."""

    def doubted(mistake: Mistake) -> Mistake:
        if mistake.message != CHECK or not mistake.correction:
            return mistake
        written = marked.sentence.text[mistake.start : mistake.end].lower()
        near = extract(written, own, scorer=OSA.distance, score_cutoff=1)
        meant = key_of(mistake.correction)
        has_rival = near and all(key_of(word) != meant for word, _, _ in near)
        return mistake._replace(correction=None) if has_rival else mistake

    marks = tuple(map(doubted, marked.found.marks))
    return marked._replace(found=marked.found._replace(marks=marks))


def _errs_often(marked: list[Marked]) -> bool:
    """A doubtful spot is likelier to be an error where there are many certain ones.

    One misspelling may be a slip of the finger, but each further one counts twice.
    """
    marks = (mistake for one in marked for mistake in one.found.marks)
    certain = [m for m in marks if m.probability == 1 and m.message not in SPACING]
    n_certain = len(certain) + max(sum(m.kind == Kind.SPELLING for m in certain) - 1, 0)
    n_words = sum(one.sentence.text.count(" ") + 1 for one in marked if one.parse)
    return (n_certain + 1) * _WORDS_PER_ERROR >= n_words


def _with_only_the_surest(marked: Marked) -> Marked:
    marks, doubts = marked.found
    sure = tuple(mistake for mistake in marks if mistake.probability >= _SURE_IN_GOOD_TEXT)
    return marked._replace(found=Found(sure, (*doubts, *(m for m in marks if m not in sure))))


def errors_in(marked: list[Marked]) -> Iterator[LearnerError]:
    for sentence, _, found in marked:
        yield from (error_of(sentence, mistake) for mistake in found.marks)


def error_of(sentence: Sentence, mistake: Mistake) -> LearnerError:
    start, end = sentence.source_span(mistake.start, mistake.end)
    source = sentence.chunk.source[start - sentence.chunk_start : end - sentence.chunk_start]
    written, correction = sentence.text[mistake.start : mistake.end], mistake.correction
    if plain(" ".join(source.split())) != plain(written):
        correction = None  # It would take the place of markup too.
    elif correction and "’" in sentence.text:
        correction = correction.replace("'", "’")
    return LearnerError(str(mistake.kind), start, end, correction, mistake.message, written)


# In the editor, a keystroke then costs the checking of one sentence.
@lru_cache(maxsize=2_000)
def _checked(text: str, packed_parse: bytes) -> tuple[Parse, Found]:
    parse = Parse.unpack(text, packed_parse)
    return parse, find_mistakes(parse)
