import pytest
from reading import check, check_sources, read

CASES = {
    "names that only look like code": (
        ".. epigraph::\n\n   Read this.\n\n.. testimonial::\n\n   And this.\n\n.. graph::\n\n   a",
        "Read this. | And this.",
    ),
    "shortcut": ("Press :guilabel:`&Save` now.", "Press Save now."),
    "titles": (
        "=====\nTitle\n=====\nRead this.\n\nPart\n----\n\n-----\n\nAnd this.",
        "Read this. | And this.",
    ),
    "inline": (
        "A **big** *red* ``a. B`` |name| is\\ land [1]_ at Leeds_.",
        "A big red X X island at Leeds.",
    ),
    "roles": (
        "Call :py:func:`~a.b`, :ref:`the\nguide <c>` or a :term:`tuple` :cite:p:`d`.",
        "Call X, the guide or a tuple.",
    ),
    "literal block": (
        "Run this::\n\n    no. No.\n\n    no\n\nThen rest.",
        "Run this: | Then rest.",
    ),
    "quoted literal block": (
        "Run this::\n\n$ make all\n$ make test\n\nThen rest.",
        "Run this: | Then rest.",
    ),
    "code": (
        ".. code-block:: c\n   :linenos:\n\n   no();\n\n>>> no()\n3\n\nRead this.",
        "Read this.",
    ),
    "admonition": (
        ".. note:: Read\n   this.\n\n   .. code::\n\n      no\n\n   And this.",
        "Read this. | And this.",
    ),
    "admonition with options": (
        ".. warning::\n   :class: big red box here\n\n   Read this.",
        "Read this.",
    ),
    "figure": (".. figure:: a.png\n   :alt: No no.\n\n   Read this.", "Read this."),
    "version": (".. versionadded:: 3.1 Read this.", "Read this."),
    "function": (
        ".. function:: f(a)\n\n   Read this.\n\n   :param a: The size.\n   :type a: int",
        "Read this. | The size.",
    ),
    "toctree and maths": (
        ".. toctree::\n\n   intro\n\n.. math::\n\n   a = b\n\nRead this.",
        "Read this.",
    ),
    "comment and targets": (
        ".. No.\n   No.\n\n.. _a: https://b\n.. |c| replace:: no\n\nRead this.",
        "Read this.",
    ),
    "lists": ("* Wash\n  up\n* Dry it\n\n#. Sit down\n#. Eat", "Wash up | Dry it | Sit down | Eat"),
    "definition": ("kettle\n   It boils water.", "It boils water."),
    "fields": (":Author: Ann Lind\n:orphan:\n\nRead this.", "Read this."),
    "tables": (
        "=== ===\na   b\n\nc   d\n=== ===\n\n+---+\n| e |\n+---+\n\nRead this.",
        "a | b | c | d | e | Read this.",
    ),
    "cells that wrap side by side": (
        """\
+--------+----------+-----+
| We go  | * Wash   | One |
| home.  |   up     +-----+
| 日本 a | * Dry it | Two |
+========+==========+=====+
| It spans ``both``.| Yes |
+--------+----------+-----+""",
        "We go home. | Wash up | One | 日本 a | Dry it | Two | It spans X. | Yes",
    ),
    "simple table": (
        "===== =====\nIt spans both\n-----------\nTea   It is a hot\n      drink.\n===== =====",
        "It spans both | Tea | It is a hot drink.",
    ),
    "glossary": (
        ".. glossary::\n   :sorted:\n\n   a\n   b\n      Read\n      this.\n\n  "
        " c\n      Go.\n\nStay.",
        "Read this. | Go. | Stay.",
    ),
    "list table": (
        ".. list-table::\n   :widths: 1 2\n\n   * - Hot soup\n     - Cold tea",
        "Hot soup | Cold tea",
    ),
    "footnote": (".. [#a] Read\n   this.", "Read this."),
}


@pytest.mark.parametrize("name", CASES)
def test_prose(name):
    check("rst", *CASES[name])


def test_ranges():
    check_sources("rst", ".. note:: ⟦**Café** 🎂\n   is open.⟧ ⟦:doc:`Go in <a>`⟧\n")


def test_only_an_unannounced_indent_is_a_quotation():
    reading = read("rst", "She said:\n\n   It is late.\n\n.. note::\n\n   Go home.")
    assert [sentence.quoted for sentence in reading.sentences] == [False, True, False]


def test_a_crooked_row_is_counted():
    reading = read("rst", "+-----+\n| Go home. |\n+-----+\n| Sit |\n+-----+")
    assert reading.texts == ["Sit"]
    assert reading.skipped == [("table with crooked lines", "| Go home. |")]
