"""What a program must do for itself on Windows."""

import glob
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from isoline.base.errors import ModelError

_RUNTIME_DOWNLOADS = "https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist"
_OFFICE_LOCK = "~$"


def expand_arguments(arguments: Sequence[str]) -> list[str]:
    """Expands `~`, `*`, `**` and `?`, as other systems' shells do before a program starts.

    Click's own expansion would also rewrite `[1]` and `$name`, which are plain text in a name.
    """
    expanded = []
    for argument in arguments:
        if argument == "~" or argument.startswith(("~/", "~\\")):
            argument = os.path.expanduser(argument)  # noqa: PTH111
        expanded += _matches(argument) or [argument]
    return expanded


def _matches(pattern: str) -> list[str]:
    if pattern.startswith("-") or not {"*", "?"} & set(pattern):
        return []
    found = glob.glob(pattern.replace("[", "[[]"), recursive=True)  # noqa: PTH207
    # Word keeps a hidden lock file beside each open document.
    names = sorted(name for name in found if not Path(name).name.startswith(_OFFICE_LOCK))
    # A file's name must never be read as an option.
    return [f".{os.sep}{name}" if name.startswith("-") else name for name in names]


@contextmanager
def needing_visual_cpp() -> Iterator[None]:
    """Around the import of a library that needs this runtime, which Python does not bring."""
    try:
        yield
    except ImportError as error:
        if "DLL load failed" not in str(error):
            raise
        raise ModelError(
            "Isoline needs the latest Microsoft Visual C++ Redistributable (x64). "
            f"Install it from {_RUNTIME_DOWNLOADS} and try again. Windows said: {error}"
        ) from error
