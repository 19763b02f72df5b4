"""The patterns that start a block of reStructuredText, and what each directive holds."""

import re

from isoline.prose.scanning import Lookahead, names

ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1++[ \t]*$")
BULLET = re.compile(r"[-*+•‣⁃](?:[ \t]++|$)")
ENUMERATOR = re.compile(r"\(?(?:\d{1,4}|#|[a-zA-Z]|[ivxIVX]{2,5})[.)][ \t]++")
FIELD = re.compile(r":(?P<name>[^\s:`](?:[^:`\\]|\\.)*+):(?:[ \t]++|$)")
OPTION = re.compile(r"(?:--?|/)\w[\w-]*+(?:(?:, |[ =])[\w<>-]++){0,8}[ \t]{2,}+(?=\S)")
FOOTNOTE = re.compile(r"\.\. ++\[[\w#*.-]++\](?:[ \t]++|$)")
EXPLICIT = re.compile(
    r"\.\.(?:[ \t]++(?:(?P<directive>\w[\w:.+-]*?) ?::(?:[ \t]++|$)|(?P<definition>[_|]))?|$)"
    r"|(?P<anonymous>__ )"
)
TABLE_BORDER = re.compile(r"(?:\+[-=][-=+]++|=++(?: ++=++)++)[ \t]*$")
DELIMITER = re.compile(r":delim: ++(?:tab|([^\w\s]))")
PROMPT = re.compile(r"[$>%]")
VERSION = re.compile(r"(?![A-Z][a-z]++ )\S*+[ \t]*")

# Depth really follows the order in which adornments first appear, which one chunk cannot know.
HEADING_DEPTHS = {"#": 1, "*": 1, "=": 1, "-": 2, "~": 3, "^": 3}

ADMONITIONS = names(
    """admonition-todo attention caution centered danger error hint important impl-detail note
    seealso tip todo warning"""
)
"""Their prose may start on the directive's own line."""
VERSION_NOTES = names("deprecated versionadded versionchanged versionremoved")
CODE_FIELDS = names("type rtype vartype class name")
QUOTATIONS = frozenset(("epigraph", "highlights", "pull-quote"))

_SKIPPED = (
    ("maths", re.compile("math")),
    ("navigation", re.compile("toctree|autosummary|^index$|contents|^meta$|bibliography|gallery")),
    (
        "code",
        re.compile(
            "code|literal|include|^raw|doctest|^test(?:output|setup|cleanup)|graphviz|^(?:di)?graph$"
            "|uml|mermaid|plot|ipython|jupyter|prompt|console|production|highlight$|^exec(?:ute)?$"
            "|tikz|diag$|grammar|program-output|command-output|sql"
        ),
    ),
)


def skip_reason(directive: str) -> str | None:
    """Why a directive's body is not prose. Most are, such as those that describe a function."""
    if ":" in directive or (directive.startswith("auto") and directive != "autosummary"):
        return None
    return next((reason for reason, pattern in _SKIPPED if pattern.search(directive)), None)


def simple_table_end(inside: int, lookahead: Lookahead) -> int:
    """A simple table may have blank lines between its rows, so it ends with a border."""
    border = r"[ \t]*+=++(?: ++=++)++[ \t]*+"
    found = lookahead.find(
        rf"\n(?:(?P<last>{border})(?=\n[ \t]*\n|\n?\Z)|[ \t]*\n{border}\n.*\S)", inside
    )
    return found.end() if found and found["last"] else lookahead.paragraph_end(inside)
