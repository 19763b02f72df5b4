"""What a simple macro of the document's own prints."""

import re
from collections.abc import Callable
from typing import NamedTuple

from isoline.prose.block import LINE_BREAK, OMISSION, Fragment
from isoline.prose.builder import Builder
from isoline.prose.latex.commands import SKIPPED_ENVIRONMENTS
from isoline.prose.latex.macros import Macro
from isoline.prose.model import PLACEHOLDER

_LONGEST = 500
_MAX_DEPTH = 8
# Private characters: one for the edge of a body, and one for each argument.
_EDGE = 0xE000
_STAND_IN = "\ue00a"
_ARGUMENT = re.compile("([\ue001-\ue009])")
_GLUED = re.compile("\ue00a[\ue001-\ue009]|[\ue001-\ue009]\ue00a")
_PROGRAM = re.compile(r"@|\\(?:if|csname|[ge]?def|let|expandafter|begin|end|par|item)")
_OPENS = re.compile(r"\s*+(?:\\begin\{(?P<name>[a-zA-Z]++)\*?\}|\\\[|\$\$)")
_LAYOUT = re.compile(r"\s*+(?:\\(?:(?:begin|end)\{[\w*]++\}|item\b|par\b)\s*+)++")
_SENTENCE = re.compile(r"[^.!?…。]*+[.!?…。]\W*+(?=\w)|.+|^$")


class Template(NamedTuple):
    texts: list[str]
    """What comes before, between and after the arguments."""
    arguments: list[int]
    """Those that are printed, counted from zero, in rising order."""


class Expander:
    def __init__(self, macros: dict[str, Macro]) -> None:
        self.macros = macros
        self._templates: dict[str, Template | None] = {}
        self._closing_patterns: dict[str, str] = {}
        self._depth = 0

    def template(
        self, macro: Macro, read: Callable[[str], list[Fragment] | None]
    ) -> Template | None:
        """None if the macro is not simple. `read` gives the prose of some LaTeX, if it is plain."""
        if macro.name not in self._templates and self._depth < _MAX_DEPTH:
            self._templates[macro.name] = None  # In case it calls itself.
            self._depth += 1
            self._templates[macro.name] = _template(macro, read)
            self._depth -= 1
        return self._templates.get(macro.name)

    def closing_pattern(self, environment: str) -> str:
        """All the ways to end an environment. That of `\\[` has the empty name."""
        if environment in self._closing_patterns:
            return self._closing_patterns[environment]
        end = rf"\\end\{{{environment}\*?\}}" if environment else r"\\\]|\$\$"
        own = (m.name for m in self.macros.values() if m.name[0] == "\\" and re.search(end, m.body))
        pattern = "|".join([end, *(rf"\{name}(?![a-zA-Z])" for name in own)])
        return self._closing_patterns.setdefault(environment, pattern)


def opened_by(macro: Macro) -> tuple[str, str] | None:
    """If the macro opens an environment that holds no prose: its name, and why it is skipped."""
    if not (opens := _OPENS.match(macro.body)):
        return None
    name = opens["name"] or ""
    is_closed = re.search(rf"\\end\{{{name}\b" if name else r"\\\]|\$\$", macro.body[opens.end() :])
    reason = SKIPPED_ENVIRONMENTS.get(name) if name else "maths"
    return (name, reason) if reason and not is_closed else None


def is_only_layout(macro: Macro) -> bool:
    return bool(_LAYOUT.fullmatch(macro.body))


def write(text: str, start: int, end: int, builder: Builder) -> None:
    """Report text of a template as the prose of some source."""
    # Of a piece that is cut, the first part keeps the source. That must not be a mere space.
    words = text.lstrip(" " + OMISSION) or text
    builder.replace(text[: len(text) - len(words)], start, start)
    *firsts, last = _SENTENCE.findall(text := words)
    if firsts and len(firsts) < end - start:
        # Each sentence needs a range of its own.
        for offset, part in enumerate(firsts, start):
            builder.replace(part.replace(_STAND_IN, PLACEHOLDER), offset, offset + 1)
        start, text = start + len(firsts), last
    elif firsts:
        text = _STAND_IN
    before, stand_in, after = text.partition(_STAND_IN)
    builder.replace(before, start, start if stand_in else end)
    if stand_in:
        builder.placeholder(start, end)
        builder.replace(after.replace(_STAND_IN, PLACEHOLDER), end, end)


def _template(macro: Macro, read: Callable[[str], list[Fragment] | None]) -> Template | None:
    if _PROGRAM.search(macro.body):
        return None
    body = re.sub(r"#([1-9])", lambda mark: chr(_EDGE + int(mark[1])), macro.body)
    if (fragments := read(f"{chr(_EDGE)}{body}{chr(_EDGE)}")) is None:
        return None
    prose = "".join(
        _STAND_IN if (f.text, f.literal) == (PLACEHOLDER, False) else f.text for f in fragments
    )
    if len(prose) > _LONGEST or _GLUED.search(prose) or prose.count(chr(_EDGE)) != 2:
        return None
    parts = _ARGUMENT.split(re.sub(rf"[\s{LINE_BREAK}]+", " ", prose[1:-1]))
    numbers = [ord(mark) - _EDGE - 1 - macro.has_option for mark in parts[1::2]]
    if numbers != sorted(set(numbers)) or not all(0 <= n < macro.n_arguments for n in numbers):
        return None
    return Template(parts[::2], numbers)
