"""`lsp rewriter install`, `status` and `remove`."""

import sys
from contextlib import ExitStack

from isoline.advice.rewriter import installing
from isoline.advice.rewriter.endpoint import users_endpoint
from isoline.advice.rewriter.home import home, installed
from isoline.advice.rewriter.installing import DEFAULT_ENTAILMENT, DEFAULT_MODEL, size_of
from isoline.advice.rewriter.opening import status
from isoline.cli.progress import meter
from isoline.cli.terminal import complain, printable, say


def install(model: str | None, entailment: str | None, is_agreed: bool) -> None:
    # A model that the user chose earlier is not replaced by the default.
    present = installed()
    if model is None and not (present.language_model or users_endpoint()):
        model = DEFAULT_MODEL
    if entailment is None and not present.entailment:
        entailment = DEFAULT_ENTAILMENT
    if not (steps := installing.plan(model, entailment)):
        say("The rewriter is already installed.")
        return
    for step in steps:
        say(printable(str(step)))
    say(printable(f"Folder: {home()}"))
    if any(step.n_bytes_to_fetch for step in steps) and sys.stdin.isatty() and not is_agreed:
        say("Download? [y/N] ", end_line=False)
        if not sys.stdin.readline().strip().lower().startswith("y"):
            say("Nothing was installed.")
            return
    try:
        with ExitStack() as bar:
            stage = None

            def show(doing: str, done: int, total: int) -> None:
                nonlocal stage
                if stage is None or stage[0] != doing:
                    bar.close()
                    stage = doing, bar.enter_context(meter(printable(doing), "B"))
                stage[1](done, total)

            installing.install(steps, show)
    except KeyboardInterrupt:
        complain("stopped; the same command goes on from here", is_error=False)
        raise
    say("The rewriter is ready. Try: lsp fix FILE --rewriter --review --target B1")


def show_status() -> int:
    found = status(users_endpoint())
    models = {
        "Language model": found.installed.language_model,
        "Entailment model": found.installed.entailment,
    }
    for role, record in models.items():
        if record:
            say(printable(f"{role}: {record.name} (licence: {record.licence})"))
    if n_bytes := found.installed.n_bytes:
        say(printable(f"Folder: {found.installed.folder} ({size_of(n_bytes)})"))
    if found.endpoint:
        say(printable(found.endpoint.notice))
    elif not found.problem:
        say("Your text stays on this machine.")
    say(f"Not ready, because {found.problem}" if found.problem else "The rewriter is ready.")
    return int(bool(found.problem))


def remove() -> None:
    n_bytes = installing.remove()
    say(
        f"Removed the rewriter's models ({size_of(n_bytes)})." if n_bytes else "No model was there."
    )
