"""`lsp fix --review`, `--only` and `--min-gain`."""

import io
from pathlib import Path

import click
import pytest

from samples import EASY

FIRST = "We will purchase the tickets prior to the dinner."
SECOND = "They purchased approximately ten cakes."
TEXT = f"{FIRST}\n\n{EASY}\n\n{SECOND}\n"
FIX = ("fix", "a.md", "--target", "A1")


@pytest.fixture
def review(cli, write):
    def run(answers, *options, text=TEXT):
        path = write("a.md", text)
        outcome = cli(*FIX, "--review", *options, stdin="\n".join([*answers, ""]).encode())
        return path.read_bytes().decode(), outcome

    return run


def test_only_what_is_accepted_is_written(review):
    text, outcome = review("ny")
    assert text == TEXT.replace(SECOND, "They bought about ten cakes.")
    assert "a.md:1:1  hard sentence 1 of" in outcome.out
    assert f"- {SECOND}\n+ They bought about ten cakes.\n" in outcome.out
    assert outcome.err.startswith("note: a.md: 1 rewrite made")


@pytest.mark.parametrize("answers", ["yq", "yd", "y"])
def test_leaving_keeps_what_was_accepted(review, answers):
    text, outcome = review(answers)
    assert (outcome.status, FIRST in text, SECOND in text) == (0, False, True)


def test_ctrl_c_keeps_what_was_accepted(review, monkeypatch):
    class Keyboard(io.TextIOWrapper):
        def readline(self):
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    monkeypatch.setattr(io, "TextIOWrapper", Keyboard)
    text, outcome = review("y")
    assert (outcome.status, FIRST in text, SECOND in text) == (130, False, True)


def test_another_offer(review):
    assert TEXT != review("oyq")[0] != review("yq")[0]


def test_an_unknown_answer_gets_help(review):
    text, outcome = review(["maybe", "", "q"])
    assert text == TEXT
    assert outcome.out.count("never offer this") == 2


def test_an_edit_is_measured_and_then_asked_about(review, monkeypatch):
    monkeypatch.setattr(click, "edit", lambda text, extension: "We will not buy\nthe tickets.\n")
    crlf = TEXT.replace("\n", "\r\n")
    text, outcome = review("eyq", text=crlf)
    assert text == crlf.replace(FIRST, "We will not buy\r\nthe tickets.")
    assert "Your edit: " in outcome.out
    assert "  But " in outcome.out


def test_never_offering_holds_at_once_and_in_later_runs(review, cli):
    text, outcome = review(["x", "1", "q"], "--only", "word", text=f"{SECOND}\n")
    shown = outcome.out.partition("No more offers")[2]
    (word,) = [w for w in ("purchased", "approximately") if w in Path("isoline.toml").read_text()]
    assert f"“{word}” with" not in shown
    assert cli(*FIX, "--write", "--min-gain", "0").status == 0
    assert word in Path("a.md").read_text() != text


def test_choices_are_printed_if_the_file_has_changed_meanwhile(review, monkeypatch):
    def meddle(text, extension):
        Path("a.md").write_text(EASY)
        return "We walk."

    monkeypatch.setattr(click, "edit", meddle)
    text, outcome = review("eyq")
    assert (text, outcome.status) == (EASY, 2)
    assert "+We walk.\n" in outcome.out


def test_only_one_kind(cli, write):
    write("a.md", TEXT)
    out = cli(*FIX, "--only", "phrase", "--min-gain", "0").out
    assert "+We will purchase the tickets before the dinner." in out


@pytest.mark.parametrize("options", [["--min-gain", "5"], ["--only", "list", "--review"]])
def test_nothing_to_offer_prints_nothing(cli, write, options):
    write("a.md", TEXT)
    assert cli(*FIX, *options) == (0, "", "")


def test_review_refuses_standard_input(cli):
    assert cli("fix", "-", "--review").err == "error: --review needs files, not standard input\n"
