"""Whether the libraries of the `rewriter` extra are installed."""

from importlib.util import find_spec

from isoline.advice.rewriter.proposer import RewriterError

INSTALL_EXTRA = 'pip install ".[rewriter]"'
_MODULES = ("gguf", "huggingface_hub", "ml_dtypes", "openai", "psutil", "safetensors", "xllamacpp")


def has_run_time() -> bool:
    return all(map(find_spec, _MODULES))


def require_run_time() -> None:
    if not has_run_time():
        raise RewriterError(
            f"the rewriter needs more libraries: run `{INSTALL_EXTRA}` in a clone, "
            "and then `lsp rewriter install`"
        )
