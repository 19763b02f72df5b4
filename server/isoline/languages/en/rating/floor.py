"""Easy words do not make a sentence easy if its grammar or one of its phrases is hard."""

from collections.abc import Iterable
from functools import lru_cache

from isoline.base.levels import LOWEST_SCORE
from isoline.base.settings import Audience
from isoline.base.typography import standard
from isoline.languages.en.grammar import find_constructions
from isoline.languages.en.phrases import find_phrases
from isoline.parsing.record import Parse
from isoline.scoring.construction import Construction
from isoline.scoring.phrase import Phrase
from isoline.scoring.rating import Rating


def floor_of(found: Iterable[Construction | Phrase]) -> float:
    """The lowest score of the level below the hardest: 3.5, which is B2, for a C1 phrase."""
    return max([LOWEST_SCORE, *(item.level.number - 1.5 for item in found)])


def with_grammar_and_phrases(rating: Rating, parse: Parse) -> Rating:
    constructions, phrases = find_constructions(parse), tuple(find_phrases(parse))
    return with_floor(rating._replace(constructions=constructions, phrases=phrases))


def with_floor(rating: Rating) -> Rating:
    """For a rating whose score is the model's."""
    if rating.score is None:
        return rating
    floor = floor_of(rating.expressions)
    return rating._replace(score=max(rating.score, floor), model_score=rating.score)


def without_floor(rating: Rating) -> Rating:
    return rating._replace(score=rating.model_score)


def without_known_phrases(text: str, rating: Rating, audience: Audience) -> Rating:
    """A phrase may be listed by its name, or as it is written here."""
    listed = _spellings(audience.known_words)
    unknown = (
        phrase
        for phrase in rating.phrases
        if listed.isdisjoint(map(_spelling, (phrase.name, text[phrase.start : phrase.end])))
    )
    return rating._replace(phrases=tuple(unknown))


@lru_cache(maxsize=16)
def _spellings(entries: frozenset[str]) -> frozenset[str]:
    return frozenset(map(_spelling, entries))


def _spelling(words: str) -> str:
    return " ".join(standard(words).lower().replace("-", " ").split())
