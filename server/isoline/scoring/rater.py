"""Rates sentences, each only once: the models behind a bounded cache."""

import logging
import threading
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from isoline.base.identity import scoring_identity
from isoline.base.language_codes import CHINESE, ENGLISH
from isoline.base.packs import SHIPPED, left_out, open_pack
from isoline.base.settings import Audience
from isoline.languages.en.rating.detection import is_english
from isoline.languages.en.rating.known_words import known_starts
from isoline.languages.en.rating.personal import judge_words
from isoline.languages.en.rating.reading import (
    Reading,
    count_words,
    read,
    with_easy_words,
    with_hard_words,
)
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.parsing.choice import ParserChoice
from isoline.parsing.record import Parse, Parser
from isoline.scoring.calibration import Calibration
from isoline.scoring.disk_cache import DiskCache
from isoline.scoring.profile import Profile
from isoline.scoring.rating import FAILED, OTHER_LANGUAGE, TOO_LONG, GradedWord, Rating

if TYPE_CHECKING:
    from isoline.languages.en.rating.sentence_model import SentenceModel
    from isoline.reader.knowledge import Knowledge

MAX_SENTENCE_CHARACTERS = 3_000
_CACHED_SENTENCES = 5_000
_CACHED_READINGS = 2_000
_BATCH_SIZE = 96

ShareOut = Callable[[list[list[str]]], Iterable[dict[str, Rating]] | None]
"""Has batches rated elsewhere, or returns None if they are too few to be worth it."""

log = logging.getLogger(__name__)


class CachingRater(ABC):
    """Loads each model when it is first needed. Threads may share it."""

    profile: Profile

    def __init__(
        self, disk_cache: DiskCache | None, models: Path, share_out: ShareOut | None = None
    ) -> None:
        self._models = models
        self._purpose = "levels"
        self._disk_cache = disk_cache
        self._share_out = share_out
        self.on_progress: Callable[[int, int], None] | None = None
        """Told how many sentences of a call are rated, and how many there are."""
        self._recent: OrderedDict[str, Rating] = OrderedDict()
        self._lock = threading.RLock()

    @cached_property
    def _identity(self) -> str:
        parser = self.profile.parser
        return f"{scoring_identity(self._models)}:{self._purpose}:{parser.language}:{parser.name}"

    def rate(self, sentences: Iterable[str], persist: bool = True) -> dict[str, Rating]:
        """With `persist` off, new ratings stay off the disk: use it for half-typed sentences."""
        with self._lock:
            return self._rate(list(dict.fromkeys(sentences)), persist)

    def _rate(self, wanted: Sequence[str], persist: bool) -> dict[str, Rating]:
        ratings = {text: self._recent[text] for text in wanted if text in self._recent}
        if self._disk_cache and len(ratings) < len(wanted):
            ratings |= self._disk_cache.get(self._identity, [t for t in wanted if t not in ratings])
        # The parser steps through a batch together, so sentences of one length waste the least.
        missing = sorted((text for text in wanted if text not in ratings), key=len, reverse=True)
        batches = [missing[i : i + _BATCH_SIZE] for i in range(0, len(missing), _BATCH_SIZE)]
        shared = self._share_out(batches) if self._share_out else None
        for computed in shared or map(self._compute_safely, batches):
            ratings |= computed
            if persist:
                self._persist(computed)
            if self.on_progress:
                self.on_progress(len(ratings), len(wanted))
        for text, rating in ratings.items():
            self._recent[text] = rating
            self._recent.move_to_end(text)
        while len(self._recent) > _CACHED_SENTENCES:
            self._recent.popitem(last=False)
        return ratings

    def _persist(self, ratings: Mapping[str, Rating]) -> None:
        if self._disk_cache:
            lasting = {t: r for t, r in ratings.items() if r.unrated_because != FAILED}
            self._disk_cache.put(self._identity, lasting)

    def for_audience(self, text: str, rating: Rating, audience: Audience) -> Rating:
        return rating

    def _compute_safely(self, sentences: Sequence[str]) -> dict[str, Rating]:
        self._load()  # A failure to load is no sentence's fault.
        try:
            return self._compute(sentences)
        except Exception:  # One sentence must not cost the rest their levels.
            if len(sentences) > 1:
                return {text: self._compute_safely([text])[text] for text in sentences}
            log.exception("A sentence could not be analysed")
            return {sentences[0]: self._unrated(FAILED)}

    def _unrated(self, reason: str) -> Rating:
        return Rating(None, unrated_because=reason, language=self.profile.language)

    @abstractmethod
    def _load(self) -> None: ...

    @abstractmethod
    def _compute(self, sentences: Sequence[str]) -> dict[str, Rating]: ...


class Rater(CachingRater):
    """Rates English, and opens the raters of other languages and parsers when a text needs them."""

    def __init__(
        self,
        disk_cache: DiskCache | None = None,
        models: Path = SHIPPED,
        share_out: ShareOut | None = None,
        parser: str | None = None,
    ) -> None:
        self._pack = open_pack(models / "en")
        self._parser_pack = open_pack(models / "en-parser")
        self._words_pack = open_pack(models / "en-words")
        self._pack.expect_trained_with(self._parser_pack)
        self._pack.expect_trained_with(self._words_pack)
        self.name = f"{self._pack.name}-{self._pack.version}"
        self.calibration = Calibration(**self._pack.parameters["calibration"])
        choice = ParserChoice.of(ENGLISH, parser)
        super().__init__(disk_cache, models, share_out)
        self.profile = Profile(choice, self.name, self.calibration, choice.mismatch(self._pack))
        self._siblings: dict[ParserChoice, CachingRater] = {choice: self}
        # Recording one word for a reader has every sentence judged again, but changes few of them.
        self._rescore = lru_cache(_CACHED_READINGS)(lambda *units: self.model.score(units))

    @cached_property
    def parser(self) -> Parser:
        return self.profile.parser.open(self._parser_pack)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._words_pack)

    @cached_property
    def model(self) -> "SentenceModel":
        from isoline.languages.en.rating.sentence_model import SentenceModel

        return SentenceModel(self._pack)

    def sibling(self, language: str, parser: str | None = None) -> CachingRater:
        choice = ParserChoice.of(language, parser)
        if choice not in self._siblings:
            self._siblings.setdefault(choice, self._open_sibling(choice))
        return self._siblings[choice]

    def warm_up(self) -> None:
        """Load the models now, so that the first keystroke does not wait for them."""
        with self._lock:
            self._compute(["This is the first sentence."])

    def for_audience(self, text: str, rating: Rating, audience: Audience) -> Rating:
        """The rating for readers to whom the known words are easy, or for one particular reader."""
        known_words, reader = audience.known_words, audience.reader
        if reader:
            return self._for_reader(text, rating, known_words, reader)
        if not known_words or not rating.words or rating.score is None:
            return rating
        parse = Parse.unpack(text, rating.packed_parse)
        reading = read(parse, self.vocabulary)
        known = known_starts(parse, reading, known_words, self.vocabulary)
        if not (known := known & {word.start for word in rating.words}):
            return rating
        score = self.model.score(with_easy_words(reading, parse, known))
        words = tuple(word for word in rating.words if word.start not in known)
        return rating._replace(score=min(score, rating.score), words=words)

    def _for_reader(
        self, text: str, rating: Rating, known_words: frozenset[str], reader: "Knowledge"
    ) -> Rating:
        """The score moves only for words on which the reader differs from their level."""
        if (score := rating.score) is None:
            return rating
        parse = Parse.unpack(text, rating.packed_parse)
        reading = read(parse, self.vocabulary)
        listed = known_starts(parse, reading, known_words, self.vocabulary)
        unknown, learnt, missed = judge_words(text, reading, listed, reader)
        if learnt:
            reading = with_easy_words(reading, parse, learnt)
            score = min(score, self._rescore(*reading))
        if missed:
            score = max(score, self._rescore(*with_hard_words(reading, missed)))
        words = tuple(word for word in rating.words if word.start not in learnt)
        return rating._replace(score=score, words=words, unknown=unknown, missed=missed)

    def _open_sibling(self, choice: ParserChoice) -> CachingRater:
        if choice.language == ENGLISH:
            return type(self)(self._disk_cache, self._models, parser=choice.name)
        notice = left_out(self._models / choice.language)
        if choice.language == CHINESE and not notice:
            from isoline.languages.zh.rater import ChineseRater

            return ChineseRater(choice, self._disk_cache, self._models)
        from isoline.scoring.unscored import UnscoredRater

        return UnscoredRater(choice, self._disk_cache, notice=notice)

    def _load(self) -> None:
        _ = self.vocabulary, self.parser, self.model

    def _compute(self, sentences: Sequence[str]) -> dict[str, Rating]:
        ratings = {}
        for text in sentences:
            if len(text) > MAX_SENTENCE_CHARACTERS:
                ratings[text] = Rating(None, unrated_because=TOO_LONG)
            elif not is_english(text, self.vocabulary):
                ratings[text] = Rating(None, unrated_because=OTHER_LANGUAGE)
        if english := [text for text in sentences if text not in ratings]:
            for text, parse in zip(english, self.parser.parse(english), strict=True):
                ratings[text] = self._rating_of(parse)
        return ratings

    def _rating_of(self, parse: Parse) -> Rating:
        reading = read(parse, self.vocabulary)
        score, n_words = self.model.score(reading), max(count_words(reading), 1)
        return Rating(score, n_words, _above_a1(reading), parse.pack())


def _above_a1(reading: Reading) -> tuple[GradedWord, ...]:
    return tuple(
        GradedWord(unit.start, unit.end, unit.lemma, unit.difficulty)
        for unit in reading
        if unit.difficulty >= 1.5
    )
