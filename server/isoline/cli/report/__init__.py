"""`lsp report`."""

import base64
import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from isoline.base.errors import IsolineError
from isoline.base.levels import Level
from isoline.base.outputs import Kind, OutputFile
from isoline.base.templates import templates_of
from isoline.base.wording import percent, plural
from isoline.cli.documents import Run
from isoline.cli.encodings import note_encoding
from isoline.cli.progress import show_detail, tracked
from isoline.cli.report.advice import begin_advice
from isoline.cli.report.content import Article, article_of
from isoline.cli.terminal import bold, printable, say
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.project.config import absolute
from isoline.project.discovery import Source
from isoline.project.links import refuse_stray_link
from isoline.project.local import local_raters
from isoline.project.processes import Pool
from isoline.project.searching import STDIN

_SIGNATURE = b'<meta name="generator" content="Isoline'
_BY_DEFAULT = click.core.ParameterSource.DEFAULT


def run(
    paths: list[Path], flags: Mapping[str, Any], output: Path, use_cache: bool, n_jobs: int | None
) -> int:
    is_named = click.get_current_context().get_parameter_source("output") != _BY_DEFAULT
    file = OutputFile(output, Kind("a report", _is_report), None if is_named else refuse_stray_link)
    file.check()
    batch = Run()
    found = list(batch.sources(paths, flags, lambda path: absolute(path) != absolute(output)))
    sources = [STDIN] * (STDIN in paths)
    for source in found:
        sources += [source.path, *filter(None, [source.settings.reader])]
        note_encoding(source.name, source.file.legacy_encoding)
    with Pool(n_jobs) as pool:
        raters = local_raters(pool, use_cache)
        articles = list(_articles(batch, raters, pool, batch.reviews(raters, found)))
    if not articles:
        raise IsolineError("there is no document to report on")
    articles.sort(key=lambda article: -(article.score or 0))
    page = _render(articles=articles, errors=batch.errors, model=raters.english.name)
    file.write(page.encode(errors="replace"), sources)
    say(f"Wrote {bold(str(output))}, with {plural(len(articles), 'document')}.")
    return batch.status


def _articles(
    batch: Run, raters: Raters, pool: Pool, reviews: list[tuple[Source, Review]]
) -> Iterator[Article]:
    advice = begin_advice(raters, pool, [review for _, review in reviews])
    for (source, review), get_advice in tracked(
        zip(reviews, advice, strict=True), "Advising", "files", len(reviews)
    ):
        with batch.working_on(source):
            show_detail(printable(source.name))
            yield article_of(source, review, get_advice)


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE in file.read(1024)


def _render(**content: object) -> str:
    environment = templates_of(__name__)
    environment.filters["percent"] = percent
    script = environment.get_template("cards.js").render()
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template("page.html").render(
        script=script, script_hash=script_hash, levels=list(Level), **content
    )
