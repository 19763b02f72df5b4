"""What rating and findings need to know about one particular reader."""

import datetime
from typing import Any, Protocol

from isoline.base.levels import Level


class Memory(Protocol):
    """A reader's last answer on a word."""

    @property
    def was_known(self) -> bool: ...

    @property
    def date(self) -> datetime.date: ...


class Knowledge(Protocol):
    """Hashable, and its `repr` changes with all that it holds, so a cache can be keyed by it."""

    @property
    def name(self) -> str: ...

    @property
    def level(self) -> Level: ...

    def memory_of(self, lemma: str, written: str = "") -> Memory | None: ...

    def chance(self, difficulty: float, memory: Any = None) -> float:
        """That the reader knows a word of this general difficulty, given its `memory_of`."""

    def knows(self, difficulty: float, memory: Any = None) -> bool: ...
