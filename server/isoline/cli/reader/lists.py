"""`lsp reader review`."""

import json
from pathlib import Path

from isoline.base.wording import plural
from isoline.cli.reader.profiles import standing
from isoline.cli.terminal import bold, coloured_level, dim, printable, say
from isoline.reader.knowledge import load_knowledge
from isoline.reader.revising import words_to_review


def review(path: Path, top: int, format: str) -> None:
    reader = load_knowledge(path)
    due = words_to_review(reader)
    if format == "json":
        described = {"name": reader.name, "level": reader.level}
        words = [word._asdict() for word in due[:top]]
        print(json.dumps({"schema": 1, "reader": described, "words": words}, default=str))
        return
    say(printable(standing(reader)))
    say(f"{plural(len(due), 'word')} to review" + (":" if due else "."))
    for word in due[:top]:
        last = dim(f"last {'known' if word.was_known else 'missed'} on {word.last_seen}")
        chance = f"{word.chance:>4.0%} likely to be known"
        say(f"  {bold(f'{word.word:<18}')} {coloured_level(word.level)} {chance}  {last}")
