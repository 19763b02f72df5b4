"""Builds `models/en-mistakes`: a logistic regression that says whether an edit is needed."""

import logging
import math
import random
import zlib
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from isoline.base.packs import open_pack
from isoline.features.words import ngram_words, ngrams
from isoline.languages.en.mistakes.tagger.edits import possible_edits
from isoline.languages.en.mistakes.tagger.evidence import N_WEIGHTS, Evidence, Frequencies
from isoline.languages.en.mistakes.tagger.model import PACK_NAME, STEP, WEIGHTS
from isoline.languages.en.rating.vocabulary import Vocabulary, open_vocabulary
from isoline.languages.en.tables import shipped_tables
from isoline.languages.raters import Raters
from isoline.parsing.record import Parse
from isoline.research.manifest import seal
from lab.training.mistakes.clean_text import Clean, clean_sentences
from lab.training.mistakes.planting import Planted, Planter, commonest_tags

_NEEDLESS_KEPT = 0.5
"""Nearly all edits are needless, so half of those are enough."""
_RAREST_FACT = 3
_INVERSE_PENALTY = 0.15
_SENTENCES_AT_ONCE = 2_000
_FEWEST_LISTED = 1.5
"""The tables leave out an n-gram that was seen only once."""

log = logging.getLogger(__name__)


def build_mistakes(data: Path, models: Path) -> None:
    vocabulary = open_vocabulary(models)
    planted = Planter(commonest_tags(data), vocabulary).plant(clean_sentences(data))
    write_tagger(models, *examples(_parsed(planted, models), vocabulary))


def _parsed(planted: Iterator[Planted], models: Path) -> Iterator[tuple[Planted, Parse]]:
    parser = Raters(models=models, with_levels=False).english.parser
    while some := list(islice(planted, _SENTENCES_AT_ONCE)):
        yield from zip(some, parser.parse([one.text for one in some]), strict=True)


def examples(parsed: Iterable[tuple[Planted, Parse]], vocabulary: Vocabulary) -> tuple[Any, Any]:
    """One sparse row for each edit, and whether that edit undoes a planted error."""
    slots, ends, labels, draw = array("i"), array("i", [0]), [], random.Random(0).random
    for planted, parse in parsed:
        evidence, text = Evidence(parse, vocabulary, _unseen(planted.source)), parse.text
        for edit in possible_edits(parse, vocabulary):
            start, end, new = edit.placed(parse)
            is_cure = (text[:start] + new + text[end:]).lower() in planted.cures
            if (is_cure or draw() < _NEEDLESS_KEPT) and (found := evidence.slots(edit)):
                slots.extend(found)
                ends.append(len(slots))
                labels.append(is_cure)
    log.info("%s edits, of which %s are cures", len(labels), sum(labels))
    ones = np.ones(len(slots), np.float32)
    return sparse.csr_matrix((ones, slots, ends), (len(labels), N_WEIGHTS)), np.array(labels)


def write_tagger(models: Path, rows: Any, labels: Any) -> None:
    common = np.flatnonzero(rows.getnnz(0) >= _RAREST_FACT)
    model = LogisticRegression(
        C=_INVERSE_PENALTY, solver="liblinear", dual=True, tol=0.1, random_state=0
    ).fit(rows[:, common], labels)
    weights = np.zeros(N_WEIGHTS, np.int8)
    weights[common] = (model.coef_[0] / STEP).round().clip(-127, 127)
    folder = models / PACK_NAME
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS).write_bytes(zlib.compress(weights.tobytes(), 9))
    intercept = round(float(model.intercept_[0]) + math.log(_NEEDLESS_KEPT), 3)
    requires = [open_pack(models / name) for name in ("en-parser", "en-tables")]
    seal(folder, requires=requires, parameters={"intercept": intercept})


def _unseen(source: Clean) -> Frequencies:
    """The counts that the tables would hold had they never met this sentence."""
    tables = shipped_tables()
    if not source.is_counted:
        return tables.log_frequencies
    words = ngram_words(source.text)
    own = Counter(ngram for order in (1, 2, 3) for ngram in ngrams(words, order))

    def frequencies(words: list[str], order: int) -> list[float]:
        pairs = zip(tables.log_frequencies(words, order), ngrams(words, order), strict=True)
        counts = (math.exp(frequency) - own[ngram] for frequency, ngram in pairs)
        return [math.log(count) if count > _FEWEST_LISTED else 0.0 for count in counts]

    return frequencies
