"""Small Word documents, and what is left of one when its revisions are accepted or rejected."""

import zipfile
from io import BytesIO

from lxml import etree

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"


def document(body, **other_parts):
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("[Content_Types].xml", f'<Types xmlns="{PACKAGE}/content-types"/>')
        main = f'<Relationship Id="m" Type="{OFFICE}/officeDocument" Target="word/document.xml"/>'
        links = f'<Relationships xmlns="{PACKAGE}/relationships">{main}</Relationships>'
        archive.writestr("_rels/.rels", links)
        for name, xml in {"document": f"<w:body>{body}</w:body>", **other_parts}.items():
            root = f'<w:{name} xmlns:w="{W}" xmlns:unused="urn:unused">{xml}</w:{name}>'
            archive.writestr(f"word/{name}.xml", root)
    return content.getvalue()


def run(text, look=""):
    properties = f"<w:rPr><w:{look}/></w:rPr>" * bool(look)
    return f'<w:r>{properties}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def part(content, name="document"):
    return etree.fromstring(zipfile.ZipFile(BytesIO(content)).read(f"word/{name}.xml"))


def resolved(content, dropping, name="document"):
    """Each character or object, with its run's formatting and what holds that run."""
    items = []
    for child in part(content, name).iterfind(".//{*}r/*"):
        tag, holders = etree.QName(child).localname, list(child.iterancestors())[1:]
        ours = [etree.QName(h).localname for h in holders if h.get(f"{{{W}}}author") == "Isoline"]
        if dropping not in ours and tag not in ("rPr", "commentReference"):
            look = [etree.QName(p).localname for p in child.getparent().iterfind("{*}rPr/*")]
            look += [etree.QName(h).localname for h in holders[len(ours) : -3]]
            items += [(one, *look) for one in child.text or [f"<{tag}>"]]
    return items


def accepted(content, name="document"):
    """With a mark at each change of formatting."""
    text, last = "", []
    for character, *look in resolved(content, "del", name):
        text, last = text + "|" * (look != last) + character, look
    return text


def comments(content):
    return [["".join(p.itertext()) for p in comment] for comment in part(content, "comments")]
