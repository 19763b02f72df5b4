"""Finds languages by their folders, each of which offers a `LANGUAGE`."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from isoline.base.language_codes import ENGLISH
from isoline.prose.model import ProseSentence
from isoline.scoring.language import Language


class _ParsedOnly(Language):
    def __init__(self, code: str) -> None:
        self.code = code
        self.default_parser = f"{code}_core_news_sm"


@cache
def shipped_languages() -> tuple[Language, ...]:
    folders = (one.name for one in pkgutil.iter_modules([str(Path(__file__).parent)]) if one.ispkg)
    return tuple(import_module(f"{__package__}.{code}").LANGUAGE for code in folders)


@cache
def language_for(code: str) -> Language:
    return next((one for one in shipped_languages() if one.code == code), _ParsedOnly(code))


def languages_of(sentences: Sequence[ProseSentence], stated: str | None) -> list[str]:
    """What no other language claims goes to English, which itself turns away what is foreign."""
    if stated or all(sentence.text.isascii() for sentence in sentences):
        return [stated or ENGLISH] * len(sentences)
    paragraphs = groupby(sentences, attrgetter("block"))
    return [code for _, some in paragraphs for code in _in_paragraph([s.text for s in some])]


def _in_paragraph(texts: Sequence[str]) -> list[str]:
    codes = [ENGLISH] * len(texts)
    for language in shipped_languages():
        for place, is_claimed in enumerate(language.claims(texts)):
            if is_claimed:
                codes[place] = language.code
    return codes
