"""What a table of results takes over from the user's corpus: each text's name and other columns."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile
from pathlib import Path

from isoline.prose.tables.reading import Record, heading_key

_ID = "id"


def row_name(path: Path, record: Record) -> str:
    place = filter(None, [path.as_posix(), record.sheet, str(record.line)])
    return record.get(_ID) or ":".join(place)


class OtherColumns:
    """All but the text and its id. A file that is no table has no record, and gets empty cells."""

    def __init__(
        self, records: Iterable[Record | None], text_column: str, reserved: Iterable[str]
    ) -> None:
        """`reserved` holds the headings that the results may need for themselves."""
        found: dict[str, str] = {}
        for record in filter(None, records):
            for key, heading in record.headings.items():
                found.setdefault(key, heading)
        self._keys = [key for key in found if key not in (_ID, heading_key(text_column))]
        self.headings = [found[key] for key in self._keys]
        own = set(map(heading_key, reserved))
        for place, key in enumerate(self._keys):
            if key in own:
                while heading_key(self.headings[place]) in found:
                    self.headings[place] = f"corpus_{self.headings[place]}"

    def cells(self, record: Record | None) -> list[str | None]:
        return [(record.cells.get(key) or None) if record else None for key in self._keys]

    def after(self, headings: Sequence[str]) -> list[str]:
        """What is left of an earlier table's `headings` once those from this corpus are passed."""
        return list(dropwhile(self.headings.__contains__, headings))
