"""The judge that every proposer meets: rules, a language model or a person.

A rewrite passes if it leaves the markup, the terms and the meaning whole, and is easier.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from rapidfuzz.distance import Postfix, Prefix

from isoline.advice.lists import as_list
from isoline.advice.markup import to_source
from isoline.advice.reading_back import Surroundings
from isoline.advice.references import keeps_references
from isoline.advice.rewrites import Rewrite
from isoline.engine.analysis import Sentence
from isoline.engine.deltas import Comparison
from isoline.engine.findings import Review
from isoline.engine.meaning import changes_of_meaning
from isoline.engine.terms import Use
from isoline.languages.en.terms import key_of
from isoline.languages.raters import Raters
from isoline.scoring.draft import NEW_ITEM, Draft
from isoline.scoring.meaning import MeaningChange
from isoline.scoring.rating import Rating
from isoline.scoring.reason import Span


@dataclass(frozen=True)
class Policy:
    kinds: frozenset[str] = frozenset()
    """The kinds of rewrite that are wanted; all of them if empty."""
    min_gain: float | None = None
    """None asks for a change that the model is clear about."""
    is_attended: bool = True
    """Whether a person sees each rewrite before it is made."""


class Refusal(NamedTuple):
    ground: Literal["markup", "term", "quotation", "level", "meaning"]
    message: str
    """A clause with no full stop, which tells the proposer what to put right."""


class Judge:
    """For one sentence that has a score. Build it on the thread that owns `raters`."""

    def __init__(
        self,
        raters: Raters,
        review: Review,
        sentence: Sentence,
        policy: Policy = Policy(),  # It is frozen.
        quoted: Sequence[Span] = (),
    ) -> None:
        """`quoted` are the ranges of the prose that are someone else's words, and must stay."""
        self.review, self.sentence, self.policy, self.quoted = review, sentence, policy, quoted
        self.rater = raters.of(sentence.rating.language, review.settings.parser)

    def under(self, policy: Policy) -> "Judge":
        other = copy(self)
        other.policy = policy
        return other

    @cached_property
    def terms(self) -> list[Use]:
        """Those of this sentence, which a rewrite has to keep."""
        return self.review.terms.uses_in(self.sentence.text)

    def weigh(self, draft: Draft, must_gain: bool = True) -> Rewrite | Refusal:
        """A rewrite that passes lowers the score, though perhaps not clearly.

        One that clears a finding of another kind need not gain, but may not be clearly harder.
        """
        text = draft.render(self.sentence.text)
        if refusal := self.what_is_lost(draft, text):
            return refusal
        written = self._written(draft)
        parts, shown = self._surroundings.read(*written) if written else ([], "")
        if not written or " ".join(parts) != text:
            return Refusal("markup", "the links, code or emphasis cannot follow it")
        ratings = self._rate(parts)
        # However easy a word is for others, it is no help if this reader does not know it.
        if unknown := _unknown_lemmas(ratings) - _unknown_lemmas([self.sentence.rating]):
            return Refusal("level", f"the reader does not know “{min(unknown)}”")
        gain = self._gain(ratings)
        if gain is None or (gain.after >= gain.before if must_gain else gain.verdict == "harder"):
            return Refusal("level", "it is no easier")
        if changes := self._changes(draft, text):
            return Refusal("meaning", changes[0].message)
        return Rewrite(draft, text, gain, *self._smallest_edit(*written), shown)

    def measure(self, source: str, n_taken: int = 0) -> Rewrite | Refusal:
        """A writer's own source for the sentence and `n_taken` more characters, easier or not."""
        parts, shown = self._surroundings.read(source, n_taken)
        if not parts or (gain := self._gain(self._rate(parts))) is None:
            return Refusal("level", "it has no sentence that can be graded")
        text = " ".join(parts)
        draft = Draft("edit", "Your edit", (text,), (0, len(self.sentence.text)))
        edit = self._smallest_edit(source, n_taken)
        return Rewrite(draft, text, gain, *edit, shown, tuple(self._changes(draft, text)))

    def is_clear(self, rewrite: Rewrite) -> bool:
        """Whether it gains enough to be offered."""
        if self.policy.min_gain is None:
            return rewrite.gain.verdict == "easier"
        return -rewrite.gain.delta >= self.policy.min_gain

    def what_is_lost(self, draft: Draft, text: str) -> Refusal | None:
        """The checks on the new prose that need no model."""
        old = self.sentence.text
        for passage in (old[start:end] for start, end in self.quoted):
            if text.count(passage) < old.count(passage):
                return Refusal("quotation", f"the quotation {passage} must stay as it is")
        stems = f" {' '.join(key_of(text))} "
        for use in self._binding_terms(draft):
            if f" {' '.join(use.key)} " not in stems:
                return Refusal("term", f"the term “{old[use.start : use.end]}” must stay")
        own = {use.key for use in self.terms}
        for use in self.review.terms.uses_in(text):
            if use.ground == "defined" and use.key not in own:
                name = text[use.start : use.end]
                return Refusal("term", f"“{name}” has a meaning of its own in this document")
        return None

    def _changes(self, draft: Draft, text: str) -> list[MeaningChange]:
        return changes_of_meaning(self.rater, self.sentence.text, text)

    def _binding_terms(self, draft: Draft) -> list[Use]:
        return [
            use
            for use in self.terms
            if use.ground in ("listed", "defined")
            or not any(start <= use.start and use.end <= end for start, end in draft.formulas)
        ]

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self.review.analysis.format, self.sentence)

    def _written(self, draft: Draft) -> tuple[str, int] | None:
        """The new source, and how many characters after the sentence it replaces too."""
        analysis, sentence = self.review.analysis, self.sentence
        source = to_source(draft, sentence.prose, sentence.chunk.source)
        old = analysis.text[sentence.start : sentence.end]
        if source is None or not keeps_references(analysis.format.name, old, source):
            return None
        return as_list(source, analysis, sentence) if NEW_ITEM in draft.parts else (source, 0)

    def _rate(self, parts: Sequence[str]) -> list[Rating]:
        rated, audience = self.rater.rate(parts, persist=False), self.review.settings.audience
        return [self.rater.for_audience(part, rated[part], audience) for part in parts]

    def _gain(self, ratings: Sequence[Rating]) -> Comparison | None:
        calibration, before = self.rater.profile.calibration, self.sentence.rating.score
        if before is None or any(rating.score is None for rating in ratings):
            return None
        scores, n_words = np.array([(r.score, r.n_words) for r in ratings], float).T
        after = calibration.document(scores, n_words) or before
        delta = round(after - before, 2)
        return Comparison(before, after, delta, calibration.verdict(delta))

    def _smallest_edit(self, source: str, n_taken: int) -> tuple[int, int, str]:
        start, end = self.sentence.start, self.sentence.end + n_taken
        old = self.review.analysis.text[start:end]
        # Trimming white space keeps the edit from starting or ending inside a CRLF.
        same_start = len(old[: Prefix.similarity(old, source)].rstrip())
        n_shared = Postfix.similarity(old[same_start:], source[same_start:])
        same_end = len(old[len(old) - n_shared :].lstrip())
        return start + same_start, end - same_end, source[same_start : len(source) - same_end]


Proposer = Callable[[Judge], Iterable[Rewrite]]
"""Puts its drafts to the judge, and gives those that pass and are clear gains, the best first.
It may be lazy: it is asked for a second one only if the first was not taken."""


def _unknown_lemmas(ratings: Iterable[Rating]) -> set[str]:
    return {word.lemma for rating in ratings for word in rating.unknown}
