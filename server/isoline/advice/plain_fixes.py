"""The proposer for plain-language findings. A fix must clear one, and need not lower the level."""

from collections.abc import Iterator

from isoline.advice.judging import Judge
from isoline.advice.rewrites import Rewrite
from isoline.advice.rules import allowed_drafts
from isoline.engine.findings import Review
from isoline.engine.plain_language import Mark
from isoline.languages.en.plain_language.wordy import find_wordy, shortened
from isoline.scoring.draft import Draft

_KINDS = {"long-sentence": ("split", "lift", "list"), "long-series": ("list",)}


class PlainFix(Rewrite):
    @property
    def title(self) -> str:
        """It names a gain only if there is a clear one."""
        return super().title if self.gain.verdict == "easier" else self.draft.title


def may_be_fixed(review: Review, number: int) -> bool:
    return any(mark.code in (*_KINDS, "wordy-phrase") for mark in review.plain_marks(number))


def plain_fixes(judge: Judge) -> list[Rewrite]:
    if not may_be_fixed(judge.review, judge.sentence.number):
        return []
    text = judge.sentence.text
    swaps = list(filter(None, (shortened(text, phrase) for phrase in find_wordy(text))))
    # The list of wordy phrases says where a swap is safe, so the lexicon's are left out.
    drafts = [d for d in allowed_drafts(judge, swaps) if d.kind != "phrase" or d in swaps]
    fixes: dict[str, Rewrite] = {}
    for mark in judge.review.plain_marks(judge.sentence.number):
        for draft in _clearing(mark, drafts):
            if isinstance(fix := judge.weigh(draft, must_gain=False), Rewrite):
                fixes.setdefault(fix.text, PlainFix(**vars(fix)))
    return [fix for fix in fixes.values() if judge.policy.min_gain is None or judge.is_clear(fix)]


def _clearing(mark: Mark, drafts: list[Draft]) -> Iterator[Draft]:
    for draft in drafts:
        if mark.code == "wordy-phrase" and mark.span:
            (start, end), is_wording = mark.span, draft.kind in ("phrase", "cut", "verb")
            if is_wording and draft.is_sure and draft.focus[0] <= start and end <= draft.focus[1]:
                yield draft
        elif draft.kind in _KINDS.get(mark.code, ()):
            yield draft
