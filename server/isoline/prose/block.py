"""The prose of one block, tidied without losing track of where each character came from."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from isoline.prose.hyphens import LINE_END_HYPHEN, mended
from isoline.prose.model import PLACEHOLDER, Piece
from isoline.prose.scanning import ends_mid_phrase

OMISSION = "\0"
"""Marks where something was left out, such as a citation, so that its space can go too."""
LINE_BREAK = "\x1f"
"""Marks a break that the writer forced. It is white space to Python."""
_NEW_ITEM = "\x1e"
"""Marks where a writer typed a list within one paragraph. It is white space too."""

_BULLET = "[•◦▪‣●○■·]"
_TYPED_MARK = rf"(?:{_BULLET}[ \t\xa0]*+|(?:[-*–]|\(?(?:\d{{1,2}}|[a-z])[.)])[ \t\xa0]++)(?=\S)"
_TYPED_ITEM = re.compile(rf"(?:{LINE_BREAK}[ \t\n\0]*+|\n[ \t]*+(?=[•◦▪‣●○■])){_TYPED_MARK}")
_FIRST_TYPED_ITEM = re.compile(rf"\A\s*+{_TYPED_MARK}")
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*+m|"  # A terminal's colour code.
    "[\x01-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_URL_PART = r"""(?:[^\s\0<>()\[\]"“”—]|\([^\s()]{0,200}\))"""
_ADDRESS = re.compile(
    rf"""<?(?<![\w.+-])(?:(?:[a-z][a-z0-9+]{{1,15}}://|www\.(?=\w)|mailto:){_URL_PART}+"""
    r"""(?<![.,;:!?'’*])|[\w.+-]{1,64}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+)+)>?""",
    re.IGNORECASE,
)
_EMPTIED_BRACKETS = re.compile(r"\( ?\0[\0 ,;]*+\)")
_UNTIDY_SPACE = re.compile(r"[\s\0](?:[\s\0]+|(?<! )|(?<=^ )|$)")


class Fragment(NamedTuple):
    text: str
    start: int
    end: int
    literal: bool


class BlockText:
    """Fragments joined into prose. It has a line feed where a forced break ends a sentence."""

    def __init__(self, fragments: list[Fragment]) -> None:
        self._set(fragments)
        self._substitute(LINE_END_HYPHEN, mended)
        self._substitute(_TYPED_ITEM, _new_item)
        if _NEW_ITEM in self.text:
            self._substitute(_FIRST_TYPED_ITEM, lambda _: "")
        self._substitute(_INVISIBLE, lambda _: "")
        self._substitute(_SURROGATE, lambda _: "\ufffd")
        if any(sign in self.text for sign in ("://", "@", "www.", "WWW.")):
            self._substitute(_ADDRESS, lambda _: PLACEHOLDER)
        self._substitute(_EMPTIED_BRACKETS, lambda _: OMISSION)
        self._substitute(_UNTIDY_SPACE, _tidy_space)

    def pieces(self, start: int, end: int) -> tuple[Piece, ...]:
        """The pieces of `text[start:end]`, with prose offsets that count from `start`."""
        pieces: list[Piece] = []
        offset = 0
        for text, source_start, source_end, literal in self._slice(start, end):
            last = pieces[-1] if pieces else None
            if last and literal and last.literal and last.source_end == source_start:
                pieces[-1] = last._replace(source_end=source_end)
            else:
                pieces.append(Piece(offset, source_start, source_end, literal))
            offset += len(text)
        return tuple(pieces)

    def _set(self, fragments: list[Fragment]) -> None:
        self._fragments = fragments
        self._offsets = []
        offset = 0
        for fragment in fragments:
            self._offsets.append(offset)
            offset += len(fragment.text)
        self.text = "".join([fragment.text for fragment in fragments])

    def _substitute(
        self, pattern: re.Pattern[str], choose: Callable[[re.Match[str]], str | None]
    ) -> None:
        fragments: list[Fragment] = []
        done = 0
        for match in pattern.finditer(self.text):
            if (replacement := choose(match)) is None:
                continue
            fragments += self._slice(done, match.start())
            if replacement:
                replaced = self._slice(*match.span())
                if replacement.isspace():
                    # Markup within the run stays in a gap, where no edit will touch it.
                    replaced = _first_stretch_of_space(replaced)
                fragments.append(Fragment(replacement, replaced[0].start, replaced[-1].end, False))
            done = match.end()
        if done:
            self._set(fragments + self._slice(done, len(self.text)))

    def _slice(self, start: int, end: int) -> list[Fragment]:
        result = []
        index = bisect_right(self._offsets, start) - 1
        while start < end:
            fragment, offset = self._fragments[index], self._offsets[index]
            stop = min(end, offset + len(fragment.text))
            if stop - start < len(fragment.text):
                text = fragment.text[start - offset : stop - offset]
                if fragment.literal:
                    shift = fragment.start - offset
                    fragment = Fragment(text, start + shift, stop + shift, True)
                else:
                    # Its first part takes the whole source, so that ranges never overlap.
                    source_start = fragment.start if start == offset else fragment.end
                    fragment = Fragment(text, source_start, fragment.end, False)
            result.append(fragment)
            start = stop
            index += 1
        return result


def _new_item(mark: re.Match[str]) -> str | None:
    """A number or a dash may come after a break in the middle of a sentence. A bullet may not."""
    before = mark.string[max(0, mark.start() - 12) : mark.start()].rstrip()
    return None if ends_mid_phrase(before) and not re.search(_BULLET, mark[0]) else _NEW_ITEM


def _tidy_space(run: re.Match[str]) -> str:
    text = run.string
    if run.start() == 0 or run.end() == len(text) or not run[0].strip(OMISSION):
        return ""
    if _NEW_ITEM in run[0]:
        return "\n"
    if LINE_BREAK in run[0] and text[run.end()].isupper():
        return " " if ends_mid_phrase(text[max(0, run.start() - 8) : run.start()]) else "\n"
    hugs_punctuation = (run[0][-1] == OMISSION and text[run.end()] in ".,;:!?)") or (
        run[0][0] == OMISSION and text[run.start() - 1] == "("
    )
    return "" if hugs_punctuation else " "


def _first_stretch_of_space(run: list[Fragment]) -> list[Fragment]:
    stretch: list[Fragment] = []
    for fragment in run:
        if stretch and (fragment.text == OMISSION or fragment.start != stretch[-1].end):
            break
        if fragment.text != OMISSION:
            stretch.append(fragment)
    return stretch
