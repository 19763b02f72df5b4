"""`lsp profile`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from isoline.advice.text_profile import Found, TextProfile, describe_profile, profile_of
from isoline.base.errors import IsolineError
from isoline.base.wording import beside, percent, plural, tenths
from isoline.cli.documents import Run, review_of
from isoline.cli.encodings import note_encoding
from isoline.cli.progress import tracked
from isoline.cli.summaries import omissions
from isoline.cli.terminal import bold, coloured_level, dim, printable, say, say_wrapped
from isoline.languages.raters import Raters
from isoline.prose.buffer import Buffer
from isoline.scoring.disk_cache import DiskCache

_BAR = 20


class _Text(NamedTuple):
    name: str
    profile: TextProfile
    omitted: str
    described: dict[str, Any]


def run(paths: list[Path], flags: Mapping[str, Any], format: str, cache: DiskCache | None) -> int:
    raters, batch, texts = Raters(cache), Run(), []
    for source in tracked(batch.sources(paths, flags), "Reading", "files"):
        note_encoding(source.name, source.file.legacy_encoding)
        with batch.working_on(source):
            review = review_of(raters, source)
            profile = profile_of(review)
            described = describe_profile(profile, Buffer(review.analysis.text))
            described = {"path": source.name, **described, "unrated": review.unrated}
            texts.append(_Text(source.name, profile, omissions(review.unrated, {}), described))
    if not texts and not batch.errors:
        raise IsolineError("there is no document to profile")
    texts.sort(key=lambda text: (text.profile.score is None, text.profile.score))
    if format == "json":
        errors = [{"path": error.path, "message": error.message} for error in batch.errors]
        print(json.dumps({"schema": 1, "files": [t.described for t in texts], "errors": errors}))
    elif len(texts) == 1:
        _show(texts[0])
    elif texts:
        _tabulate(texts)
    return batch.status


def _show(text: _Text) -> None:
    profile = text.profile
    score = "" if profile.score is None else tenths(profile.score)
    say(f"{bold(text.name)}  {coloured_level(profile.level)} {score}{beside(profile.hsk)}".rstrip())
    say_wrapped(profile.verdict, "")
    if text.omitted:
        say_wrapped(f"Not analysed: {text.omitted}.", "")
    if profile.bands:
        say(f"\n{bold('Words')}")
    width = max((len(band.name) for band in profile.bands), default=0)
    for band in profile.bands:
        bar = ("█" * round(band.share * _BAR) or "▏").ljust(_BAR)
        row = f"  {band.name:<{width}} {percent(band.share):>6} {bar} "
        say((row + dim(", ".join(band.examples[:4]))) if band.examples else row.rstrip())
    _list("Grammar", profile.grammar)
    _list("Idioms and phrasal verbs", profile.phrases)


def _list(title: str, found: Sequence[Found]) -> None:
    if found:
        say(f"\n{bold(title)}")
    for one in found:
        meaning = f": {one.meaning}" if one.meaning else ""
        say(f"  {coloured_level(one.level)} {one.name}{meaning}  {dim(plural(one.uses, 'use'))}")
        say_wrapped(one.example, "     │ ")


def _tabulate(texts: Sequence[_Text]) -> None:
    say(dim("Level  Score    Words  Minutes  Target   Known  Hard grammar  Hard phrases  Text"))
    for name, profile, omitted, _ in texts:
        name = printable(name) + (dim(f"  not analysed: {omitted}") if omitted else "")
        if profile.score is None or profile.known_share is None:
            say(f"{coloured_level(None)}{'no sentence to grade':>25}{'':49}{name}")
            continue
        n_grammar, n_phrases = (
            sum(one.level > profile.target for one in found)
            for found in (profile.grammar, profile.phrases)
        )
        target = profile.hsk_target or profile.target
        say(
            f"{coloured_level(profile.level)}{profile.score:>10.2f}{profile.n_words:>9,}"
            f"{profile.whole_minutes:>9,}{target:>8}{percent(profile.known_share):>8}"
            f"{n_grammar:>14}{n_phrases:>14}  {name}{beside(profile.hsk)}"
        )
