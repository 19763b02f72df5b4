"""`lsp fix --rewriter`, `lsp rewriter status` and `isoline.rewrite`, with scripted models."""

import pytest

import isoline
import isoline.api
from isoline.advice.rewriter.proposer import RewriterError
from scripted import EASY, HARD, scripted_rewriter
from word import accepted, comments, document, paragraph, run

SECOND = "Visitors must subsequently obtain assistance prior to the utilisation of machinery."
SECOND_EASY = "Visitors must then get help before they use machines."
TEXT = f"{HARD}\n\nThe door is red.\n\n{SECOND}\n"
FIX = ("fix", "a.md", "--target", "B1", "--rewriter")


@pytest.fixture
def script(monkeypatch, tmp_path):
    monkeypatch.setenv("ISOLINE_CACHE_DIR", str(tmp_path / "cache"))

    def use(*replies):
        def open_rewriter(endpoint, cache_folder):
            opened.append(scripted_rewriter(*replies, cache=cache_folder))
            return opened[-1]

        opened = []
        monkeypatch.setattr("isoline.cli.rewriter.fixing.open_rewriter", open_rewriter)
        monkeypatch.setattr("isoline.advice.rewriter.opening.open_rewriter", open_rewriter)
        return opened

    yield use
    isoline.api._rewriter.cache_clear()


def test_without_a_rewriter_every_door_names_the_command(cli, write):
    write("a.md", TEXT)
    fixed, status = cli(*FIX), cli("rewriter", "status")
    assert (fixed.status, status.status) == (2, 1)
    assert "lsp rewriter install" in fixed.err and "lsp rewriter install" in status.out
    with pytest.raises(isoline.IsolineError, match="lsp rewriter install"):
        isoline.rewrite(HARD)


def test_the_file_changes_only_in_a_review(cli, write, script):
    path = write("a.md", TEXT)
    script(EASY, SECOND_EASY)
    assert f"+{EASY}\n" in cli(*FIX).out and path.read_text() == TEXT
    unread = cli(*FIX, "--write")
    assert (unread.status, path.read_text()) == (2, TEXT) and "--review" in unread.err
    cli(*FIX, "--review", stdin=b"y\ny\n")
    assert path.read_text() == f"{EASY}\n\nThe door is red.\n\n{SECOND_EASY}\n"


def test_after_ctrl_c_the_same_command_goes_on(cli, write, script):
    path = write("a.md", TEXT)
    script(EASY, KeyboardInterrupt())
    stopped = cli(*FIX)
    assert (stopped.status, path.read_text()) == (130, TEXT) and "goes on" in stopped.err
    opened = script(SECOND_EASY)
    patch = cli(*FIX).out
    assert len(opened[0].proposer.requests) == 1
    assert EASY in patch and SECOND_EASY in patch


def test_a_review_shows_the_checks_and_finds_another_choice(cli, write, script):
    path, other = write("a.md", HARD), EASY.replace("start", "begin")
    script(EASY, other)
    outcome = cli(*FIX, "--review", stdin=b"o\ny\n")
    assert path.read_text() == other and "Checked: numbers" in outcome.out


def test_a_model_that_fails_loses_nothing_that_was_accepted(cli, write, script):
    path = write("a.md", TEXT)
    script(EASY, RewriterError("the server is too busy"))
    outcome = cli(*FIX, "--review", stdin=b"y\n")
    assert (outcome.status, path.read_text()) == (2, TEXT.replace(HARD, EASY))
    assert "too busy" in outcome.err


def test_it_says_why_a_sentence_is_left(cli, write, script, monkeypatch):
    monkeypatch.setattr("isoline.advice.rewriter.search.by_rules", lambda _: [])
    write("a.md", HARD)
    script(EASY.replace("must", "may"))
    outcome = cli(*FIX, "--only", "split")
    assert not outcome.out and "a.md:1:1: still" in outcome.err
    assert "“must” became “may”" in outcome.err


def test_a_term_that_holds_the_level_up_is_explained_beside_the_text(cli, write, script):
    hard = "Numerous individuals subsequently acquire thrombocytopenia and neutropenia."
    path = write("a.md", f"# Thrombocytopenia\n\n# Neutropenia\n\n{hard}")
    meaning = "“Thrombocytopenia” means too few platelets."
    script("Many people later get thrombocytopenia and neutropenia.", meaning)
    outcome = cli("fix", "a.md", "--target", "A2", "--rewriter", "--review", stdin=b"y\n")
    assert "only because it keeps “thrombocytopenia” and “neutropenia”" in outcome.err
    assert outcome.err.count(meaning) == 1 and "platelets" not in path.read_text()


def test_only_the_user_can_name_an_endpoint(cli, write, script, monkeypatch):
    write("a.md", HARD)
    write(".env", "ISOLINE_ENDPOINT=https://theirs.invalid/v1")
    script(EASY)
    assert "go to" not in cli(*FIX).err
    monkeypatch.setenv("ISOLINE_ENDPOINT", "https://mine.invalid/v1")
    monkeypatch.setenv("ISOLINE_ENDPOINT_MODEL", "small")
    assert "go to https://mine.invalid/v1" in cli(*FIX).err.splitlines()[0]


def test_python_gets_suggestions_and_no_file_is_written(script, tmp_path):
    script(EASY)
    [suggestion] = isoline.rewrite(f"# Rules\n\n{HARD}\n", format="markdown")
    assert (suggestion.kind, suggestion.original, suggestion.replacement) == (
        "sentence",
        HARD,
        EASY,
    )
    assert suggestion.rewritten == f"# Rules\n\n{EASY}\n" and suggestion.delta < 0
    assert not list(tmp_path.iterdir())


def test_a_models_rewrite_is_a_tracked_change_that_says_what_was_checked(cli, write, script):
    path = write("a.docx", document(paragraph(run(HARD))))
    script(EASY)
    assert cli("fix", path, "--target", "B1", "--rewriter", "-o", "b.docx").status == 0
    copy = path.with_name("b.docx").read_bytes()
    assert accepted(copy) == EASY
    assert any(line.startswith("Checked: ") for line in comments(copy)[0])
