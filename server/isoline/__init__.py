"""CEFR reading levels for English prose.

The names in `__all__` are the public interface. Submodules are internal and may change.
"""

import os
from typing import TYPE_CHECKING, Any

from isoline.base.errors import IsolineError
from isoline.base.levels import Level

if TYPE_CHECKING:
    from isoline.api import (
        Assessment,
        Comparison,
        LearnerError,
        MeaningChange,
        Report,
        Suggestion,
        analyze,
        assess,
        compare,
        rewrite,
        suggest,
    )

# onnxruntime reports its use, and stores a device id, unless this is set before it loads. Every
# process of ours imports this package first: the command, the server, workers and training.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = "0.1.0"
__all__ = [
    "Assessment",
    "Comparison",
    "IsolineError",
    "LearnerError",
    "Level",
    "MeaningChange",
    "Report",
    "Suggestion",
    "analyze",
    "assess",
    "compare",
    "rewrite",
    "suggest",
]


def __getattr__(name: str) -> Any:
    # Deferred, so that `import isoline` and the command line start quickly.
    if name not in __all__:
        raise AttributeError(f"module 'isoline' has no attribute {name!r}")
    from isoline import api

    return getattr(api, name)
