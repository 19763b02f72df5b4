"""The one stretch in which two versions of a list differ. Work on the rest can be kept."""

from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Splice(NamedTuple):
    start: int
    old_stop: int
    new_stop: int

    @classmethod
    def between(cls, old: Sequence[T], new: Sequence[T]) -> "Splice":
        shorter = min(len(old), len(new))
        start = _n_alike(old, new, shorter)
        n_last = _n_alike(reversed(old), reversed(new), shorter - start)
        return cls(start, len(old) - n_last, len(new) - n_last)

    @property
    def old(self) -> slice:
        return slice(self.start, self.old_stop)

    @property
    def new(self) -> slice:
        return slice(self.start, self.new_stop)

    def carry(self, old: list[T], replacements: Iterable[T]) -> list[T]:
        """From a value for each old item, and for each new one in the stretch."""
        new = old.copy()
        new[self.old] = replacements
        return new


def _n_alike(old: Iterable[T], new: Iterable[T], at_most: int) -> int:
    return min(next(compress(count(), map(ne, old, new)), at_most), at_most)
