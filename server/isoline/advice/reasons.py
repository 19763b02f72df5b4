"""Why a sentence is hard for these readers."""

from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.scoring.reason import Reason


def explain(raters: Raters, review: Review, sentence: Sentence) -> list[Reason]:
    if sentence.rating.score is None:
        return []
    rater = raters.of(sentence.rating.language, review.settings.parser)
    return rater.reasons(sentence.text, sentence.rating, review.hard_words(sentence))
