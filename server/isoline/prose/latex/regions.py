"""Stretches of LaTeX that may span blank lines. Chunking and extraction both find them here."""

import re

from isoline.prose.latex.commands import DEFINING, QUOTATIONS, SKIPPED_ENVIRONMENTS
from isoline.prose.scanning import Lookahead, Region

VERBATIM = (
    r"\\(?:verb\*?|lstinline(?:\[[^\]\n]{0,200}\])?|mintinline\{\w*\})"
    r"(?P<edge>[^\w\s{\[]).{0,500}?(?P=edge)"
)
OPENER = (
    r"\\(?:(?P<preamble>documentclass)\b|(?P<ending>end\s*\{document\})|(?P<disabled>iffalse)\b"
    rf"|begin\s*\{{(?P<environment>{'|'.join(sorted({*SKIPPED_ENVIRONMENTS, *QUOTATIONS}))})\*?\}})"
)
ADDRESS = r"\\(?:url|href)\{[^{}\s]*+\}"
"""A percent sign within this starts no comment."""
DEFINITION = rf"\\(?:{DEFINING.pattern})\b\*?(?:\\[a-zA-Z@]++)?"
QUOTATION = "quotation"

_CONDITIONAL = r"(?P<opener>\\if(?!f\b|thenelse)[a-z]*+(?!\{))|(?P<closer>\\fi\b)"
_BRANCH = re.compile(rf"{_CONDITIONAL}|(?P<other>\\else\b)")
_BRACE = r"\\.|%.*|(?P<opener>\{)|(?P<closer>\})"
_NEXT_GROUP = re.compile(r"(?:#\d|\[[^\[\]\n]*+\])*+[ \t]*+%?\n?[ \t]*+\{")


def region_at(opener: re.Match[str], lookahead: Lookahead) -> Region:
    """The region that a match of `OPENER` starts. If never closed, it ends with its paragraph."""
    start, inside = opener.span()
    if opener["ending"]:
        return Region("text after the document", start, len(lookahead.text))
    if opener["disabled"]:
        closer = lookahead.partner(_CONDITIONAL, inside)
        end = _first_branch_end(inside, closer) if closer else lookahead.paragraph_end(inside)
        return Region("comment", start, end)
    if opener["preamble"]:
        reason, pattern = "preamble", r"(?<!%)(?<!% )(?P<closer>\\begin\s*\{document\})"
    else:
        name = opener["environment"]
        reason = SKIPPED_ENVIRONMENTS.get(name, QUOTATION)
        # If the same environment opens again first, this one is still being typed.
        pattern = rf"(?P<closer>\\end\s*\{{{name}\*?\}})|\n[ \t]*\\begin\{{{name}\*?\}}"
    found = lookahead.find(pattern, inside)
    end = found.end() if found and found["closer"] else lookahead.paragraph_end(inside)
    return Region(reason, start, end)


def _first_branch_end(inside: int, closer: re.Match[str]) -> int:
    depth = 0
    for found in _BRANCH.finditer(closer.string, inside, closer.start()):
        if found.lastgroup == "other" and not depth:
            return found.end()
        depth += (found.lastgroup == "opener") - (found.lastgroup == "closer")
    return closer.end()


def definition_end(position: int, lookahead: Lookahead) -> int:
    """The end of the groups that follow a match of `DEFINITION`, as far as they are closed."""
    while (group := _NEXT_GROUP.match(lookahead.text, position)) and (
        closer := lookahead.partner(_BRACE, group.end())
    ):
        position = closer.end()
    return position
