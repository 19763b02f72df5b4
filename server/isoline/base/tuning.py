"""Settings for a whole process. Ours take them; a program that imports Isoline does not."""

import gc
import os
import sys
from types import SimpleNamespace
from typing import Any


def tune() -> None:
    # The work comes in pieces too small to share, so BLAS threads would only slow start-up.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Imports and analyses make many lasting objects and few cycles, so collecting often is waste.
    gc.set_threshold(100_000)
    # To offer `spacy.info`, spaCy imports all its commands and two HTTP clients: a third of its
    # time to import, and 15 MB.
    stand_in: Any = SimpleNamespace(info=None)
    sys.modules.setdefault("spacy.cli.info", stand_in)
