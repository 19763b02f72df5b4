"""`lsp assess --pages`."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("in_empty_folder")

ESSAY = "My frend has a dog. " + "We go to the park and we play with a ball. " * 3


@pytest.fixture
def essays():
    texts = {
        "ana.txt": f"{ESSAY} Is 1 <b> 2?",
        "Ana.md": f"# My <i>week\n\n{ESSAY}\n\nShe like `tea` a lot.",
        "index.txt": "Hi there.",
    }
    Path("4b").mkdir()
    for name, text in texts.items():
        Path("4b", name).write_text(text)


def test_each_writer_gets_a_page_and_the_teacher_a_table(cli, essays):
    assert cli("assess", "4b", "--pages", "out").status == 0
    pages = {path.name.lower(): path.read_text("utf-8") for path in Path("out").iterdir()}
    assert set(pages) == {"index.html", "index-2.html", "ana.html", "ana-2.html"}
    both = pages["ana.html"] + pages["ana-2.html"]
    assert both.count("<u>frend</u><rt>friend</rt>") == 2 and "tea" in both
    assert "1 &lt;b&gt; 2" in both and "<b>" not in both and "<i>" not in both
    assert "<th>Spelling</th><td>2</td><td>2</td>" in pages["index.html"]
    assert "too short" in pages["index-2.html"]


def test_pages_replace_only_earlier_pages(cli, essays):
    for _ in range(2):
        assert cli("assess", "4b/ana.txt", "--pages", "out").status == 0
    refused = cli("assess", "4b", "--pages", "4b")
    assert refused.status == 2 and len(list(Path("4b").iterdir())) == 3
