import json
import os
import re
from pathlib import Path

import jsonschema
import pytest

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
    assert {result["ruleId"] for result in run["results"]} == rules - {"ungraded-text"}
    first = next(result for result in run["results"] if result["ruleId"] == "hard-sentence")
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
    assert before[-1] == after[-1] != after[-2]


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
    finding, error = cli("check", "a.md", "b.md", "--format", "github").out.splitlines()
    assert finding.startswith("::error file=a.md,line=1,endLine=2,title=")
    assert error == "::error file=b.md,title=isoline::no such file"


def test_the_pre_commit_hook_takes_every_format_but_plain_text():
    pattern = re.search(r"files: (.+)", (ROOT / ".pre-commit-hooks.yaml").read_text())[1]
    for format in FORMATS.values():
        for suffix in format.suffixes:
            assert bool(re.search(pattern, f"a{suffix}")) == (format.name != "text"), suffix
