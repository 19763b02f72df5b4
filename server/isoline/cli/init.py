"""`lsp init`."""

from pathlib import Path

from isoline.base.errors import IsolineError
from isoline.base.levels import DEFAULT_TARGET, Level
from isoline.base.outputs import OutputFile
from isoline.cli.terminal import complain
from isoline.project.config import FILE_NAME, FORMAT_VERSION, find_config
from isoline.project.links import refuse_stray_link

_TEMPLATE = """\
# Isoline's settings for this project. The editor and `lsp check` both read them.
version = {version}

# Your readers' CEFR level: A1, A2, B1, B2, C1 or C2.
target = "{target}"

# Words that your readers know, such as the terms of your field. They stop raising scores.
known-words = []

# Files to leave out, written as in .gitignore.
exclude = []

# How many sentences make one window of the contour.
# window = 5

# Set this to false if you cannot change the words that you quote.
# check-quotations = true

# error, warning, information, hint or off
# [severity]
# hard-sentence = "information"
# hard-passage = "hint"
# hard-word = "hint"

# Other settings for some files. Later entries win.
# [[overrides]]
# paths = ["docs/reference/"]
# target = "C1"
"""


def run(target: Level | None) -> None:
    path = Path(FILE_NAME)
    config = None if path.exists() else find_config(path)
    if path.exists() or (config and config.path.parent == Path.cwd().resolve()):
        raise IsolineError(f"{config.path.name if config else path} already configures this folder")
    content = _TEMPLATE.format(version=FORMAT_VERSION, target=target or DEFAULT_TARGET)
    OutputFile(path, replaces=None, guard=refuse_stray_link).write(content.encode(), sources=())
    if config:
        complain(f"{config.path} no longer applies in this folder", is_error=False)
    print(f"Wrote {path}. Now run `lsp check .`")
