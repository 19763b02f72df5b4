"""The commands that write a profile."""

import json
import random
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from isoline.base.errors import InputError, IsolineError
from isoline.base.levels import Level, clamp
from isoline.base.typography import standard
from isoline.base.wording import plural, tenths
from isoline.cli.encodings import note_encoding
from isoline.cli.terminal import bold, complain, dim, printable, say
from isoline.project.config import FILE_NAME
from isoline.project.discovery import settings_for
from isoline.reader import importing
from isoline.reader.knowledge import Knowledge, general_vocabulary, load_knowledge
from isoline.reader.profile import Profile, add_observations, as_word, create_profile, record
from isoline.reader.quiz import next_word

NO_READER = f'no reader is set: give --reader PROFILE, or put reader = "PROFILE" in {FILE_NAME}'

_ANSWERS = {"y": True, "yes": True, "n": False, "no": False, "q": None, "quit": None}
_MOST_EXAMPLES = 3


def locate(flag: str | None) -> Path:
    """The profile that a document in this folder would get."""
    settings = settings_for(Path("stdin.md"), {} if flag is None else {"reader": flag})
    if settings.reader is None:
        raise IsolineError(NO_READER)
    return settings.reader


def standing(reader: Knowledge) -> str:
    history = plural(len(reader.memories), "word")
    level = f"{reader.level} ({tenths(clamp(reader.score))})"
    return f"{reader.name} is at {level}, with {history} on record."


def create(path: Path, name: str, level: Level) -> None:
    if not name.strip():
        raise IsolineError("--name cannot be empty")
    create_profile(path, Profile(name.strip(), level))
    setting = f"reader = {json.dumps(path.as_posix(), ensure_ascii=False)}"
    say(
        printable(f"Wrote {path}. To use it, put {setting} in {FILE_NAME}, in place of any target.")
    )


def quiz(path: Path, n_questions: int) -> None:
    """Each answer is saved at once, so stopping early loses nothing."""
    say("Do you know what each word means? Answer y or n, or q to stop.")
    chooser = random.Random()
    for number in range(1, n_questions + 1):
        if (word := next_word(load_knowledge(path), chooser)) is None:
            complain("every quiz word is on record already", is_error=False)
            break
        if (known := _ask(f"{dim(f'{number}/{n_questions}')} {bold(word)}")) is None:
            break
        record(path, [word], known, "quiz")
    say(printable(standing(load_knowledge(path))))


def record_words(path: Path, entries: Sequence[str], known: bool) -> None:
    words = []
    for entry in entries:
        if (word := as_word(entry)) is None:
            raise InputError(f"{entry!r} is not one word; nothing was recorded")
        words.append(word)
    record(path, words, known)
    _note_strangers(words)
    say(printable(standing(load_knowledge(path))))


def import_file(path: Path, file: Path, known: bool | None, columns: importing.Columns) -> None:
    imported = importing.read_practice(file, known, columns, date.today())
    note_encoding(str(file), imported.legacy_encoding)
    for note in imported.notes:
        complain(f"{file}: {note}", is_error=False)
    n_added = add_observations(path, imported.new_to, [file])
    if n_added < len(imported.observations) and not imported.is_dated:
        advice = "to count the same answers again, give them a date column"
        complain(f"{file} repeats an earlier import; {advice}", is_error=False)
    if imported.skipped:
        complain(f"skipped, as not one word: {_some(imported.skipped)}", is_error=False)
    _note_strangers([observation.word for observation in imported.observations])
    n_known = sum(observation.known for observation in imported.observations)
    n_missed = len(imported.observations) - n_known
    say(f"Read {n_known:,} known and {n_missed:,} missed; {n_added:,} new to the profile.")
    say(printable(standing(load_knowledge(path))))


def _ask(question: str) -> bool | None:
    """None to stop. The answers may come from a pipe."""
    while True:
        say(f"{question}? ", end_line=False)
        line = sys.stdin.readline()
        if not (line and sys.stdin.isatty()):
            say(printable(line.strip()))
        if (answer := line.strip().lower()) in _ANSWERS or not line:
            return _ANSWERS.get(answer)
        say("Answer y, n or q.")


def _note_strangers(words: Sequence[str]) -> None:
    if strangers := [word for word in words if not general_vocabulary().zipf(standard(word))]:
        complain(f"kept, but not in the English word list: {_some(strangers)}", is_error=False)


def _some(entries: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(entries))
    n_more = len(distinct) - _MOST_EXAMPLES
    shown = ", ".join(repr(entry[:40]) for entry in distinct[:_MOST_EXAMPLES])
    return shown + f" and {n_more:,} more" * (n_more > 0)
