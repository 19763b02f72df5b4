"""What each HTML element means for the prose around and within it."""

import re

from isoline.prose.scanning import Lookahead, Region, names

BLOCK = names(
    """address article aside blockquote body button caption center col colgroup dd details dialog
    div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html
    legend li main menu nav noscript ol option p pre section summary table tbody td tfoot th thead
    title tr ul"""
)
INLINE = names(
    """a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd label mark nobr q ruby
    s samp small span strike strong sub sup time tt u var wbr"""
)
EMBEDDED = names("area audio base embed iframe img input link meta picture source video")
NOT_PROSE = {
    **dict.fromkeys(("pre", "script", "style", "template", "xmp"), "code"),
    **dict.fromkeys(("select", "textarea"), "form field"),
    "head": "page metadata",
    "title": "page metadata",
    "svg": "drawing",
}

# JSX puts expressions in braces, and they may hold anything, even other tags.
BRACES = r"\{(?:[^{}]++|" * 5 + r"\{[^{}]*+\}" + r")*+\}" * 5
TAG = (
    r"<(?P<slash>/?)(?P<name>[A-Za-z][\w.-]*+(?::\w+)?)(?=[\s/>])"
    r"""(?:[^<>={\n]++|\n(?![ \t]*\n)|\s++(?=[\w:-]++=["'{]|/>)"""
    rf"""|=\s*"[^"]*+"|=\s*'[^']*+'|=|{BRACES}){{0,200}}+>"""
)
CODE_ELEMENT = (
    r"<(?P<code>code|kbd|samp|tt|var|math)\b[^<>]*+>"
    r"(?:[^<]++|<(?!/?(?:(?P=code)|p|li|div|h\d)\b))*+</(?P=code)\s*>"
)
_SHORT_SUPERSCRIPT = r"(?:<(?!/?sup)[^<>]*+>|[^<>]{1,24}+(?=<)){1,12}+</sup>"
NOTE_MARK = (
    # After a stop, in brackets or as a link, a superscript is no exponent or ordinal.
    rf"""(?:(?<=[.,;:!?"”])<sup\b[^<>]*+>|<sup\b[^<>]*+>(?=(?:<(?!/sup)[^<>]*+>){{0,3}}?"""
    rf"(?:\[|&#91;|<a\s))){_SHORT_SUPERSCRIPT}|<a\b[^<>]*+><sup>{_SHORT_SUPERSCRIPT}</a>|"
    r"<sup\b[^<>]*+>(?:<[^<>]*+>|[\d\[\], *†–-]|&#\d+;){1,20}?</sup>"
    r"|<a\b[^<>]*+>(?:\[\d+\]|[¶#§↩\ufe0e]+|&para;|<sup>\d+</sup>)</a>"
    r"|<r[tp]>[^<]*+</r[tp]>"
)
NAVIGATION = (
    r"<(?P<menu>nav(?=[\s>])|(?:div|ul|aside|section|header|footer)"
    r"""(?=\s[^<>]{0,300}?\brole=["']?navigation))"""
)

_SENTENCE_GOES_ON = re.compile(r"(?:</\w++>){0,3}+(?:\s*+[a-z]|[.,;:!?)])")
_NEXT_BLOCK = r"(?i)<(?:p|h[1-6]|li|div|body|section)[\s>]"


def comment_region(start: int, lookahead: Lookahead) -> Region:
    found = lookahead.find("-->|<!--(?!>)", start + 2)
    if found and found[0] == "-->":
        return Region("comment", start, found.end())
    return Region("comment", start, _unclosed_end(start + 4, lookahead))


def element_region(name: str, start: int, inside: int, lookahead: Lookahead) -> Region:
    """An element of `NOT_PROSE`. If the same element opens again first, it was never closed."""
    reopens = rf"\n[ \t]*<{name}[\s>]" if name in ("script", "style") else rf"<{name}[\s>]"
    found = lookahead.find(rf"(?i)(?P<closer></{name}\s*>)|{reopens}", inside)
    end = found.end() if found and found["closer"] else _unclosed_end(inside, lookahead)
    return Region(NOT_PROSE[name], start, end)


def navigation_region(name: str, start: int, lookahead: Lookahead) -> Region:
    # Running prose or the page's body shows that the element was never closed.
    body = r"<(?:main|article|h1)[\s>]|<p\b[^<>]*+>\s*+[^<]{120}"
    inside = start + 1 + len(name)
    closer = lookahead.partner(
        rf"(?i)(?P<opener><{name}[\s>])|(?P<closer></{name}\s*>)|(?P<stop>{body})", inside
    )
    return Region("navigation", start, closer.end() if closer else _unclosed_end(inside, lookahead))


def term_end(inside: int, lookahead: Lookahead) -> int | None:
    """Where a `dt` element ends, unless it holds a sentence, as a list of questions does."""
    end = lookahead.find_in_paragraph(r"(?i)</d[tl]|<d[dt][\s>]|\Z", inside)
    if not end:
        return None
    words = re.sub(r"<[^<>]*+>|¶", "", lookahead.text[inside : end.start()]).rstrip()
    return None if words.endswith((".", "?", "!")) and " " in words else end.start()


def is_within_sentence(control: str, text: str, inside: int) -> bool:
    """Whether words or a stop follow the button or list that is open at `inside`."""
    closer = text.find(f"</{control}>", inside, inside + 2000)
    return closer >= 0 and bool(_SENTENCE_GOES_ON.match(text, closer + len(control) + 3))


def heading_depth(name: str) -> int:
    return int(name[1]) if re.fullmatch("h[1-6]", name) else 0


def _unclosed_end(inside: int, lookahead: Lookahead) -> int:
    block = lookahead.find_in_paragraph(_NEXT_BLOCK, inside)
    return block.start() if block else lookahead.paragraph_end(inside)
