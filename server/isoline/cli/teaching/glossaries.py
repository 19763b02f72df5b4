"""`lsp glossary`, which is also `lsp reader glossary`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from isoline.advice.glossary import Entry, Glossary, glossary_of
from isoline.advice.handout import HANDOUTS, Heading, numbered
from isoline.base.errors import InputError, IsolineError
from isoline.base.outputs import Kind, OutputFile
from isoline.base.wording import percent, plural, should_know
from isoline.cli.documents import read_one, review_of
from isoline.cli.encodings import note_encoding
from isoline.cli.summaries import omissions
from isoline.cli.terminal import bold, coloured_level, complain, dim, printable, say, say_wrapped
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.project.discovery import Source
from isoline.project.searching import STDIN
from isoline.scoring.disk_cache import DiskCache

_BY_SUFFIX = {".html": "html", ".htm": "html", ".csv": "csv"}


def run(
    path: Path,
    flags: Mapping[str, Any],
    top: int | None,
    format: str | None,
    output: Path | None,
    cache: DiskCache | None,
) -> None:
    format = format or (_BY_SUFFIX.get(output.suffix.lower(), "") if output else "text")
    file = _open_output(output, format) if output else None
    source = read_one(path, flags)
    note_encoding(source.name, source.file.legacy_encoding)
    review = review_of(Raters(cache), source)
    glossary, omitted = glossary_of(review, top), omissions(review.unrated, {})
    if format == "text":
        return _show(source.name, glossary, omitted)
    if format == "json":
        return print(json.dumps(_described(source, review, glossary)))
    if omitted:
        complain(f"{source.name}: not analysed: {omitted}", is_error=False)
    if glossary.known_share is None:
        raise InputError(f"{source.name}: no sentence to grade, so there is no glossary")
    heading = Heading.of(review, source.path.stem)
    content = HANDOUTS[format].write(glossary, heading).encode(errors="replace")
    if file is None:
        return click.echo(content, nl=False)
    sources = [STDIN if path == STDIN else source.path, *filter(None, [source.settings.reader])]
    file.write(content, sources)
    say(f"Wrote {bold(str(output))}, with {plural(len(glossary.in_text_order()), 'item')}.")


def _open_output(path: Path, format: str) -> OutputFile:
    if format not in HANDOUTS:
        raise IsolineError(f"{path}: give --format html, csv or anki, or end it in .html or .csv")

    def is_glossary(existing: Path) -> bool:
        with existing.open("rb") as file:
            return HANDOUTS[format].signature.encode() in file.read(256)

    file = OutputFile(path, Kind(f"a glossary in the {format} format", is_glossary))
    file.check()
    return file


def _described(source: Source, review: Review, glossary: Glossary) -> dict[str, Any]:
    reader, encoding = review.settings.knowledge, source.file.legacy_encoding
    return {
        "schema": 1,
        "reader": {"name": reader.name, "level": reader.level} if reader else None,
        "target": review.target,
        "hsk_target": review.hsk_target,
        "path": source.name,
        "known_share": glossary.known_share,
        "words": [entry.described() for entry in glossary.words],
        "phrases": [entry.described() for entry in glossary.phrases],
        "unrated": review.unrated,
        **({"encoding": encoding} if encoding else {}),
    }


def _show(name: str, glossary: Glossary, omitted: str) -> None:
    if glossary.known_share is None:
        say(f"{bold(name)}  no sentence to grade")
    else:
        known = printable(should_know(glossary.readers, glossary.known_share))
        say(f"{bold(name)}  {known}; {plural(glossary.n_words_to_teach, 'word')} to teach")
    if omitted:
        say_wrapped(f"Not analysed: {omitted}.", "   ")
    for rank, entry in enumerate(glossary.words, 1):
        _show_entry(f"{rank:>2}.", entry)
    if glossary.phrases:
        say(f"\n{bold('Idioms and phrasal verbs')}")
    for entry in glossary.phrases:
        _show_entry("  •", entry)


def _show_entry(mark: str, entry: Entry) -> None:
    gloss, uses = entry.gloss, plural(entry.uses, "use")
    if entry.known_share is not None:
        uses += f"; brings the share to {percent(entry.known_share)}"
    parts = bold(entry.word), gloss.pronunciation, coloured_level(entry.level), entry.grade
    say(f"\n{mark} {'  '.join(filter(None, parts))}  {dim(uses)}")
    say_wrapped(
        ": ".join(filter(None, [gloss.part_of_speech, numbered(gloss.definitions)])), "    "
    )
    say_wrapped(str(entry.example), "    │ ")
