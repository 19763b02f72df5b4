"""The results of `isoline/profile` and `isoline/glossary`."""

from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from lsprotocol.types import LSPErrorCodes
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams

from isoline.base.errors import IsolineError
from isoline.base.settings import likely_meaning
from isoline.lsp.live import View
from isoline.lsp.protocol import Json


def profile(view: View) -> Json:
    from isoline.advice.text_profile import describe_profile, profile_of

    found = profile_of(view.review)
    described = describe_profile(found, view.buffer)
    return {"version": view.snapshot.version, "verdict": found.verdict, "profile": described}


def glossary(view: View, format: object) -> Json:
    from isoline.advice.glossary import glossary_of
    from isoline.advice.handout import HANDOUTS, Heading

    if not isinstance(format, str) or format not in HANDOUTS:
        raise JsonRpcInvalidParams(f"unknown format; {likely_meaning(format, HANDOUTS)}")
    try:
        found = glossary_of(view.review)
    except IsolineError as error:
        raise JsonRpcException(str(error), LSPErrorCodes.RequestFailed) from error
    stem = PurePosixPath(unquote(urlsplit(view.snapshot.uri).path)).stem
    return {
        "version": view.snapshot.version,
        "entries": len(found.in_text_order()),
        "content": HANDOUTS[format].write(found, Heading.of(view.review, stem)),
    }
