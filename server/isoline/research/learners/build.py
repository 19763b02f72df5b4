"""Trains the learner models, and writes them as a pack."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import msgpack
import numpy as np

from isoline.base.errors import InputError
from isoline.base.outputs import Kind, OutputFolder
from isoline.base.packs import CARD
from isoline.research.learners import history, item_response
from isoline.research.learners.exercises import Timeline, key_file, read_timelines
from isoline.research.learners.item_response import baseline_facts, difficulty_facts, errors_of
from isoline.research.learners.model import (
    NETWORK,
    TABLES,
    TREES,
    Example,
    network_inputs,
    number_words,
)
from isoline.research.learners.trees import fit_trees
from isoline.research.manifest import holds_only_pack, seal

_BASELINE_INVERSE_PENALTY = 0.5
_DIFFICULTY_INVERSE_PENALTY = 0.1
_FEWEST_LEARNERS = 10
_KIND = Kind(
    "a learner model", partial(holds_only_pack, required=TABLES, optional=[TREES, NETWORK])
)
_CARD = """# Learner model

Predicts errors on {n_words:,} words. Trained by `lsp reader train` on {n_tokens:,} tokens from
{n_learners:,} learners, whose identifiers it holds. Its data's licence applies to it.

Duolingo's SLAM data (Settles, Brust, Gustafson, Hagiwara and Madnani 2018, doi:10.7910/DVN/8SWHNO)
is under CC BY-NC 4.0: a model trained on it is not for commercial use.
"""

log = logging.getLogger(__name__)


def build_learner_model(sources: Sequence[Path], folder: Path, with_gru: bool) -> None:
    if with_gru:  # First, so that a missing torch is reported before any time is spent.
        from isoline.research.learners.recurrent import fit_network
    output = OutputFolder(folder, _KIND)
    output.check()
    learners = list(read_timelines(sources).values())
    if sum(len(set(errors_of([timeline]))) == 2 for timeline in learners) < _FEWEST_LEARNERS:
        raise InputError(f"training needs {_FEWEST_LEARNERS} learners with right and wrong answers")
    log.info("Fitting the item-response models")
    frequency = Counter(t.word for timeline in learners for e in timeline for t in e.tokens)
    tables = {
        "baseline": item_response.fit(learners, baseline_facts, _BASELINE_INVERSE_PENALTY),
        "difficulty": item_response.fit(learners, difficulty_facts, _DIFFICULTY_INVERSE_PENALTY),
        "frequency": frequency,
        "last_exercises": {last.learner: (last.days, last.id) for *_, last in learners},
    }
    examples = list(_examples(learners, frequency))
    log.info("Fitting the trees")
    trees = fit_trees(
        np.concatenate([e.inputs["features"][e.first_scored :] for e in examples]),
        np.concatenate([e.errors[e.first_scored :] for e in examples]),
    )
    files = {TABLES: msgpack.packb(tables), TREES: trees}
    if with_gru:
        log.info("Fitting the GRU")
        files[NETWORK] = fit_network(examples, len(frequency))

    sizes = {"n_words": len(frequency), "n_tokens": frequency.total(), "n_learners": len(learners)}
    keys = [key for key in map(key_file, sources) if key.exists()]
    with output.drafting([*sources, *keys]) as draft:
        for name, content in files.items():
            (draft / name).write_bytes(content)
        (draft / CARD).write_text(_CARD.format(**sizes), encoding="utf-8")
        seal(draft, feature_names=history.NAMES)


def _examples(learners: Sequence[Timeline], frequency: Mapping[str, int]) -> Iterator[Example]:
    """Each learner twice: with every earlier answer known, and with those after a random point
    hidden, which teaches the models how far to trust a history that has gone stale."""
    difficulties = item_response.held_out_log_odds(
        learners, difficulty_facts, _DIFFICULTY_INVERSE_PENALTY
    )
    numbers, draw = number_words(frequency), np.random.default_rng(0).integers
    for timeline, difficulty in zip(learners, difficulties, strict=True):
        cut = int(draw(len(timeline) // 3, len(timeline)))
        for n_answered, n_unscored in ((len(timeline), 0), (cut, cut)):
            described = history.describe(timeline, difficulty, frequency, n_answered)
            first_scored = sum(len(exercise.tokens) for exercise in timeline[:n_unscored])
            yield Example(network_inputs(described, numbers), errors_of([timeline]), first_scored)
