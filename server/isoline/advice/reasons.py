"""Why a sentence is hard for these readers."""

from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.showing import with_quotes_shown
from isoline.scoring.reason import Reason


def explain(raters: Raters, review: Review, sentence: Sentence) -> list[Reason]:
    if sentence.rating.score is None:
        return []
    rater = raters.of(sentence.rating.language, review.settings.parser)
    reasons = rater.reasons(
        sentence.text, sentence.rating, review.hard_words(sentence), review.target
    )
    return [_with_code(reason, sentence) for reason in reasons]


def _with_code(reason: Reason, sentence: Sentence) -> Reason:
    near = min((start for start, _ in reason.spans), default=0)
    message = with_quotes_shown(reason.message, sentence.prose, sentence.chunk.source, near)
    return reason._replace(message=message)
