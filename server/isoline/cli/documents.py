"""Reading and analysing documents, for the commands that work on them one at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from isoline.base.errors import InputError, ModelError
from isoline.cli.progress import meter
from isoline.cli.terminal import complain, note_once
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.project.discovery import Source, load_source, read_sources
from isoline.project.searching import STDIN, Problem
from isoline.scoring.rating import Rating


def read_one(path: Path, flags: Mapping[str, Any]) -> Source:
    try:
        return load_source(Path("stdin.md") if path == STDIN else path, flags, path == STDIN)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def document_for(raters: Raters, source: Source) -> Document:
    return Document(raters, source.format, source.settings.audience)


def review_of(raters: Raters, source: Source) -> Review:
    return _review(source, document_for(raters, source), None)


def _review(source: Source, document: Document, rated: Mapping[str, Rating] | None) -> Review:
    review = Review(document.analyse(source.file.text, rated=rated), source.settings)
    for message, _ in review.problems:
        complain(f"{source.name}: {message}", is_error=False)
    for notice in review.analysis.notices:
        note_once(notice)
    return review


class Run:
    """Goes through many documents, reporting those that fail and carrying on."""

    def __init__(self) -> None:
        self.errors: list[Problem] = []

    @property
    def status(self) -> int:
        return 2 if self.errors else 0

    def sources(
        self,
        paths: Iterable[Path],
        flags: Mapping[str, Any],
        is_wanted: Callable[[Path], bool] | None = None,
    ) -> Iterator[Source]:
        for source in read_sources(paths, flags, is_wanted=is_wanted):
            if isinstance(source, Problem):
                self.report(source)
            else:
                yield source

    def reviews(self, raters: Raters, sources: Iterable[Source]) -> list[tuple[Source, Review]]:
        """Their sentences are rated together, so that workers can share short documents too."""
        prepared, sentences, reviews = [], [], []
        for source in sources:
            with self.working_on(source):
                document = document_for(raters, source)
                sentences += document.prepare(source.file.text)
                prepared.append((source, document))
        with meter("Grading", " sentences", in_logs=False) as raters.english.on_progress:
            rated = raters.english.rate(sentences)
        raters.english.on_progress = None
        for source, document in prepared:
            with self.working_on(source):
                reviews.append((source, _review(source, document, rated)))
        return reviews

    @contextmanager
    def working_on(self, source: Source) -> Iterator[None]:
        try:
            yield
        except (ModelError, OSError):
            raise  # These would fail every other document too.
        except Exception as error:
            self.report(Problem.from_error(source.name, error))

    def report(self, problem: Problem) -> None:
        complain(f"{problem.path}: {problem.message}", problem.is_error)
        if problem.is_error:
            self.errors.append(problem)
