"""`lsp features`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from isoline.assessment.essays import Essay
from isoline.base.errors import InputError, ModelError
from isoline.base.language_codes import ENGLISH, name_of
from isoline.base.wording import plural
from isoline.cli.documents import Run
from isoline.cli.research.grouping import group
from isoline.cli.research.plotting import ContourPlot
from isoline.cli.research.rows import Row, writer_for
from isoline.cli.research.texts import TEXT_COLUMN, Text, find_texts, parse_texts
from isoline.cli.terminal import complain
from isoline.languages.catalog import feature_contour
from isoline.languages.feature_sets import SETS, choose
from isoline.project.searching import STDIN, Problem
from isoline.research.columns import OtherColumns
from isoline.research.levels import Scheme
from isoline.scoring.disk_cache import DiskCache

_PLACE_HEADINGS = {
    "text": ["name"],
    "sentence": ["name", "sentence", "text"],
    "window": ["name", "first_sentence", "last_sentence"],
}
_FEATURE_HEADINGS = {heading for columns in SETS.values() for heading in columns}
_DECIMALS = 6


class Plotting(NamedTuple):
    path: Path | None
    label_column: str | None
    scheme: Scheme


def run(
    paths: list[Path],
    wanted: Sequence[str],
    per: str,
    flags: Mapping[str, Any],
    output: Path | None,
    plotting: Plotting,
    text_column: str | None,
    cache: DiskCache | None,
) -> int:
    if "window" in flags and per != "window" and not plotting.path:
        raise InputError("--window needs --per window or --plot")
    if (plotting.label_column or any(plotting.scheme)) and not plotting.path:
        raise InputError("--label-column, --levels, --merge and --drop need --plot")
    if output and output.exists() and any(p.exists() and output.samefile(p) for p in paths):
        raise InputError(f"{output} is one of the inputs; choose another name for the results")
    batch = Run()
    texts = list(find_texts(batch, paths, flags, text_column))
    sources = {text.file for text in texts} | (set(paths) & {STDIN})
    reserved = chain(_FEATURE_HEADINGS, *_PLACE_HEADINGS.values())
    others = OtherColumns((t.record for t in texts), text_column or TEXT_COLUMN, reserved)
    write = writer_for(output, "features", partial(_are_own_headings, others), sources)
    # One table has one set of columns, so the first text that can be read decides the language.
    opening = _up_to_first_read(parsed := parse_texts(texts, cache))
    language = opening[-1][1].language if opening else ENGLISH
    columns = choose(wanted or ["all"], language)
    names = tuple(columns.values())
    plot = None
    if plotting.path:
        levels, lines = group(texts, plotting.label_column, plotting.scheme)
        plot = ContourPlot(plotting.path, columns, levels)

    def rows() -> Iterator[Row]:
        for number, (text, read) in enumerate(chain(opening, parsed)):
            essay = _in_language(batch, text, read, language)
            yield from _rows(text, essay, names, per, others.cells(text.record))
            if plot and essay.sentences and (line := lines[number]):
                width = 1 if per == "sentence" else text.settings.window
                plot.add(line, _contours(essay, names, width), width)

    write([*_PLACE_HEADINGS[per], *others.headings, *columns], rows())
    if plot:
        plot.save(sources)
    return batch.status


def _in_language(batch: Run, text: Text, essay: Essay, language: str) -> Essay:
    """What can be measured. The user is told of the rest."""
    if essay.language != language or not _is_mostly_read(essay):
        essay = Essay((), len(essay.sentences) + essay.n_unread)
    if essay.n_unread and not essay.sentences:
        advice = "name its language with --language"
        batch.report(Problem(text.name, f"it is not in {name_of(language)}; {advice}"))
    elif essay.n_unread or not essay.sentences:
        unread = f"{plural(essay.n_unread, 'sentence')} not read as {name_of(language)}"
        complain(f"{text.name}: {unread if essay.n_unread else 'no sentences'}", False)
    return essay


def _are_own_headings(others: OtherColumns, headings: Sequence[str]) -> bool:
    """A table that has gained a column which the corpus lacks is the user's own."""
    for place in _PLACE_HEADINGS.values():
        rest = others.after(headings[len(place) :])
        if headings[: len(place)] == place and rest and _FEATURE_HEADINGS.issuperset(rest):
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


def _rows(text: Text, essay: Essay, names: tuple[str, ...], per: str, others: Row) -> Iterator[Row]:
    n_sentences = len(essay.sentences)
    if not n_sentences:
        # The row keeps the table in step with its input; zeros would pass for measurements.
        yield from [[text.name, *others, *[None] * len(names)]] * (per == "text")
        return
    width = min({"text": n_sentences, "sentence": 1}.get(per, text.settings.window), n_sentences)
    for place, values in enumerate(zip(*_contours(essay, names, width), strict=True)):
        places: dict[str, Row] = {
            "sentence": [place + 1, essay.sentences[place][0]],
            "window": [place + 1, place + width],
        }
        rounded = (round(value, _DECIMALS) for value in values)
        yield [text.name, *places.get(per, ()), *others, *rounded]


def _contours(essay: Essay, names: tuple[str, ...], width: int) -> list[list[float]]:
    counts = essay.counts(names)
    return [feature_contour(name, counts, width) for name in names]
