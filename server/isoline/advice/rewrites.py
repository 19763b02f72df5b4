"""Scores each draft, and keeps those that are simpler and can be written into the source."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from rapidfuzz.distance import Postfix, Prefix

from isoline.advice.markup import to_source
from isoline.advice.references import keeps_references
from isoline.engine.analysis import Sentence
from isoline.engine.deltas import Comparison
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.showing import shown
from isoline.scoring.draft import Draft
from isoline.scoring.rater import Rater
from isoline.scoring.rating import Rating


@dataclass(frozen=True)
class Rewrite:
    draft: Draft
    text: str
    """The new prose."""
    gain: Comparison
    start: int
    end: int
    source: str
    """What replaces the document's text from `start` to `end`."""
    shown: str
    """The new prose with its code in place."""

    @property
    def title(self) -> str:
        return f"{self.draft.title}: {self.gain}"


def find_rewrites(raters: Raters, review: Review, sentence: Sentence) -> list[Rewrite]:
    """The greatest gain first. Substitutes for one word stay together, in order of fit."""
    if sentence.rating.score is None:
        return []
    rater = raters.of(sentence.rating.language, review.settings.parser)
    drafts = rater.drafts(sentence.text, sentence.rating)
    groups = []
    for _, alternatives in groupby(drafts, key=lambda draft: (draft.kind, draft.focus)):
        checked = (_check(rater, review, sentence, draft) for draft in alternatives)
        if simpler := [rewrite for rewrite in checked if rewrite is not None]:
            groups.append(simpler)
    groups.sort(key=lambda group: group[0].gain.delta)
    return list({rewrite.text: rewrite for group in groups for rewrite in group}.values())


def apply_rewrites(text: str, rewrites: Iterable[Rewrite]) -> str:
    """The rewrites must be for different sentences."""
    parts, position = [], 0
    for rewrite in sorted(rewrites, key=lambda rewrite: rewrite.start):
        parts += [text[position : rewrite.start], rewrite.source]
        position = rewrite.end
    return "".join([*parts, text[position:]])


def _check(rater: Rater, review: Review, sentence: Sentence, draft: Draft) -> Rewrite | None:
    original = sentence.text[draft.focus[0] : draft.focus[1]]
    if draft.kind == "word" and not _is_worth_replacing(review, sentence, draft, original):
        return None
    source = to_source(draft, sentence.prose, sentence.chunk.source)
    text = draft.render(sentence.text)
    if source is None or not (read := _read_back(review, sentence, source, text)):
        return None
    parts, with_code = [part for part, _ in read], " ".join(part for _, part in read)
    old_source = review.analysis.text[sentence.start : sentence.end]
    if not keeps_references(review.analysis.format.name, old_source, source):
        return None
    rated = rater.rate(parts, persist=False)
    ratings = [rater.for_audience(p, rated[p], review.settings.audience) for p in parts]
    # However easy a substitute is for others, it is no help if this reader does not know it.
    if _unknown_lemmas(ratings) - _unknown_lemmas([sentence.rating]):
        return None
    before = sentence.rating.score
    if before is None or any(rating.score is None for rating in ratings):
        return None
    scores, n_words = np.array([(r.score, r.n_words) for r in ratings], float).T
    after = rater.profile.calibration.document(scores, n_words)
    if after is None or after >= before:
        return None
    delta = round(after - before, 2)
    gain = Comparison(before, after, delta, rater.profile.calibration.verdict(delta))
    edit = _smallest_edit(review.analysis.text, sentence, source)
    return Rewrite(draft, text, gain, *edit, with_code)


def _is_worth_replacing(review: Review, sentence: Sentence, draft: Draft, original: str) -> bool:
    """Words that the audience knows, or that lie below its level, are left as they were written."""
    start, end = draft.focus
    if review.settings.knowledge:
        return " " in original or any(start <= w.start < end for w in sentence.rating.unknown)
    floor = review.target.number - 0.5
    words = [word for word in sentence.rating.words if start <= word.start < end]
    return " " in original or any(word.difficulty >= floor for word in words)


def _unknown_lemmas(ratings: Iterable[Rating]) -> set[str]:
    return {word.lemma for rating in ratings for word in rating.unknown}


def _read_back(review: Review, sentence: Sentence, source: str, text: str) -> list[tuple[str, str]]:
    """The edited source's sentences, as graded and as shown. None, if not the intended prose."""
    prose, chunk = sentence.prose, sentence.chunk.source
    edited = chunk[: prose.start] + source + chunk[prose.end :]
    extraction = review.analysis.format.extract(edited, sentence.chunk_start == 0)
    end = prose.start + len(source)
    parts = [s for s in extraction.sentences if s.start < end and s.end > prose.start]
    is_intended = " ".join(s.text for s in parts) == text
    return [(s.text, shown(s, edited)) for s in parts] if is_intended else []


def _smallest_edit(document: str, sentence: Sentence, source: str) -> tuple[int, int, str]:
    old = document[sentence.start : sentence.end]
    # Trimming white space keeps the edit from starting or ending inside a CRLF.
    same_start = len(old[: Prefix.similarity(old, source)].rstrip())
    n_shared = Postfix.similarity(old[same_start:], source[same_start:])
    same_end = len(old[len(old) - n_shared :].lstrip())
    new = source[same_start : len(source) - same_end]
    return sentence.start + same_start, sentence.end - same_end, new
