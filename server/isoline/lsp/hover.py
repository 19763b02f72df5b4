"""What hovering over a sentence says."""

import re
from collections.abc import Iterator

from isoline.advice.reasons import explain
from isoline.base.levels import level_of, levels_above
from isoline.base.wording import beside, in_brief, listing, plural, signed, sparkline, tenths
from isoline.engine.alignment import Change
from isoline.engine.analysis import Sentence
from isoline.engine.expressions import Expression, hard_expressions
from isoline.engine.findings import misspelling_note
from isoline.lsp import learner
from isoline.lsp.live import View
from isoline.lsp.meaning import MeaningNotes
from isoline.lsp.protocol import Json
from isoline.prose.showing import with_quotes_shown
from isoline.scoring.contour import window_around
from isoline.scoring.phrase import Phrase
from isoline.scoring.rating import FAILED
from isoline.scoring.reason import Reason

_NEIGHBOURS = 8
_MAX_WORDS = 3
_MAX_NAMES = 5
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>&#|~$@]|[:.](?=\S)(?!\d)")


def hover(view: View, offset: int, markdown: bool, meaning: MeaningNotes) -> Json | None:
    numbers = view.analysis.touching(offset, offset)
    # On an error, the diagnostic says all that is needed.
    if not numbers or (view.writer and learner.errors_at(view.writer, offset, offset)):
        return None
    sentence = view.analysis[numbers[-1]]
    paragraphs = []
    sections = learner.sections(view.writer) if view.writer else _sections(view, sentence, meaning)
    for lead, rest, items in sections:
        if markdown:
            lead, rest, items = f"**{_escape(lead)}**", _escape(rest), list(map(_escape, items))
        paragraphs.append("\n".join([f"{lead} {rest}".strip(), *(f"- {item}" for item in items)]))
    return {
        "contents": {
            "kind": "markdown" if markdown else "plaintext",
            "value": "\n\n".join(paragraphs),
        },
        "range": view.buffer.range(sentence.start, sentence.end),
    }


def _sections(
    view: View, sentence: Sentence, meaning: MeaningNotes
) -> Iterator[tuple[str, str, list[str]]]:
    score, likely = sentence.rating.score, view.analysis.range_of(sentence)
    if score is None or likely is None:
        reason = sentence.rating.unrated_because
        yield "No level:", f"this sentence {'' if reason == FAILED else 'is '}{reason}.", []
        return
    low, high = likely
    yield (
        f"Level {sentence.level}{beside(sentence.hsk)}",
        f"· score {tenths(score)} · likely range {tenths(low)} to {tenths(high)}",
        [],
    )
    # Editors cut a long hover short, so what the writer can act on comes first.
    change = view.revision.change_at(sentence.number)
    if found := change and meaning.work_out(view, change):
        yield "Check the meaning:", "", [one.message for one in found]
    is_explained = score >= view.review.aim
    if reasons := explain(view.raters, view.review, sentence) if is_explained else []:
        lead = "What makes it hard:" if score >= view.review.ceiling else "To go further:"
        yield lead, "", list(map(_with_effect, reasons))
    yield from _grammar_and_phrases(sentence, reasons)
    if slips := [misspelling_note(sentence, word) for word in sentence.rating.words if word.meant]:
        yield "Spelling:", "", slips[:_MAX_WORDS]
    yield f"Target {view.review.named_target}:", _against_target(view, sentence, score), []
    if change:
        yield f"Since {view.since}:", _described(view, change), []
    if len(view.analysis.rated) > 1:
        yield "Contour:", _place_in_contour(view, sentence), []


def _grammar_and_phrases(
    sentence: Sentence, reasons: list[Reason]
) -> Iterator[tuple[str, str, list[str]]]:
    """Whatever the target, since a teacher asks what a sentence holds. Hardest first."""
    rating = sentence.rating
    for kind, all_found in (("grammar", rating.constructions), ("phrases", rating.phrases)):
        said = "".join(reason.message for reason in reasons if reason.kind == kind)
        rest = [
            found for found in all_found if _quoted(sentence, found.start, found.end) not in said
        ]
        rest.sort(key=lambda found: -found.level.number)
        if names := list(dict.fromkeys(map(_named, rest)))[:_MAX_NAMES]:
            yield f"Other {kind}:" if said else f"{kind.capitalize()}:", " · ".join(names), []


def _quoted(sentence: Sentence, start: int, end: int) -> str:
    """As a reason quotes these words."""
    quote = in_brief(sentence.text[start:end])
    return with_quotes_shown(quote, sentence.prose, sentence.chunk.source, start)


def _named(found: Expression) -> str:
    meaning = f" = {found.meaning}" if isinstance(found, Phrase) else ""
    return f"{found.name} ({found.level}){meaning}"


def _with_effect(reason: Reason) -> str:
    effect = f" ({signed(-reason.effect)})" if reason.effect >= 0.05 else ""
    return reason.message + effect


def _against_target(view: View, sentence: Sentence, score: float) -> str:
    # From the score as it is shown, so that the two figures agree.
    distance = f"({signed(float(tenths(score)) - view.review.aim)})"
    if score < view.review.ceiling:
        spans = [(f.start, f.end) for f in hard_expressions(sentence, view.review.target)]
        if view.review.is_marked[sentence.number]:
            spans += [(word.start, word.end) for word in view.review.hard_words(sentence)]
        quoted = [_quoted(sentence, start, end) for start, end in spans[:_MAX_WORDS]]
        exception = f", apart from {listing(quoted, 'and')}" if quoted else ""
        return f"within reach {distance}{exception}."
    n_levels = levels_above(view.review.named_target, score)
    above = f"{plural(n_levels, 'level')} above {distance}"
    return f"{above}." if view.review.is_hard[sentence.number] else f"{above}, but not marked."


def _described(view: View, change: Change) -> str:
    comparison = view.revision.compare(change)
    if comparison is None:
        return "a new sentence."
    levels = f"{level_of(comparison.before)} → {level_of(comparison.after)}"
    how = ""
    if len(change.new) > 1:
        how = f", split into {len(change.new)} sentences"
    elif len(change.old) > 1:
        how = f", joined from {len(change.old)} sentences"
    return f"{comparison.verdict}, {levels} ({signed(comparison.delta)}){how}."


def _place_in_contour(view: View, sentence: Sentence) -> str:
    rated, window = view.analysis.rated, view.review.settings.window
    position = int(rated.searchsorted(sentence.number))
    contour = view.analysis.contour(window)
    here = window_around(position, len(rated), window)
    before, at, after = (
        sparkline(contour[start:end].tolist(), _NEIGHBOURS)
        for start, end in (
            (max(here - _NEIGHBOURS, 0), here),
            (here, here + 1),
            (here + 1, here + 1 + _NEIGHBOURS),
        )
    )
    return (
        f"{before}‹{at}›{after} sentence {position + 1:,} of {len(rated):,}, "
        f"in a {level_of(contour[here])} stretch ({tenths(contour[here])})."
    ).replace(" a A", " an A")


def _escape(text: str) -> str:
    """The writer's words must stay words, never links, images or HTML."""
    return _MARKDOWN_SYNTAX.sub(lambda match: "\\" + match[0], text)
