"""`lsp fix`."""

import difflib
import os
import re
import string
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from isoline.advice.fixing import Fix, take_first
from isoline.advice.judging import Policy
from isoline.base.errors import InputError, IsolineError
from isoline.base.outputs import OutputError, edit_file
from isoline.base.wording import plural, signed
from isoline.cli.documents import Run, document_for
from isoline.cli.encodings import note_encoding
from isoline.cli.fixer import Fixer
from isoline.cli.progress import hide_progress, show_detail, tracked
from isoline.cli.reviewing import Reviewer
from isoline.cli.terminal import complain, printable, say
from isoline.engine.deltas import Revision
from isoline.languages.raters import Raters
from isoline.project.discovery import Source
from isoline.project.searching import STDIN
from isoline.prose.files import read_source
from isoline.scoring.disk_cache import DiskCache

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_SAFE_IN_NAME = f"{string.ascii_letters}{string.digits} ./_-"
_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def run(
    paths: list[Path],
    flags: Mapping[str, Any],
    policy: Policy,
    write: bool,
    cache: DiskCache | None,
    fixer: Fixer,
) -> int:
    if (write or policy.is_attended) and STDIN in paths:
        option = "--review" if policy.is_attended else "--write"
        raise IsolineError(f"{option} needs files, not standard input")
    if fixer.needs_a_reader and write and not policy.is_attended:
        raise IsolineError(
            "a model's rewrites can change the meaning, so --write does not make them unread; "
            "use --review, or read the patch and apply it"
        )
    raters, batch = Raters(cache), Run()
    for source in tracked(batch.sources(paths, flags), "Rewriting", "files"):
        note_encoding(source.name, source.file.legacy_encoding)
        reviewer = Reviewer(source) if policy.is_attended else None
        with batch.working_on(source):
            show_detail(printable(source.name))
            document, choose = document_for(raters, source), reviewer or take_first
            result = fixer.fix(document, source, policy, choose)
            hide_progress()
            if result.rewrites:
                _deliver(source, result, write, policy.is_attended)
            if not fixer.interruption(reviewer):
                fixer.say_what_is_left(source, result)
        if interruption := fixer.interruption(reviewer):
            raise interruption
        if reviewer and reviewer.has_quit:
            break
    return batch.status


def _deliver(source: Source, result: Fix, write: bool, is_reviewed: bool) -> None:
    text = result.after.analysis.text
    try:
        if write or is_reviewed:
            _save(source, text)
    except InputError:
        if is_reviewed:
            _print_diff(source, text)  # The writer's choices must not be lost.
        raise
    if not is_reviewed:
        _print_diff(source, text)
    complain(f"{source.name}: {_outcome(result, write or is_reviewed)}", is_error=False)


def _save(source: Source, text: str) -> None:
    content = source.file.encode(text)
    if read_source(source.path).text != source.file.text:
        raise InputError("changed while it was being rewritten, so it was left alone")
    try:
        edit_file(source.path, content)
    except OutputError as error:
        raise InputError(error.reason) from error


def _print_diff(source: Source, text: str) -> None:
    path = source.path
    path = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    old_name, new_name = (_patch_name(f"{side}/{path.as_posix().lstrip('/')}") for side in "ab")
    # To a tool that applies the patch, the mark is part of the first line.
    mark = "\ufeff" if source.file.byte_order_mark else ""
    old, new = (_LINE.findall(mark + version) for version in (source.file.text, text))
    for line in difflib.unified_diff(old, new, old_name, new_name):
        if sys.stdout.isatty():
            shown = printable(line.rstrip("\r\n").expandtabs())
            say(click.style(shown, fg=_COLOURS.get(line[0])))
        else:
            ending = "" if line.endswith("\n") else "\n\\ No newline at end of file\n"
            sys.stdout.buffer.write((line + ending).encode("utf-8", "replace"))
    sys.stdout.flush()


def _patch_name(name: str) -> str:
    """As Git writes it, which GNU patch reads too."""
    if not name.isprintable() or "##[" in name or set(name) & set('"\\') or name.endswith(" "):
        escaped = (chr(b) if chr(b) in _SAFE_IN_NAME else f"\\{b:03o}" for b in os.fsencode(name))
        return f'"{"".join(escaped)}"'
    return name + "\t" * (" " in name)  # Without the tab, the name would end at its first space.


def _outcome(result: Fix, written: bool) -> str:
    left = f"{plural(len(result.after.hard), 'sentence')} above {result.after.named_target}"
    overall = Revision(result.before.analysis, result.after.analysis).overall
    # A document's score does not fall while its hardest sentence holds it up.
    is_held = overall and signed(overall.delta) == signed(0)
    change = f"the text is still {result.after.analysis.level}" if is_held else overall
    is_a_models = any(rewrite.draft.kind == "sentence" for rewrite in result.rewrites)
    how = "--review makes" if is_a_models else "--write makes"
    how = "-o tracks" if result.after.analysis.format.name == "docx" else how
    done = "made" if written else f"on offer ({how} them)"
    return f"{plural(len(result.rewrites), 'rewrite')} {done}: {change}, leaving {left}"
