"""Code actions: rewrites with their gain, and ways to tell Isoline that it is wrong."""

from collections.abc import Iterator

from isoline.advice.explaining import explanations
from isoline.advice.judging import Judge
from isoline.advice.plain_fixes import plain_fixes
from isoline.advice.rewrites import Rewrite
from isoline.advice.rules import find_rewrites
from isoline.advice.silencing import silencing_comment
from isoline.assessment.result import LearnerError
from isoline.base.language_codes import ENGLISH
from isoline.engine.analysis import Sentence
from isoline.languages.en.rating.reading import read
from isoline.languages.raters import Raters
from isoline.lsp import learner
from isoline.lsp.commands import ADD_KNOWN_WORD, ADD_TERMS, APPLY_EDIT, COMPARE_WITH, RECORD_WORD
from isoline.lsp.live import Span, View
from isoline.lsp.overview import NEXT_TARGET
from isoline.lsp.protocol import Json
from isoline.lsp.terms import terms_to_offer
from isoline.lsp.versions import HEAD, OPENED, PINNED, SAVED
from isoline.parsing.record import Parse
from isoline.reader.profile import as_word

_MAX_SENTENCES = 3
_COMPARISONS = {
    OPENED: "Compare with the text as opened",
    SAVED: "Compare with the last save",
    HEAD: "Compare with the last commit",
    PINNED: "Pin the text as it is now, and compare with that",
}


def code_actions(
    raters: Raters, view: View, span: Span, versioned: bool, has_project: bool
) -> Iterator[Json]:
    if view.writer:
        yield from _corrections(view, learner.errors_at(view.writer, *span), versioned)
        return
    for number in view.analysis.touching(*span)[:_MAX_SENTENCES]:
        sentence = view.analysis[number]
        is_hard = bool(view.review.is_hard[number])
        is_marked = is_hard or number in view.review.marked
        fixes = plain_fixes(Judge(raters, view.review, sentence))
        fixed = {fix.text for fix in fixes}
        others = [r for r in find_rewrites(raters, view.review, sentence) if r.text not in fixed]
        rewrites = [*others, *fixes] if is_hard else [*fixes, *others]
        # What the cursor is on comes first.
        rewrites.sort(key=lambda r: r.draft.replacement is None or not _is_at(sentence, r, span))
        for rewrite in rewrites:
            edit = edit_of(view, rewrite.start, rewrite.end, rewrite.source, versioned)
            kind = "quickfix" if is_hard or rewrite.text in fixed else "refactor.rewrite"
            yield {"title": rewrite.title, "kind": kind, "edit": edit}
        for title, offset, text in explanations(view.review, sentence) if is_marked else ():
            edit = edit_of(view, offset, offset, text, versioned)
            yield {"title": title, "kind": "quickfix", "edit": edit}
        if reader := view.review.settings.knowledge:
            yield from _records(view, reader.name, sentence, span)
        elif is_marked and has_project:
            for term in terms_to_offer(view.review, sentence, span):
                yield _command(f"My readers know “{term}”", "quickfix", ADD_KNOWN_WORD, view, term)
            if view.review.hard_words(sentence) and sentence.rating.language == ENGLISH:
                yield _command("Find this project's terms…", "quickfix", ADD_TERMS, view)
        for code, _, where in view.review.plain_marks(number) if has_project else ():
            if code == "undefined-abbreviation" and where:
                short = sentence.text[slice(*where)]
                yield _command(
                    f"My readers know “{short}”", "quickfix", ADD_KNOWN_WORD, view, short
                )
        if is_marked:
            yield from _silence(view, sentence, versioned)


def document_actions(view: View, offset: int) -> Iterator[Json]:
    """For an editor that has no buttons for these commands."""
    if view.writer or not len(view.analysis):
        return
    if view.review.hard:
        position = view.buffer.position(offset)._asdict()
        yield _command("Go to the next sentence to simplify", "source", NEXT_TARGET, view, position)
    for choice, title in _COMPARISONS.items():
        if choice == PINNED or choice != view.snapshot.reference.choice:
            yield _command(title, "source", COMPARE_WITH[choice], view)


def as_command(view: View, action: Json) -> Json:
    if "command" in action:
        return dict(action["command"])
    arguments = [view.snapshot.uri, view.snapshot.version, action["edit"]]
    return {"title": action["title"], "command": APPLY_EDIT, "arguments": arguments}


def _command(title: str, kind: str, name: str, view: View, *arguments: object) -> Json:
    command = {"title": title, "command": name, "arguments": [view.snapshot.uri, *arguments]}
    return {"title": title, "kind": kind, "command": command}


def _corrections(view: View, errors: list[LearnerError], versioned: bool) -> Iterator[Json]:
    for error in errors:
        if error.correction is not None:
            edit = edit_of(view, error.start, error.end, error.correction, versioned)
            title = f"Change “{error.text}” to “{error.correction}”"
            yield {"title": title, "kind": "quickfix", "edit": edit, "isPreferred": True}


def _is_at(sentence: Sentence, rewrite: Rewrite, span: Span) -> bool:
    start, end = sentence.source_span(*rewrite.draft.focus)
    return start <= span[0] and span[1] <= end


def _records(view: View, name: str, sentence: Sentence, span: Span) -> Iterator[Json]:
    """For any word at the cursor, or else the hardest; first, the answer that changes its mark."""
    if sentence.rating.score is None:
        return
    reading = read(
        Parse.unpack(sentence.text, sentence.rating.packed_parse), view.raters.english.vocabulary
    )
    at_cursor = [
        unit.lemma
        for unit in reading
        for start, end in [sentence.source_span(unit.start, unit.end)]
        if unit.kind == "word" and start <= span[0] and span[1] <= end
    ]
    unknown = [word.lemma for word in view.review.hard_words(sentence)]
    for lemma in [word for word in dict.fromkeys(at_cursor or unknown) if as_word(word)][:3]:
        answers = [lemma in unknown, lemma not in unknown] if at_cursor else [True]
        for known in answers:
            title = f"{name} {'knows' if known else 'does not know'} “{lemma}”"
            yield _command(title, "quickfix", RECORD_WORD, view, lemma, known)


def _silence(view: View, sentence: Sentence, versioned: bool) -> Iterator[Json]:
    if insertion := silencing_comment(view.analysis, sentence):
        offset, comment, title = insertion
        edit = edit_of(view, offset, offset, comment, versioned)
        yield {"title": title, "kind": "quickfix", "edit": edit}


def edit_of(view: View, start: int, end: int, text: str, versioned: bool) -> Json:
    snapshot = view.snapshot
    edits = [{"range": view.buffer.range(start, end), "newText": text}]
    if not versioned:
        return {"changes": {snapshot.uri: edits}}
    document = {"uri": snapshot.uri, "version": snapshot.version}
    return {"documentChanges": [{"textDocument": document, "edits": edits}]}
