"""Fine-tunes the encoder on ratings, with a ranking loss on simplification pairs."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from lab.training.encoder.corpus import Corpus
from lab.training.encoder.network import Inputs, Network

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recipe:
    pretrained: str = "sentence-transformers/all-MiniLM-L6-v2"
    n_layers: int = 3
    steps: int = 900
    rate: float = 1.2e-4
    n_rated: int = 32
    n_pairs: int = 11
    margin: float = 0.25
    """How much easier than its source a simplification should score."""
    rating_shares: Mapping[str, float] = field(
        default_factory=lambda: {"human": 0.44, "real": 0.32, "written": 0.24}
    )
    pair_shares: Mapping[str, float] = field(
        default_factory=lambda: {
            "onestop": 0.53,
            "swipe": 0.07,
            "medical": 0.04,
            "written": 0.06,
            "wikisplit": 0.08,
            "clauses": 0.06,
            "phrases": 0.08,
            "substitutes": 0.08,
        }
    )


def fine_tune(corpus: Corpus, inputs: Inputs, recipe: Recipe) -> Network:
    torch.manual_seed(0)
    draw = np.random.default_rng(0)
    network = Network(recipe.pretrained, recipe.n_layers)
    rated, rated_odds = _pool(_with_heads(corpus), recipe.rating_shares)
    pairs, pair_odds = _pool(_single_pairs(corpus), recipe.pair_shares)
    optimiser, schedule = _optimiser(network, recipe)
    for step in range(1, recipe.steps + 1):
        rows, ratings, heads = rated[draw.choice(len(rated), recipe.n_rated, p=rated_odds)].T
        hard, easy = pairs[draw.choice(len(pairs), recipe.n_pairs, p=pair_odds)].T
        scores = network.scores(inputs, np.concatenate([rows, hard, easy]).astype(int))
        of_rated, of_hard, of_easy = scores.split([len(rows), len(hard), len(easy)])
        of_rated = of_rated[np.arange(len(rows)), heads.astype(int)]
        loss = functional.mse_loss(of_rated, torch.tensor(ratings, dtype=torch.float32))
        loss += functional.relu(recipe.margin - (of_hard - of_easy).mean(1)).mean()
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            log.info("Step %d of %d", step, recipe.steps)
    log.info("On development data: %s", progress(corpus, network, inputs))
    return network


def progress(corpus: Corpus, network: Network, inputs: Inputs) -> dict[str, float]:
    """Pearson r on each watched set of ratings, and the share of watched pairs in order."""

    def scores(rows: list[int]) -> Tensor:
        with torch.no_grad():
            return network.scores(inputs, np.array(rows))[:, 0]

    figures = {}
    for name, rated in corpus.watched_ratings.items():
        predicted = scores([row for row, _ in rated])
        figures[name] = np.corrcoef(predicted.numpy(), [rating for _, rating in rated])[0, 1]
    for name, pairs in corpus.watched_pairs.items():
        of_hard = scores([hard for hard, _ in pairs])
        of_parts = scores([part for _, easy in pairs for part in easy])
        of_easy = [some.mean() for some in of_parts.split([len(easy) for _, easy in pairs])]
        figures[name] = (of_hard > torch.stack(of_easy)).float().mean()
    return {name: round(float(value), 4) for name, value in figures.items()}


def _with_heads(corpus: Corpus) -> dict[str, list[tuple[int, float, int]]]:
    return {
        name: [(row, rating, int(name != "human")) for row, rating in rated]
        for name, rated in corpus.ratings.items()
    }


def _single_pairs(corpus: Corpus) -> dict[str, list[tuple[int, float]]]:
    return {
        name: [(hard, part) for hard, easy in pairs for part in easy]
        for name, pairs in corpus.pairs.items()
    }


def _pool(
    sets: Mapping[str, Sequence[tuple[float, ...]]], shares: Mapping[str, float]
) -> tuple[np.ndarray, np.ndarray]:
    """All the sets' rows, with odds that give each set its share of a batch."""
    odds = np.concatenate([np.full(len(sets[n]), shares[n] / len(sets[n])) for n in shares])
    return np.array([row for name in shares for row in sets[name]]), odds / odds.sum()


def _optimiser(
    network: Network, recipe: Recipe
) -> tuple[torch.optim.Optimizer, torch.optim.lr_scheduler.LRScheduler]:
    body = [weights for weights in network.body.parameters() if weights.requires_grad]
    heads = [*network.grading.parameters(), *network.rating.parameters()]
    groups = [{"params": body}, {"params": heads, "lr": 3e-4}]
    optimiser = torch.optim.AdamW(groups, lr=recipe.rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.06 * recipe.steps), 1 - step / recipe.steps)
    )
    return optimiser, schedule
