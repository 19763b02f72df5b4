"""Features that are counted together."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from isoline.features.counts import Tally
from isoline.features.formulas import Definition
from isoline.parsing.record import Parse


class Family(NamedTuple):
    definitions: Mapping[str, Definition]
    tally: Callable[[Parse], Tally]
