"""`lsp features`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from isoline.assessment.essays import Essay
from isoline.base.errors import InputError, ModelError
from isoline.base.language_codes import ENGLISH, name_of
from isoline.base.wording import plural
from isoline.cli.documents import Run
from isoline.cli.research.plotting import ContourPlot
from isoline.cli.research.rows import Row, writer_for
from isoline.cli.research.texts import Text, read_texts
from isoline.cli.terminal import complain
from isoline.languages.catalog import feature_contour
from isoline.languages.feature_sets import SETS, choose
from isoline.project.searching import STDIN, Problem
from isoline.scoring.disk_cache import DiskCache

_PLACE_HEADINGS = {
    "text": ["name"],
    "sentence": ["name", "sentence", "text"],
    "window": ["name", "first_sentence", "last_sentence"],
}
_DECIMALS = 6


def run(
    paths: list[Path],
    wanted: list[str] | None,
    per: str,
    flags: Mapping[str, Any],
    output: Path | None,
    plot_path: Path | None,
    text_column: str | None,
    cache: DiskCache | None,
) -> int:
    if "window" in flags and per != "window" and not plot_path:
        raise InputError("--window needs --per window or --plot")
    if output and output.exists() and any(p.exists() and output.samefile(p) for p in paths):
        raise InputError(f"{output} is one of the inputs; choose another name for the results")
    batch, sources = Run(), set(paths) & {STDIN}
    write = writer_for(output, _are_own_headings, sources)
    texts = read_texts(batch, paths, flags, text_column, cache)
    # One table has one set of columns, so the first text that can be read decides the language.
    opening = _up_to_first_read(texts)
    language = opening[-1][1].language if opening else ENGLISH
    columns = choose(wanted or ["all"], language)
    plot = ContourPlot(plot_path, list(columns)) if plot_path else None
    names = tuple(columns.values())

    def rows() -> Iterator[Row]:
        for text, essay in chain(opening, texts):
            sources.add(text.file)
            n_sentences = len(essay.sentences) + essay.n_unread
            if essay.language != language or not _is_mostly_read(essay):
                essay = Essay((), n_sentences)
            if essay.n_unread and not essay.sentences:
                advice = "name its language with --language"
                batch.report(Problem(text.name, f"it is not in {name_of(language)}; {advice}"))
            elif essay.n_unread or not essay.sentences:
                unread = f"{plural(essay.n_unread, 'sentence')} not read as {name_of(language)}"
                complain(f"{text.name}: {unread if essay.n_unread else 'no sentences'}", False)
            yield from _rows(text, essay, names, per)
            if plot:
                width = 1 if per == "sentence" else text.settings.window
                plot.add(text.name, _contours(essay, names, width))

    write([*_PLACE_HEADINGS[per], *columns], rows())
    if plot:
        plot.save(sources)
    return batch.status


def _are_own_headings(headings: Sequence[str]) -> bool:
    """A table that has gained a column of the user's own is theirs."""
    features = {heading for columns in SETS.values() for heading in columns}
    for place in _PLACE_HEADINGS.values():
        rest = headings[len(place) :]
        if headings[: len(place)] == place and rest and features.issuperset(rest):
            return True
    return False


def _up_to_first_read(texts: Iterator[tuple[Text, Essay]]) -> list[tuple[Text, Essay]]:
    opening = []
    for text, essay in texts:
        if essay.parser.missing:
            raise ModelError(essay.parser.missing)
        opening.append((text, essay))
        if essay.sentences and _is_mostly_read(essay):
            break
    return opening


def _is_mostly_read(essay: Essay) -> bool:
    """If not, the few sentences that passed for this language would stand for the whole text."""
    return len(essay.sentences) > essay.n_unread


def _rows(text: Text, essay: Essay, names: tuple[str, ...], per: str) -> Iterator[Row]:
    n_sentences = len(essay.sentences)
    if not n_sentences:
        # The row keeps the table in step with its input; zeros would pass for measurements.
        yield from [[text.name, *[None] * len(names)]] * (per == "text")
        return
    width = min({"text": n_sentences, "sentence": 1}.get(per, text.settings.window), n_sentences)
    for place, values in enumerate(zip(*_contours(essay, names, width), strict=True)):
        places: dict[str, Row] = {
            "sentence": [place + 1, essay.sentences[place][0]],
            "window": [place + 1, place + width],
        }
        yield [text.name, *places.get(per, ()), *(round(value, _DECIMALS) for value in values)]


def _contours(essay: Essay, names: tuple[str, ...], width: int) -> list[list[float]]:
    counts = essay.counts(names)
    return [feature_contour(name, counts, width) for name in names]
