"""Values for each chunk of a text. A new version reads only the chunks that an edit replaced."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Any, Generic, TypeVar

from isoline.engine.splice import Splice

Item = TypeVar("Item")
T = TypeVar("T")


class Columns(Generic[Item]):
    """A key names one way of reading a chunk, which must depend on nothing else."""

    def __init__(self, chunks: Sequence[Item], earlier: "Columns[Item] | None") -> None:
        self._chunks = chunks
        self.splice = Splice.between(earlier._chunks if earlier else (), chunks)
        self._lists: dict[Hashable, list[Any]] = {}
        self._counts: dict[Hashable, Counter[Any]] = {}
        # Not `earlier` itself, which would keep every version alive.
        self._earlier = (earlier._lists, earlier._counts) if earlier else ({}, {})

    def values(self, key: Hashable, read: Callable[[Item], T]) -> list[T]:
        if key not in self._lists:
            if (earlier := self._earlier[0].get(key)) is None:
                self._lists[key] = list(map(read, self._chunks))
            else:
                news = map(read, self._chunks[self.splice.new])
                self._lists[key] = self.splice.carry(earlier, news)
        return self._lists[key]

    def counts(self, key: Hashable, read: Callable[[Item], Iterable[T]]) -> Counter[T]:
        """How often each thing is read, in all the chunks."""
        if key not in self._counts:
            values, (lists, counts) = self.values(key, read), self._earlier
            if key in counts:
                total = counts[key].copy()
                total.update(chain.from_iterable(values[self.splice.new]))
                for gone in chain.from_iterable(lists[key][self.splice.old]):
                    total[gone] -= 1
                    if not total[gone]:
                        del total[gone]
            else:
                total = Counter(chain.from_iterable(values))
            self._counts[key] = total
        return self._counts[key]
