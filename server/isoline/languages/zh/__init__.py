"""Chinese: its detection, parsing, rating and features."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from isoline.base.packs import SHIPPED
from isoline.languages.zh.detection import find_chinese, has_han
from isoline.parsing.choice import STANZA, ParserChoice
from isoline.parsing.record import Parser
from isoline.scoring.language import Language

if TYPE_CHECKING:
    from isoline.features.family import Family
    from isoline.scoring.lexicon import Lexicon
    from isoline.scoring.rater import Rater, Resources

CHINESE = "zh"
WRITER_PACK = "zh-writers"


class Chinese(Language):
    code = CHINESE
    default_parser = "zh_core_web_sm"
    has_spaces = False
    writer_pack = WRITER_PACK

    def claims(self, paragraph: Sequence[str]) -> Sequence[bool]:
        return list(find_chinese(paragraph))

    def refusal(self, sentence: str, models: Path) -> str | None:
        return None if has_han(sentence) else "not in Chinese"

    def libraries(self, parser: str) -> tuple[str, ...]:
        return ("opencc",) if parser == STANZA else ("opencc", "spacy-pkuseg")

    def open_parser(self, choice: ParserChoice, models: Path = SHIPPED) -> Parser:
        parser = choice.open(models)  # First, since it says what to install.
        from isoline.languages.zh.parser import ChineseParser

        return ChineseParser(parser, gives_universal_relations=choice.name == STANZA)

    def open_rater(self, choice: ParserChoice, resources: "Resources") -> "Rater":
        from isoline.languages.zh.rater import ChineseRater

        return ChineseRater(self, choice, resources)

    def open_lexicon(self, models: Path = SHIPPED) -> "Lexicon":
        from isoline.languages.zh.glossing import open_lexicon

        return open_lexicon(models)

    def families(self) -> Mapping[str, "Family"]:
        from isoline.features.family import Family
        from isoline.languages.zh.features import constructions, register, traditional, vocabulary

        return {
            "zh_constructions": Family(constructions.DEFINITIONS, constructions.tally),
            "zh_traditional": Family(traditional.DEFINITIONS, traditional.tally),
            "zh_vocabulary": Family(vocabulary.DEFINITIONS, vocabulary.tally),
            "zh_register": Family(register.DEFINITIONS, register.tally),
        }

    def feature_names(self) -> Iterable[str]:
        """It has its own word classes, relations and punctuation, and no inflection."""
        from isoline.features.coverage import IN_EVERY_LANGUAGE

        own = (name for family in self.families().values() for name in family.definitions)
        return (*IN_EVERY_LANGUAGE, *own)


LANGUAGE = Chinese()
