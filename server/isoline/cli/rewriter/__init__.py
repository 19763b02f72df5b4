"""The `lsp rewriter` commands and their options. Each imports its work only when it runs."""

import click
from click import argument, option


@click.group("rewriter")
def rewriter_commands() -> None:
    """Manage the language model that rewrites whole sentences."""


@rewriter_commands.command()
@argument("model", required=False)
@option("--entailment", metavar="MODEL", help="Another model to check meaning with.")
@option("--yes", "-y", is_flag=True, help="Do not ask before downloading.")
def install(model: str | None, entailment: str | None, yes: bool) -> None:
    """Download and prepare the models.

    MODEL is a name on the Hugging Face hub, a folder or a .gguf file. With ISOLINE_ENDPOINT set
    and no MODEL, only the model that checks meaning is installed.
    """
    from isoline.cli.rewriter.managing import install

    install(model, entailment, yes)


@rewriter_commands.command()
def status() -> int:
    """Say what is installed, and where text goes. Exits 1 if the rewriter is not ready."""
    from isoline.cli.rewriter.managing import show_status

    return show_status()


@rewriter_commands.command()
def remove() -> None:
    """Delete the models, and the rewrites that were cached."""
    from isoline.cli.rewriter.managing import remove

    remove()
