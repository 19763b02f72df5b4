"""The macros and environments that a document defines for itself."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from isoline.prose.context import context_of, keys_of, with_context
from isoline.prose.latex.regions import ADDRESS, OPENER, VERBATIM, region_at
from isoline.prose.scanning import Lookahead

_LONGEST_DEFINITION = 1000
_MOST_USED = 200
_GROUP = r"\{(?:[^{}\\]++|\\[\s\S]|" * 4 + r"\{[^{}]*+\}" + r")*+\}" * 4
_NAME = r"\*?\s*+\{?\s*+(?P<name>\\[a-zA-Z]++)(?!@)\s*+\}?\s*+"
_ENVIRONMENT = r"\*?\s*+\{(?P<name>[\w*-]++)\}\s*+"
_COUNT = r"(?:\[(?P<count>\d)\])?\s*+(?P<option>\[[^\[\]]*+\])?"
_FORMS = tuple(
    re.compile(rf"\\{form}\s*+(?:%\s*+)?(?P<body>{_GROUP}){rest}")
    for form, rest in (
        (rf"(?:(?:re)?newcommand|providecommand|DeclareRobustCommand){_NAME}{_COUNT}", ""),
        (rf"[ge]?def{_NAME}(?P<marks>(?:#\d)*+)", ""),
        (rf"\w+DocumentCommand{_NAME}\{{(?P<marks>[m ]*+)\}}", ""),
        (rf"(?:re)?newenvironment{_ENVIRONMENT}{_COUNT}", rf"\s*+(?:%\s*+)?{_GROUP}"),
    )
)
_LANDMARK = re.compile(
    rf"(?=[%\\])(?:{ADDRESS}|%.*+|\\[\\%]|{VERBATIM}|(?P<region>{OPENER})"
    r"|(?P<definition>\\(?:[a-zA-Z]+[cC]ommand|[ge]?def|(?:re)?newenvironment)\b))"
)
_USE = re.compile(r"\\begin\s*+\{([\w*-]++)\}|(\\[a-zA-Z]++)")


class Macro(NamedTuple):
    name: str
    """A command's has its backslash, and an environment's has none."""
    n_arguments: int
    """Not counting an optional one."""
    has_option: bool
    body: str
    source: str


def definitions(text: str) -> Iterator[Macro]:
    position, lookahead = 0, Lookahead(text)
    while landmark := _LANDMARK.search(text, position):
        start, position = landmark.span()
        if landmark.lastgroup == "region" and not landmark["preamble"]:
            position = region_at(landmark, lookahead).end
        elif landmark.lastgroup == "definition":
            matches = (form.match(text, start, start + _LONGEST_DEFINITION) for form in _FORMS)
            if found := next(filter(None, matches), None):
                position, parts = found.end(), found.groupdict("")
                count = int(parts.get("count") or len(re.findall("[#m]", parts.get("marks", ""))))
                has_option = bool(parts.get("option"))
                yield Macro(
                    found["name"], count - has_option, has_option, found["body"][1:-1], found[0]
                )


def by_name(macros: Iterable[Macro]) -> dict[str, Macro]:
    """A name that has two meanings is left out, because conditions may choose between them."""
    meanings: dict[str, dict[str, Macro]] = {}
    for macro in macros:
        meanings.setdefault(macro.name, {})[macro.body] = macro
    return {name: next(iter(some.values())) for name, some in meanings.items() if len(some) == 1}


class Lender:
    """Gives each chunk the definitions that it uses. It remembers only to save time."""

    def __init__(self) -> None:
        self._defined: dict[str, tuple[Macro, ...]] = {}
        self._lent: tuple[list[tuple[Macro, ...]], dict[str, str]] = [], {}

    def lend(self, chunks: list[str]) -> list[str]:
        known = self._defined
        self._defined = defined = {
            chunk: known[chunk] if chunk in known else tuple(definitions(chunk)) for chunk in chunks
        }
        if not (found := list(filter(None, defined.values()))):
            return chunks
        earlier, lent = self._lent
        lent, keys = lent if earlier == found else {}, keys_of(chunks)
        macros = by_name(macro for some in found for macro in some)
        result = [
            lent.get(key) or _with_definitions(chunk, macros)
            for key, chunk in zip(keys, chunks, strict=True)
        ]
        self._lent = found, dict(zip(keys, result, strict=True))
        return result


def _with_definitions(chunk: str, macros: dict[str, Macro]) -> str:
    used: dict[str, str] = {}
    texts = [chunk]
    while texts:
        for environment, command in _USE.findall(texts.pop()):
            macro = macros.get(environment or command)
            if macro and macro.name not in used and len(used) < _MOST_USED:
                used[macro.name] = macro.source
                texts.append(macro.body)
    if not used:
        return chunk
    context = context_of(chunk)
    before = "\n".join(used.values()) + "\n\n" + context.before
    return with_context(chunk, context._replace(before=before))
