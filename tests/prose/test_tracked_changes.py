import random
import subprocess
from itertools import pairwise
from shutil import which

import pytest

from isoline.base.errors import InputError
from isoline.prose.docx.tracking import Change, TrackedCopy, Untrackable
from word import W, accepted, comments, document, paragraph, part, resolved, run

NOTE = '<w:r><w:footnoteReference w:id="7"/></w:r>'
LINK = f'<w:hyperlink w:anchor="a">{run("our site")}</w:hyperlink>'
MARKS = [f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "end")]
FIELD = run("clause 4").join(MARKS)
THEIRS = f'<w:ins w:id="9" w:author="A">{run("very big old ")}</w:ins>'
CODE = run("git gc", 'rStyle w:val="VerbatimChar"')


def tracked(content, new):
    copy = TrackedCopy(content)
    change = Change(0, copy.text.index("\n"), new, ("Why <b>.",))
    copy.check(change)
    return copy.write([change])


@pytest.mark.parametrize(
    ("runs", "new", "expected"),
    [
        ([run("We com"), run("mence now.")], "We start now.", "We start now."),
        ([run("We all "), run("commence", "b"), run(" work now.")], "We all start work now.",
         "We all |start| work now."),
        ([run("Rent", "b"), run(" is paid by you.")], "You pay the Rent.", "You pay the |Rent|."),
        ([run("Consult "), LINK, run(".")], "See our site today.", "See |our site| today."),
        ([run("Under "), FIELD, run(" we go.")], "We go by clause 4.",
         "We go by <fldChar>clause 4<fldChar>."),
        ([run("The lessor"), NOTE, run(" pays.")], "The owner pays.",
         "The owner<footnoteReference> pays."),
        ([run("The lessor"), NOTE, run(" pays.")], "The lessor then pays.",
         "The lessor<footnoteReference> then pays."),
        ([run("It is a "), THEIRS, run("house, I say.")], "It is a very new old house, I say.",
         "It is a |very |new| old |house, I say."),
        ([run("Execute "), CODE, run(" now.")], "Run \ufff9git gc\ufffb now.", "Run |git gc| now."),
        (["<w:r><w:t>We commence</w:t><w:tab/><w:t>at once.</w:t></w:r>"], "So commence\tnow.",
         "So commence<tab>now."),
    ],
)  # fmt: skip
def test_accepting_gives_the_new_text_and_rejecting_gives_the_old(runs, new, expected):
    original = document(paragraph(*runs))
    copy = tracked(original, new)
    assert accepted(copy) == expected
    assert resolved(copy, "ins") == resolved(original, "ins")
    assert comments(copy) == [["Why <b>."]]
    assert "unused" in part(copy).nsmap


@pytest.mark.parametrize(
    ("runs", "new", "reason"),
    [
        ([run("Consult "), LINK, run(".")], "See our page.", "a link"),
        ([run("Under "), FIELD, run(" we go.")], "Under part 4 we go.", "a field"),
        ([run("You do "), run("not", "b"), run(" pay us.")], "You never pay us.", "formatting"),
        ([run("Pay by "), run("1 May", "b"), run(", please.")], "Pay by May 1st.", "formatting"),
        ([run("The lessor"), NOTE, run(" pays.")], "We pay.", "note"),
    ],
)
def test_a_change_that_would_lose_something_is_refused(runs, new, reason):
    with pytest.raises(Untrackable, match=reason):
        tracked(document(paragraph(*runs)), new)


def test_notes_and_text_boxes_change_and_earlier_comments_stay():
    box = f"<w:r><w:pict><w:txbxContent>{paragraph(run('Box two.'))}</w:txbxContent></w:pict></w:r>"
    original = document(
        paragraph(run("Body."), box),
        footnotes=f'<w:footnote w:id="7">{paragraph(run("Note two."))}</w:footnote>',
        comments=f'<w:comment w:id="40">{paragraph(run("Mine."))}</w:comment>',
    )
    copy = TrackedCopy(original)
    starts = copy.text.index("two"), copy.text.rindex("two")
    written = copy.write([Change(start, start + 3, "one", ("Ours.",)) for start in starts])
    assert accepted(written, "footnotes") == "Note one."
    assert accepted(written).endswith("Box one.")
    assert comments(written) == [["Mine."], ["Ours."], ["Ours."]]
    assert len({comment.get(f"{{{W}}}id") for comment in part(written, "comments")}) == 3
    assert part(written).find(".//{*}txbxContent//{*}commentReference") is None


def test_a_damaged_part_with_no_text_is_named():
    damaged = document(paragraph(run("We go.")), theme="blue").replace(b"blue", b"grey")
    with pytest.raises(InputError, match=r"damaged: word/theme\.xml"):
        tracked(damaged, "We run.")


def random_case(rng):
    words = ["we", "pay", "the", "rent", "now,", "café", "it’s"]
    text = " ".join(rng.choices(words, k=12)) + "."
    cuts = [0, *sorted(rng.sample(range(1, len(text)), 4)), len(text)]
    runs = [
        run(text[start:end], rng.choice(["", "", "", "noProof", "b"])) + NOTE * (rng.random() < 0.1)
        for start, end in pairwise(cuts)
    ]
    new = [rng.choice([word] * 9 + ["", "new", f"{word} too"]) for word in text.split()]
    return runs, " ".join(filter(None, new))


def test_any_change_that_is_allowed_can_be_rejected():
    rng, n_written = random.Random(1), 0
    for _ in range(300):
        runs, new = random_case(rng)
        original = document(paragraph(*runs))
        try:
            copy = tracked(original, new)
        except Untrackable:
            continue
        n_written += 1
        assert accepted(copy).replace("|", "").replace("<footnoteReference>", "") == new
        assert resolved(copy, "ins") == resolved(original, "ins")
    assert n_written > 150


@pytest.mark.skipif(not which("pandoc"), reason="needs pandoc")
def test_pandoc_rejects_and_accepts_the_changes():
    def pandoc(content, *options):
        command = ["pandoc", "--output=-", *options]
        return subprocess.run(command, input=content, capture_output=True, check=True).stdout

    def read(content, choice):
        return pandoc(content, "-fdocx", "-tmarkdown", "--wrap=none", f"--track-changes={choice}")

    text = "We **commence** work^[A note.] subsequently; see [our site](https://example.com/)."
    original = pandoc(text.encode(), "-tdocx")
    copy = tracked(original, "We start work later. See our site.")
    assert read(copy, "reject") == read(original, "reject")
    assert read(copy, "accept").startswith(b"We **start** work[^1] later. See [our site](https:")
    assert b"{.comment-start " in read(copy, "all")
