"""A sentence's constructions and phrases: which are hard, and where they are in the document."""

from dataclasses import replace
from typing import Any

from isoline.base.levels import Level
from isoline.base.wording import in_brief
from isoline.engine.analysis import Sentence
from isoline.prose.buffer import Buffer
from isoline.prose.showing import shown
from isoline.scoring.construction import Construction
from isoline.scoring.phrase import Phrase

Expression = Construction | Phrase


def hard_expressions(sentence: Sentence, target: Level) -> list[Expression]:
    """Hardest first."""
    hard = (found for found in sentence.rating.expressions if found.level > target)
    return sorted(hard, key=lambda found: -found.level.number)


def note_on(sentence: Sentence, found: Expression) -> str:
    quoted = in_brief(shown(sentence.prose, sentence.chunk.source, found.start, found.end))
    if isinstance(found, Phrase):
        article = "an" if found.level < Level.B1 else "a"
        return f"{quoted} is {article} {found.level} phrase. It means “{found.meaning}”."
    return f"{quoted} is {found.level} grammar: {found.name}."


def constructions_in_source(sentence: Sentence) -> list[Construction]:
    return [replace(c, **_source_span(sentence, c)) for c in sentence.rating.constructions]


def phrases_in_source(sentence: Sentence) -> list[Phrase]:
    return [replace(p, **_source_span(sentence, p)) for p in sentence.rating.phrases]


def describe_expressions(sentence: Sentence, buffer: Buffer) -> dict[str, list[dict[str, Any]]]:
    """The fields that a sentence has in JSON."""

    def describe(found: Expression) -> dict[str, Any]:
        return {**vars(found), "range": buffer.range(found.start, found.end)}

    return {
        "constructions": list(map(describe, constructions_in_source(sentence))),
        "phrases": list(map(describe, phrases_in_source(sentence))),
    }


def _source_span(sentence: Sentence, found: Expression) -> dict[str, Any]:
    start, end = sentence.source_span(found.start, found.end)
    return {"start": start, "end": end}
