"""Parses a language without giving reading levels, which is all that writer models need."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from isoline.base.language_codes import CHINESE, name_of
from isoline.base.packs import SHIPPED
from isoline.languages.zh.detection import has_han
from isoline.parsing.choice import ParserChoice
from isoline.parsing.record import Parse, Parser
from isoline.scoring.calibration import Calibration
from isoline.scoring.disk_cache import DiskCache
from isoline.scoring.profile import Profile
from isoline.scoring.rater import MAX_SENTENCE_CHARACTERS, CachingRater
from isoline.scoring.rating import TOO_LONG, Rating


class UnscoredRater(CachingRater):
    def __init__(
        self,
        choice: ParserChoice,
        disk_cache: DiskCache | None = None,
        models: Path = SHIPPED,
        notice: str | None = None,
    ) -> None:
        super().__init__(disk_cache, models)
        self._purpose = "parses"
        self.profile = Profile(choice, None, Calibration(0, 0, 1, 0), notice)
        self._no_level = f"in {name_of(choice.language)}, which has no reading levels"

    @cached_property
    def parser(self) -> Parser:
        return self.profile.parser.open()

    def _load(self) -> None:
        _ = self.profile.parser.missing or self.parser

    def _compute(self, sentences: Sequence[str]) -> dict[str, Rating]:
        refused = {text: reason for text in sentences if (reason := self._refusal(text))}
        ratings = {text: self._unrated(reason) for text, reason in refused.items()}
        if wanted := [text for text in sentences if text not in refused]:
            ratings.update(
                zip(wanted, map(self._rating_of, self.parser.parse(wanted)), strict=True)
            )
        return ratings

    def _refusal(self, text: str) -> str | None:
        if self.profile.language == CHINESE and not has_han(text):
            return "not in Chinese"
        if self.profile.parser.missing:
            return self._no_level
        return TOO_LONG if len(text) > MAX_SENTENCE_CHARACTERS else None

    def _rating_of(self, parse: Parse) -> Rating:
        return self._unrated(self._no_level)._replace(packed_parse=parse.pack())
