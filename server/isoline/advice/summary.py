"""Simplification targets as JSON, the same for editors and for `lsp targets`."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from isoline.advice.reasons import explain
from isoline.advice.rewrites import Rewrite
from isoline.advice.rules import find_rewrites
from isoline.advice.targets import Target
from isoline.engine.expressions import describe_expressions
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.buffer import Buffer
from isoline.scoring.reason import Reason


def describe_targets(
    raters: Raters, review: Review, buffer: Buffer, targets: Sequence[Target]
) -> list[dict[str, Any]]:
    # Reasons are mostly the encoder's work, which goes on while Python finds the rewrites.
    thread = ThreadPoolExecutor(1, "explaining")
    try:
        reasons = thread.map(lambda target: explain(raters, review, target.sentence), targets)
        rewrites = [find_rewrites(raters, review, target.sentence) for target in targets]
        return list(map(partial(_described, buffer), targets, reasons, rewrites))
    finally:
        thread.shutdown(cancel_futures=True)


def describe_target(
    raters: Raters, review: Review, buffer: Buffer, target: Target
) -> dict[str, Any]:
    reasons = explain(raters, review, target.sentence)
    return _described(buffer, target, reasons, find_rewrites(raters, review, target.sentence))


def _described(
    buffer: Buffer, target: Target, reasons: list[Reason], rewrites: list[Rewrite]
) -> dict[str, Any]:
    sentence = target.sentence
    return {
        "text": sentence.text,
        "shown": sentence.shown,
        "range": buffer.range(sentence.start, sentence.end),
        "level": sentence.level,
        "hsk": sentence.hsk,
        "score": sentence.rating.score,
        "gain": target.gain,
        **describe_expressions(sentence, buffer),
        "reasons": [
            {
                "kind": reason.kind,
                "message": reason.message,
                "effect": reason.effect,
                "ranges": [buffer.range(*sentence.source_span(*s)) for s in reason.spans],
            }
            for reason in reasons
        ],
        "rewrites": [describe_rewrite(buffer, rewrite) for rewrite in rewrites],
    }


def describe_rewrite(buffer: Buffer, rewrite: Rewrite) -> dict[str, Any]:
    return {
        "kind": rewrite.draft.kind,
        "title": rewrite.title,
        "rewritten": rewrite.text,
        "shown": rewrite.shown,
        "delta": rewrite.gain.delta,
        "edit": {"range": buffer.range(rewrite.start, rewrite.end), "newText": rewrite.source},
    }
