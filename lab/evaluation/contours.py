"""Whether contours beat means, by the methods of `lsp train`. docs/research.md has the results."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from isoline.assessment.essays import Essay, read_essays
from isoline.languages.feature_sets import choose
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.research.figures import Figure
from isoline.research.writers.corpus import Corpus, Example
from isoline.research.writers.methods import method_named
from isoline.research.writers.study import LENGTH_ONLY, Study, figures_of, leads_of
from lab.training.datasets import Row, read_rows
from lab.training.writers.learner_sets import TRAITS, asag, ellipse

_N_FOLDS = 5
_N_ESSAYS, _N_REORDERED, _N_ANSWERS = 1_000, 200, 197
_METHODS = ("gru", "gru-means", "ridge")


def _by_order(data: Path) -> Iterator[str]:
    """Real essays whose sentences are sorted by length. The direction, a toss-up, is the label."""
    draw = random.Random(0)
    rows = draw.sample(ellipse(data, "train"), _N_REORDERED)
    labels, essays = [draw.choice(["rising", "falling"]) for _ in rows], []
    for essay, label in zip(_read(rows, "en"), labels, strict=True):
        in_order = sorted(essay.sentences, key=lambda s: len(s[0]), reverse=label == "falling")
        essays.append(replace(essay, sentences=tuple(in_order)))
    return _compare(essays, labels, "cocogen", _METHODS)


def _on_asag(data: Path) -> Iterator[str]:
    rows = random.Random(0).sample([r for r in asag(data) if r["level"] != "C2"], _N_ANSWERS)
    return _compare(_read(rows, "en"), [r["level"] for r in rows], "cocogen", (*_METHODS, "kerz"))


def _on_ellipse(data: Path) -> Iterator[str]:
    """The level is the mean trait to the nearest half point, held between 2 and 4."""
    rows = random.Random(1).sample(ellipse(data, "train"), _N_ESSAYS)
    halves = (int(2 * sum(row[trait] for trait in TRAITS) / len(TRAITS) + 0.5) for row in rows)
    labels = [str(min(max(half / 2, 2.0), 4.0)) for half in halves]
    essays = _read(rows, "en")
    yield from _compare(essays, labels, "cocogen", _METHODS)
    yield from _compare(essays, labels, "cocogen", _METHODS, window=5)


def _on_merlin(data: Path) -> Iterator[str]:
    rows = [row for row in read_rows(data, "learner/merlin/de") if row["level"] != "C2"]
    return _compare(_read(rows, "de"), [row["level"] for row in rows], "all", _METHODS)


def _read(rows: Sequence[Row], language: str) -> list[Essay]:
    texts = ((row["text"], FORMATS["text"]) for row in rows)
    return list(read_essays(Raters(with_levels=False), texts, language))


def _compare(
    essays: Sequence[Essay],
    labels: Sequence[str],
    features: str,
    methods: Sequence[str],
    window: int | None = None,
) -> Iterator[str]:
    examples = [Example("", "", FORMATS["text"], label, None) for label in labels]
    corpus, columns = Corpus(examples, sorted(set(labels))), choose([features], essays[0].language)
    study = Study.of(corpus, essays, columns, _N_FOLDS, with_contours=True, window=window)
    commonest = max(map(labels.count, corpus.labels)) / len(labels)
    yield f"{len(essays)} texts, window {window or 1}; the commonest level has {commonest:.3f}"
    held_out = {name: study.cross_validate(method_named(name), study.folds) for name in methods}
    for name, scores in (held_out | {LENGTH_ONLY: study.baseline()}).items():
        yield _line(name, figures_of(scores))
    yield _line("lead", leads_of(held_out["gru"], held_out["gru-means"]))


def _line(name: str, figures: Mapping[str, Figure]) -> str:
    cells = (f"{key} {figures[key].value:.3f} {figures[key].interval}" for key in ("exact", "qwk"))
    return f"  {name:<12}{'  '.join(cells)}"


PARTS: Mapping[str, Callable[[Path], Iterator[str]]] = {
    "order": _by_order,
    "asag": _on_asag,
    "ellipse": _on_ellipse,
    "merlin": _on_merlin,
}
