import pytest
from reading import check, check_sources, read

CASES = {
    "header": ("= Title\nAnn Lind <a@b.org>\n:toc: left\n\n== Part\nRead this.", "Read this."),
    "underlined title": (
        "NAME\n----\nRead this.\n\nMORE\n----\nAnd this.",
        "Read this. | And this.",
    ),
    "inline": (
        'A *big* _red_ **c**ar, `a. B`, {name} and "`tea`" [.x]#now#.',
        "A big red car, X, X and “tea” now.",
    ),
    "stand-in": (r"Move <old-file> \-> there.", "Move X -> there."),
    "marks within words": (
        "Use snake_case_name or 2 * 3 * 4.",
        "Use snake_case_name or 2 * 3 * 4.",
    ),
    "links": (
        "See https://a.org[the map^], xref:b.adoc[this], <<c,that>> or <<d>>.",
        "See the map, this, that or X.",
    ),
    "macros": (
        "Press kbd:[Q] image:a.png[No] now.footnote:[No. No.] Good.",
        "Press X now. | Good.",
    ),
    "listing": (
        "[source,c]\n.Title\n----\nno();\n\nno(); // <1>\n----\n<1> Read this.",
        "Read this.",
    ),
    "literal": (" no no\n\n....\nno\n....\n\n[source]\nno no\n\nRead this.", "Read this."),
    "admonitions": ("NOTE: Read this.\n\n[TIP]\n====\nAnd this.\n====", "Read this. | And this."),
    "lists": (
        "* Wash\nup\n** Dry it\n+\nPut it away\n\n. Sit down",
        "Wash up | Dry it | Put it away | Sit down",
    ),
    "terms": (
        "Kettle:: It boils water.\nPot::\n  It holds soup.",
        "It boils water. | It holds soup.",
    ),
    "table": (
        '[cols="1,1"]\n|===\n|Hot soup |Cold tea\n\n2+a|Read this.\n|===',
        "Hot soup | Cold tea | Read this.",
    ),
    "comments": ("////\nNo.\n\nNo.\n////\nRead\n// no\nthis.", "Read this."),
    "directives": (
        "ifdef::a[]\nRead this.\nendif::[]\ninclude::b.adoc[]\n[[c]]\nimage::d.png[No]",
        "Read this.",
    ),
    "conditions": (
        "* Run it\nifdef::a[here or]\nifeval::[{b} > "
        "1]\nthere\nendif::[]\nifdef::c[]\n* Rest\nendif::[]",
        "Run it here or there | Rest",
    ),
    "a key": (
        "-----BEGIN PGP SIGNATURE-----\n\niQEz BAAB\n\nCAAd\n-----END PGP "
        "SIGNATURE-----\nRead this.",
        "Read this.",
    ),
    "a grid of heights": ("ncols 2\nnrows 1\n\nNODATA_value -1\n1 2", ""),
    "maths": ("Let stem:[a. B] grow.\n\n[stem]\n++++\nc\n++++", "Let X grow."),
    "include with spaces": ("include::my file.adoc[]\n\nRead this.", "Read this."),
}


@pytest.mark.parametrize("name", CASES)
def test_prose(name):
    check("asciidoc", *CASES[name])


def test_ranges():
    check_sources("asciidoc", "TIP: ⟦*Café* 🎂\nis open.⟧ ⟦link:a[Go in.]⟧\n")


def test_quotation():
    reading = read("asciidoc", "[quote,Ann]\n____\nOne came.\n\nTwo came.\n____\nWe left.")
    assert [sentence.quoted for sentence in reading.sentences] == [True, True, False]
