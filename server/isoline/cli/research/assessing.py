"""`lsp assess`."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from isoline.assessment.assessor import assess_with, open_model
from isoline.assessment.result import CAUTION, Assessment
from isoline.base.language_codes import name_of
from isoline.base.wording import plural, tenths
from isoline.cli.documents import Run
from isoline.cli.research import feedback
from isoline.cli.research.rows import print_aligned, print_csv
from isoline.cli.research.texts import read_texts
from isoline.cli.terminal import bold, complain, dim, printable, say, say_wrapped
from isoline.scoring.disk_cache import DiskCache

Results = Sequence[tuple[str, Assessment]]


def run(
    paths: list[Path],
    flags: Mapping[str, str],
    format: str,
    pages: Path | None,
    text_column: str | None,
    cache: DiskCache | None,
) -> int:
    if "model" in flags:
        open_model(Path(flags["model"]))  # A wrong folder fails before any text is read.
    if folder := pages and feedback.destination(pages):
        folder.check()
    batch, results, notices = Run(), [], {CAUTION: None}
    encodings, sheets, sources = [], [], set()
    for text, essay in read_texts(batch, paths, flags, text_column, cache):
        results.append((text.name, result := assess_with(text.settings.model, essay)))
        encodings.append(text.legacy_encoding)
        sheets += [feedback.sheet_of(text.name, essay, result)] if folder else []
        sources.add(text.file)
        terms = result.level and open_model(text.settings.model, essay.language).terms
        notices |= dict.fromkeys(filter(None, [terms, result.warning]))
    if folder and sheets:
        feedback.write_pages(folder, sheets, notices, sources)
    if format == "json":
        texts = [
            {"name": name, **asdict(result), **({"encoding": encoding} if encoding else {})}
            for (name, result), encoding in zip(results, encodings, strict=True)
        ]
        print(json.dumps({"schema": 1, "texts": texts}))
    elif format == "csv":
        _print_csv(results)
    elif len(results) == 1:
        _print_one(*results[0])
    elif results:
        _print_table(results)
        _print_common_errors([result for _, result in results])
    if folder and sheets:
        written = f"wrote {plural(len(sheets), 'page')}; open {folder.path / feedback.INDEX}"
        complain(written, is_error=False)
    for notice in notices if results else ():
        complain(notice, is_error=False)
    return batch.status


def _print_one(name: str, result: Assessment) -> None:
    if result.score is None:
        say(f"{bold(name)}  no level: {result.unrated_because}")
    else:
        details = f"score {tenths(result.score)} · likely {result.likely} · {_size(result)}"
        say(f"{bold(str(result.level))} {bold(name)}  {dim(details)}")
    if result.traits:
        say("\nTraits, from 1 to 5")
        print_aligned([[f"  {printable(trait)}", f"{x:.1f}"] for trait, x in result.traits.items()])
    for heading, remarks in (("Strengths", result.strengths), ("To work on", result.weaknesses)):
        if remarks:
            say(f"\n{heading}")
        for remark in remarks:
            say_wrapped(remark, "  - ", "    ")
    if result.errors:
        say("\nErrors")
    for error in result.errors:
        say_wrapped(f"{error.change} ({error.kind}). {error.message}", "  - ", "    ")


def _print_common_errors(results: Sequence[Assessment]) -> None:
    rows = [
        [row.heading, str(row.n_writers), str(row.n_errors), ", ".join(row.examples[:2])]
        for row in feedback.common_errors(results)
    ]
    if rows:
        say("")
        print_aligned([["Commonest errors", "Writers", "Marks", "Examples"], *rows])


def _print_table(results: Results) -> None:
    traits = _traits(results)
    rows = [["Text", "Level", "Score", "Likely", "Words", *map(str.capitalize, traits), "Note"]]
    for name, result in results:
        score = "" if result.score is None else tenths(result.score)
        values = [str(result.traits.get(trait, "")) for trait in traits]
        note = _note(result) or re.split("(?::|, such as) “", "".join(result.weaknesses[:1]))[0]
        rows.append([name, result.level or "--", score, result.likely, str(result.words)])
        rows[-1] += [*values, note.rstrip(".")]
    print_aligned(rows)


def _print_csv(results: Results) -> None:
    traits = _traits(results)
    headings = ["name", "level", "score", "lowest", "highest", "words", *traits]
    rows = (
        [
            *(name, r.level, r.score, *(r.level_range or ("", "")), r.words),
            *map(r.traits.get, traits),
            *(" ".join(r.strengths), " ".join(r.weaknesses), _note(r), r.model),
            len(r.errors),
        ]
        for name, r in results
    )
    print_csv([*headings, "strengths", "weaknesses", "note", "model", "errors"], rows)


def _traits(results: Results) -> list[str]:
    return list(dict.fromkeys(trait for _, result in results for trait in result.traits))


def _size(result: Assessment) -> str:
    return ", ".join(filter(None, [plural(result.words, "word"), _note(result)]))


def _note(result: Assessment) -> str:
    if result.unrated_because or not result.unread_sentences:
        return result.unrated_because or ""
    return f"{plural(result.unread_sentences, 'sentence')} not read as {name_of(result.language)}"
