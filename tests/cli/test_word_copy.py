from pathlib import Path

import pytest

from word import accepted, comments, document, paragraph, resolved, run

FIRST = "We will commence the refurbishment in order to facilitate the inspection of ceilings."
SECOND = (
    "Written notification will be provided by the contractor, who has been instructed to keep "
    "disruption to a minimum; remedial works must be undertaken prior to the onset of winter."
)
LETTER = document(paragraph(run("Dear Tenant,")) + paragraph(run(f"{FIRST} {SECOND}")))
FIX = ("fix", "letter.docx", "--target", "B1", "-o")


@pytest.fixture(autouse=True)
def letter(write):
    return write("letter.docx", LETTER)


def test_the_copy_has_tracked_rewrites_with_their_reasons(cli, letter):
    outcome = cli(*FIX, "out.docx")
    assert (outcome.status, outcome.out) == (0, "")
    assert "out.docx: tracked changes in 2 sentences" in outcome.err
    copy = Path("out.docx").read_bytes()
    assert "before" in accepted(copy)
    assert resolved(copy, "ins") == resolved(LETTER, "ins")
    assert [why[:25] for why, *_ in comments(copy)] == ["Too hard for B1 readers. "] * 2
    assert letter.read_bytes() == LETTER


def test_a_review_tracks_only_what_was_accepted(cli):
    assert cli(*FIX, "out.docx", "--review", stdin=b"n\ny\ny\ny\n").status == 0
    copy = Path("out.docx").read_bytes()
    assert FIRST in accepted(copy) and SECOND not in accepted(copy)
    assert len(comments(copy)) == 1


def test_only_an_untouched_copy_is_replaced(cli, write):
    assert [cli(*FIX, "out.docx").status for _ in range(2)] == [0, 0]
    theirs = write("theirs.docx", LETTER)
    assert "left alone" in cli(*FIX, "theirs.docx").err
    assert theirs.read_bytes() == LETTER
    assert "the document itself" in cli("fix", "out.docx", "-o", "out.docx").err


def test_no_copy_is_written_with_no_rewrite(cli, write):
    write("letter.docx", document(paragraph(run("I like my dog."))))
    assert "was not written" in cli(*FIX, "out.docx").err
    assert not Path("out.docx").exists()


@pytest.mark.parametrize("arguments", [("a.md", "-o", "b.docx"), ("letter.docx", "--write")])
def test_a_wrong_use_names_the_right_one(cli, arguments):
    outcome = cli("fix", "--target", "B1", *arguments)
    assert outcome.status == 2 and "-o " in outcome.err
