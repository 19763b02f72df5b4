"""English: its rating, features, grammar, rewrite rules and guard rules."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from isoline.base.language_codes import ENGLISH
from isoline.base.packs import SHIPPED
from isoline.parsing.choice import SHIPPED_PARSER, ParserChoice
from isoline.parsing.record import Parser
from isoline.parsing.standard_form import StandardFormParser
from isoline.scoring.language import Language
from isoline.scoring.rating import OTHER_LANGUAGE

if TYPE_CHECKING:
    from isoline.features.family import Family
    from isoline.scoring.lexicon import Lexicon
    from isoline.scoring.meaning import Guard
    from isoline.scoring.rater import Rater, Resources

WRITER_PACK = "en-writers"


class English(Language):
    code = ENGLISH
    default_parser = SHIPPED_PARSER
    writer_pack = WRITER_PACK

    def refusal(self, sentence: str, models: Path) -> str | None:
        from isoline.languages.en.rating.detection import is_english
        from isoline.languages.en.rating.vocabulary import open_vocabulary

        return None if is_english(sentence, open_vocabulary(models)) else OTHER_LANGUAGE

    def open_parser(self, choice: ParserChoice, models: Path = SHIPPED) -> Parser:
        return StandardFormParser(choice.open(models))

    def open_rater(self, choice: ParserChoice, resources: "Resources") -> "Rater":
        from isoline.languages.en.rating.rater import EnglishRater

        return EnglishRater(self, choice, resources)

    def open_guard(self, models: Path = SHIPPED) -> "Guard":
        from isoline.languages.en.meaning import open_guard

        return open_guard(models)

    def open_lexicon(self, models: Path = SHIPPED) -> "Lexicon":
        from isoline.languages.en.glossing import open_lexicon

        return open_lexicon(models)

    def families(self) -> Mapping[str, "Family"]:
        from isoline.languages.en.features.families import families
        from isoline.languages.en.tables import shipped_tables

        return families(shipped_tables())

    def feature_names(self) -> Iterable[str]:
        return (name for family in self.families().values() for name in family.definitions)


LANGUAGE = English()
