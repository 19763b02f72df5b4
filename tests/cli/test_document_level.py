"""A document's level, beside that of its typical sentence."""

from samples import EASY, ROOT

NOTICE = ROOT / "examples/4-tenancy-notice.md"


def test_check_says_why_a_document_is_above_its_typical_sentence(cli):
    (file,) = cli("check", str(NOTICE), "--format", "json").json["files"]
    assert file["score"] > file["typical_score"] + 0.5
    shown = " ".join(cli("check", str(NOTICE)).out.split())
    assert f"The whole text is {file['level']}, because even hard" in shown


def test_the_report_says_so_too(cli, tmp_path):
    cli("report", str(NOTICE), "--output", "report.html")
    assert "Its typical sentence is" in (tmp_path / "report.html").read_text("utf-8")


def test_nothing_is_said_if_the_levels_agree(cli, write):
    write("a.md", EASY)
    assert "typical sentence" not in cli("check", "a.md").out
