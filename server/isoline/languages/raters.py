"""Opens a rater for each language and parser when a text first needs it."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from isoline.base.language_codes import ENGLISH
from isoline.base.packs import SHIPPED, left_out
from isoline.languages.registry import language_for
from isoline.parsing.choice import ParserChoice
from isoline.scoring.disk_cache import DiskCache
from isoline.scoring.rater import Rater, Resources

if TYPE_CHECKING:
    from isoline.languages.en.rating.rater import EnglishRater


class Raters:
    def __init__(
        self, disk_cache: DiskCache | None = None, models: Path = SHIPPED, with_levels: bool = True
    ) -> None:
        """Without levels, sentences are only parsed, which takes half the time."""
        self._resources = Resources(models, disk_cache)
        self._with_levels = with_levels
        self._opened: dict[ParserChoice, Rater] = {}

    def of(self, code: str, parser: str | None = None) -> Rater:
        language = language_for(code)
        choice = language.choose_parser(parser)
        if choice not in self._opened:
            notice = left_out(self._resources.models / code) if self._with_levels else None
            if self._with_levels and not notice:
                rater = language.open_rater(choice, self._resources)
            else:
                rater = Rater(language, choice, self._resources, notice)
            self._opened.setdefault(choice, rater)
        return self._opened[choice]

    @property
    def english(self) -> "EnglishRater":
        """With the shipped parser. Texts can be rated by this one together, or by workers."""
        return cast("EnglishRater", self.of(ENGLISH))
