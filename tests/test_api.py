import subprocess
import sys
from functools import partial

import pytest

import isoline
from samples import ALSO_EASY, EASY, GERMAN, HARD, ROOT, SPLIT, SPLITTABLE


def test_analyze():
    text = f"# Title\n\n{EASY} *{HARD}*\n\n```\ncode\n```\n\n{GERMAN}\n"
    report = isoline.analyze(text, format="markdown", target="b1", window=1)
    easy, hard, german = report.sentences
    assert (easy.level, text[hard.start : hard.end]) == ("A1", f"*{HARD}*")
    assert hard.score_range[0] < hard.score <= hard.score_range[1]
    assert (german.level, german.score, german.unrated_because) == (None, None, "not in English")
    assert report.contour == [easy.score, hard.score]
    assert report.diagnostics[0].code == "hard-sentence"
    assert list(report.skipped) == ["code"]


def test_the_contour_is_a_rolling_mean():
    report = isoline.analyze(" ".join([EASY, HARD, ALSO_EASY, HARD, EASY]), window=3)
    scores = [sentence.score for sentence in report.sentences]
    assert report.contour == pytest.approx(
        [sum(scores[i : i + 3]) / 3 for i in range(3)], abs=0.006
    )


def test_empty_text_has_no_level():
    report = isoline.analyze("")
    assert (report.level, report.score, report.contour, report.sentences) == (None, None, [], [])


def test_compare():
    assert isoline.compare(HARD, EASY).verdict == "easier"
    assert isoline.compare(EASY, HARD).delta > 3
    assert isoline.compare(HARD, HARD).verdict == "no clear change"
    with pytest.raises(isoline.IsolineError, match="`after` has no English sentence"):
        isoline.compare(HARD, "")


def test_every_suggestion_is_as_much_simpler_as_it_says():
    suggestions = isoline.suggest(SPLITTABLE, target="A2")
    assert SPLIT in [s.rewritten for s in suggestions if s.kind == "split"]
    assert ("commenced", "started") in [(s.original, s.replacement) for s in suggestions]
    for suggestion in suggestions:
        assert suggestion.delta < 0
        assert suggestion.delta == isoline.compare(SPLITTABLE, suggestion.rewritten).delta
    assert isoline.suggest(EASY) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"target": "D1"}, "not a CEFR level"), ({"format": "markdwn"}, "did you mean 'markdown'"),
     ({"window": 0}, "whole number"), ({"known_words": "tenant"}, "not a list")],
)  # fmt: skip
def test_bad_arguments_name_the_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        isoline.analyze(EASY, **arguments)


def modules_after(code):
    script = f"{code}; import sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_a_bare_import_loads_no_model():
    assert not modules_after("import isoline") & {"spacy", "onnxruntime", "numpy"}


def test_analysis_needs_no_network_no_training_code_and_no_pygls():
    no_network = "import sys; sys.addaudithook(lambda e, _: e == 'socket.connect' and sys.exit(1))"
    loaded = modules_after(f"{no_network}; import isoline; assert isoline.suggest({SPLITTABLE!r})")
    assert not loaded & {"lab.training", "pygls", "lsprotocol", "sklearn", "wordfreq"}


def test_only_the_server_imports_the_protocol_libraries():
    package = ROOT / "server/isoline"
    users = {
        path.relative_to(package).parts[0]
        for path in package.rglob("*.py")
        if any(f"from {name}" in path.read_text("utf-8") for name in ("pygls", "lsprotocol"))
    }
    assert users == {"lsp"}


@pytest.mark.parametrize("wrong", [None, 3, b"text", [3]])
def test_an_argument_of_any_wrong_type_is_an_isoline_error(wrong):
    calls = [
        partial(isoline.analyze, wrong),
        partial(isoline.compare, EASY, wrong),
        partial(isoline.suggest, wrong),
        partial(isoline.suggest, EASY, target=wrong),
        partial(isoline.assess, wrong),
        partial(isoline.assess, EASY, model=wrong or 0),
        *(partial(isoline.analyze, EASY, **{name: wrong or 0}) for name in ("target", "reader")),
        *(
            partial(isoline.analyze, EASY, **{name: wrong})
            for name in ("format", "known_words", "language")
        ),
    ]
    for call in calls:
        with pytest.raises(isoline.IsolineError):
            call()
