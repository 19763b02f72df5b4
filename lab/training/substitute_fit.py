"""Fits the weights with which `substitutes.ranking` judges a substitute, on Swords."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from isoline.languages.en.rating.rater import EnglishRater
from isoline.languages.en.rating.reading import read
from isoline.languages.en.substitutes.inflection import inflect
from isoline.languages.en.substitutes.lexicon import load_lexicon
from isoline.languages.en.substitutes.match import Match
from isoline.languages.en.substitutes.ranking import Ranker
from isoline.languages.raters import Raters
from isoline.prose.splitter import split_sentences
from isoline.scoring.calibration import Floats
from lab.training.datasets import Row, read_rows

_CANDIDATES_AN_ITEM = 10


def fit_substitutes(data: Path, models: Path) -> list[float]:
    rows = judged_substitutes(data, Raters(models=models).english, "dev")
    fitted = LogisticRegression(C=100).fit(rows[:, :-1], rows[:, -1])
    return [round(float(weight), 2) for weight in (*fitted.intercept_, *fitted.coef_[0])]


def judged_substitutes(data: Path, rater: EnglishRater, split: str) -> Floats:
    """For each substitute, its evidence, and then whether most judges accepted it."""
    items = read_rows(data, "en/swords/substitutions", split)
    return np.array([row for item in items for row in _judged(item, rater)], float)


def _judged(item: Row, rater: EnglishRater) -> Iterator[tuple[float, ...]]:
    text = " ".join(item["text"].split())
    at = len(" ".join(f"{item['text'][: item['start']]}.".split())) - 1
    start, end = next(span for span in split_sentences(text) if at < span[1])
    (parse,) = rater.parser.parse([text[start:end]])
    # The lexicon holds only near synonyms, so the worst of Swords' candidates would teach nothing.
    candidates = [one for one in item["subs"] if one["votes"] and one["word"].isalpha()]
    candidates = candidates[:: len(candidates) // _CANDIDATES_AN_ITEM + 1]
    for index, token in enumerate(parse.tokens):
        if token.start == at - start:
            entry = next(iter(load_lexicon().values()))[0].entry  # The evidence does not read it.
            match = Match(parse, range(index, index + 1), entry, entry.senses[0], token.tag)
            ranker = Ranker(read(parse, rater.vocabulary), rater.vocabulary, rater.model.encoder)
            words = [inflect(one["word"], token.tag) or one["word"] for one in candidates]
            for one, evidence in zip(candidates, ranker.evidence(match, words), strict=True):
                yield *evidence, 2 * one["votes"] > one["n"]
