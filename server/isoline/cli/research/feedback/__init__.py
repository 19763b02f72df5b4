"""`lsp assess --pages`: a page to print for each learner, and one for their teacher."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from isoline.assessment.essays import Essay
from isoline.assessment.marking import Marked, mark
from isoline.assessment.result import Assessment, LearnerError
from isoline.assessment.weaknesses import by_kind, examples, heading
from isoline.base.outputs import Kind, OutputFolder, Sources, visible_files
from isoline.base.templates import templates_of
from isoline.languages.en.mistakes.mistake import Mistake
from isoline.prose.model import PLACEHOLDER

INDEX = "index.html"
_SIGNATURE = b'<meta name="generator" content="Isoline feedback'
_LONGEST_NAME = 50
_RESERVED = ("index", "con", "prn", "aux", "nul")
"""Ours, and the names of devices on Windows."""


class Paragraph(NamedTuple):
    is_heading: bool
    pieces: list[tuple[str, Mistake | None]]


class Sheet(NamedTuple):
    name: str
    result: Assessment
    paragraphs: list[Paragraph]


class CommonError(NamedTuple):
    heading: str
    n_writers: int
    n_errors: int
    examples: list[str]


def destination(folder: Path) -> OutputFolder:
    return OutputFolder(folder, Kind("feedback pages", _holds_only_pages))


def sheet_of(name: str, essay: Essay, result: Assessment) -> Sheet:
    placed = [
        (found.start, Paragraph(True, [(found.text, None)]))
        for found in (essay.analysis.headings if essay.analysis else ())
    ]
    for _, block in groupby(mark(essay), lambda one: one.sentence.block):
        sentences = list(block)
        pieces = [piece for one in sentences for piece in _pieces(one)]
        placed.append((sentences[0].sentence.start, Paragraph(False, pieces)))
    return Sheet(name, result, [paragraph for _, paragraph in sorted(placed, key=lambda p: p[0])])


def common_errors(results: Sequence[Assessment]) -> list[CommonError]:
    """The kind that the most writers get wrong comes first."""
    rows = [
        CommonError(
            heading(kind),
            sum(any(error.kind == kind for error in result.errors) for result in results),
            len(errors),
            examples(errors),
        )
        for kind, errors in by_kind(e for result in results for e in result.errors).items()
    ]
    return sorted(rows, key=lambda row: (-row.n_writers, -row.n_errors))


def write_pages(
    folder: OutputFolder, sheets: Sequence[Sheet], notices: Iterable[str], sources: Sources
) -> None:
    environment = templates_of(__name__)
    environment.filters["title_of"] = _title
    environment.globals["notices"] = list(notices)
    files = _file_names(sheet.name for sheet in sheets)
    learner, whole_class = map(environment.get_template, ("learner.html", "class.html"))
    with folder.drafting(sources) as draft:
        for file, sheet in zip(files, sheets, strict=True):
            page = learner.render(sheet=sheet, explained=_explained(sheet.result.errors))
            (draft / file).write_bytes(page.encode(errors="replace"))
        page = whole_class.render(
            rows=list(zip(files, sheets, strict=True)),
            common=common_errors([sheet.result for sheet in sheets]),
        )
        (draft / INDEX).write_bytes(page.encode(errors="replace"))


def _pieces(marked: Marked) -> Iterator[tuple[str, Mistake | None]]:
    sentence, reached = marked.sentence, 0

    def in_source(match: re.Match[str]) -> str:
        return sentence.chunk.source[slice(*sentence.prose.source_span(*match.span()))]

    def shown(start: int, end: int) -> str:
        """With the code or the address that each placeholder stands for."""
        parts = re.compile(rf"\b({PLACEHOLDER})\b|.").finditer(sentence.text, start, end)
        return "".join(in_source(part) if part[1] else part[0] for part in parts)

    for mistake in marked.found.marks:
        yield shown(reached, mistake.start), None
        yield shown(mistake.start, mistake.end), mistake
        reached = mistake.end
    yield shown(reached, len(sentence.text)) + " ", None


def _explained(errors: Iterable[LearnerError]) -> dict[str, dict[str, list[str]]]:
    """Under each heading, every reason with its errors."""
    explained: dict[str, dict[str, list[str]]] = {}
    for kind, some in by_kind(errors).items():
        reasons = explained[heading(kind)] = defaultdict(list)
        for error in some:
            reasons[error.message] += [error.change] * (error.change not in reasons[error.message])
    return explained


def _title(name: str) -> str:
    """A file's name without its folder and suffix. An id from a table stays whole."""
    return PurePosixPath(name).stem if re.search(r"\.[a-z]{2,8}$", name) else name


def _file_names(names: Iterable[str]) -> list[str]:
    taken, files = set(_RESERVED), []
    for name in names:
        stem = re.sub(r"\W+", "-", _title(name))[-_LONGEST_NAME:].strip("-") or "text"
        numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        free = next(one for one in numbered if one.casefold() not in taken)
        taken.add(free.casefold())
        files.append(f"{free}.html")
    return files


def _holds_only_pages(folder: Path) -> bool:
    def is_page(path: Path) -> bool:
        with path.open("rb") as file:
            return _SIGNATURE in file.read(1024)

    return all(map(is_page, visible_files(folder)))
