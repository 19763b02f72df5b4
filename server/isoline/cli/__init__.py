"""The `lsp` command."""

import io
import os
import sys
from pathlib import Path

from isoline.base.tuning import tune


def main() -> None:
    tune()
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller closed it.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(_run())
    except KeyboardInterrupt:
        sys.exit(130)


def _run() -> int:
    import click

    from isoline.base.errors import IsolineError
    from isoline.cli.app import app
    from isoline.cli.terminal import complain
    from isoline.cli.windows import expand_arguments, needing_visual_cpp

    arguments = expand_arguments(sys.argv[1:]) if _is_windows() else sys.argv[1:]
    try:
        # Not `app()`, which answers Ctrl-C and a closed pipe with the status that means findings.
        with needing_visual_cpp(), app.make_context(_program_name(), arguments) as context:
            status = app.invoke(context)
        sys.stdout.flush()
        return status or 0
    except click.exceptions.Exit as exit:
        return exit.exit_code
    except click.ClickException as error:
        error.show()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except IsolineError as error:
        complain(str(error))
    except OSError as error:
        reason = error.strerror or str(error)
        complain(f"{error.filename}: {reason}" if error.filename else reason)
    except Exception:  # Python's own status would pass a bug off as findings.
        sys.excepthook(*sys.exc_info())
    return 2


def _is_windows() -> bool:
    return sys.platform == "win32"


def _program_name() -> str:
    return "lsp" if Path(sys.argv[0]).stem == "lsp" else "isoline"
