import re
import shutil
from pathlib import Path

import pytest

from samples import ALSO_EASY, EASY, GERMAN, HARD, SPLITTABLE

MARKUP = "<img src=x onerror=alert(1)></script>{{ 7 * 7 }}"
REPORT = Path("isoline-report.html")
LONG_NAME = "administration/responsibilities_of_representatives/AccommodationRequirements.md"
BROKEN_WORDS = """names => names.flatMap((name) => [...name.childNodes].flatMap((node) =>
  [...(node.data ?? "").matchAll(/[A-Z]?[a-z]+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return range.getClientRects().length > 1;
  })))"""


@pytest.fixture
def report(cli, write):
    write("a-easy.md", f"{EASY} Type `{MARKUP}` here. {GERMAN}")
    write("b-empty.md", "")
    write(LONG_NAME, EASY)
    write("c-hard.md", f"# Terms\n\n{SPLITTABLE} {ALSO_EASY}\n\n{HARD}")
    write("d <i>&.txt", f"We like {MARKUP} a lot.")
    assert cli("report", ".", "--target", "B1")[::2] == (0, "")
    return REPORT.read_text("utf-8")


def test_documents_come_hardest_first(report):
    names = re.findall(r"<h2 [^>]*>(.*?)</h2>", report)
    assert (len(names), names[0], names[-1]) == (5, "c-hard.md", "b-empty.md")


def test_the_sentences_to_rewrite_first_show_their_levels(report):
    links = re.findall(r'<li><a href="#(d1-\d+)"><span class="badge (..)">\2</span>', report)
    assert len(links) >= 2
    for sentence, level in links:
        assert f'class="sentence hard {level}" id="{sentence}"' in report


def test_the_writers_text_stays_text(report):
    assert not re.search("<img|<i>", report)
    assert report.count("</script>") == 1
    assert "<code>&lt;img src=x onerror=alert(1)&gt;&lt;/script&gt;{{ 7 * 7 }}</code>" in report


def test_a_bad_file_is_listed_and_the_rest_are_reported(cli, write):
    write("a.md", EASY)
    assert cli("report", "a.md", "gone.md").status == 2
    assert "<code>gone.md</code>: no such file" in REPORT.read_text("utf-8")


def test_a_report_is_not_taken_for_a_document(cli, check, write):
    write("a.md", HARD)
    cli("report", ".")
    for _ in range(2):
        assert "with 1 document" in cli("report", ".", "-o", "other.html").out
    assert check(".").flagged == [HARD]


@pytest.mark.parametrize(
    ("output", "cause"),
    [("a.md", "is not a report"), (".", "is a folder"), ("no/r.html", "folder no does not exist")],
)
def test_a_bad_destination_is_refused(cli, write, output, cause):
    path = write("a.md", EASY)
    status, _, err = cli("report", ".", "-o", output)
    assert (status, path.read_text()) == (2, EASY)
    assert cause in err


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_in_a_browser(report):
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 800})
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.goto(REPORT.resolve().as_uri())
        card, hard = page.get_by_role("tooltip"), page.locator(".hard")
        expect(card).to_have_count(0)

        hard.first.hover()
        expect(card).to_contain_text(re.compile("Why.*Try", re.DOTALL))
        expect(card).to_contain_text("line 3")
        page.keyboard.press("Escape")
        expect(card).to_have_count(0)

        hard.first.focus()
        page.keyboard.press("Tab")
        expect(hard.nth(1)).to_be_focused()
        expect(card).to_contain_text("line 5")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator("tbody a, article h2").evaluate_all(BROKEN_WORDS) == []

        for width in (900, 320):
            page.set_viewport_size({"width": width, "height": 700})
            page.evaluate("new Promise(requestAnimationFrame)")
            expect(card).to_contain_text("line 5")
            assert page.evaluate("document.documentElement.scrollWidth") <= width

        page.keyboard.press("Escape")
        page.locator(".first a").first.press("Enter")
        expect(card).to_have_count(1)

        # Each level is written out as well as coloured.
        for sentence in page.locator(".sentence:not(.unrated)").all():
            assert sentence.inner_text()[-2:] in sentence.get_attribute("class").split()

        def background():
            return page.evaluate("getComputedStyle(document.body).backgroundColor")

        light = background()
        page.emulate_media(color_scheme="dark")
        assert background() != light
        assert (requests, complaints) == ([REPORT.resolve().as_uri()], [])
