"""Puts a model's answer to every judge. The cheap ones come first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from isoline.advice.judging import Judge
from isoline.advice.rewriter.faults import faults
from isoline.advice.rewriter.joints import cut_links
from isoline.advice.rewriter.keeping import kept_words, reworded_terms
from isoline.advice.rewriter.masking import Mask
from isoline.advice.rewriter.reach import widened
from isoline.advice.rewriter.straying import strays
from isoline.advice.rewrites import Rewrite
from isoline.base.levels import Level, ceiling_of, level_of
from isoline.base.wording import listing
from isoline.engine.meaning import changes_of_meaning
from isoline.languages.en.meaning.paraphrases import paraphrases
from isoline.languages.en.terms import key_of
from isoline.parsing.record import Parse
from isoline.prose.splitter import split_sentences
from isoline.scoring.rating import GradedWord, Rating
from isoline.scoring.reason import Span

MIN_ENTAILMENT = 0.98
"""On 196 model-labelled rewrites that passed the other checks, this refused 13 of the 46 that
changed the meaning, and 11 of the 129 good ones."""
_RARE = ceiling_of(Level.B2)
"""An easier word is likely to have a plain wording, even if none is listed."""

Chances = Callable[[Sequence[tuple[str, str]]], Sequence[float]]
Doubts = Callable[[str, str], bool]
"""Whether a second reader finds fault with a rewrite. The original comes first."""


@dataclass(frozen=True)
class Choice:
    rewrite: Rewrite
    """The edit, with its prose and its gain."""
    hardest: float
    """The score of its hardest sentence."""
    reaches_target: bool
    held_up_by: tuple[str, ...]
    """The terms and the words with no plain wording, if it would reach the target but for them."""
    checks: tuple[str, ...]
    """What it passed, each as a short phrase that can follow "Checked:"."""

    @property
    def level(self) -> Level:
        return level_of(self.hardest)

    @property
    def is_done(self) -> bool:
        return self.reaches_target or bool(self.held_up_by)

    @property
    def remark(self) -> str:
        """A sentence about the level that it reaches."""
        if self.held_up_by:
            terms = listing([f"“{term}”" for term in self.held_up_by])
            return f"It stays at {self.level} only because it keeps {terms}."
        if self.reaches_target:
            return f"No sentence is above {self.level}."
        return f"Its hardest sentence is still {self.level}."


class Objection(NamedTuple):
    message: str
    """A clause with no full stop."""
    lost: str = ""
    """The words of the original that the next try should keep."""
    gained: str = ""
    """The words of the rewrite that have no place in it."""
    is_only_hard: bool = False
    """It says the same, and its only fault is that it gains too little."""


class Checker:
    """For one sentence."""

    def __init__(self, judge: Judge, chances: Chances, doubts: Doubts | None = None) -> None:
        self._is_doubted = doubts
        self._judge, self.mask, self.chances = judge, Mask(judge), chances
        self.terms = kept_words(judge)

    def check(self, answer: str) -> Choice | list[Objection]:
        judge, rewrite = self._judge, self.weigh(answer)
        if not isinstance(rewrite, Rewrite):
            return rewrite
        if doubts := self._doubts(answer):
            return doubts
        rated = self.rated(rewrite.text)
        hardest = max(rating.score or 0 for _, rating in rated)
        # Easy sentences added to a hard one lower the mean, and help nobody.
        if not judge.is_clear(rewrite) or hardest >= rewrite.gain.before:
            return [Objection("it is hardly any easier", is_only_hard=True)]
        if self._is_doubted and self._is_doubted(self.mask.text, answer):
            return [Objection("a second reading found it wrong or unnatural")]
        reaches_target = hardest < judge.review.ceiling
        held_up_by = () if reaches_target else self._held_up_by(rated)
        return Choice(rewrite, hardest, reaches_target, held_up_by, self._checks())

    def weigh(self, answer: str) -> Rewrite | list[Objection]:
        """The checks that need no model."""
        judge, old = self._judge, self._judge.sentence
        draft = self.mask.draft(answer)
        if isinstance(draft, tuple):
            return [Objection(draft.message)]
        text = draft.render(old.text)
        if text == old.text:
            return [Objection("nothing was changed", is_only_hard=True)]
        rated = self.rated(text)
        if not rated or any(rating.score is None for _, rating in rated):
            return [Objection("it is not English prose")]
        parse, parses = Parse.unpack(old.text, old.rating.packed_parse), self.parses(text)
        changes = changes_of_meaning(judge.rater, old.text, text, self.terms, is_strict=True)
        changes += [*strays(parse, parses), *cut_links(parse, parses), *widened(parse, parses)]
        changes += reworded_terms(self.terms, old.text, text)
        found = [Objection(change.message, change.before, change.after) for change in changes]
        if found := [*map(Objection, faults(parse, parses)), *found]:
            return found
        rewrite = judge.weigh(draft)
        return rewrite if isinstance(rewrite, Rewrite) else [Objection(rewrite.message)]

    def rated(self, text: str) -> list[tuple[str, Rating]]:
        """Each sentence of it, as these readers find it."""
        rater, audience = self._judge.rater, self._judge.review.settings.audience
        parts = [text[start:end] for start, end in split_sentences(text)]
        ratings = rater.rate(parts, persist=False)
        return [(part, rater.for_audience(part, ratings[part], audience)) for part in parts]

    def parses(self, text: str) -> list[Parse]:
        rated = self.rated(text)
        return [Parse.unpack(part, r.packed_parse) for part, r in rated if r.packed_parse]

    def _doubts(self, answer: str) -> list[Objection]:
        old = self.mask.text
        back, forth = self.chances([(answer, old), (old, answer)])
        if back < MIN_ENTAILMENT:
            return [Objection("it may leave something out")]
        if forth < MIN_ENTAILMENT:
            return [Objection("it may say what the sentence does not")]
        return []

    def _held_up_by(self, rated: Sequence[tuple[str, Rating]]) -> tuple[str, ...]:
        review, rater = self._judge.review, self._judge.rater
        kept, blamed = set(map(key_of, self.terms)), list[str]()
        for text, rating in rated:
            if (rating.score or 0) < review.ceiling:
                continue
            terms = [(u.start, u.end) for u in review.terms.uses_in(text) if u.key in kept]
            hard = (word for word in rating.words if word.difficulty >= review.ceiling)
            staying = {word: span for word in hard if (span := _what_must_stay(word, terms))}
            known = review.settings.known_words | {word.lemma for word in staying}
            audience = review.settings.audience._replace(known_words=known)
            eased = rater.for_audience(text, rater.rate([text], persist=False)[text], audience)
            if not staying or (eased.score or 0) >= review.ceiling:
                return ()
            blamed += (text[start:end] for start, end in staying.values())
        return tuple({term.lower(): term for term in blamed}.values())

    def _checks(self) -> tuple[str, ...]:
        checks = [
            "numbers, names, negation, duties and conditions",
            "no word left out",
            "entailment both ways",
            "whole sentences, with no new vague word",
        ]
        if self._is_doubted:
            checks.append("a second reading")
        if self.terms:
            checks.append(f"{listing([f'“{term}”' for term in self.terms])} kept")
        if self.mask.fixed:
            checks.append("links, code, emphasis and quotations")
        return tuple(checks)


def _what_must_stay(word: GradedWord, terms: Sequence[Span]) -> Span | None:
    """The term that holds a hard word, or else a word that is too rare to have a plain wording."""
    is_rare = word.difficulty >= _RARE and key_of(word.lemma) not in paraphrases()
    holding = ((start, end) for start, end in terms if start <= word.start < end)
    return next(holding, (word.start, word.end) if is_rare else None)
