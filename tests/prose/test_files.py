import codecs

import pytest

from isoline.base.errors import InputError
from isoline.prose.files import MAX_FILE_BYTES, decode, read_source

TEXT = "# The café\n\n“It’s open,” she said — and tea costs €2.\n"
ENCODINGS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
    (b"", "cp1252"),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_a_file_is_written_back_as_it_was_read(tmp_path, mark, encoding, line_end):
    text, path = TEXT.replace("\n", line_end), tmp_path / "a.md"
    path.write_bytes(mark + text.encode(encoding))
    file = read_source(path)
    assert file.text == text
    assert file.encode(text + "Go in.\n") == mark + f"{text}Go in.{line_end}".encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file_decides_its_encoding(encoding):
    text = "Plain words here. " * 30_000 + "A café."
    assert decode(text.encode(encoding), "a.txt").text == text


def test_mixed_line_ends_are_left_alone():
    content = b"One.\r\nTwo.\nThree.\r"
    file = decode(content, "a.txt")
    assert file.encode(file.text) == content


def test_an_ascii_file_can_gain_other_characters():
    assert decode(b"Tea.", "a.txt").encode("Café.") == "Café.".encode()


def test_a_character_that_the_encoding_lacks_is_refused():
    with pytest.raises(InputError, match="'→' cannot be saved in cp1252"):
        decode(TEXT.encode("cp1252"), "a.txt").encode("a → b")


def test_an_empty_file_is_text():
    assert decode(b"", "a.txt").text == ""


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="binary"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "a.md")


def test_the_size_limit(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(b"a" * MAX_FILE_BYTES)
    assert len(read_source(path).text) == MAX_FILE_BYTES
    path.write_bytes(b"a" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="limit of 20 MB"):
        read_source(path)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent", "no such file"),
        (".", "folder"),
        ("broken", "broken link"),
        ("loop", "cannot be read"),
    ],
)
def test_a_path_that_is_no_file(tmp_path, name, message):
    (tmp_path / "broken").symlink_to("absent")
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(InputError, match=message):
        read_source(tmp_path / name)


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        ("我们明天去北京看朋友。", "gbk", "GB18030"),
        ("我們明天去台北看朋友。", "big5", "Big5"),
        ("A café.", "cp1252", "Windows-1252"),
        ("It’s 20°C.", "cp1252", "Windows-1252"),
        ("我们明天去北京看朋友。", "utf-16", None),
        ("BMW makes cars.", "utf-8", None),
    ],
)
def test_an_encoding_is_found_and_named_unless_it_is_unicode(text, encoding, name):
    file = decode(text.encode(encoding), "a.txt")
    assert (file.text, file.legacy_encoding) == (text, name)
    assert file.encode(text) == text.encode(encoding)


def test_rich_text_is_not_graded_as_plain_text():
    with pytest.raises(InputError, match="Rich Text Format"):
        decode(rb"{\rtf1\ansi Hello.}", "a.rtf")
