"""What Isoline asks of a language. The defaults serve one that has a parser and nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from isoline.base.errors import IsolineError
from isoline.base.packs import SHIPPED
from isoline.parsing.choice import STANZA, ParserChoice
from isoline.parsing.record import Parser

if TYPE_CHECKING:
    from isoline.features.family import Family
    from isoline.scoring.lexicon import Lexicon
    from isoline.scoring.meaning import Guard
    from isoline.scoring.rater import Rater, Resources


class Language(Protocol):
    """Importing one must stay cheap, so each method imports what it needs."""

    code: str
    default_parser: str
    has_spaces: bool = True
    writer_pack: str | None = None
    """The shipped pack that assesses its learners."""

    def claims(self, paragraph: Sequence[str]) -> Sequence[bool]:
        """Which of these sentences its script gives away. The rest go to English."""
        return [False] * len(paragraph)

    def refusal(self, sentence: str, models: Path) -> str | None:
        """Why a sentence that was sent to this language cannot be in it."""
        return None

    def choose_parser(self, setting: str | None = None) -> ParserChoice:
        """A spaCy pipeline's name starts with its language, and leaves the others as they are."""
        applies = setting == STANZA or (setting or "").startswith(f"{self.code}_")
        name = setting if setting and applies else self.default_parser
        return ParserChoice(self.code, name, self.libraries(name))

    def libraries(self, parser: str) -> tuple[str, ...]:
        """What to install beside that parser."""
        return ()

    def open_parser(self, choice: ParserChoice, models: Path = SHIPPED) -> Parser:
        return choice.open(models)

    def open_rater(self, choice: ParserChoice, resources: "Resources") -> "Rater":
        """What gives its sentences their levels, reasons and rewrites."""
        from isoline.scoring.rater import Rater

        return Rater(self, choice, resources)

    def open_guard(self, models: Path = SHIPPED) -> "Guard | None":
        """What checks that a rewrite keeps its meaning."""
        return None

    def open_lexicon(self, models: Path = SHIPPED) -> "Lexicon":
        """What profiles and glosses its words. Only a language with reading levels is asked."""
        raise IsolineError(f"{self.code} has no word levels")

    def families(self) -> Mapping[str, "Family"]:
        """The families of features that it adds to the catalogue."""
        return {}

    def feature_names(self) -> Iterable[str]:
        """Every feature that holds for it."""
        from isoline.features.coverage import IN_EVERY_LANGUAGE, WITH_UNIVERSAL_TAGS

        return IN_EVERY_LANGUAGE + WITH_UNIVERSAL_TAGS
