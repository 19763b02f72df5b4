"""What the report shows of one document, as plain data for the template."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from isoline.advice.targets import rank_targets
from isoline.advice.text_profile import TextProfile, profile_of
from isoline.base.levels import HskLevel, Level, Target
from isoline.base.wording import why_levels_differ
from isoline.cli.report.advice import Advice
from isoline.cli.report.chart import Chart, chart_of
from isoline.cli.summaries import omissions
from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.project.discovery import Source
from isoline.prose.showing import stand_ins
from isoline.scoring.rating import GradedWord

_FIRST_TO_REWRITE = 3
# After a separator, before an inner dot, and between the words of a NameLikeThis.
_BETWEEN_WORDS = re.compile(r"(?<=[/\\_])|(?<=-)(?=\d)|(?=\.\w+\.)|(?<=[a-z])(?=[A-Z][a-z])")


class Fragment(NamedTuple):
    text: str
    kind: str
    """Either "hard-word", "code" or nothing."""


class Line(NamedTuple):
    """One sentence."""

    number: int
    fragments: list[Fragment]
    level: Level | None
    score: float | None
    unrated_because: str | None
    is_hard: bool


class Block(NamedTuple):
    """A heading or a paragraph."""

    start: int
    heading: str = ""
    lines: Sequence[Line] = ()


class Article(NamedTuple):
    name: str
    level: Level | None
    hsk: HskLevel | None
    score: float | None
    level_note: str | None
    target: Target
    n_sentences: int
    n_hard: int
    by_paragraph: bool
    chart: Chart
    blocks: list[Block]
    first_to_rewrite: list[Line]
    omissions: str
    profile: TextProfile
    advice: Advice
    """For each hard sentence."""

    @property
    def name_parts(self) -> list[str]:
        """A narrow screen may break the name between these, as well as at spaces and hyphens."""
        return _BETWEEN_WORDS.split(self.name)


def article_of(source: Source, review: Review, get_advice: Callable[[], Advice]) -> Article:
    """The advice is asked for last, since workers may still be finding it."""
    analysis = review.analysis
    first = rank_targets(review, _FIRST_TO_REWRITE)
    lines = [_line(review, sentence) for sentence in analysis]
    blocks = [Block(heading.start, heading.text) for heading in analysis.headings]
    for _, group in groupby(analysis, lambda s: s.block):
        sentences = list(group)
        blocks.append(Block(sentences[0].start, lines=[lines[s.number] for s in sentences]))
    return Article(
        source.name,
        analysis.level,
        analysis.hsk,
        analysis.score,
        why_levels_differ(analysis.score, analysis.typical_score),
        review.named_target,
        len(analysis),
        len(review.hard),
        source.format.name == "docx",
        chart_of(review),
        sorted(blocks, key=lambda block: block.start),
        [lines[target.sentence.number] for target in first],
        omissions(review.unrated, analysis.skipped_characters()),
        profile_of(review),
        get_advice(),
    )


def _line(review: Review, sentence: Sentence) -> Line:
    is_hard = bool(review.is_hard[sentence.number])
    fragments = list(_fragments(sentence, review.hard_words(sentence) if is_hard else []))
    rating = sentence.rating
    return Line(
        sentence.number, fragments, sentence.level, rating.score, rating.unrated_because, is_hard
    )


def _fragments(sentence: Sentence, hard_words: Sequence[GradedWord]) -> Iterator[Fragment]:
    text = sentence.text
    special = {(w.start, w.end): Fragment(text[w.start : w.end], "hard-word") for w in hard_words}
    for offset, code in stand_ins(sentence.prose, sentence.chunk.source):
        special[offset, offset + 1] = Fragment(code, "code")
    for start, end in pairwise(sorted({0, len(text)}.union(*special))):
        yield special.get((start, end)) or Fragment(text[start:end], "")
