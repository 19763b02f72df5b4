"""`lsp fix --review`: asks the writer about each offer, as `git add -p` does."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

import click

from isoline.advice.fixing import Stop, Turn
from isoline.advice.judging import Judge, Refusal
from isoline.advice.rewrites import Rewrite
from isoline.advice.rules import never_offer_entry
from isoline.base.errors import IsolineError
from isoline.base.wording import signed
from isoline.cli.progress import hide_progress, show_detail
from isoline.cli.terminal import bold, complain, dim, place, printable, say, say_wrapped
from isoline.project.boundary import project_root
from isoline.project.config import FILE_NAME, absolute, nearest_config
from isoline.project.config_editing import add_to_list
from isoline.project.discovery import Source
from isoline.prose.buffer import Buffer
from isoline.scoring.draft import Draft

_KEYS = {
    "y": "accept this rewrite",
    "n": "skip this sentence",
    "o": "see another rewrite of it",
    "e": "edit this rewrite in your editor",
    "x": "never offer this",
    "d": "write what you accepted, and go on to the next file",
    "q": "write what you accepted, and quit",
    "?": "show this help",
}
_MAX_WIDTH = 100


class Reviewer:
    """Chooses the rewrites of one file, whichever proposer they come from."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._unwanted: set[str] = set()
        self.has_quit = self.was_interrupted = False

    def __call__(self, turn: Turn) -> Rewrite | None:
        try:
            return self._review(turn)
        except KeyboardInterrupt:
            say()
            self.was_interrupted = True
            raise Stop from None

    def _review(self, turn: Turn) -> Rewrite | None:
        show_detail(f"sentence {turn.place} of {turn.n_sentences}")
        offers = self._in_a_circle(turn)
        offer = next(offers, None)
        if offer:
            self._source.file.encode("")  # A file that cannot be written fails before any work.
            self._introduce(turn)
        while offer:
            _show(turn.judge, offer)
            answer = self._ask()
            if answer in "yn":
                return offer if answer == "y" else None
            if answer == "e":
                offer = self._edited(turn.judge, offer)
                continue
            if answer == "x":
                self._never_offer(turn.judge, offer.draft)
            shown, offer = offer, next(offers, None)
            if offer is shown and answer == "o":
                say(dim("There is no other."))
        return None

    def _in_a_circle(self, turn: Turn) -> Iterator[Rewrite]:
        def is_wanted(offer: Rewrite) -> bool:
            return self._unwanted.isdisjoint(_entries(turn.judge, offer.draft))

        seen = []
        for offer in filter(is_wanted, turn.offers):
            seen.append(offer)
            yield offer
        while seen := list(filter(is_wanted, seen)):
            yield from filter(is_wanted, seen)

    def _introduce(self, turn: Turn) -> None:
        hide_progress()
        sentence = turn.judge.sentence
        span = _buffer(turn.judge.review.analysis.text).range(sentence.start, sentence.end)
        again = f", pass {turn.round}" * (turn.round > 1)
        noun = "hard sentence" if turn.judge.review.is_hard[sentence.number] else "sentence"
        count = f"{noun} {turn.place} of {turn.n_sentences}{again}"
        say(f"\n{bold(place(self._source.name, span))}  {dim(count)}")

    def _ask(self) -> str:
        while True:
            answer = self._read(f"Accept [{','.join(_KEYS)}]? ")[:1]
            if answer in ("d", "q"):
                self.has_quit = answer == "q"
                raise Stop
            if answer in _KEYS and answer != "?":
                return answer
            for key, meaning in _KEYS.items():
                say(f"  {key}  {meaning}")

    def _read(self, prompt: str) -> str:
        say(click.style(prompt, fg="blue", bold=True), end_line=False)
        line = sys.stdin.readline()
        if not (line and sys.stdin.isatty()):
            say()
        if not line:
            self.has_quit = True
            raise Stop
        return line.strip().lower()

    def _edited(self, judge: Judge, offer: Rewrite) -> Rewrite:
        old, new = _sources(judge, offer)
        try:
            edited = click.edit(
                new.replace("\r\n", "\n") + "\n", extension=self._source.path.suffix
            )
            if edited is None or not edited.strip():
                return offer
            line_end = "\r\n" if "\r\n" in judge.review.analysis.text else "\n"
            edited = edited.strip().replace("\n", line_end) + new[len(new.rstrip()) :]
            self._source.file.encode(edited)
        except (click.ClickException, IsolineError) as error:
            complain(str(error))
            return offer
        outcome = judge.measure(edited, len(old) - (judge.sentence.end - judge.sentence.start))
        if isinstance(outcome, Refusal):
            complain(f"your edit is not used, because {outcome.message}: {edited}")
            return offer
        return outcome

    def _never_offer(self, judge: Judge, draft: Draft) -> None:
        entries = _entries(judge, draft)
        if len(entries) > 1:
            for number, entry in enumerate(entries, 1):
                say(f"  {number}  {printable(_in_words(entry))}")
            numbers = re.findall(r"\d+", self._read("Never offer which? "))
            entries = [entry for n, entry in enumerate(entries, 1) if str(n) in numbers]
        self._unwanted.update(entries)
        file = absolute(self._source.path)
        config = nearest_config(file)
        path = config.path if config else project_root(file.parent) / FILE_NAME
        for entry in entries:
            try:
                add_to_list(path, "never-offer", entry)
                say(dim(f"No more offers {_in_words(entry)}: see never-offer in {path}."))
            except (IsolineError, OSError) as error:
                complain(f"this holds only for now, since it could not be saved: {error}")


def _entries(judge: Judge, draft: Draft) -> list[str]:
    steps = [step for step in draft.steps or [draft] if step.kind != "edit"]
    return list(dict.fromkeys(never_offer_entry(step, judge.sentence.text) for step in steps))


def _in_words(entry: str) -> str:
    kind = entry.removeprefix("kind:")
    return f"to replace “{entry}”" if kind == entry else f"of the kind “{kind}”"


@lru_cache(maxsize=1)
def _buffer(text: str) -> Buffer:
    return Buffer(text)


def _sources(judge: Judge, offer: Rewrite) -> tuple[str, str]:
    text, sentence = judge.review.analysis.text, judge.sentence
    end = max(sentence.end, offer.end)
    new = text[sentence.start : offer.start] + offer.source + text[offer.end : end]
    return text[sentence.start : end], new


def _show(judge: Judge, offer: Rewrite) -> None:
    hide_progress()
    old, new = _sources(judge, offer)
    is_list = new.count("\n") > old.count("\n") + 1
    old_words = old.split()
    new_words = re.findall(r"\S+|\n", new.strip()) if is_list else new.split()
    same = SequenceMatcher(None, old_words, new_words, autojunk=False).get_matching_blocks()
    _show_words("-", "red", old_words, {m.a + i for m in same for i in range(m.size)})
    _show_words("+", "green", new_words, {m.b + i for m in same for i in range(m.size)})
    gain = offer.gain
    amount = f" ({signed(gain.delta)})" * ("→" in str(gain))
    say_wrapped(f"{offer.title}{amount}", "  ")
    for change in offer.changes:
        say(click.style(f"  But {printable(change.message)}.", fg="yellow"))
    for note in offer.notes:
        say_wrapped(note, "  ")
    if not (offer.draft.is_sure or offer.notes):
        say(dim("  Check the shade of meaning. --write would not make this change."))


def _show_words(sign: str, colour: str, words: Sequence[str], same: set[int]) -> None:
    styled = (
        word if word == "\n" else click.style(printable(word), fg=None if n in same else colour)
        for n, word in enumerate(words)
    )
    width = min(shutil.get_terminal_size().columns, _MAX_WIDTH) - 2
    for paragraph in " ".join(styled).split("\n"):
        lines = _wrapped(paragraph.split(), width)
        for line in lines:
            say(f"{click.style(sign, fg=colour)} {line}".rstrip())


def _wrapped(words: Sequence[str], width: int) -> list[str]:
    """`textwrap` would count the codes for colour."""
    lines = [""]
    for word in words:
        if lines[-1] and len(click.unstyle(f"{lines[-1]} {word}")) > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines
