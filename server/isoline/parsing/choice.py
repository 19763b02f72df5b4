"""Which parser reads a language, whether it is installed, and how to open it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from isoline.base.errors import ModelError
from isoline.base.language_codes import name_of
from isoline.base.packs import SHIPPED, Pack, open_pack
from isoline.parsing.record import Parser

SHIPPED_PARSER, STANZA = "en-parser", "stanza"


@dataclass(frozen=True)
class ParserChoice:
    language: str
    name: str
    """The shipped pack, Stanza, or an installed spaCy pipeline."""
    libraries: tuple[str, ...] = ()
    """What else it needs for this language."""

    @property
    def version(self) -> str | None:
        """None for the shipped pack, and for what is not installed."""
        if self.name == SHIPPED_PARSER:
            return None
        return _library_version(STANZA) if self.name == STANZA else _pipeline_version(self.name)

    @property
    def missing(self) -> str | None:
        """What to install, if anything."""
        if self.name == SHIPPED_PARSER:
            return None
        libraries = [STANZA] * (self.name == STANZA) + list(self.libraries)
        absent = [name for name in libraries if not _library_version(name)]
        commands = [f"pip install {' '.join(absent)}"] if absent else []
        if not self.version:
            commands.append(self.download_command)
        if not commands:
            return None
        return f"{name_of(self.language)} needs {self.name}: {' && '.join(commands)}"

    @property
    def download_command(self) -> str:
        if self.name == STANZA:
            return f"python -c \"import stanza; stanza.download('{self.language}')\""
        return f"python -m spacy download {self.name}"

    def record(self) -> dict[str, Any]:
        """The parameters by which a pack remembers this parser."""
        return {"language": self.language, "parser": self.name, "parser_version": self.version}

    def mismatch(self, pack: Pack) -> str | None:
        """A warning, if the pack was trained on another parser's trees."""
        name = pack.parameters.get("parser", SHIPPED_PARSER)
        version = pack.parameters.get("parser_version")
        if (name, _release(version)) == (self.name, _release(self.version)):
            return None
        then, now = f"{name} {version or ''}".strip(), f"{self.name} {self.version or ''}".strip()
        return f"the model {pack.name} was trained with {then}, so its levels may be off with {now}"

    def open(self, models: Path = SHIPPED) -> Parser:
        if missing := self.missing:
            raise ModelError(missing)
        if self.name == STANZA:
            from isoline.parsing.stanza_parser import StanzaParser

            return StanzaParser(self.language, self.download_command)
        if self.name == SHIPPED_PARSER:
            from isoline.parsing.shipped import ShippedParser

            return ShippedParser(open_pack(models / self.name))
        from isoline.parsing.spacy_parser import SpacyParser

        return SpacyParser(self.name)


@cache
def _library_version(name: str) -> str | None:
    from importlib.metadata import distributions

    return next((found.version for found in distributions(name=name)), None)


@cache
def _pipeline_version(name: str) -> str | None:
    """spaCy would import any module of this name, and a stranger's project can set the name."""
    from importlib.metadata import entry_points

    pipelines = entry_points(group="spacy_models", name=name)
    return next((entry.dist.version for entry in pipelines if entry.dist), None)


def _release(version: str | None) -> list[str]:
    return (version or "").split(".")[:2]
