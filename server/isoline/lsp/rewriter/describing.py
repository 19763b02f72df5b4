"""The rewriter's state and choices, as docs/protocol.md gives them."""

import importlib
import re
from difflib import SequenceMatcher

from isoline.advice.rewriter.checking import Choice
from isoline.advice.rewriter.endpoint import Endpoint
from isoline.advice.rewriter.opening import status
from isoline.engine.analysis import Sentence
from isoline.lsp.live import View
from isoline.lsp.protocol import Json
from isoline.lsp.rewriter.installer import foreseen_steps

_WORD = re.compile(r"\w+(?:['’-]\w+)*|\s+|.")


def describe_status(endpoint: Endpoint | None) -> Json:
    importlib.invalidate_caches()  # The editor may just have added the libraries.
    found = status(endpoint)
    return {
        "problem": found.problem,
        "hasLibraries": found.has_run_time,
        "missing": list(map(str, foreseen_steps(endpoint is None))),
        "folder": str(found.installed.folder),
        "notice": endpoint and endpoint.notice,
    }


def describe_sentence(view: View, sentence: Sentence) -> Json:
    return {
        "range": view.buffer.range(sentence.start, sentence.end),
        "source": source_of(view, sentence),
        "shown": sentence.shown,
        "level": sentence.level,
    }


def describe_choice(view: View, sentence: Sentence, choice: Choice) -> Json:
    text, rewrite = view.analysis.text, choice.rewrite
    before, after = text[sentence.start : rewrite.start], text[rewrite.end : sentence.end]
    return {
        "source": before + rewrite.source + after,
        "shown": rewrite.shown,
        "level": choice.level,
        "reachesTarget": choice.reaches_target,
        "delta": rewrite.gain.delta,
        "remark": choice.remark,
        "checks": choice.checks,
        "diff": word_diff(sentence.shown, rewrite.shown),
    }


def source_of(view: View, sentence: Sentence) -> str:
    return view.analysis.text[sentence.start : sentence.end]


def word_diff(old: str, new: str) -> list[tuple[str, str]]:
    """Pairs of old and new text. The two are equal where nothing changed."""
    olds, news = _WORD.findall(old), _WORD.findall(new)
    opcodes = SequenceMatcher(str.isspace, olds, news, autojunk=False).get_opcodes()
    return [("".join(olds[i:j]), "".join(news[k:m])) for _, i, j, k, m in opcodes]
