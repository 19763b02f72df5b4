import os
import random
import zipfile
from contextlib import suppress
from io import BytesIO

import pytest
from reading import read

from isoline.base.errors import InputError
from isoline.prose import wordml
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
    assert text_of(docx(f"<p>{''.join(parts)}</p>")) == "We often use X.\n"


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


def test_it_cannot_be_written_back():
    with pytest.raises(InputError, match="not rewritten"):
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
        text_of(docx(" " * wordml.MAX_EXPANDED_BYTES))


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
