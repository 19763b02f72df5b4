"""Simplification targets as JSON, the same for editors and for `lsp targets`."""

from typing import Any

from isoline.advice.reasons import explain
from isoline.advice.rewrites import Rewrite
from isoline.advice.rules import find_rewrites
from isoline.advice.targets import Target, rank_targets
from isoline.engine.expressions import describe_expressions
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.buffer import Buffer


def describe_targets(
    raters: Raters, review: Review, buffer: Buffer, limit: int
) -> list[dict[str, Any]]:
    return [describe_target(raters, review, buffer, t) for t in rank_targets(review, limit)]


def describe_target(
    raters: Raters, review: Review, buffer: Buffer, target: Target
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
            for reason in explain(raters, review, sentence)
        ],
        "rewrites": [describe_rewrite(buffer, r) for r in find_rewrites(raters, review, sentence)],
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
