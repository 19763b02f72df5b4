"""What a chunk needs from the rest of its file, such as a table's columns or a macro's meaning.

It travels with the chunk as source to be read before and after it. So a chunk's prose still
depends on nothing else, and can be remembered by `key`.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from isoline.prose.model import Extraction
from isoline.prose.moving import moved_by


class Context(NamedTuple):
    before: str = ""
    after: str = ""


NO_CONTEXT = Context()


class _InContext(str):
    context: Context
    key: str


def with_context(chunk: str, context: Context) -> str:
    if context == NO_CONTEXT:
        return chunk
    result = _InContext(chunk)
    result.context = context
    result.key = f"\0{len(context.before)},{len(chunk)}:{context.before}{chunk}{context.after}"
    return result


def context_of(chunk: str) -> Context:
    return chunk.context if isinstance(chunk, _InContext) else NO_CONTEXT


def keys_of(chunks: list[str]) -> list[str]:
    """Chunks with the same key hold the same prose."""
    return [chunk.key if type(chunk) is _InContext else chunk for chunk in chunks]


def extract_in_context(chunk: str, extract: Callable[[str], Extraction]) -> Extraction:
    before, after = context = context_of(chunk)
    if context == NO_CONTEXT:
        return extract(chunk)
    whole = extract(before + chunk + after)
    start, end = len(before), len(before) + len(chunk)
    earlier = {sentence.block for sentence in whole.sentences if sentence.end <= start}
    sentences = tuple(s for s in whole.sentences if s.end > start and s.start < end)
    own = Extraction(
        sentences,
        tuple(item for item in whole.headings if item.end > start and item.start < end),
        tuple(item for item in whole.skipped if item.end > start and item.start < end),
        tuple(item for item in whole.directives if start <= item.start < end),
    )
    own = moved_by(own, lambda offset: min(max(offset, start), end) - start)
    return replace(own, continues=bool(sentences) and sentences[0].block in earlier)
