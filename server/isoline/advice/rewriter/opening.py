"""Says whether there is a rewriter, and opens it. Neither starts a model or sends anything."""

from pathlib import Path
from typing import NamedTuple

from isoline.advice.rewriter import home
from isoline.advice.rewriter.endpoint import Endpoint
from isoline.advice.rewriter.local.process import LocalModels
from isoline.advice.rewriter.loop import Rewriter
from isoline.advice.rewriter.proposer import RewriterError
from isoline.advice.rewriter.remembering import Answers
from isoline.advice.rewriter.run_time import has_run_time, require_run_time


class Status(NamedTuple):
    has_run_time: bool
    """If not, only pip can help. If so, `installing` can put any problem right."""
    installed: home.Installed
    endpoint: Endpoint | None
    problem: str | None
    """Why there is no rewriter, with the command to run. None if it is ready."""


def status(endpoint: Endpoint | None) -> Status:
    """`endpoint` comes from `users_endpoint`."""
    installed, problem = home.installed(), None
    try:
        require_run_time()
    except RewriterError as error:
        problem = str(error)
    else:
        if not (endpoint or installed.language_model):
            problem = "the rewriter is not installed: run `lsp rewriter install`"
        elif not installed.entailment:
            problem = "the model that checks meaning is not installed: run `lsp rewriter install`"
    return Status(has_run_time(), installed, endpoint, problem)


def open_rewriter(endpoint: Endpoint | None, cache_folder: Path | None) -> Rewriter:
    """Show the endpoint's `notice` before the first rewrite. With no folder, no file is written."""
    found = status(endpoint)
    if found.problem:
        raise RewriterError(found.problem)
    local = LocalModels(found.installed)
    if endpoint is None:
        return Rewriter(local, local, Answers(cache_folder), local if local.is_tuned else None)
    from isoline.advice.rewriter.remote import RemoteModel

    return Rewriter(RemoteModel(endpoint), local, Answers(cache_folder))
