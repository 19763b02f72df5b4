"""A check never passes on prose that it has not graded."""

import json

import pytest

from isoline.parsing import choice
from samples import EASY, HARD

FRENCH = "Le musée est gratuit le dimanche. Les enfants aiment beaucoup jouer dans le jardin."
ENDLESS = "We go and " * 400 + "stop."


def codes(result):
    return [d["code"] for file in result.json["files"] for d in file["diagnostics"]]


@pytest.mark.parametrize(
    "text",
    [
        FRENCH,
        f"{FRENCH}\n\nYes.",
        f"{EASY} " * 400 + f"\n\n{ENDLESS}",
        f"{EASY} " * 40 + FRENCH * 6,
    ],
    ids=["all", "mostly", "too long", "a long passage"],
)
@pytest.mark.parametrize("gate", [[], ["--max-level", "C2"], ["--max-hard-percent", "100"]])
def test_ungraded_prose_fails_the_check(check, write, text, gate):
    result = check(write("a.md", text.replace(".Le", ". Le")), *gate)
    assert (result.status, codes(result)) == (1, ["ungraded-text"])


def test_chinese_without_its_parser_fails_the_check(check, write, monkeypatch):
    monkeypatch.setattr(choice, "_pipeline_version", lambda name: None)
    result = check(write("a.md", "博物馆星期天免费。我们下午去。"), "--no-cache")
    assert (result.status, codes(result)) == (1, ["ungraded-text"])
    assert "zh_core_web_sm" in result.err


@pytest.mark.parametrize("text", [f"{EASY} " * 6 + f"\n\n{FRENCH}", f"She said:\n\n> {FRENCH}"])
def test_a_short_foreign_quotation_is_only_counted(check, write, text):
    result = check(write("a.md", text))
    assert (result.status, result.json["files"][0]["unrated"]) == (0, {"not in English": 2})


@pytest.mark.parametrize("format", ["text", "github", "sarif"])
def test_every_output_shows_it(cli, write, format):
    out = cli("check", write("a.md", FRENCH), "--format", format).out
    assert "This text has no level, because it is not in English." in out
    if format == "sarif":
        rules = json.loads(out)["runs"][0]["tool"]["driver"]["rules"]
        assert "ungraded-text" in [rule["id"] for rule in rules]


@pytest.mark.parametrize("format", ["text", "github"])
def test_every_output_shows_a_short_sentences_hard_word(cli, write, format):
    status, out, _ = cli(
        "check", write("a.md", f"{HARD}\n\n- No rash\n"), "--target", "A2", "--format", format
    )
    assert (status, out.count(" word.")) == (1, 1)
    assert "“rash” is a" in out


def test_a_team_can_accept_it_as_any_other_finding(check, write, commit):
    write("a.md", FRENCH)
    assert check("a.md", "--write-baseline", "b.json").status == 0
    assert check("a.md", "--baseline", "b.json", "--max-level", "B2").status == 0
    commit()
    write("a.md", f"Yes.\n\n{FRENCH}")
    assert check("a.md", "--since", "HEAD").status == 0
    write("a.md", f"<!-- isoline: ignore-block -->\n\n{FRENCH}")
    assert check("a.md").status == 0
    write("a.md", FRENCH)
    write("isoline.toml", '[severity]\nungraded-text = "off"')
    assert check("a.md", "--max-level", "B2").status == 0


def test_learner_mode_is_for_the_editor_alone(check, write):
    write("isoline.toml", 'mode = "learner"')
    assert check(write("a.md", HARD)).flagged == [HARD]
