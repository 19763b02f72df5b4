"""Rates one language's sentences, each only once: its models behind a bounded cache."""

import logging
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache

from isoline.base.identity import scoring_identity
from isoline.base.language_codes import name_of
from isoline.base.levels import Level
from isoline.base.packs import SHIPPED
from isoline.base.settings import Audience
from isoline.parsing.choice import ParserChoice
from isoline.parsing.record import Parse, Parser
from isoline.scoring.calibration import Calibration
from isoline.scoring.disk_cache import DiskCache
from isoline.scoring.draft import ANYTHING, Draft, Scope
from isoline.scoring.meaning import Guard
from isoline.scoring.profile import Profile
from isoline.scoring.rating import FAILED, TOO_LONG, GradedWord, Rating
from isoline.scoring.reason import Reason

if TYPE_CHECKING:
    from isoline.scoring.language import Language

MAX_SENTENCE_CHARACTERS = 3_000
_CACHED_SENTENCES = 2_000
_BATCH_SIZE = 96

ShareOut = Callable[[list[list[str]]], Iterable[dict[str, Rating]] | None]
"""Has batches rated elsewhere, or returns None if they are too few to be worth it."""

log = logging.getLogger(__name__)


class Resources(NamedTuple):
    models: Path = SHIPPED
    disk_cache: DiskCache | None = None


class Rater:
    """This one only parses, which is all that writer models need. A language's own adds the rest.

    Each model loads when it is first needed. Threads may share a rater.
    """

    def __init__(
        self,
        language: "Language",
        choice: ParserChoice,
        resources: Resources,
        notice: str | None = None,
    ) -> None:
        self.language = language
        self.profile = Profile(choice, None, Calibration(0, 0, 1, 0), notice)
        self.share_out: ShareOut | None = None
        self.on_progress: Callable[[int, int], None] | None = None
        """Told how many sentences of a call are rated, and how many there are."""
        self._models, self._disk_cache = resources
        self._no_level = f"in {name_of(language.code)}, which has no reading levels"
        self._recent: LRUCache[str, Rating] = LRUCache(_CACHED_SENTENCES)
        self._lock = threading.RLock()

    @cached_property
    def parser(self) -> Parser:
        return self.language.open_parser(self.profile.parser, self._models)

    @property
    def guard(self) -> Guard | None:
        return self.language.open_guard(self._models)

    def rate(self, sentences: Iterable[str], persist: bool = True) -> dict[str, Rating]:
        """With `persist` off, new ratings stay off the disk: use it for half-typed sentences."""
        with self._lock:
            return self._rate(list(dict.fromkeys(sentences)), persist)

    def for_audience(self, text: str, rating: Rating, audience: Audience) -> Rating:
        """The rating for readers to whom the known words are easy, or for one particular reader."""
        return rating

    def reasons(
        self, text: str, rating: Rating, hard_words: Sequence[GradedWord], target: Level
    ) -> list[Reason]:
        """Why a sentence that has a score is hard, the strongest reason first."""
        return []

    def drafts(self, text: str, rating: Rating, scope: Scope = ANYTHING) -> list[Draft]:
        """Rewrites that no judge has seen yet. Those for one place come together, best first."""
        return []

    def _load(self) -> None:
        _ = self.profile.parser.missing or self.parser

    def _ratings_of(self, parses: Sequence[Parse]) -> list[Rating]:
        unrated = self._unrated(self._no_level)
        return [unrated._replace(packed_parse=parse.pack()) for parse in parses]

    @cached_property
    def _identity(self) -> str:
        parser, model = self.profile.parser, self.profile.model
        return f"{scoring_identity(self._models)}:{model}:{parser.language}:{parser.name}"

    def _rate(self, wanted: Sequence[str], persist: bool) -> dict[str, Rating]:
        ratings = {text: self._recent[text] for text in wanted if text in self._recent}
        if self._disk_cache and len(ratings) < len(wanted):
            ratings |= self._disk_cache.get(self._identity, [t for t in wanted if t not in ratings])
        # The parser steps through a batch together, so sentences of one length waste the least.
        missing = sorted((text for text in wanted if text not in ratings), key=len, reverse=True)
        batches = [missing[i : i + _BATCH_SIZE] for i in range(0, len(missing), _BATCH_SIZE)]
        shared = self.share_out(batches) if self.share_out else None
        for computed in shared or map(self._compute_safely, batches):
            ratings |= computed
            if persist:
                self._persist(computed)
            if self.on_progress:
                self.on_progress(len(ratings), len(wanted))
        self._recent.update(ratings)
        return ratings

    def _persist(self, ratings: Mapping[str, Rating]) -> None:
        if self._disk_cache:
            lasting = {t: r for t, r in ratings.items() if r.unrated_because != FAILED}
            self._disk_cache.put(self._identity, lasting)

    def _compute_safely(self, sentences: Sequence[str]) -> dict[str, Rating]:
        self._load()  # A failure to load is no sentence's fault.
        try:
            return self._compute(sentences)
        except Exception:  # One sentence must not cost the rest their levels.
            if len(sentences) > 1:
                return {text: self._compute_safely([text])[text] for text in sentences}
            log.exception("A sentence could not be analysed")
            return {sentences[0]: self._unrated(FAILED)}

    def _compute(self, sentences: Sequence[str]) -> dict[str, Rating]:
        ratings = {t: self._unrated(reason) for t in sentences if (reason := self._refusal(t))}
        if wanted := [text for text in sentences if text not in ratings]:
            parses = self.parser.parse(wanted)
            ratings.update(zip(wanted, self._ratings_of(parses), strict=True))
        return ratings

    def _refusal(self, text: str) -> str | None:
        if len(text) > MAX_SENTENCE_CHARACTERS:
            return TOO_LONG
        if refusal := self.language.refusal(text, self._models):
            return refusal
        return self._no_level if self.profile.parser.missing else None

    def _unrated(self, reason: str) -> Rating:
        return Rating(None, unrated_because=reason, language=self.language.code)
