"""Stretches of Markdown that hold no prose and may span blank lines.

Chunking and extraction both find them here, and so agree. One that is never closed ends with
its paragraph, where CommonMark would let it hide the rest of the file.
"""

import re

from isoline.prose.html.elements import element_region
from isoline.prose.scanning import Lookahead, Region, line_end

_CODE_TAG = r"(?i:code-?block|code-?snippet|prettify|sourcecode|terminal|console|syntax)(?![\w-])"
_NAMES_A_LANGUAGE = (
    r"""(?=[^\n<>{}]{0,300}?\s(?:codelang=|(?:lang|language|syntax)=["']?(?i:bash|sh|shell|zsh"""
    r"|console|powershell|bat|cmd|c|cpp|csharp|c#|go|golang|java|javascript|js|jsx|typescript|tsx?"
    r"|python|py|ruby|rb|rust|php|perl|swift|kotlin|scala|dart|lua|r|sql|html|xml|css|json|yaml"
    r"|yml|toml|ini|hcl|dockerfile|makefile|graphql|diff|elixir|haskell|groovy)(?![\w-])))"
)
OPENER = (
    r"(?=[ \t>\-*+\d`~$<{\\%])(?P<prefix>(?:[ \t>]++|[-*+][ \t]|\d{1,9}[.)][ \t])*+)"
    r"(?:(?P<fence>`{3,}+(?![^\n`]*+`)|~{3,}+(?![^\n~]*+~))"
    r"|(?P<comment><!--|\{[ \t]*+/\*|\{#(?=\s)|%%(?=[\sA-Z]))"
    r"|(?P<maths>\$\$|\\\[(?=[ \t]*\n))"
    r"|\\begin\{(?P<environment>[a-zA-Z]{1,20}\*?)\}"
    r"|<(?P<element>pre|script|style|textarea|svg)(?=[\s>])"
    r"|\{%-?[ \t]*(?P<liquid>highlight|comment|codeblock|mermaid)\b"
    r"|\{\{[<%][ \t]*(?P<shortcode>highlight|code|code-toggle|mermaid|math|katex|comment)"
    r"(?=[\s>%])"
    rf"|(?:\{{\{{<|\{{\{{%(?=.{{0,300}}?codelang=)|\{{%-?|<(?=[A-Z]))[ \t]*+"
    rf"(?P<listing>{_CODE_TAG}|[\w-]++{_NAMES_A_LANGUAGE})"
    r"(?![^\n]{0,300}?\btext=.?true)[^\n<>{}]*+(?<!/)(?:>\}\}|>|(?<=%)\}\}?)(?=[ \t]*+\n))"
)
"""A pattern that matches from the start of a line."""

ADMONITION = "admonition"
"""The one kind of region that holds prose: MyST writes admonitions as fences."""

_MYST_ADMONITION = re.compile(
    r"[ \t]*\{(?:note|tip|hint|warning|caution|danger|error|important|attention|admonition|seealso"
    r"|dropdown|margin|sidebar|topic|card|tab-set|tab-item|grid|grid-item|grid-item-card|epigraph"
    r"|figure|list-table|only|toggle|todo|versionadded|versionchanged|deprecated)\}"
)
_COMMENT_CLOSERS = {"<!--": "-->", "{/*": r"\*/\s*\}", "{#": r"#\}", "%%": "%%"}
_CLOSING_TAG = r"\{\{[<%]\s*/\s*([\w-]+)\s*[>%]\}\}|\{%-?\s*end([\w-]+)\s*-?%\}|</([A-Z][\w-]*)>"
# A formula may have blank lines, but none before a heading or a line of words.
_MATHS_END = r"(?P<closer>\$\$)|\n[ \t]*\n(?=\$\$\s?\S|#|[A-Za-z']+,? [A-Za-z']{2,}[ ,.])"


def region_at(opener: re.Match[str], lookahead: Lookahead) -> Region:
    """The region that a match of `OPENER` starts."""
    start, inside = opener.end("prefix"), opener.end()
    if opener["fence"]:
        return _fence(opener, lookahead)
    if opener["comment"]:
        return comment_at(opener["comment"], start, lookahead)
    if opener["element"]:
        return element_region(opener["element"], start, inside, lookahead)
    if opener["listing"]:
        # Without its own closer next, the tag has no body.
        end_tag = lookahead.find(_CLOSING_TAG, inside)
        is_own = end_tag and opener["listing"] in end_tag.groups()
        return Region("code", start, end_tag.end() if end_tag and is_own else inside)
    if opener["maths"]:
        reason = "maths"
        pattern = _MATHS_END if opener["maths"] == "$$" else r"(?P<closer>\\\])|\n[ \t]*\n"
    elif opener["environment"]:
        reason, pattern = "maths", r"(?P<closer>\n[ \t>]*\\end\{[\w*]+\}(?!\s*\\))|\n[ \t]*\n"
    else:
        name = opener["liquid"] or opener["shortcode"]
        reason = "comment" if name == "comment" else "code"
        closer = rf"(?:\{{%-?\s*end{name}\s*-?%\}}|\{{\{{[<%]\s*/\s*{name}\s*[>%]\}}\}})"
        pattern = rf"(?P<closer>{closer})|\{{(?:%|\{{[<%])-?\s*{name}\s"
    found = lookahead.find(pattern, inside)
    end = found.end() if found and found["closer"] else lookahead.paragraph_end(inside)
    return Region(reason, start, end)


def comment_at(mark: str, start: int, lookahead: Lookahead) -> Region:
    # If another comment opens first, this one is still being typed.
    inside = start + len(mark)
    mark = "".join(mark.split())
    again = r"\{[ \t]*+/\*" if mark == "{/*" else re.escape(mark)
    found = lookahead.find(rf"(?P<closer>{_COMMENT_CLOSERS[mark]})|{again}", inside)
    end = found.end() if found and found["closer"] else lookahead.paragraph_end(inside)
    return Region("comment", start, end)


def _fence(opener: re.Match[str], lookahead: Lookahead) -> Region:
    text, marks, prefix = opener.string, opener["fence"], opener["prefix"]
    start, inside = opener.end("prefix"), line_end(text, opener.end())
    # The caps bound the number of different searches.
    width, length = min(len(prefix), 24), min(len(marks), 8)
    in_quote = prefix.lstrip().startswith(">")
    margin = r"[ \t>]" if ">" in prefix else r"[ \t]"
    closer = rf"{margin}{{0,{width + 3}}}(?P<closer>{marks[0]}{{{length},}}+)[ \t]*(?=\n|\Z)"
    # After a blank line, the same fence with a language opens the next block.
    next_opener = rf"[ \t]*\n{margin}{{0,{width}}}{marks[0]}{{{length}}} ?[\w{{]"
    quote_ends = r"|(?![ \t]*>)" if in_quote else ""
    found = lookahead.find(rf"\n(?:{closer}|{next_opener}{quote_ends})", inside)
    reason = ADMONITION if _MYST_ADMONITION.match(text, opener.end()) else "code"
    if found and found["closer"]:
        return Region(reason, start, found.end())
    end = found.start() if found and in_quote else lookahead.paragraph_end(inside)
    return Region(reason, start, end)
