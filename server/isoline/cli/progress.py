"""Shows how far a long run has come. tqdm loads only if there is something to show."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

_SECONDS_BETWEEN_LOG_LINES = 15
_bars: "list[tqdm[Any]]" = []


def tracked(
    items: Iterable[T], doing: str, unit: str, total: int | None = None, in_logs: bool = False
) -> Iterator[T]:
    """A terminal gets a bar. With `in_logs`, a log gets a line now and then."""
    if not (sys.stderr.isatty() or in_logs):
        yield from items
        return
    with _bar(desc=doing, total=total, unit=f" {unit}", miniters=1) as bar:
        for item in items:
            yield item
            bar.set_postfix_str("", refresh=False)
            bar.update()


@contextmanager
def meter(doing: str, unit: str, in_logs: bool = True) -> Iterator[Callable[[int, int], None]]:
    """For work that counts itself. It gives a function to tell how much is done, and of what."""
    is_shown = sys.stderr.isatty() or in_logs
    with _bar(0.1, desc=doing, unit=unit, unit_scale=unit == "B", disable=not is_shown) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


@contextmanager
def _bar(seconds_between_redraws: float = 0, **options: Any) -> Iterator["tqdm[Any]"]:
    from tqdm import tqdm

    pause = 0 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOG_LINES
    interval = pause or seconds_between_redraws
    with tqdm(delay=pause, mininterval=interval, leave=False, **options) as bar:
        _bars.append(bar)
        try:
            yield bar
        finally:
            _bars.pop()


def show_detail(detail: str) -> None:
    """Beside the bar, until its next item."""
    if _bars:
        _bars[-1].set_postfix_str(detail, refresh=sys.stderr.isatty())


def hide_progress() -> None:
    """Call this before printing. The bar comes back with its next item."""
    for bar in _bars if sys.stderr.isatty() else ():
        bar.clear()
