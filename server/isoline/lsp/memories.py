"""Carries a document's earlier versions across a rename, a change of language and a restart."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from isoline.lsp.protocol import Json
from isoline.lsp.versions import Versions

_REOPENING = 5.0
"""Editors rename a document by closing it and opening another, within these seconds."""


class _Closed(NamedTuple):
    at: float
    uri: str
    language_id: str
    versions: Versions


class Memories:
    def __init__(self) -> None:
        self._from_client: dict[str, object] = {}
        self._told: dict[str, Json] = {}
        self._closed: list[_Closed] = []

    def take_from_client(self, options: object) -> None:
        match options:
            case {"memories": Mapping() as memories}:
                self._from_client = dict(memories)

    def news_of(self, uri: str, versions: Versions) -> Json | None:
        """What the client is to hand to the next server, if that has changed."""
        if (memory := versions.memory()) == self._told.get(uri):
            return None
        self._told[uri] = memory
        return memory

    def close(self, uri: str, language_id: str, versions: Versions) -> None:
        self._told.pop(uri, None)
        self._closed = [*self._just_closed(), _Closed(time.monotonic(), uri, language_id, versions)]

    def open(
        self, uri: str, language_id: str, versions: Versions, others: Iterable[Versions]
    ) -> None:
        closed = self._just_closed()
        elsewhere = [*others, *(c.versions for c in closed if c.uri != uri)]
        earlier = [other for other in elsewhere if other.is_of_same_file(versions)]
        earlier += [c.versions for c in closed if c.uri == uri and c.language_id != language_id]
        versions.recall(earlier[-1].memory() if earlier else self._from_client.pop(uri, None))

    def _just_closed(self) -> list[_Closed]:
        return [closed for closed in self._closed if closed.at > time.monotonic() - _REOPENING]
