"""The tools. They take text, and read no file but the project's configuration."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from isoline.advice.reasons import explain
from isoline.advice.rules import find_rewrites
from isoline.advice.targets import rank_targets
from isoline.base.errors import InputError
from isoline.base.levels import HskLevel, Level, level_of
from isoline.engine.analysis import Sentence
from isoline.engine.deltas import Revision
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.engine.meaning import changes_between
from isoline.languages.raters import Raters
from isoline.mcp import results
from isoline.project.discovery import settings_for
from isoline.prose.formats import FORMATS

MAX_CHARACTERS = 200_000
_MAX_SUGGESTIONS = 3
_MAX_STILL_HARD = 10
_ADDRESS = re.compile(r"""https?://[^\s<>"'`)\]}\[]*[\w/]|(?<=\]\()[^\s)]+|(?<=href=")[^"]+""")

Text = Annotated[str, Field(max_length=MAX_CHARACTERS)]
Target = Annotated[
    Level | HskLevel | None,
    Field(description="The readers' CEFR or HSK level. If unset, the project's, or B2."),
]
Markup = Annotated[
    Literal["markdown", "text", "mdx", "html", "latex", "rst", "asciidoc"],
    Field(description="The text's format. Markup and code are never graded."),
]


class Tools:
    """For one thread, as its parsers are."""

    def __init__(self, raters: Raters, folder: Path) -> None:
        self._raters, self._folder = raters, folder

    def grade(
        self,
        text: Text,
        target: Target = None,
        format: Markup = "markdown",
        limit: Annotated[int, Field(ge=0, description="How many sentences to list.")] = 100,
    ) -> results.Grade:
        """Give a text, and each of its sentences, a CEFR reading level from A1 to C2."""
        review = self._review(text, target, format)
        analysis = review.analysis
        return results.Grade(
            level=analysis.level,
            score=analysis.score,
            target=review.named_target,
            n_sentences=len(analysis),
            n_hard=len(review.hard),
            sentences=[_sentence(review, analysis[n]) for n in range(min(limit, len(analysis)))],
            skipped=analysis.skipped_characters(),
            notices=_notices(review),
        )

    def list_targets(
        self,
        text: Text,
        target: Target = None,
        format: Markup = "markdown",
        limit: Annotated[int, Field(ge=1, le=100, description="How many to list.")] = 10,
    ) -> results.Targets:
        """List the sentences to simplify first, with why each is hard and the terms to keep."""
        review = self._review(text, target, format)
        return results.Targets(
            target=review.named_target,
            n_hard=len(review.hard),
            targets=self._targets(review, limit),
            notices=_notices(review),
        )

    def check_rewrite(
        self, original: Text, rewrite: Text, target: Target = None, format: Markup = "markdown"
    ) -> results.Verdict:
        """Check that a rewrite reaches the target level and still says what the original said.

        Give one sentence and its rewrite, or two versions of a whole text. It looks for changes to
        numbers, names, negation, duties, conditions, terms, code and links, and for content that
        was added or dropped. Put right what it reports, and check again.
        """
        old, new = (self._review(text, target, format) for text in (original, rewrite))
        revision = Revision(old.analysis, new.analysis)
        if (change := revision.overall) is None:
            name = "original" if old.analysis.score is None else "rewrite"
            raise InputError(f"the {name} has no sentence that can be graded")
        problems = [one.message for one in changes_between(revision)]
        kept = set(_ADDRESS.findall(rewrite))
        problems += (f"the link {a} is gone" for a in _ADDRESS.findall(original) if a not in kept)
        if len(new.analysis.directives) > len(old.analysis.directives):
            problems.append("it adds a directive, which hides a sentence and helps no reader")
        if sum(new.unrated.values()) > sum(old.unrated.values()):
            problems.append("it has more text that cannot be graded")
        return results.Verdict(
            passes=not (problems or new.hard),
            target=new.named_target,
            level_before=level_of(change.before),
            level_after=level_of(change.after),
            delta=change.delta,
            verdict=change.verdict,
            still_hard=self._targets(new, _MAX_STILL_HARD),
            problems=list(dict.fromkeys(problems)),
            notices=_notices(new),
        )

    def _review(self, text: str, target: str | None, format: str) -> Review:
        settings = settings_for(self._folder / "text", {"target": target} if target else {})
        document = Document(self._raters, FORMATS[format], settings.audience)
        return Review(document.analyse(text), settings)

    def _targets(self, review: Review, limit: int) -> list[results.Target]:
        return [self._target(review, one.sentence) for one in rank_targets(review, limit)]

    def _target(self, review: Review, sentence: Sentence) -> results.Target:
        text, prose = review.analysis.text, sentence.text
        suggestions = [
            results.Suggestion(
                title=one.title,
                source=text[sentence.start : one.start] + one.source + text[one.end : sentence.end],
            )
            for one in find_rewrites(self._raters, review, sentence)
            if one.end <= sentence.end
        ]
        return results.Target(
            **dict(_sentence(review, sentence)),
            reasons=[reason.message for reason in explain(self._raters, review, sentence)],
            hard_words=[prose[word.start : word.end] for word in review.hard_words(sentence)],
            terms=[prose[use.start : use.end] for use in review.terms.uses_in(prose)],
            suggestions=suggestions[:_MAX_SUGGESTIONS],
        )


def _sentence(review: Review, sentence: Sentence) -> results.Sentence:
    text = review.analysis.text
    return results.Sentence(
        source=text[sentence.start : sentence.end],
        line=text.count("\n", 0, sentence.start) + 1,
        level=sentence.level,
        score=sentence.rating.score,
        is_hard=bool(review.is_hard[sentence.number]),
        unrated_because=sentence.rating.unrated_because,
    )


def _notices(review: Review) -> list[str]:
    return [*review.analysis.notices, *(message for message, _ in review.problems)]
