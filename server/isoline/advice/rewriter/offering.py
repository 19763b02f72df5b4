"""The rewriter as a proposer for `fix`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from threading import Event

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from isoline.advice.judging import Judge
from isoline.advice.rewriter.checking import Choice
from isoline.advice.rewriter.loop import MAX_CHOICES, Outcome, Progress, Rewriter
from isoline.advice.rewrites import Rewrite
from isoline.prose.splitter import split_sentences

_ALIKE = 80
"""In per cent of characters."""
_UNWANTED = "kind:sentence"


class Offers:
    """For one document. It looks for a second choice only if the first is not taken."""

    def __init__(
        self,
        rewriter: Rewriter,
        on_progress: Callable[[Progress], None] = lambda _: None,
        cancel: Event | None = None,
    ) -> None:
        self._rewriter, self._on_progress, self._cancel = rewriter, on_progress, cancel
        self.outcomes: dict[str, Outcome] = {}
        """By the prose of each sentence that was tried."""
        self.made: dict[str, Choice] = {}
        """By the prose of each sentence of each offer."""
        self._failures: list[str] = []

    def __call__(self, judge: Judge) -> Iterator[Rewrite]:
        # A rewrite of a rewrite would be checked only against the first, and could drift.
        if judge.sentence.text in self.made or _UNWANTED in judge.review.settings.never_offer:
            return
        # The rules changed a word or two of a sentence that the model has just failed with.
        alike = extractOne(judge.sentence.text, self._failures, scorer=ratio, score_cutoff=_ALIKE)
        if alike:
            self.outcomes[judge.sentence.text] = self.outcomes[alike[0]]
            return
        offered: set[str] = set()
        for n_choices in range(1, MAX_CHOICES + 1):
            outcome = self._rewriter.rewrite(judge, n_choices, self._on_progress, self._cancel)
            self.outcomes[judge.sentence.text] = outcome
            if not outcome.choices:
                self._failures.append(judge.sentence.text)
                return
            for choice in outcome.choices:
                if (text := choice.rewrite.text) not in offered:
                    offered.add(text)
                    self.made |= {text[start:end]: choice for start, end in split_sentences(text)}
                    checked = f"Checked: {'; '.join(choice.checks)}."
                    yield replace(choice.rewrite, notes=(choice.remark, checked))
