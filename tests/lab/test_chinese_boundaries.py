"""The model of Chinese writers, on made-up essays."""

import numpy as np

from isoline.assessment.model import TEXT
from isoline.research.writers.samples import Samples
from isoline.scoring.inference import open_session
from lab.training.chinese.ordinal import Boundaries, Marks


def test_it_orders_essays_within_a_task_and_exports_what_it_predicts():
    draw = np.random.default_rng(0).normal
    levels, merits = np.arange(300) % 3, draw(size=300)
    # Length tells the levels apart, and only the other feature tells a good essay from a poor one.
    texts = np.c_[np.exp(4 + levels + draw(0, 0.1, 300)), merits - 5].astype(np.float32)
    samples = Samples(("words", "zh_hsk_mean"), texts)
    model = Boundaries(samples, Marks(levels, merits, levels))
    scores = model.predict(samples)
    assert np.mean(scores.round() == levels + 1) > 0.9
    assert np.corrcoef(scores[levels == 2], merits[levels == 2])[0, 1] > 0.5
    (exported,) = open_session(model.export()).run(None, {TEXT: texts})
    assert np.allclose(exported[:, 0], scores, atol=1e-3)
