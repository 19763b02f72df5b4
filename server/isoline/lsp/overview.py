"""The document's level and what to simplify first, in the forms that any editor can show."""

from lsprotocol import types

from isoline.advice.targets import rank_targets
from isoline.base.levels import level_of
from isoline.base.wording import plural, should_know, signed, tenths
from isoline.lsp import learner
from isoline.lsp.live import Span, View
from isoline.lsp.protocol import Json

NEXT_TARGET = "isoline.nextTarget"
_MAX_SYMBOLS = 100
_NAME_WIDTH = 80


def headline(view: View) -> str | None:
    analysis, review = view.analysis, view.review
    if not len(analysis):
        return None
    if view.writer:
        return " ".join(learner.headline(view.writer))
    parts = [] if analysis.score is None else [f"Level {analysis.level} ({tenths(analysis.score)})"]
    parts += [analysis.hsk] if analysis.hsk else []
    if analysis.typical_score and (typical := level_of(analysis.typical_score)) != analysis.level:
        parts.append(f"typical sentence {typical}")
    parts += [f"target {review.named_target}", plural(len(review.hard), "hard sentence")]
    if (reader := review.settings.knowledge) and (share := analysis.known_share) is not None:
        parts.append(should_know(reader.name, share))
    if (change := view.overall_change) and change.verdict != "no clear change":
        parts.append(f"{change.verdict} since {view.since} ({signed(change.delta)})")
    parts += [f"{count:,} with no level ({why})" for why, count in review.unrated.items()]
    if not analysis.complete:
        parts.append("still reading…")
    return " · ".join(parts)


def code_lenses(view: View) -> list[Json]:
    if (title := headline(view)) is None:
        return []
    action = {"command": NEXT_TARGET, "arguments": [view.snapshot.uri]}
    command = {"title": title, **({"command": ""} if view.writer else action)}
    return [{"range": view.buffer.range(0, 0), "command": command}]


def headline_hints(view: View, span: Span) -> list[Json]:
    """In place of a lens: at the end of the first line."""
    end = view.buffer.offset(0, len(view.buffer.text))
    if span[0] > end or (title := headline(view)) is None:
        return []
    position = view.buffer.position(end)._asdict()
    # Helix would put padding before all the hints in one place, not between them.
    return [{"position": position, "label": f" [{title}]"}]


def symbols(view: View, hierarchical: bool) -> list[Json]:
    """The headline, then the hard sentences by rank."""
    if (title := headline(view)) is None:
        return []
    entries = [(title, types.SymbolKind.File, view.buffer.range(0, 0))]
    for rank, (sentence, _) in enumerate(rank_targets(view.review, _MAX_SYMBOLS), 1):
        name = f"{rank}. {sentence.level} {sentence.shown}"
        name = name if len(name) <= _NAME_WIDTH else f"{name[: _NAME_WIDTH - 1].rstrip()}…"
        place = view.buffer.range(sentence.start, sentence.end)
        entries.append((name, types.SymbolKind.String, place))
    return [
        {"name": name, "kind": kind.value}
        | (
            {"range": place, "selectionRange": place}
            if hierarchical
            else {"location": {"uri": view.snapshot.uri, "range": place}}
        )
        for name, kind, place in entries
    ]
