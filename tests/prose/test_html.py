import pytest
from reading import check, check_sources, read

CASES = {
    "page": (
        "<!DOCTYPE html><head><title>No</title></head><h1>No</h1><p>Read\nthis.<p>And this",
        "Read this. | And this",
    ),
    "inline": (
        "<p>A <a href=\"a>b\" title='No. No'>b<b>i</b>g</a> &lt;dog&gt; &amp cat.</p>",
        "A big <dog> & cat.",
    ),
    "rows of elements": (
        "<a>Home</a><a>Help</a><p><my-card>Hot soup</my-card><my-card>Cold tea</my-card>",
        "Home | Help | Hot soup | Cold tea",
    ),
    "php": ("<?php if ($a->b) { ?><p>Hello <?= $a->c ?>, come in.<?php } ?>", "Hello X, come in."),
    "comparison": ("<p>If a < b and c > d, stop.</p>", "If a < b and c > d, stop."),
    "cells and items": (
        "<TABLE><TR><TD>Hot soup<TD>Cold tea</TABLE><ul><li>Go in<li>Sit</ul>",
        "Hot soup | Cold tea | Go in | Sit",
    ),
    "code": ("<p>Run <code>a. <b>B</b></code> now.</p><pre>\n<p>No.</p></pre>", "Run X now."),
    "script": (
        '<script>a = "<p>No.</p>"</script><style>p > a {}</style><p>Read this.',
        "Read this.",
    ),
    "breaks": ("<p>Hill Road<br>Leeds is<br/>far away.", "Hill Road | Leeds is far away."),
    "note mark": ('<p>It rains.<sup><a href="#n">[1]</a></sup> We stay.', "It rains. | We stay."),
    "navigation": ("<nav><ul><li>Home</ul></nav><p>Read this.", "Read this."),
    "navigation by role": (
        '<div role="navigation"><div><ul><li>Next</ul></div><p>Up</div><p>Read this.',
        "Read this.",
    ),
    "nested navigation": (
        "<nav><p>Home</p><nav><p>Up</p></nav><p>Next</p></nav><p>Read this.",
        "Read this.",
    ),
    "terms": (
        "<dl><dt>--all <i>n</i></dt><dd>Show all.</dd><dt>Is it free?</dt><dd>Yes.</dd></dl>",
        "Show all. | Is it free? | Yes.",
    ),
    "template": (
        "{% block a %}<p>Hi {{ name }}, come in.{# no #}</p>{% endblock %}",
        "Hi X, come in.",
    ),
    "maths": ("<p>Let \\(a. B\\) and <math><mi>x</mi></math> grow.", "Let X and X grow."),
    "other note marks": (
        "<p>It rains<sup>[<i>citation needed</i>]</sup>.<sup>a</sup> On the "
        "2<sup>nd</sup> we stay.",
        "It rains. | On the 2nd we stay.",
    ),
    "controls": (
        "<p>Pick <select><option>A</select> or "
        "<button>Go</button>.<button>Yes</button><button>No</button>",
        "Pick X or Go. | Yes | No",
    ),
    "neighbours": (
        "<p><span>Your name</span><span>Your town</span><p>Rain<img>fell <i>Java</i><b>Script</b>",
        "Your name | Your town | Rain fell JavaScript",
    ),
    "number after a break": ("<p>We (1) go, and<br>(2) stay.", "We (1) go, and (2) stay."),
    "typed list": ("<p>1) your pass<br>\n2) a photo<br>- a pen", "your pass | a photo | a pen"),
    "prices": ("<p>Pay $5 or $6.", "Pay $5 or $6."),
    "comment": ("<!-- <p>No.</p> --><p>We <!-- no --> go.", "We go."),
    "blank line in a tag": ('<p><a\n\n  href="a">Read this.</a>', "Read this."),
}


@pytest.mark.parametrize("name", CASES)
def test_prose(name):
    check("html", *CASES[name])


def test_ranges():
    check_sources(
        "html", '<p class="a">\n ⟦<b>Caf&eacute;</b> 🎂 is open.⟧ ⟦<a href="b">Go in.</a>⟧</p>'
    )


def test_headings_and_quotations():
    reading = read(
        "html", '<h2>Tea<a href="#t">¶</a></h2><blockquote><p>Hot.</p></blockquote><p>Cold.'
    )
    assert [(heading.text, heading.depth) for heading in reading.headings] == [("Tea", 2)]
    assert [sentence.quoted for sentence in reading.sentences] == [True, False]
