"""Levels shown in the text: a hint after each sentence."""

from isoline.base.levels import level_of
from isoline.base.wording import beside, signed
from isoline.engine.analysis import Sentence
from isoline.lsp.live import Span, View
from isoline.lsp.meaning import MeaningNotes
from isoline.lsp.protocol import Json

MAX_SENTENCES = 600
"""Some editors ask about the whole document after each keystroke."""


def sentences_in(view: View, span: Span, focus: int) -> list[Sentence]:
    numbers = view.analysis.touching(*span)
    nearest = view.analysis.number_from(focus) - numbers.start
    first = max(min(nearest - MAX_SENTENCES // 2, len(numbers) - MAX_SENTENCES), 0)
    return [view.analysis[number] for number in numbers[first : first + MAX_SENTENCES]]


def label(view: View, sentence: Sentence) -> str:
    """The level, and the change from the earlier version if that is clear."""
    change, level = view.change_of(sentence.number), f"{sentence.level}{beside(sentence.hsk)}"
    if change is None or change.verdict == "no clear change":
        return level
    # The parts of a split share one delta, but each has its own level.
    if (before := level_of(change.before)) != sentence.level:
        return f"{before} → {level}"
    return f"{level} {signed(change.delta)}"


def has_hint(view: View, sentence: Sentence) -> bool:
    choice = "none" if view.writer else view.review.settings.hints
    is_hard = bool(view.review.is_hard[sentence.number])
    return sentence.level is not None and (choice == "all" or (choice != "none" and is_hard))


def wants_notes(view: View) -> bool:
    is_edited = view.revision.old is not view.analysis
    return is_edited and not view.writer and view.review.settings.hints != "none"


def label_and_note(
    view: View, sentence: Sentence, meaning: MeaningNotes
) -> tuple[str | None, str | None]:
    """A sentence that has become easy keeps its hint if its meaning changed."""
    note = meaning.note(view, sentence) if wants_notes(view) and sentence.level else None
    return label(view, sentence) if note or has_hint(view, sentence) else None, note


def inlay_hints(view: View, span: Span, focus: int, meaning: MeaningNotes) -> list[Json]:
    return [
        {
            "position": view.buffer.position(sentence.end)._asdict(),
            "label": text,
            "paddingLeft": True,
        }
        for sentence in sentences_in(view, span, focus)
        if span[0] <= sentence.end <= span[1]
        and (text := " · ".join(filter(None, label_and_note(view, sentence, meaning))))
    ]
