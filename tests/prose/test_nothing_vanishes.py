"""Text is graded, or is a heading, or is counted as skipped with a reason."""

import os
import random
import re

import pytest
from markup import random_markup
from reading import read

from isoline.prose.formats import FORMATS

SENTENCE = "Seven quokkas, rather drowsy, juggled ripe kumquats today."
WORDS = re.findall(r"\w+", SENTENCE)[1:]
"""Markup may take the first for a name of its own, as in `::: Seven`."""

GRADED = {
    "asciidoc": [
        "[1] § [2]",
        "[[a]]§ link:b[c]",
        "ifndef::a[NOTE: §]",
        ',===\na,"§"\n,===',
        "[%header,format=dsv]\n|===\na:§\n|===",
    ],
    "markdown": [
        "It costs $5. § It was 10$ before.",
        "It costs $$5. § It was 10$$ before.",
        "If a <b then § and c> d.",
        ":::note §\nGo.\n:::",
        ":::tip[§]\nGo.\n:::",
        '!!! note "§"\n    Go.',
        "> [!NOTE] §\n> Go.",
        "§\n---",
        '{% trans "§" %}',
        "{{ _('§') }}",
        '{% include note.html content="§" %}',
        '{{< figure src="a.png" caption="§" >}}',
    ],
    "mdx": [
        "{show && <p>§</p>}",
        "{a ? <b>Go.</b> : <>§</>}",
        "{items.map(item => (\n    <li key={item}>\n      §\n    </li>\n))}",
    ],
    "html": ['<p>{% trans "§" %}</p>', '{% include note.html content="§" %}'],
    "latex": [
        r"\cventry{2020}{§}{Acme}",
        "\\cventry\n  {2020} % When\n  {§}\n  {Acme}",
        r"\ifthenelse{\equal{a}{b}}{§}{Go.}",
        r"\iffalse a \ifx bc \else d \fi \else §\fi",
        "\\documentclass{a}\n\\abstract{§}\n\\begin{document}",
        "\\documentclass{a}\n\\begin{abstract}\n§\n\\end{abstract}\n\\begin{document}",
        "\\newcommand{\\motto}{Go. §}\n\n\\motto",
    ],
    "rst": ['.. csv-table::\n   :header: A, B\n\n   a, "§"'],
}
COUNTED = {
    "markdown": [
        "a | b\n-|-\nc | d | §",
        '[a](b "§")',
        '[a]: b "§"',
        "Run `§` now.",
        "Go {--§--} now.",
        "*[A]: §",
        "See [§ @key].",
    ],
    "mdx": ['<Card text="§" />', "{'§'}"],
    "html": ['<img alt="§">', "<p>If a <b then § and c> d.", "<![CDATA[§]]>"],
    "latex": [r"\index{§}", r"\section[§]{A}", r"\begin{theorem}[§]", r"Go $\text{§}$ now."],
    "rst": [".. |a| replace:: §", "Run :code:`§` now."],
    "asciidoc": ["image::a.png[§]", "[quote, §]\nGo.", "Go pass:[§] now."],
}


def cases(table):
    return [(name, source) for name, sources in table.items() for source in sources]


@pytest.mark.parametrize(("name", "source"), cases(GRADED))
def test_prose_in_odd_places_is_graded(name, source):
    texts = read(name, source.replace("§", SENTENCE)).texts
    assert any(text.endswith(SENTENCE) for text in texts), texts


@pytest.mark.parametrize(("name", "source"), cases(COUNTED))
def test_text_that_is_not_graded_is_counted(name, source):
    reading = read(name, source.replace("§", SENTENCE))
    assert any(SENTENCE[:-1] in text for _, text in reading.skipped), reading.skipped


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("markdown", "See [the map](https://a.org/b-c/d) and `npm ci` {.wide #a}."),
        ("html", '<!DOCTYPE html><p class="big red box"><a href="a" rel="no follow me">Go.</a>'),
        ("html", "{% for item in some.items %}<p>Go.{% endfor %}"),
        ("latex", r"See \ref{fig:one} and \cite{a,b,c} \includegraphics[width=2cm]{d}."),
    ],
)
def test_markup_alone_is_not_counted(name, source):
    assert read(name, source).skipped == []


@pytest.mark.parametrize("name", FORMATS)
def test_no_markup_makes_a_sentence_vanish(name):
    for seed in range(int(os.environ.get("FUZZ_RUNS", "400"))):
        generator = random.Random(seed)
        before, after = (random_markup(name, generator, generator.randint(0, 10)) for _ in "ab")
        text = f"{before} {SENTENCE} {after}"
        reading = read(name, text)
        found = [*reading.texts, *(heading.text for heading in reading.headings)]
        found += (skipped for _, skipped in reading.skipped)
        # A directive's comment may give its reasons, and the front end lists it.
        if not reading.directives:
            assert set(WORDS) <= set(re.findall(r"\w+", " ".join(found))), (seed, text)
