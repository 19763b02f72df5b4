"""Builds `models/en-rewriter`, which teaches the default language model to leave nothing out."""

from pathlib import Path

from isoline.advice.rewriter import home
from isoline.advice.rewriter.installing import DEFAULT_MODEL
from isoline.base.errors import IsolineError
from isoline.research.manifest import seal


def build_rewriter(models: Path) -> None:
    from lab.training.rewriter.fitting import fit

    installed, folder = home.installed(), models / home.ADAPTER_PACK
    if not installed.language_model or installed.language_model.name != DEFAULT_MODEL:
        raise IsolineError(f"{DEFAULT_MODEL} is needed: run `lsp rewriter install`")
    folder.mkdir(parents=True, exist_ok=True)
    fit(DEFAULT_MODEL, installed.language_model_file, folder / home.ADAPTER)
    parameters = {"architecture": installed.language_model.architecture}
    seal(folder, parameters=parameters)
