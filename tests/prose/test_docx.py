import os
import random
import zipfile
from contextlib import suppress
from io import BytesIO

import pytest
from reading import read

from isoline.base.errors import InputError
from isoline.prose.docx import archive as limits
from isoline.prose.files import decode

NAMESPACE = 'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def docx(body, prolog="", **other_parts):
    content = BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in {"document": f"<body>{body}</body>", **other_parts}.items():
            archive.writestr(f"word/{name}.xml", f"{prolog}<{name} {NAMESPACE}>{xml}</{name}>")
    return content.getvalue()


def run(text):
    return f"<r><t>{text}</t></r>"


def paragraph(text, style="Normal"):
    return f'<p><pPr><pStyle val="{style}"/></pPr>{run(text)}</p>'


def text_of(content):
    return decode(content, "a.DOCX").text


def test_a_paragraph_is_a_line():
    table = f"<tbl><tr><tc>{paragraph('Hot soup')}</tc><tc>{paragraph('Cold tea')}</tc></tr></tbl>"
    body = f"<p>{run('We w')}{run('ent')}<r><br/></r>{run('home.')}</p><p/>{table}"
    content = docx(body, footnotes=paragraph("A note."))
    assert text_of(content) == "We went home.\n\nHot soup\nCold tea\nA note.\n"


def test_only_what_a_reader_sees_is_read():
    parts = [
        run("We "),
        f"<del>{run('never ')}</del><ins>{run('often ')}</ins>",
        "<r><rPr><vanish/></rPr><t>secretly </t></r><r><instrText>PAGE</instrText></r>",
        f"<hyperlink>{run('use ')}</hyperlink><oMath>{run('a+b')}</oMath>{run('.')}",
    ]
    reading = read("docx", text_of(docx(f"<p>{''.join(parts)}</p>")))
    assert (reading.texts, reading.skipped) == (["We often use X."], [("hidden text", "secretly")])


def test_a_text_box_does_not_interrupt_its_paragraph():
    box = f"<txbxContent>{paragraph('In a box.')}</txbxContent>"
    body = f"<p>{run('We ')}<r><Choice>{box}</Choice><Fallback>{box}</Fallback></r>{run('go.')}</p>"
    assert text_of(docx(body)) == "We go.\nIn a box.\n"


def test_styles_mark_headings_quotations_and_contents():
    styles = '<style styleId="Titre2"><name val="heading 2"/></style>'
    styles += '<style styleId="TM1"><name val="toc 1"/></style>'
    body = paragraph("Tea 3", "TM1") + paragraph("Tea", "Titre2") + paragraph("Hot.", "Quote")
    reading = read("docx", text_of(docx(body + paragraph("1. Go in."), styles=styles)))
    assert [(heading.text, heading.depth) for heading in reading.headings] == [("Tea", 2)]
    assert [(s.text, s.quoted) for s in reading.sentences] == [("Hot.", True), ("Go in.", False)]
    assert reading.skipped == [("table of contents or references", "Tea 3")]


def test_a_deleted_mark_or_a_drop_capital_joins_paragraphs():
    deleted, frame = "<pPr><rPr><del/></rPr></pPr>", '<pPr><framePr dropCap="drop"/></pPr>'
    body = f"<p>{deleted}</p><p>{deleted}{run('We went ')}</p>{paragraph('home.')}"
    body += f"<p>{frame}{run('O')}</p>{paragraph('nce.')}"
    body += f"<tc><p>{deleted}{run('Tea')}</p></tc><tc>{paragraph('Soup')}</tc>"
    assert text_of(docx(body)) == "\nWe went home.\n\nOnce.\n\nTea\nSoup\n"


def test_styles_hide_text_and_mark_code():
    styles = '<style styleId="Key"><name val="Key"/><basedOn val="Secret"/></style>'
    styles += '<style styleId="Secret"><name val="Secret"/><rPr><vanish/></rPr></style>'
    styles += '<style styleId="V"><name val="Verbatim Char"/></style>'
    key, code = (f'<r><rPr><rStyle val="{style}"/></rPr><t>§</t></r>' for style in ("Key", "V"))
    runs = run("Run ") + code.replace("§", "a.") + code.replace("§", "b ") + key.replace("§", "no")
    body = f"<p>{runs}{run('now.')}</p>{paragraph('No.', 'Secret')}"
    body += '<p><pPr><pStyle val="Key"/></pPr><r><rPr><vanish val="0"/></rPr><t>Go.</t></r></p>'
    reading = read("docx", text_of(docx(body, styles=styles, header1=paragraph("Page"))))
    assert reading.texts == ["Run X now.", "Go."]
    assert reading.skipped == [
        ("hidden text", "no"),
        ("hidden text", "No."),
        ("page header or footer", "Page"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "texts"),
    [
        ("a.html", "<h1>No</h1><p>Run <code>a</code>.</p><p>Go.", ["Run X.", "Go."]),
        ("a.txt", "Sit\r\nGo.", ["Sit", "Go."]),
        (
            "a.mht",
            "MIME-Version: 1.0\nContent-Type: text/html\n"
            "Content-Transfer-Encoding: quoted-printable\n\n<p>Go h=\nome.",
            ["Go home."],
        ),
        ("a.docx", docx(paragraph("Go.")), ["Go."]),
        ("a.rtf", r"{\rtf1 Go.}", []),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 8 else "",
)
def test_an_embedded_file_is_read_in_its_place_or_counted(name, content, texts):
    whole = BytesIO(docx(f'{paragraph("First.")}<altChunk id="r1"/>{paragraph("Last.")}'))
    with zipfile.ZipFile(whole, "a") as archive:
        archive.writestr(f"word/{name}", content)
        links = f'<Relationships><Relationship Id="r1" Target="/word/{name}"/></Relationships>'
        archive.writestr("word/_rels/document.xml.rels", links)
    reading = read("docx", text_of(whole.getvalue()))
    assert reading.texts == ["First.", *texts, "Last."]
    assert reading.skipped == ([] if texts else [("an embedded file", "Go.")])


def test_the_limit_on_paragraphs():
    with pytest.raises(InputError, match="limit of 1,000,000 paragraphs"):
        text_of(docx("<p/>" * (limits.MAX_PARAGRAPHS + 1)))


def test_it_cannot_be_written_back():
    with pytest.raises(InputError, match="not rewritten in place"):
        decode(docx(paragraph("Go.")), "a.docx").encode("Stay.")


@pytest.mark.parametrize(
    "content",
    [b"", b"Plain text.", docx("<p>"), docx(paragraph("&a;"), '<!DOCTYPE d [<!ENTITY a "b">]>')],
    ids=["empty", "no archive", "broken XML", "entities"],
)
def test_a_damaged_document_is_refused(content):
    with pytest.raises(InputError, match="not a Word document"):
        text_of(content)


def test_the_expansion_limit():
    with pytest.raises(InputError, match="expands past the limit of 100 MB"):
        text_of(docx(" " * limits.MAX_EXPANDED_BYTES))


def test_the_nesting_limit():
    with pytest.raises(InputError, match="nested past the limit"):
        text_of(docx("<a>" * 300 + "</a>" * 300))


def test_random_damage_is_read_or_refused():
    whole = docx(paragraph("We go.") * 3, styles="", footnotes=paragraph("A note."))
    for seed in range(int(os.environ.get("FUZZ_RUNS", "300"))):
        generator, content = random.Random(seed), bytearray(whole)
        for _ in range(generator.randint(1, 4)):
            content[generator.randrange(len(content))] = generator.randrange(256)
        with suppress(InputError):
            assert "We go." in text_of(bytes(content))
