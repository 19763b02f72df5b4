"""The text in a cell, which may be HTML."""

import re
from html import unescape

from isoline.prose.formats import FORMATS, Format
from isoline.prose.html.elements import BLOCK, INLINE

# A pupil may write "a < b" or "<name>", so only a tag that a platform would write counts.
_TAG = re.compile(rf"</(?:{'|'.join(BLOCK | INLINE)})\s*>|<(?:br|p|img)(?:\s[^<>]*+|/)?>", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z\d]{1,31}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")


def read_cell(cell: str) -> tuple[str, Format]:
    """Learning platforms export what was typed in their editors as HTML, sometimes escaped."""
    if not _TAG.search(cell):
        cell = _unescaped(cell)
    return cell, FORMATS["html" if _TAG.search(cell) else "text"]


def without_markup(cell: str) -> str:
    """For a cell that holds a word or two."""
    text, format = read_cell(cell)
    return _unescaped(_ANY_TAG.sub(" ", text)).strip() if format.name == "html" else text.strip()


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)
