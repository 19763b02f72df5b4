import tomllib
from pathlib import Path

import pytest

from samples import EASY

MANUAL = """\
# Gussets

A gusset holds your files. We subsequently utilize the gusset. You can utilize it too.
We subsequently utilize it again. Subsequently it goes away.
Run `glob_all` to find a glob. It is a peripatetic tool.
"""


def known(name="isoline.toml"):
    return tomllib.loads(Path(name).read_text("utf-8"))["known-words"]


def test_terms_are_told_from_words_that_are_only_hard(cli, write):
    write("a.md", MANUAL)
    write("b.md", f"{EASY}\n\nSend us the gussets.")
    terms = cli("terms", ".", "--format", "json").json["terms"]
    assert [(t["term"], t["reason"], t["n_uses"], t["n_documents"]) for t in terms] == [
        ("gusset", "heading", 3, 2),
        ("glob", "code", 1, 1),
    ]
    assert terms[1]["example"] == {
        "path": "a.md",
        "line": 5,
        "text": "Run glob_all to find a glob.",
    }
    assert "gusset  3 uses in 2 files  heading  a.md:3\n" in cli("terms", ".").out
    assert not Path("isoline.toml").exists()


def test_evidence_counts_across_documents(cli, write):
    write("a.md", "Run `glob` now.")
    write("b.md", "Then you can give it a glob.")
    assert [t["term"] for t in cli("terms", ".", "--format", "json").json["terms"]] == ["glob"]


def test_names_in_code_blocks_count_and_their_comments_do_not(cli, write):
    write("a.md", "```\nopenGusset()  # peripatetic\n```\n\nIt is a peripatetic gusset.")
    assert [t["term"] for t in cli("terms", ".", "--format", "json").json["terms"]] == ["gusset"]


def test_a_command_is_a_term_and_a_repeated_slip_is_not(cli, write):
    write("a.md", "Type `uupdate` here. Then the uupdate program runs. " + "Ask a frend now. " * 3)
    assert [t["term"] for t in cli("terms", ".", "--format", "json").json["terms"]] == ["uupdate"]


def test_a_word_of_one_phrase_is_listed_in_it(cli, write):
    write("a.md", "We pay punitive damages. They pay punitive damages. Who pays punitive damages?")
    cli("terms", ".", "--write")
    assert known() == ["punitive damages"]


def test_writing_keeps_the_rest_and_can_be_repeated(cli, write):
    write("a.md", MANUAL)
    before = (
        '# Ours\r\nknown-words = [\r\n  "Glob",  # Why\r\n]\r\n[severity]\r\nhard-word = "off"\r\n'
    )
    config = write("isoline.toml", before)
    assert "Added 1 term " in cli("terms", "a.md", "--write").out
    assert config.read_bytes().decode() == before.replace("Why\r\n", 'Why\r\n  "gusset",\r\n')
    assert "Found no term" in cli("terms", "a.md", "--write").out


def test_terms_go_to_the_documents_own_configuration(cli, write):
    write("site/pyproject.toml", "[tool.isoline]\n[tool.other]\n")
    write("site/a.md", MANUAL)
    write("b.md", MANUAL)
    assert "different configurations" in cli("terms", "site", "b.md", "--write").err
    assert cli("terms", "site", "--write").status == 0
    tool = tomllib.loads(Path("site/pyproject.toml").read_text())["tool"]
    assert tool == {"isoline": {"known-words": ["glob", "gusset"]}, "other": {}}


def test_init_lists_the_terms_and_check_then_passes_them(cli, check, write):
    write("docs/a.md", "Run `gusset` now.\n\nOpen the gusset.")
    write("broken.md", b"\0\1\2" * 50)
    assert check("docs").status == 1
    assert "“gusset”" in cli("init", "--preset", "plain-language").out
    assert known() == ["gusset"]
    assert check("docs").status == 0
    assert 'preset = "plain-language"\n' in Path("isoline.toml").read_text().replace("# p", "")


def test_init_can_skip_the_terms_and_refuses_a_wrong_path(cli, write):
    write("a.md", MANUAL)
    assert (cli("init", "gone").status, Path("isoline.toml").exists()) == (2, False)
    assert (cli("init", "--no-terms").status, known()) == (0, [])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"words.txt": "\ufeff# Ours\r\nC#\r\nLoad  balancer # Why\r\n\r\n!bad\r\n*glob*\r\nC++"},
         ["c#", "c++", "glob", "load balancer"]),
        ({"accept.txt": "(?i)Node\\.js\n[Ww]ebhooks?\n"
          "\\bpre-?(?:pack|fix)\\b\nfoo|bar\npy.*\n(a+)+"},
         ["bar", "foo", "node.js", "pre-fix", "pre-pack", "prefix", "prepack", "webhook",
          "webhooks"]),
        ({".vale.ini": "StylesPath = s\nVocab = A, B\n[*]", "s/Vocab/B/accept.txt": "two",
          "s/config/vocabularies/A/accept.txt": "one", "s/config/vocabularies/C/accept.txt": "no"},
         ["one", "two"]),
        ({"cspell.json": '// Ours\n{"words": ["one",], "flagWords": ["no"], '
          '"dictionaryDefinitions": [{"path": "./w.txt"}]}', "w.txt": "two"}, ["one", "two"]),
        ({"cspell.config.yaml": "words:\n  - on\n  - one"}, ["on", "one"]),
        ({".vscode/settings.json": '{"cSpell.words": ["one"], "cSpell.customDictionaries": '
          '{"a": true, "b": {"path": "${workspaceFolder}/w.txt"}}}', "w.txt": "two"},
         ["one", "two"]),
    ],
)  # fmt: skip
def test_word_lists_are_imported(cli, write, files, words):
    for name, content in files.items():
        write(name, content)
    status, _, err = cli("terms", "--import", next(iter(files)), "--write")
    assert (status, known()) == (0, words)
    assert ("2 patterns that cannot be spelt out" in err) == ("accept.txt" in files)


@pytest.mark.parametrize("content", ['{"words": [', "3", '{"words": 3}', None])
def test_a_bad_list_is_named(cli, write, content):
    if content:
        write("cspell.json", content)
    status, _, err = cli("terms", "--import", "cspell.json", "--write")
    assert (status, err.count("\n"), Path("isoline.toml").exists()) == (2, 1, False)
    assert err.startswith("error: cspell.json: ")


def test_a_projects_lists_are_found_but_not_followed_outside(cli, write, monkeypatch):
    write("private.txt", "remuneration")
    outside = '"dictionaryDefinitions": [{"path": "../private.txt"}]'
    write("site/cspell.json", f'{{"words": ["peripatetic", "unused"], {outside}}}')
    write("site/a.md", "It is a peripatetic tool. We pay you a remuneration.")
    monkeypatch.chdir("site")
    cli("init")
    assert known() == ["peripatetic"]
