import json
import os
import re
import zipfile
from pathlib import Path

import jsonschema
import pytest

from isoline.base.settings import DEFAULT_SEVERITY
from isoline.cli.output import github
from isoline.cli.output import sarif as sarif_output
from isoline.cli.output.rules import RULES
from isoline.prose.formats import FORMATS
from samples import ALSO_HARD, EASY, HARD, ROOT


@pytest.fixture
def sarif(cli, write):
    write("isoline.toml", 'window = 2\nseverity = { hard-sentence = "warning" }')
    write("my docs/é.md", f"# Title\n\n{HARD}\n{ALSO_HARD}\n")
    return cli("check", ".", "missing[1].md", "--format", "sarif").json


def test_sarif_locates_findings_and_reports_errors(sarif):
    (run,) = sarif["runs"]
    rules = {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    used = [result["ruleId"] for result in run["results"]]
    assert used == ["hard-sentence", "hard-sentence", "hard-passage"]
    assert set(used) < rules
    for rule in run["tool"]["driver"]["rules"]:
        assert all(rule[part]["text"] for part in ("shortDescription", "fullDescription", "help"))
    (first,) = (result for result in run["results"] if "peripatetic" in result["message"]["text"])
    assert any("“peripatetic” is" in word["message"]["text"] for word in first["relatedLocations"])
    assert first["level"] == "warning"
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20docs/%C3%A9.md"},
        "region": {"startLine": 3, "startColumn": 1, "endLine": 3, "endColumn": len(HARD) + 1},
    }
    (invocation,) = run["invocations"]
    assert not invocation["executionSuccessful"]
    assert invocation["toolExecutionNotifications"][0]["message"] == {"text": "no such file"}


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="set SARIF_SCHEMA to its full path")
def test_sarif_is_valid(sarif, cli, write):
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    jsonschema.validate(sarif, schema)
    jsonschema.validate(cli("check", write("easy.md", EASY), "--format", "sarif").json, schema)


def test_sarif_fingerprints_survive_moved_lines(sarif, cli, write):
    write("my docs/é.md", f"{EASY}\n\n\n\n{HARD} {ALSO_HARD}\n")
    before, after = (
        [result["partialFingerprints"] for result in log["runs"][0]["results"]]
        for log in (sarif, cli("check", ".", "--format", "sarif").json)
    )
    assert before[:2] == after[:2]
    assert after[0]["primaryLocationLineHash"] != after[1]["primaryLocationLineHash"]


def test_every_rule_has_help():
    assert DEFAULT_SEVERITY.keys() <= RULES.keys()


def test_words_that_are_more_than_hints_are_results(cli, write):
    write("isoline.toml", 'severity = { hard-word = "warning" }')
    results = cli("check", write("a.md", HARD), "--format", "sarif").json["runs"][0]["results"]
    *words, sentence = (result["ruleId"] for result in results)
    assert (set(words), sentence) == ({"hard-word"}, "hard-sentence")
    assert len({str(result["partialFingerprints"]) for result in results}) == len(results)


def test_a_full_sarif_log_keeps_the_most_important(cli, write, monkeypatch):
    monkeypatch.setattr(sarif_output, "_MAX_RESULTS", 1)
    for name in "abc":
        write(f"{name}.md", "It is peripatetic.")
    write("z.md", HARD)
    outcome = cli("check", ".", "--format", "sarif")
    (result,) = outcome.json["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"] == {"uri": "z.md"}
    assert "the other 3 too" in outcome.err


def test_gitlab_issues_are_unique_and_survive_moved_lines(cli, write):
    write("isoline.toml", 'severity = { hard-passage = "off" }')
    write("b.md", HARD)
    path = write("docs/a.md", f"{HARD}\n\n{HARD}")
    error, *issues = cli("check", path, "b.md", "gone.md", "--format", "gitlab").json
    assert (error["severity"], error["description"]) == ("blocker", "no such file")
    assert [issue["location"] for issue in issues] == [
        {"path": name, "lines": {"begin": line, "end": line}}
        for name, line in [("docs/a.md", 1), ("docs/a.md", 3), ("b.md", 1)]
    ]
    assert {(i["check_name"], i["severity"]) for i in issues} == {("hard-sentence", "minor")}
    write("docs/a.md", f"{EASY}\n\n{HARD} {HARD}")
    moved = cli("check", "docs", "b.md", "--format", "gitlab").json
    assert len({issue["fingerprint"] for issue in issues + moved}) == len(moved) == 3
    assert cli("check", write("easy.md", EASY), "--format", "gitlab").json == []


def test_github_gets_the_worst_first_and_the_rest_in_the_summary(cli, write, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := write("summary", "Earlier.")))
    write("isoline.toml", 'severity = { hard-passage = "off" }')
    write("a.md", "Ask peripatetic `|<b>` @staff.\n\n" * 12)
    write("z.md", HARD)
    lines = cli("check", ".", "--format", "github").out.splitlines()
    assert [line.split(",")[0][-4:] for line in lines] == ["z.md"] + ["a.md"] * 12
    text = summary.read_text("utf-8")
    assert text.startswith("Earlier.\n### Isoline: 13 findings in 2 files\n")
    assert text.count("Ask peripatetic &#124;&#60;b&#62; @&#8203;staff.") == 3

    monkeypatch.setattr(github, "_SUMMARY_BYTES", 1)
    cli("check", ".", "--format", "github")
    assert summary.read_text("utf-8").endswith("The last 3 do not fit here: see the log.\n")

    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "gone/summary")
    status, _, err = cli("check", "z.md", "--format", "github")
    assert (status, err.startswith("note: no job summary")) == (1, True)


def test_a_word_paragraph_is_no_line(cli):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = "".join(f"<p><r><t>{text}</t></r></p>" for text in (EASY, HARD))
    with zipfile.ZipFile("a.docx", "w") as archive:
        content = f'<document xmlns="{namespace}"><body>{body}</body></document>'
        archive.writestr("word/document.xml", content)
    annotation = cli("check", "a.docx", "--format", "github").out
    assert annotation.startswith("::notice file=a.docx,title=isoline hard-sentence::Paragraph 2: ")
    (result,) = cli("check", "a.docx", "--format", "sarif").json["runs"][0]["results"]
    assert result["locations"] == [{"physicalLocation": {"artifactLocation": {"uri": "a.docx"}}}]
    (issue,) = cli("check", "a.docx", "--format", "gitlab").json
    assert issue["location"]["lines"]["begin"] == 1
    assert issue["description"].startswith("Paragraph 2: ")


def test_github_annotations_escape_what_would_end_them(cli, write):
    write("50%, a:b\n.md", f"{EASY}\n{HARD}")
    status, out, _ = cli("check", ".", "--format", "github")
    (line,) = out.splitlines()
    assert status == 1
    assert line.startswith(
        "::notice file=50%25%2C a%3Ab%0A.md,line=2,endLine=2,"
        f"col=1,endColumn={len(HARD)},title=isoline hard-sentence::This sentence is C"
    )


def test_github_annotations_carry_severity_and_errors(cli, write):
    write("isoline.toml", 'severity = { hard-sentence = "error" }')
    write("a.md", HARD.replace(" the ", "\nthe ", 1))
    error, finding = cli("check", "a.md", "b.md", "--format", "github").out.splitlines()
    assert finding.startswith("::error file=a.md,line=1,endLine=2,title=")
    assert error == "::error file=b.md,title=isoline::no such file"


def test_the_pre_commit_hook_takes_every_format_but_plain_text():
    pattern = re.search(r"files: (.+)", (ROOT / ".pre-commit-hooks.yaml").read_text())[1]
    for format in FORMATS.values():
        for suffix in format.suffixes:
            assert bool(re.search(pattern, f"a{suffix}")) == (format.name != "text"), suffix
