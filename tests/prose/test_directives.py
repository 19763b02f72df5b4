import pytest
from reading import read

from isoline.prose.formats import FORMATS


@pytest.mark.parametrize("name", [name for name in FORMATS if FORMATS[name].comment])
@pytest.mark.parametrize("kind", ["ignore-sentence", "ignore-block", "ignore-file", "off", "on"])
def test_each_format_reads_its_own_comment(name, kind):
    comment = FORMATS[name].comment.replace("{}", f"isoline: {kind}")
    reading = read(name, f"{comment}\nRead this.\n")
    assert [directive.kind for directive in reading.directives] == [kind]
    assert reading.texts == ["Read this."]


@pytest.mark.parametrize(
    "text",
    ["`<!-- isoline: off -->`", "```\n<!-- isoline: off -->\n```", "<!-- use isoline: off -->"],
)
def test_a_mention_is_no_directive(text):
    assert read("markdown", text).directives == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("markdown", "---\nisoline:\n  target: A2\n---\n"),
        ("markdown", "---\nisoline-target: 'A2'\n---\n"),
        ("markdown", '+++\n[isoline]\ntarget = "A2"\n+++\n'),
        ("markdown", '{\n  "isoline-target": "A2",\n  "a": 1\n}\n'),
        ("html", "<!-- isoline-target: A2 -->"),
        ("rst", ":isoline-target: A2\n"),
        ("asciidoc", "= Title\n:isoline-target: A2\n"),
        ("latex", "\\documentclass{a}\n% isoline-target: A2\n\\begin{document}\n"),
    ],
)
def test_a_document_sets_its_target(name, text):
    assert [(d.kind, d.value) for d in read(name, text).directives] == [("target", "A2")]


@pytest.mark.parametrize(
    ("comment", "meant"),
    [
        ("isoline: ignore-sentance", "“isoline: ignore-sentence”?"),
        ("isoline: ignore_block, as it is law", "“isoline: ignore-block”?"),
        ("Isoline: ignore sentence", "“isoline: ignore-sentence”?"),
        ("isoline-disable", "“isoline: off”?"),
        ("isoline=on", "“isoline: on”?"),
        ("isoline: hush", "or “isoline: on”?"),
    ],
)
def test_a_slip_is_named(comment, meant):
    (directive,) = read("markdown", f"<!-- {comment} -->").directives
    assert directive.kind == "unknown"
    assert directive.value.endswith(meant)


@pytest.mark.parametrize(
    "comment", ["isoline on the map", "Isoline: a tool that we use", "isoline"]
)
def test_a_remark_about_us_is_no_slip(comment):
    assert read("markdown", f"<!-- {comment} -->").directives == []


def test_the_colon_may_be_left_out():
    assert [d.kind for d in read("markdown", "<!-- isoline on -->").directives] == ["on"]


def test_a_slip_is_a_warning_with_its_line(lsp):
    result = lsp("check", "-", "--stdin-filename=a.md", stdin="Go.\n\n<!-- isoline: of -->\n")
    assert result.returncode == 0
    assert "a.md:3: This comment does nothing" in result.stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("html", "<head><title>A</title><!-- isoline: off --></head>"),
        ("html", "<nav><!-- isoline: off --></nav>"),
        ("html", "{{/* isoline: off */}}"),
        ("mdx", "{ /* isoline: off */ }"),
        ("mdx", "Go { /* isoline: off */ } on."),
        ("markdown", "[//]: # (isoline: off)"),
        ("markdown", '[comment]: <> "isoline: off"'),
        ("markdown", "{% comment %} isoline: off {% endcomment %}"),
    ],
)
def test_any_comment_may_hold_a_directive(name, text):
    assert [directive.kind for directive in read(name, text).directives] == ["off"]
