"""Scores texts as the product does, beside the two baselines."""

from collections.abc import Sequence

import numpy as np

from isoline.engine.analysis import Analysis
from isoline.engine.document import Document
from isoline.features.readability import flesch_kincaid, syllables
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.scoring.calibration import Floats

OURS = "Isoline"


def score_texts(raters: Raters, texts: Sequence[str]) -> dict[str, Floats]:
    """Each method's score for each text. Every line break is taken to end a paragraph."""
    texts = [text.replace("\n", "\n\n") for text in texts]
    documents = [Document(raters, FORMATS["text"]) for _ in texts]
    ratings = raters.english.rate(
        s for d, text in zip(documents, texts, strict=True) for s in d.prepare(text)
    )
    rows = [_scores(d.analyse(t, rated=ratings)) for d, t in zip(documents, texts, strict=True)]
    return dict(zip((OURS, "Flesch-Kincaid", "Sentence length"), np.array(rows).T, strict=True))


def _scores(analysis: Analysis) -> tuple[float, float, float]:
    words = [word for word in analysis.text.split() if any(map(str.isalnum, word))]
    n_sentences = max(len(analysis), 1)
    grade = flesch_kincaid(len(words), n_sentences, sum(map(syllables, words)))
    # A text that wrongly gets no level still counts, as a guess at the middle of the scale.
    return analysis.score or 3.5, grade, len(words) / n_sentences
