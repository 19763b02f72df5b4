"""The formats that Isoline reads, and how a file or an editor buffer is matched to one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import PurePath
from typing import Protocol, cast

from isoline.prose.chunking import Chunker
from isoline.prose.context import extract_in_context
from isoline.prose.line_ends import with_line_feeds, with_source_offsets
from isoline.prose.model import Extraction
from isoline.prose.scanning import Lookahead

LONG_BLOCK = 4000
"""In characters. A chunk that is longer is divided, if it is one paragraph or table."""


class _Reader(Protocol):
    """What the module of each format provides. Its text has LF as the only line end.

    A format with macros also has `lend_definitions`, which gives chunks their context.
    """

    def cuts(self, lookahead: Lookahead, first: bool) -> Iterator[int]: ...

    def extract(self, chunk: str, first: bool) -> Extraction: ...


@dataclass(frozen=True)
class Format:
    name: str
    comment: str | None
    """A one-line comment, such as `<!-- {} -->`. Fill it with `str.replace`: MDX has braces."""
    suffixes: tuple[str, ...] = ()
    language_ids: tuple[str, ...] = ()

    def chunks(self, text: str) -> list[str]:
        """Cut `text` into parts that can be extracted alone. They join to give `text`.

        A part may carry a `Context`, which an edited copy of it must be given too.
        """
        chunks = _chunker(self.name).chunks(text)
        if max(map(len, chunks), default=0) > LONG_BLOCK:
            chunks = [
                part
                for place, chunk in enumerate(chunks)
                for part in (
                    _divided(self, chunk, place == 0) if len(chunk) > LONG_BLOCK else (chunk,)
                )
            ]
        lend = getattr(_reader(self.name), "lend_definitions", None)
        return cast(list[str], lend(chunks)) if lend else chunks

    def extract(self, chunk: str, first: bool) -> Extraction:
        """Find the prose in one chunk. `first` says that the chunk starts the file."""
        return extract_in_context(chunk, _extractor(self.name, first))


@cache
def _extractor(name: str, first: bool) -> Callable[[str], Extraction]:
    def extract(source: str) -> Extraction:
        return with_source_offsets(_reader(name).extract(with_line_feeds(source), first), source)

    return extract


@lru_cache(maxsize=128)
def _divided(format: Format, chunk: str, first: bool) -> list[str]:
    from isoline.prose.long_blocks import divide

    return divide(format.name, chunk, LONG_BLOCK // 4, _extractor(format.name, first))


@cache
def _reader(name: str) -> _Reader:
    # Imported on first use, so that start-up pays for no parser that goes unused.
    return cast(_Reader, import_module(f"isoline.prose.{name}"))


@cache
def _chunker(name: str) -> Chunker:
    return Chunker(_reader(name).cuts)


FORMATS: Mapping[str, Format] = {
    format.name: format
    for format in (
        Format(
            "text",
            comment=None,
            suffixes=(".txt", ".text"),
            language_ids=("plaintext", "text", "txt", "plain"),
        ),
        Format(
            "markdown",
            comment="<!-- {} -->",
            suffixes=(".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".qmd", ".rmd"),
            language_ids=("markdown", "md", "gfm", "pandoc", "quarto", "rmd", "rmarkdown"),
        ),
        Format(
            "mdx", comment="{/* {} */}", suffixes=(".mdx",), language_ids=("mdx", "markdown.mdx")
        ),
        Format(
            "rst",
            comment=".. {}",
            suffixes=(".rst", ".rest"),
            language_ids=("restructuredtext", "rst", "rest"),
        ),
        Format(
            "latex",
            comment="% {}",
            suffixes=(".tex", ".latex", ".ltx"),
            language_ids=("latex", "tex", "plaintex", "plain-tex"),
        ),
        Format(
            "asciidoc",
            comment="// {}",
            suffixes=(".adoc", ".asciidoc", ".asc"),
            language_ids=("asciidoc", "adoc", "asciidoctor"),
        ),
        Format(
            "html",
            comment="<!-- {} -->",
            suffixes=(".html", ".htm", ".xhtml"),
            language_ids=("html", "xhtml", "mhtml", "htmldjango", "django-html"),
        ),
        Format("docx", comment=None, suffixes=(".docx",)),
    )
}

_BY_SUFFIX = {suffix: format for format in FORMATS.values() for suffix in format.suffixes}
_BY_LANGUAGE = {name: format for format in FORMATS.values() for name in format.language_ids}


def format_for_path(path: str) -> Format | None:
    return _BY_SUFFIX.get(PurePath(path).suffix.lower())


def format_for_language(language_id: str) -> Format | None:
    """The format for an LSP `languageId`."""
    return _BY_LANGUAGE.get(language_id.lower())
