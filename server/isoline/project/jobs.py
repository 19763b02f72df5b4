"""What goes into batch work and what comes out, as plain data that needs no model to read."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from isoline.base.levels import Target, parse_target
from isoline.project.discovery import Source
from isoline.project.searching import Problem

Json = dict[str, Any]

_LEAST_WEIGHT = 200
"""What an empty document or a problem counts for, in characters, so that every group ends."""


class Seen(NamedTuple):
    """A document as it was when a baseline was written."""

    target: Target
    sentences: Mapping[str, int]
    """Counted by fingerprint."""


class Job(NamedTuple):
    source: Source
    accepted: Mapping[str, int]
    """Counts, by fingerprint, the sentences that are not new."""
    seen: Seen | None = None
    """These are not new either, unless the target has become stricter."""


class Checked(NamedTuple):
    report: Json
    """One entry of `files` in the JSON output, without its sentences."""
    sentences: list[str]
    """Each as JSON text. As objects, a book's would take much more memory."""
    by_paragraph: bool
    """Lines are a Word document's paragraphs."""
    hard: Counter[str]
    """The fingerprints of the sentences that were flagged."""
    marked: Counter[str]
    """The same, and those of the sentences with any other finding."""
    n_accepted: int
    """Hard sentences that were not flagged, because they are not new."""
    headings: list[str]
    """The fingerprints of them all, if they were checked."""
    problems: list[Problem]

    @property
    def target(self) -> Target:
        """As the user gave it."""
        return parse_target(self.report["hsk_target"] or self.report["target"])

    def sentence(self, number: int) -> Json:
        described: Json = json.loads(self.sentences[number])
        return described


def in_groups(
    items: Iterable[Job | Problem], characters: Callable[[], int]
) -> Iterator[list[Job | Problem]]:
    group: list[Job | Problem] = []
    size = 0
    for item in items:
        group.append(item)
        size += max(len(item.source.file.text) if isinstance(item, Job) else 0, _LEAST_WEIGHT)
        if size >= characters():
            yield group
            group, size = [], 0
    if group:
        yield group
