import json

import pytest

from isoline.prose.formats import FORMATS
from isoline.prose.showing import shown, with_quotes_shown


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("markdown", "`a_b < c`"),
        ("markdown", "`` a_b\n< c ``"),
        ("html", "<code>a_b &lt; <b>c</b></code>"),
        ("rst", "``a_b < c``"),
        ("rst", ":samp:`a_b < c`"),
        ("latex", r"\texttt{a\_b < c}"),
        ("latex", r"\verb|a_b < c|"),
        ("asciidoc", "+a_b < c+"),
    ],
)
def test_code_is_shown_without_its_markup(name, code):
    source = f"Press X to run {code} now."
    (sentence,) = FORMATS[name].extract(source, True).sentences
    assert sentence.text == "Press X to run X now."
    assert shown(sentence, source) == "Press X to run a_b < c now."


def test_a_message_quotes_the_code_that_it_is_about():
    source = "Use `a` if `b` and $c$ fail."
    (sentence,) = FORMATS["markdown"].extract(source, True).sentences
    message = with_quotes_shown("“X” and “if X and X…”, X", sentence, source, 6)
    assert message == "“b” and “if b and $c$…”, X"
    assert with_quotes_shown("“Use X … X fail”", sentence, source) == "“Use a … $c$ fail”"


def test_commands_quote_the_code_and_json_keeps_its_text(lsp, tmp_path):
    hard = (
        "Notwithstanding protracted deliberations, `uv pip` remains contingent upon promulgation."
    )
    old, new = tmp_path / "old.md", tmp_path / "new.md"
    old.write_text("We like `uv sync`.")
    new.write_text(hard)
    for command in (["check", new], ["targets", new], ["diff", old, new]):
        assert "uv pip" in lsp(*map(str, command)).stdout
    (file,) = json.loads(lsp("check", str(old), "--format=json").stdout)["files"]
    assert [(s["text"], s["shown"]) for s in file["sentences"]] == [
        ("We like X.", "We like uv sync.")
    ]
