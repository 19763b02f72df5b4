"""Why an English sentence is hard: the causes whose removal lowers its score the most."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from isoline.languages.en.causes import find_causes
from isoline.languages.en.rating.reading import count_words, read, with_easy_words, with_hard_words
from isoline.parsing.record import Parse
from isoline.scoring.rating import GradedWord, Rating
from isoline.scoring.reason import MAX_REASONS, Reason

if TYPE_CHECKING:
    from isoline.languages.en.rating.rater import EnglishRater

_MIN_EFFECT = 0.03
_SCORERS = ThreadPoolExecutor(2, "reasons")
"""A hover waits for up to ten runs of the encoder, which releases the interpreter's lock."""


@lru_cache(maxsize=512)
def explain(
    rater: "EnglishRater", text: str, rating: Rating, hard_words: tuple[GradedWord, ...]
) -> list[Reason]:
    if rating.score is None:
        return []
    parse = Parse.unpack(text, rating.packed_parse)
    reading = read(parse, rater.vocabulary)
    # Words that the audience knows are missing from the rating, and must stay easy here too.
    known = {u.start for u in reading if u.difficulty >= 1.5} - {w.start for w in rating.words}
    reading = with_hard_words(with_easy_words(reading, parse, known), rating.missed)
    causes = find_causes(parse, reading, hard_words)
    scoring = [_SCORERS.map(rater.model.score, cause.without) for cause in causes]
    reasons = []
    for cause, scored in zip(causes, scoring, strict=True):
        scores = np.array(list(scored))
        n_words = np.array([max(count_words(part), 1) for part in cause.without], float)
        effect = round(rating.score - (rater.calibration.document(scores, n_words) or 0), 2)
        if effect >= _MIN_EFFECT:
            reasons.append(Reason(cause.kind, cause.message, effect, cause.spans))
    return sorted(reasons, key=lambda reason: -reason.effect)[:MAX_REASONS]
