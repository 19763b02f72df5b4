"""What a Word document's styles say about its text."""

import re
from dataclasses import dataclass, replace

_HEADING = re.compile(r"heading ?([1-9])|(?:sub)?title$")
_CODE = re.compile(
    r"(?:\b(?<!post )(?<!zip )|inline|source)code(?:char)?\b|verbatim|preformatted|macro text"
    r"|html (?:typewriter|keyboard|sample|variable)|source text"
)
_MAX_ANCESTORS = 20


@dataclass(slots=True)
class Style:
    name: str = ""
    """In lower case. Word stores its own styles' names in English."""
    based_on: str = ""
    heading_depth: int | None = None
    is_hidden: bool | None = None
    is_code: bool = False

    def take_name(self, name: str) -> "Style":
        self.name = name.lower()
        self.is_code = bool(_CODE.search(self.name))
        if heading := _HEADING.match(self.name):
            self.heading_depth = int(heading[1] or 1)
        return self


class Styles:
    def __init__(self) -> None:
        self.defined: dict[str, Style] = {}
        self._resolved: dict[str, Style] = {}

    def resolve(self, identifier: str) -> Style:
        """With all that it inherits. Call this only once every style is defined."""
        if identifier not in self._resolved:
            style = base = replace(self._own(identifier))
            for _ in range(_MAX_ANCESTORS):
                if not base.based_on:
                    break
                base = self._own(base.based_on)
                style.name = style.name or base.name
                style.is_code |= base.is_code
                if style.heading_depth is None:
                    style.heading_depth = base.heading_depth
                if style.is_hidden is None:
                    style.is_hidden = base.is_hidden
            self._resolved[identifier] = style
        return self._resolved[identifier]

    def _own(self, identifier: str) -> Style:
        return self.defined.get(identifier) or Style().take_name(identifier)
