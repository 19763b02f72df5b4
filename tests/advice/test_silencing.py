"""The offered comment silences what it says, and the rendered page stays as it was."""

import re

import docutils.core
import pytest
from markdown_it import MarkdownIt

from isoline.advice.silencing import silencing_comment
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.prose.formats import FORMATS
from samples import ALSO_HARD, HARD

BOLD = HARD.replace("Notwithstanding protracted", "**Notwithstanding** protracted")
LINKED = ALSO_HARD.replace("conjectures", "[conjectures](notes.md)")
MARKDOWN = [
    "{0} {1}\n\n{0}\n{1}\n",
    "- {0} {1}\n- {1}\n  - {0}\n",
    "1. {0}\n\n2. {1}\n\n   {0}\n",
    "- [ ] {0}\n- [x] {1}\n",
    "> {0}\n> {1}\n>\n> - {0}\n> - {1}\n",
    "- > {0}\n",
    "| a | b |\n|---|---|\n| {0} | {1} |\n",
    "a | b\n---|---\n{0} | {1}\n",
    "![Logo](logo.png)\n{0}\n",
    "{0}  \n{1}\\\n{0}\n",
    "# Title\n{0}\n",
    "<details>\n<summary>More</summary>\n\n{0} {1}\n\n</details>\n",
]
RST = [
    "{0}\n\n{1} {0}\n",
    "- {0}\n- {1}\n\n  - {0}\n",
    "1. {0}\n2. {1}\n\n#. {0}\n",
    "Intro:\n\n   {0}\n\n   {1}\n",
    "term\n   {0}\n\nother\n   {1}\n",
    ".. note:: {0}\n\n   {1}\n",
    ".. note::\n\n   {0}\n",
    ".. warning::\n   {0}\n",
    ".. figure:: a.png\n   :width: 10\n\n   {0}\n\n   {1}\n",
    ".. list-table::\n\n   * - {0}\n     - {1}\n",
]


def commonmark(text):
    return MarkdownIt("commonmark").enable("table").render(text)


def rst(text):
    strict = {"halt_level": 2}
    return docutils.core.publish_parts(text, writer="html5", settings_overrides=strict)["body"]


def visible(html):
    html = " ".join(re.sub(r"<!--.*?-->", "", html).split())
    return re.sub(r" ?(</?(?:p|li|[uo]l|t[dh]|dd)\b[^>]*>) ?", r"\1", html).strip()


@pytest.fixture
def silenced(raters):
    """Each text that silencing one hard sentence gives."""

    def review(text, format):
        return Review(Document(raters, FORMATS[format]).analyse(text), Settings())

    def run(text, format):
        before = review(text, format)
        assert before.hard
        for number in before.hard:
            sentence = before.analysis[number]
            offset, comment, title = silencing_comment(before.analysis, sentence)
            edited = text[:offset] + comment + text[offset:]
            block = [
                s.number
                for s in before.analysis
                if (s.chunk_start, s.prose.block) == (sentence.chunk_start, sentence.prose.block)
            ]
            gone = block if title == "Ignore this paragraph" else [number]
            assert review(edited, format).hard == [n for n in before.hard if n not in gone]
            yield edited

    return lambda text, format: list(run(text, format))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("template", MARKDOWN)
def test_markdown_renders_the_same(silenced, template, line_end):
    text = template.format(BOLD, LINKED).replace("\n", line_end)
    for edited in silenced(text, "markdown"):
        assert "ignore-sentence" in edited
        assert visible(commonmark(edited)) == visible(commonmark(text))
        assert set(re.findall(r"\r?\n", edited)) == {line_end}


@pytest.mark.parametrize("template", RST)
def test_restructuredtext_renders_the_same(silenced, template):
    text = template.format(BOLD, ALSO_HARD)
    for edited in silenced(text, "rst"):
        assert visible(rst(edited)) == visible(rst(text))


@pytest.mark.parametrize(
    ("format", "marked"),
    [
        ("markdown", "!!! note\n\n    «<!-- ¶ -->\n    »{0}\n"),
        ("mdx", "- «{{/* ¶ */}}\n  »{0}« {{/* ¶ */}}» {1}\n"),
        ("html", "<p>«<!-- ¶ -->»{0} «<!-- ¶ -->»{1}</p>"),
        # A blank line would start a paragraph.
        ("latex", "«% ¶\n»{0}\n«% ¶\n»{1} «% ¶\n»{0}\n"),
        ("latex", "\\begin{{itemize}}\n  \\item «% ¶\n  »{0}\n\\end{{itemize}}\n"),
        ("asciidoc", "«// ¶\n»{0} «\n// ¶\n»{1}\n«// ¶\n»{0}\n"),
        # A comment after a blank line would start the numbers again.
        ("asciidoc", "«// ¶\n». {0}«\n// ¶»\n\n. {1}«\n// ¶»\n. {0}\n"),
    ],
)
def test_where_the_comment_goes(silenced, format, marked):
    marked = marked.format(HARD, ALSO_HARD)
    parts = re.split("[«»]", marked.replace("¶", "isoline: ignore-sentence"))
    expected = [
        "".join(part for i, part in enumerate(parts) if i % 2 == 0 or i == chosen)
        for chosen in range(1, len(parts), 2)
    ]
    assert silenced("".join(parts[::2]), format) == expected


def test_no_line_is_broken_where_the_break_would_show(silenced):
    text = f"[%hardbreaks]\n{HARD} {ALSO_HARD}\n"
    _, second = silenced(text, "asciidoc")
    assert second == f"[%hardbreaks]\n// isoline: ignore-block\n{HARD} {ALSO_HARD}\n"


@pytest.mark.parametrize("template", ["[verse]\n{0}\n{1}\n", "[verse]\n____\n{0}\n{1}\n____\n"])
def test_no_comment_goes_into_a_verse(silenced, template):
    text = template.format(HARD, ALSO_HARD)
    expected = [f"// isoline: ignore-{scope}\n{text}" for scope in ("sentence", "block")]
    assert silenced(text, "asciidoc") == expected
