"""Bytes to text, and back again in the same encoding."""

import codecs
import stat
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from isoline.base.errors import InputError

MAX_FILE_BYTES = 20 * 1024 * 1024

_NOT_UNICODE = {"cp1252": "Windows-1252", "gb18030": "GB18030", "big5hkscs": "Big5"}
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *_NOT_UNICODE)


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str
    """Without a byte order mark, and with its line ends as they were."""
    encoding: str | None
    """None for a Word document, which cannot be written back."""
    byte_order_mark: bytes = b""

    @property
    def legacy_encoding(self) -> str | None:
        """The encoding's usual name, unless it is Unicode. It is a guess, so results give it."""
        return _NOT_UNICODE.get(self.encoding or "")

    def encode(self, text: str) -> bytes:
        """The bytes of an edited `text`, in this file's encoding and with its line ends."""
        if self.encoding is None:
            raise InputError("a Word document is not rewritten in place; -o writes a copy")
        if "\r" in self.text and self.text.count("\n") in (0, self.text.count("\r\n")):
            line_end = "\r\n" if "\n" in self.text else "\r"
            if self.text.count("\r") == self.text.count(line_end):
                text = text.replace("\r\n", "\n").replace("\n", line_end)
        try:
            return self.byte_order_mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            character = text[error.start]
            raise InputError(f"{character!r} cannot be saved in {self.encoding}") from None


def read_source(path: str | PathLike[str], limit: int = MAX_FILE_BYTES) -> SourceFile:
    """Read a file. An `InputError` gives the cause alone, so that the caller can name the file."""
    file = Path(path)
    try:
        mode = file.stat().st_mode
        if stat.S_ISDIR(mode):
            raise InputError("is a folder, not a file")
        with file.open("rb") as stream:
            content = stream.read(limit + 1)
    except FileNotFoundError:
        raise InputError("broken link" if file.is_symlink() else "no such file") from None
    except OSError as error:
        raise InputError(f"cannot be read: {(error.strerror or str(error)).lower()}") from None
    return decode(content, str(path), limit)


def decode(content: bytes, name: str, limit: int = MAX_FILE_BYTES) -> SourceFile:
    if len(content) > limit:
        raise InputError(f"larger than the limit of {limit // 1024**2} MB")
    # Both are imported late because the language server, which is sent text, needs neither.
    if name.lower().endswith(".docx"):
        from isoline.prose.docx import docx_to_text

        return SourceFile(name, docx_to_text(content), None)
    if content.startswith(b"{\\rtf"):
        raise InputError("is in Rich Text Format; save it as .docx or as plain text")
    import chardet

    encoding = chardet.detect(
        content, include_encodings=_ENCODINGS, max_bytes=limit, compat_names=False
    )["encoding"]
    if encoding is None:
        raise InputError("looks like a binary file, not text")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise InputError("not valid text in any encoding that we read; save it as UTF-8") from None
    return SourceFile(name, text, *_encoding_for_writing(encoding, content))


def _encoding_for_writing(encoding: str, content: bytes) -> tuple[str, bytes]:
    if encoding == "utf-16":
        # Python's codec would write this machine's byte order, whatever the file's was.
        mark = content[:2]
        return "utf-16-be" if mark == codecs.BOM_UTF16_BE else "utf-16-le", mark
    if encoding == "utf-8-sig":
        return "utf-8", codecs.BOM_UTF8
    return "utf-8" if encoding == "ascii" else encoding, b""
