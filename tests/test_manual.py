"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import sys
import tomllib

import click
import pytest

from isoline.cli.app import app
from isoline.project.config import read_config
from samples import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("models/*/CARD.md")]


def blocks(*languages):
    pattern = rf"(?ms)^ *```(?:{'|'.join(languages)})\n(.*?)^ *```$"
    return [
        pytest.param(code, id=f"{page.stem}-{number}")
        for page in sorted(PAGES)
        for number, code in enumerate(re.findall(pattern, page.read_text("utf-8")))
    ]


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples_run_and_each_print_prints(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reached = set()

    def note(*values, **options):
        reached.add(sys._getframe(1).f_lineno)

    exec(code, {"print": note})
    assert reached == {n for n, line in enumerate(code.splitlines(), 1) if "print(" in line}


@pytest.mark.parametrize("code", [b for b in blocks("sh", "console") if "lsp " in b.values[0]])
def test_commands_have_the_options_that_the_manual_gives_them(code):
    for line in re.findall(r"(?m)^[$ ]*lsp ([^|>&\n]*)", code.replace("\\\n", " ")):
        command, arguments = app, shlex.split(line, comments=True)
        while isinstance(command, click.Group):
            command = command.commands[arguments.pop(0)]
        _, surplus, _ = command.make_parser(click.Context(command)).parse_args(arguments)
        assert not surplus


@pytest.mark.parametrize("code", [b for b in blocks("toml") if not b.id.startswith("editors")])
def test_configurations_have_no_fault(code, tmp_path):
    path = tmp_path / ("pyproject.toml" if "tool" in tomllib.loads(code) else "isoline.toml")
    path.write_text(code, "utf-8")
    assert not read_config(path).faults


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_a_file_and_a_heading(page):
    text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            slugs = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
            assert anchor in slugs, f"{file}#{anchor}"
