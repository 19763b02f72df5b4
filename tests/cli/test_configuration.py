from pathlib import Path

import pytest

from isoline.project.config_editing import add_known_words
from samples import ALSO_HARD, EASY, HARD


def targets(result):
    return {file["path"]: file["target"] for file in result.json["files"]}


def test_the_nearest_configuration_above_each_file_applies(check, write, monkeypatch):
    write("isoline.toml", 'target = "A2"')
    write("pyproject.toml", '[tool.isoline]\ntarget = "A1"')
    write("docs/api/pyproject.toml", '[tool.isoline]\ntarget = "C1"')
    write("docs/tool/pyproject.toml", '[project]\ndependencies = ["isoline"]')
    for folder in ("docs", "docs/api", "docs/tool"):
        write(f"{folder}/a.md", EASY)
    monkeypatch.chdir("docs")
    assert targets(check(".")) == {"a.md": "A2", "api/a.md": "C1", "tool/a.md": "A2"}


def test_precedence_is_file_then_override_then_flag_then_front_matter(check, write):
    overrides = '[[overrides]]\npaths = ["{}"]\ntarget = "{}"\n'.format
    write("isoline.toml", 'target = "A1"\n' + overrides("law/", "A2") + overrides("*.txt", "B1"))
    for name in ("a.md", "law/a.md", "law/a.txt"):
        write(name, EASY)
    write("own.md", f"---\nisoline-target: C2\n---\n{EASY}")
    assert list(targets(check(".")).values()) == ["A1", "A2", "B1", "C2"]
    assert list(targets(check(".", "--target", "C1")).values()) == ["C1", "C1", "C1", "C2"]


def test_a_bad_target_in_front_matter_is_an_error(check, write):
    write("a.md", f"---\nisoline-target: B3\n---\n{HARD}")
    result = check("a.md")
    assert (result.status, result.flagged) == (2, [HARD])
    assert "a.md: The target in the front matter: 'B3' is not a CEFR level" in result.err


def test_excludes_apply_even_to_a_file_that_is_named(check, write):
    write("isoline.toml", 'exclude = ["drafts/", "*.txt", "!keep.txt"]')
    for name in ("a.md", "b.txt", "keep.txt", "docs/drafts/c.md"):
        write(name, EASY)
    assert check(".").paths == ["a.md", "keep.txt"]
    named = check("docs/drafts/c.md")
    assert (named.status, named.paths) == (0, [])
    assert "excluded by the configuration" in named.err


def test_gitignore_applies_to_folders_but_not_to_what_is_named(check, write, git):
    write(".gitignore", "build/\n!\nbad\\\n*.tmp.md\n")
    write("docs/.gitignore", "!keep.tmp.md\n/local.md\n")
    for name in ("a.md", "b.tmp.md", "keep.tmp.md", "local.md", "build/c.md", "sub/local.md"):
        write(f"docs/{name}", EASY)
    expected = ["docs/a.md", "docs/keep.tmp.md", "docs/sub/local.md"]
    assert check(".").paths == check("docs").paths == expected
    assert check("docs/build", "docs/local.md").paths == ["docs/build/c.md", "docs/local.md"]


def test_files_that_are_not_prose_are_passed_over(check, write):
    for name in ("a.md", ".hidden/b.md", "node_modules/c.md", "requirements-2.txt", "~$d.docx"):
        write(name, EASY)
    pins = "# For the tests.\n-r base.txt\n\nspacy[a, b] >= 3 ; os_name == 'nt'\nruff  # Lint.\n"
    write("requirements-dev.txt", pins + "numpy==2 \\\n    --hash=sha256:0f\n-e .\n")
    assert check(".").paths == ["a.md", "requirements-2.txt"]


def test_severities_are_reported_and_a_rule_that_is_off_fails_nothing(check, write):
    write("a.md", HARD)
    write("isoline.toml", '[severity]\nhard-sentence = "error"\nhard-word = "off"')
    assert [d["severity"] for d in check(".").json["files"][0]["diagnostics"]] == ["error"]
    write("isoline.toml", 'severity = { hard-sentence = "off", hard-word = "off" }')
    assert check(".").status == 0


def test_quotations_can_be_left_alone(check, write):
    write("a.md", f"> {HARD}\n\n{ALSO_HARD}")
    assert check(".").flagged == [HARD, ALSO_HARD]
    write("isoline.toml", "check-quotations = false")
    assert check(".").flagged == [ALSO_HARD]


def test_known_words_lower_the_score_only_where_they_are_set(check, write):
    words = '["remuneration", "Peripatetic", "promulgation", "contingent"]'
    write("isoline.toml", f'[[overrides]]\npaths = ["staff.md"]\nknown-words = {words}')
    write("public.md", HARD)
    write("staff.md", HARD)
    public, staff = check(".").json["files"]
    assert staff["score"] < public["score"]
    assert "peripatetic" in str(public["diagnostics"])
    assert "peripatetic" not in str(staff["diagnostics"])


@pytest.mark.parametrize(
    ("comment", "flagged"),
    [("ignore-sentence", [ALSO_HARD, HARD]), ("ignore-block", [HARD]), ("ignore-file", [])],
)
def test_comments_silence_findings(check, write, comment, flagged):
    write("a.md", f"<!-- isoline: {comment} -->\n{HARD} {ALSO_HARD}\n\n{HARD}\n")
    result = check(".")
    assert (result.flagged, result.status) == (flagged, bool(flagged))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('taget = "B1"', "unknown key 'taget'; did you mean 'target'?"),
        ('level = "B1"', "unknown key 'level'; did you mean 'target'?"),
        ("known_words = []", "did you mean 'known-words'?"),
        ('target = "B3"', "target: 'B3' is not a CEFR level"),
        ("window = 2\ntarget = B1", "line 2, column 10): target = B1; put text in straight quotes"),
        ('[tool.isoline]\ntarget = "B1"', "remove the [tool.isoline]"),
        ('[severity]\ntarget = "B1"', "'target' is not a rule; move it above"),
        ("window = 0", "window: 0 is not a whole number"),
        ('known-words = "tenant"', "known-words: 'tenant' is not a list of words"),
        ('check-quotations = "no"', "check-quotations: 'no' is not true or false"),
        ('severity = { hard-sentence = "warn" }', "did you mean 'warning'?"),
        ('severity = { hard-sentences = "off" }', "did you mean 'hard-sentence'?"),
        ('exclude = "drafts"', "exclude: 'drafts' is not a list of patterns"),
        ('exclude = ["!"]', "exclude: "),
        ('[overrides]\npaths = ["a"]', "in double brackets"),
        ('[[overrides]]\ntarget = "C1"', "each needs paths"),
        ('[[overrides]]\npath = ["a"]', "did you mean 'paths'?"),
        ("version = 2", "this release reads 1, not 2"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_likely_meaning(cli, write, content, message):
    write("a.md", EASY)
    config = write("isoline.toml", content)
    status, out, err = cli("check", ".")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"error: {config}: ")
    assert message in err


def test_init_writes_a_file_whose_every_example_is_valid(cli, check, write):
    write("a.md", EASY)
    write("docs/reference/b.md", EASY)
    assert cli("init", "--target", "a2").status == 0
    assert set(targets(check(".")).values()) == {"A2"}
    lines = Path("isoline.toml").read_text().splitlines()
    write("isoline.toml", "\n".join(x.lstrip("# ") for x in lines if "=" in x or "[" in x))
    assert targets(check(".")) == {"a.md": "A2", "docs/reference/b.md": "C1"}


@pytest.mark.parametrize(
    ("name", "content"), [("isoline.toml", "broken ="), ("pyproject.toml", "[tool.isoline]")]
)
def test_init_leaves_a_configured_folder_alone(cli, write, tmp_path, name, content):
    path = write(name, content)
    assert cli("init") == (2, "", f"error: {name} already configures this folder\n")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], content)


def test_adding_a_known_word_keeps_the_rest_of_the_file(write):
    path = write("pyproject.toml", '# Ours\r\n[tool.isoline]\r\nknown-words = ["a"]\r\n')
    for _ in range(2):
        add_known_words(path, ["tenant"])
    assert path.read_bytes() == b'# Ours\r\n[tool.isoline]\r\nknown-words = ["a", "tenant"]\r\n'


def test_a_misspelling_fails_a_check_only_if_it_is_more_than_a_hint(cli, write):
    write("a.md", "My frend lives in a small house.")
    result = cli("check", "a.md")
    assert result.status == 0
    assert "“frend” looks like a misspelling of “friend”" in result.out
    write("isoline.toml", 'severity = { misspelling = "warning" }')
    assert cli("check", "a.md").status == 1
    write("isoline.toml", 'severity = { misspelling = "off" }')
    assert "frend" not in cli("check", "a.md").out
