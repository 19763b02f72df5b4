"""`lsp reader review` and `lsp reader glossary`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from isoline.base.errors import IsolineError
from isoline.base.knowledge import Knowledge
from isoline.base.wording import percent, plural, should_know
from isoline.cli.encodings import note_encoding
from isoline.cli.reader.profiles import NO_READER, standing
from isoline.cli.summaries import omissions
from isoline.cli.terminal import bold, coloured_level, dim, printable, say, say_wrapped
from isoline.reader.knowledge import load_knowledge
from isoline.reader.revising import words_to_review

if TYPE_CHECKING:
    from isoline.scoring.disk_cache import DiskCache


def review(path: Path, top: int, format: str) -> None:
    reader = load_knowledge(path)
    due = words_to_review(reader)
    if format == "json":
        _print_json(reader, words=[word._asdict() for word in due[:top]])
        return
    say(printable(standing(reader)))
    say(f"{plural(len(due), 'word')} to review" + (":" if due else "."))
    for word in due[:top]:
        last = dim(f"last {'known' if word.was_known else 'missed'} on {word.last_seen}")
        chance = f"{word.chance:>4.0%} likely to be known"
        say(f"  {bold(f'{word.word:<18}')} {coloured_level(word.level)} {chance}  {last}")


def show_glossary(
    path: Path, flags: Mapping[str, Any], top: int, format: str, cache: "DiskCache | None"
) -> None:
    from isoline.advice.glossary import glossary
    from isoline.cli.documents import read_one, review_of
    from isoline.languages.raters import Raters

    source, raters = read_one(path, flags), Raters(cache)
    if (reader := source.settings.knowledge) is None:
        raise IsolineError(NO_READER)
    note_encoding(source.name, encoding := source.file.legacy_encoding)
    reviewed = review_of(raters, source)
    entries = glossary(reviewed.analysis, reader, raters.english.vocabulary)
    share = reviewed.analysis.known_share
    if format == "json":
        words = [entry._asdict() for entry in entries[:top]]
        guessed = {"encoding": encoding} if encoding else {}
        _print_json(reader, path=source.name, known_share=share, words=words, **guessed)
        return
    if share is None:
        say(f"{bold(source.name)}  no sentence to grade")
    else:
        to_teach = f"{plural(len(entries), 'word')} to teach"
        say(f"{bold(source.name)}  {printable(should_know(reader.name, share))}; {to_teach}")
    if omitted := omissions(reviewed.unrated, {}):
        say_wrapped(f"Not analysed: {omitted}.", "   ")
    for rank, entry in enumerate(entries[:top], 1):
        gain = dim(f"{plural(entry.uses, 'use')}; brings the share to {percent(entry.known_share)}")
        say(f"\n{rank:>2}. {bold(entry.word)}  {coloured_level(entry.level)}  {gain}")
        say_wrapped(entry.example, "    │ ")


def _print_json(reader: Knowledge, **fields: Any) -> None:
    described = {"name": reader.name, "level": reader.level}
    print(json.dumps({"schema": 1, "reader": described, **fields}, default=str))
