"""Cross-validates methods on a user's corpus, and packs the best."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from isoline.assessment.essays import Essay
from isoline.assessment.result import CAUTION
from isoline.base.errors import InputError
from isoline.base.language_codes import name_of
from isoline.base.packs import CARD
from isoline.base.wording import plural
from isoline.languages.feature_sets import Columns, feature_under
from isoline.research import agreement
from isoline.research.figures import Figure, Statistic, measure
from isoline.research.manifest import amend
from isoline.research.writers.corpus import Corpus, Example
from isoline.research.writers.methods import Fold, Method, Trained, make_folds, method_named
from isoline.research.writers.model_tree import ModelTree
from isoline.research.writers.packing import EQUATIONS, write_pack
from isoline.research.writers.samples import Integers, Samples
from isoline.scoring.calibration import Floats

LENGTH_ONLY = "length only"
_MIN_WORDS = 30


def length_alone(essays: Sequence[Essay]) -> Samples:
    return Samples(("log_words",), np.log1p([[essay.n_words] for essay in essays], dtype="f"))


@dataclass(frozen=True)
class Study:
    corpus: Corpus
    essays: Sequence[Essay]
    samples: Samples
    n_folds: int

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        essays: Sequence[Essay],
        columns: Columns,
        n_folds: int,
        with_contours: bool = False,
        window: int | None = None,
        track: Callable[[Sequence[Essay]], Iterable[Essay]] = iter,
    ) -> "Study":
        """Sorts the texts, so that no result hangs on the order of the corpus.

        A feature goes by its first heading in `columns`, so results name it as the user did.
        """
        pairs = sorted(zip(corpus.examples, essays, strict=True), key=lambda p: _content(*p))
        corpus, essays = replace(corpus, examples=[e for e, _ in pairs]), [e for _, e in pairs]
        headings: dict[str, str] = {}
        for heading, feature in columns.items():
            headings.setdefault(feature, heading)
        samples = Samples.measure(track(essays), tuple(headings), with_contours, window)
        return cls(corpus, essays, replace(samples, names=tuple(headings.values())), n_folds)

    @cached_property
    def levels(self) -> Integers:
        return self.corpus.levels

    @cached_property
    def folds(self) -> list[Fold]:
        return self.folds_by(seed=0)

    def folds_by(self, seed: int) -> list[Fold]:
        folds = make_folds(self.levels, self.n_folds, self.corpus.groups, seed)
        if any(len(set(self.levels[taught])) < 2 for taught, _ in folds):
            raise InputError("the groups leave a fold one level to learn from; use smaller groups")
        return folds

    @property
    def n_levels(self) -> int:
        return len(self.corpus.labels)

    def cross_validate(self, method: Method, folds: Iterable[Fold]) -> Floats:
        """Each text's held-out score beside its level."""
        scores = method.held_out_scores(self.samples, self.levels, self.n_levels, folds)
        return agreement.paired(scores, self.levels)

    def baseline(self) -> Floats:
        samples, method = length_alone(self.essays), method_named("logistic")
        scores = method.held_out_scores(samples, self.levels, self.n_levels, self.folds)
        return agreement.paired(scores, self.levels)

    def shortcoming(self, held_out: Floats) -> str | None:
        """Why a model with these results would mislead, if it would."""
        exact, commonest = (
            agreement.exact(held_out),
            np.bincount(self.levels).max() / len(self.levels),
        )
        if exact <= commonest:
            return f"it is right for {exact:.0%}, and the commonest level for {commonest:.0%}"
        ours, by_length = map(agreement.quadratic_kappa, (held_out, self.baseline()))
        if ours <= by_length:
            return f"its QWK is {ours:.3f}, and that of length alone is {by_length:.3f}"
        return None

    def equations(self, method: Method) -> list[str]:
        """Of the model trained on every text, if it is a kind that has any."""
        return self._equations(method.train(self.samples, self.levels, self.n_levels))

    def _equations(self, trained: Trained) -> list[str]:
        model = trained.model
        return model.equations(self.corpus.labels) if isinstance(model, ModelTree) else []

    def save(self, folder: Path, name: str, method: Method, held_out: Floats) -> list[str]:
        """Train on every text and fill an empty folder. Returns the model's equations, if any."""
        trained = method.train(self.samples, self.levels, self.n_levels)
        graph, labels = trained.model.export(), self.corpus.labels
        equations = self._equations(trained)
        if equations:
            (folder / EQUATIONS).write_text("\n".join([*equations, ""]), encoding="utf-8")
        # A corpus of short answers makes a model that can judge short answers.
        shortest = int(np.quantile([essay.n_words for essay in self.essays], 0.05))
        features = tuple(map(feature_under, trained.names))
        write_pack(
            folder,
            graph,
            replace(self.samples.keep(trained.names), names=features),
            labels=labels,
            # No part of a longer text is then so short that it would be marked down for it.
            max_words=2 * max(essay.n_words for essay in self.essays),
            ratings=held_out[:, 1],
            misses=held_out[:, 0] - held_out[:, 1],
            min_words=min(shortest, _MIN_WORDS),
            parser=self.essays[0].parser,
        )
        figures = {name: figure.value for name, figure in figures_of(held_out).items()}
        amend(folder, "figures", figures)
        (folder / CARD).write_text(self._card(folder, name, trained.names, figures), "utf-8")
        return equations

    def _card(
        self, folder: Path, method: str, names: Sequence[str], figures: Mapping[str, float]
    ) -> str:
        folds = f"{len(self.folds)} {'grouped ' if self.corpus.groups else ''}folds"
        parser = self.essays[0].parser
        rows = "".join(f"| {name} | {value:.3f} |\n" for name, value in figures.items())
        width = self.samples.window
        windows = f" in windows of {plural(width, 'sentence')}" if width else ""
        return (
            f"# {folder.name}\n\nGrades a writer as {', '.join(self.corpus.labels)}. `lsp train` "
            f"made it from {len(self.samples):,} {name_of(parser.language)} texts, parsed by "
            f"`{parser.name}`, with the method `{method}` and "
            f"{len(names)} features{windows}. It holds none of the texts; their terms of use may "
            f"apply to it.\n\n{CAUTION}\n\n## Figures\n\nOver {folds}.\n\n"
            f"| Measure | Value |\n|---|---|\n{rows}"
        )


def _content(example: Example, essay: Essay) -> tuple[str, str, str, str]:
    """Letters come first, because spaces and quotation marks change with how a file is saved."""
    prose = " ".join(text for text, _ in essay.sentences)
    return "".join(filter(str.isalnum, prose)), example.label, example.group or "", prose


def figures_of(held_out: Floats) -> dict[str, Figure]:
    return {name: measure(name, s, held_out) for name, s in agreement.STATISTICS.items()}


def leads_of(first: Floats, second: Floats) -> dict[str, Figure]:
    """How far one method is ahead of another. Both meet the same texts in every resample."""

    def lead(statistic: Statistic, rows: Floats) -> float:
        return statistic(rows[:, :2]) - statistic(rows[:, 2:])

    return {
        name: measure(name, partial(lead, agreement.STATISTICS[name]), np.c_[first, second])
        for name in ("exact", "qwk")
    }
