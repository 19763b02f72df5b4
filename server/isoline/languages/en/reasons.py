"""Why an English sentence is hard: the causes whose removal lowers its score the most."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from isoline.base.levels import Level
from isoline.base.wording import in_brief
from isoline.languages.en.causes import find_causes
from isoline.languages.en.grammar import load_catalogue
from isoline.languages.en.rating.floor import floor_of
from isoline.languages.en.rating.reading import count_words, read, with_easy_words, with_hard_words
from isoline.parsing.record import Parse
from isoline.scoring.construction import Construction
from isoline.scoring.phrase import Phrase
from isoline.scoring.rating import GradedWord, Rating
from isoline.scoring.reason import MAX_REASONS, Reason

if TYPE_CHECKING:
    from isoline.languages.en.rating.rater import EnglishRater

_MIN_EFFECT = 0.03
_MOST_NAMED = 2
_SCORERS = ThreadPoolExecutor(2, "reasons")
"""A hover waits for up to ten runs of the encoder, which releases the interpreter's lock."""


@lru_cache(maxsize=512)
def explain(
    rater: "EnglishRater",
    text: str,
    rating: Rating,
    hard_words: tuple[GradedWord, ...],
    target: Level,
) -> list[Reason]:
    if rating.score is None or rating.model_score is None:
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
        without = rater.profile.calibration.document(scores, n_words) or 0
        if round(rating.model_score - without, 2) >= _MIN_EFFECT:
            # Hard grammar stays when its sentence is split, or its words are made easy.
            effect = round(rating.score - max(without, floor_of(rating.expressions)), 2)
            reasons.append(Reason(cause.kind, cause.message, effect, cause.spans))
    named = list(_grammar_and_phrases(text, rating, target))
    reasons = sorted(reasons, key=lambda reason: -reason.effect)[: MAX_REASONS - len(named)]
    return sorted([*named, *reasons], key=lambda reason: -reason.effect)


def _grammar_and_phrases(text: str, rating: Rating, target: Level) -> Iterator[Reason]:
    """Those above the target. Their effect is what their floor adds, which may be nothing."""
    for kind, all_found in (("grammar", rating.constructions), ("phrases", rating.phrases)):
        hard = sorted((f for f in all_found if f.level > target), key=lambda f: -f.level.number)
        if hard and rating.score and rating.model_score:
            rest = floor_of(found for found in rating.expressions if found not in hard)
            effect = round(rating.score - max(rating.model_score, rest), 2)
            hardest = (found for found in hard if found.level == hard[0].level)
            notes = list(dict.fromkeys(_note(text, found) for found in hardest))[:_MOST_NAMED]
            lead = "phrase" if kind == "phrases" and len(notes) == 1 else kind
            spans = sorted({(found.start, found.end) for found in hard})
            yield Reason(kind, f"Hard {lead}: {' '.join(notes)}", effect, spans)


def _note(text: str, found: Construction | Phrase) -> str:
    quoted = in_brief(text[found.start : found.end])
    if isinstance(found, Phrase):
        return f"{quoted} ({found.level}) means “{found.meaning}”."
    return f"{quoted} ({found.name}, {found.level}). {load_catalogue()[found.name].explanation}"
