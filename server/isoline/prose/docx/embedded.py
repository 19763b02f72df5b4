"""Web pages and plain text that a program has embedded in a Word document."""

import email
import email.policy
import re
from collections.abc import Iterator
from itertools import groupby

from isoline.base.errors import InputError
from isoline.prose.docx.wordml import CODE_END, CODE_START, Paragraph
from isoline.prose.files import decode
from isoline.prose.formats import FORMATS
from isoline.prose.model import ProseSentence
from isoline.prose.showing import stand_ins

_RICH_TEXT_MARKUP = re.compile(r"\\[a-z]++-?\d*+ ?|[{}]")


def foreign_paragraphs(name: str, content: bytes) -> list[Paragraph]:
    if content.lstrip().startswith(b"{\\rtf"):
        return unreadable(_RICH_TEXT_MARKUP.sub("", content.decode("latin-1")))
    try:
        text = decode(content, "").text
    except InputError:
        return unreadable(name)
    if name.lower().endswith((".mht", ".mhtml")) or text.lstrip().startswith("MIME-Version"):
        message = email.message_from_bytes(content.lstrip(), policy=email.policy.default)
        if (page := message.get_body(("html",))) is None:
            return unreadable(text)
        text = page.get_content()
    elif name.lower().endswith(".txt"):
        return [Paragraph(line) for line in text.splitlines()]
    elif name.lower().endswith(".xml") and "<html" not in text[:1000]:
        return unreadable(text)
    return list(_from_html(text))


def unreadable(content: str) -> list[Paragraph]:
    return [Paragraph(unread=content, unread_because="an embedded file")]


def _from_html(text: str) -> Iterator[Paragraph]:
    html = FORMATS["html"]
    for place, chunk in enumerate(html.chunks(text)):
        found = html.extract(chunk, place == 0)
        placed = [(one.start, Paragraph(one.text, "", one.depth)) for one in found.headings]
        placed += ((s.start, unreadable(chunk[s.start : s.end])[0]) for s in found.skipped)
        for _, group in groupby(found.sentences, lambda sentence: sentence.block):
            block = list(group)
            prose = " ".join(_with_marks(sentence, chunk) for sentence in block)
            placed.append((block[0].start, Paragraph(prose, "quote" * block[0].quoted)))
        yield from (paragraph for _, paragraph in sorted(placed))


def _with_marks(sentence: ProseSentence, chunk: str) -> str:
    characters = list(sentence.text)
    for offset, code in stand_ins(sentence, chunk):
        characters[offset] = f"{CODE_START}{code}{CODE_END}"
    return "".join(characters)
