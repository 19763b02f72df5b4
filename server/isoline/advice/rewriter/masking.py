"""Shows a sentence to the model as plain text, and says its answer in terms of the original.

Code, maths and placeholders are shown as X1, X2 and so on. The words of a link, of emphasis or of a
quotation are shown as they are, and have to come back as they went.
"""

import re
from collections.abc import Iterable, Iterator

from isoline.advice.judging import Judge, Refusal
from isoline.advice.markup import marked_spans
from isoline.advice.rewriter.keeping import free_spans
from isoline.base.typography import plain
from isoline.prose.model import PLACEHOLDER
from isoline.scoring.draft import Draft, Keep, Part, Swap
from isoline.scoring.reason import Span

TITLE = "Rewrite"
# A template's slots, and whatever a chat model might take for the end of a turn.
_OPAQUE = re.compile(
    r"<\|[^<>]*+>|<[^<>\s]++>|\[/?[A-Z_]{3,}+\]|\$?\{++[^{}]*+\}++|%(?:\(\w++\))?[sd]\b"
)


def defused(prose: str) -> str:
    """For text that the model reads, but does not rewrite."""
    return _OPAQUE.sub(PLACEHOLDER, prose)


class Mask:
    def __init__(self, judge: Judge) -> None:
        sentence = judge.sentence
        self._prose = prose = sentence.text
        pieces = sentence.prose.pieces
        ends = [*(piece.prose_start for piece in pieces[1:]), len(prose)]
        encoded = [(p.prose_start, e) for p, e in zip(pieces, ends, strict=True) if not p.literal]
        hidden = [span for span in encoded if prose[slice(*span)] == PLACEHOLDER]
        hidden = _merged([*hidden, *(match.span() for match in _OPAQUE.finditer(prose))])
        self._letter = next((c for c in "XZQ" if not re.search(rf"{c}\d", prose)), "XQ")
        self._labels = {span: f"{self._letter}{n}" for n, span in enumerate(hidden, 1)}
        marked = marked_spans(sentence.prose, sentence.chunk.source)
        self._anchors = _merged([*hidden, *marked, *judge.quoted])
        # Such as "\%" or "&amp;", which must be written in the same way wherever they go.
        self._escapes = {
            prose[start:end]: Keep(start, end)
            for start, end in encoded
            if not (prose[start:end].isspace() or prose[start:end].isalnum())
        }
        self._unbound = free_spans(judge)
        self.text = self._shown((0, len(prose)))
        self.fixed = [self._shown(span) for span in self._anchors]
        """What the model has to copy."""

    def draft(self, answer: str) -> Draft | Refusal:
        labels = list(dict.fromkeys(re.findall(rf"{self._letter}\d+", answer)))
        if labels != list(self._labels.values()):
            return Refusal("markup", "code, maths or a placeholder was lost, added or moved")
        answer = self._with_quotation_marks(answer)
        places: dict[Span, Span] = {}
        for span in self._anchors:
            if (place := self._place_of(span, answer)) is None:
                return Refusal("markup", f"“{self._shown(span)}” must stay word for word")
            places[place] = span
        parts: list[Part] = []
        done = 0
        for (start, end), span in sorted(places.items()):
            if start < done:
                return Refusal("markup", f"“{self._shown(span)}” must stay word for word")
            parts += [*self._free(answer[done:start]), *self._kept(span, answer[start])]
            done = end
        parts += self._free(answer[done:])
        whole = 0, len(self._prose)
        return Draft("sentence", TITLE, tuple(parts), whole, is_sure=False, formulas=self._unbound)

    def text_of(self, draft: Draft) -> str:
        """A draft of the sentence, as the model would have written it."""
        return "".join(
            part
            if isinstance(part, str)
            else self._shown(part)
            if isinstance(part, Keep)
            else part.text
            for part in draft.parts
        )

    def _with_quotation_marks(self, answer: str) -> str:
        """Models copy a quoted name, but tend to leave its marks behind."""
        for quoted in (fixed for fixed in self.fixed if plain(fixed)[0] in "\"'"):
            bare = re.compile(rf"(?<![\w\"'“‘]){re.escape(quoted[1:-1])}(?![\w\"'”’])")
            if plain(quoted) not in plain(answer) and len(found := [*bare.finditer(answer)]) == 1:
                answer = answer[: found[0].start()] + quoted + answer[found[0].end() :]
        return answer

    def _shown(self, span: Span) -> str:
        text, done = "", span[0]
        for (start, end), label in self._labels.items():
            if span[0] <= start and end <= span[1]:
                text, done = text + self._prose[done:start] + label, end
        return text + self._prose[done : span[1]]

    def _place_of(self, span: Span, answer: str) -> Span | None:
        shown = plain(self._shown(span))
        if span[1] == len(self._prose) and not any(map(str.isalnum, shown)):
            # A footnote's mark, after the full stop.
            return (len(answer) - len(shown), len(answer)) if answer.endswith(shown) else None
        pattern = re.compile(
            r"(?<![^\W_])" * (shown[0].isalnum() and span not in self._labels)
            + f"(?i:{re.escape(shown[0])}){re.escape(shown[1:])}"
            + (r"(?!\d)" if span in self._labels else r"(?![^\W_])" * shown[-1].isalnum())
        )
        found = [match.span() for match in pattern.finditer(plain(answer))]
        own = [match.start() for match in pattern.finditer(plain(self.text))]
        # Where the same words come twice, only their order says which of them is the link.
        if not found or (len(own) > 1 and len(found) != len(own)):
            return None
        offset = len(self._shown((0, span[0])))
        return found[own.index(offset)] if offset in own else None

    def _kept(self, span: Span, initial: str) -> list[Part]:
        start, end = span
        if self._shown(span)[0] != initial.swapcase() or not initial.isalpha():
            return [Keep(start, end)]
        return [Swap(start, start + 1, initial), *[Keep(start + 1, end)] * (start + 1 < end)]

    def _free(self, text: str) -> Iterator[Part]:
        if "’" in self._prose and "'" not in self._prose:
            text = re.sub(r"(?<=\w)'", "’", text)
        known = self._escapes | {label: Keep(*span) for span, label in self._labels.items()}
        pattern = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
        for piece in filter(None, re.split(f"({pattern})", text) if known else [text]):
            yield known.get(piece, piece)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
