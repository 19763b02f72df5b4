"""The counts behind the syntactic ratios, which L2SCA reports too."""

from isoline.features import syntactic
from isoline.features.counts import Tally
from isoline.features.formulas import total
from isoline.parsing.record import Parse


def tally(parse: Parse) -> Tally:
    return Tally(syntactic.count(parse))


DEFINITIONS = {
    name: total(name.replace("t_units", "T-units").replace("_", " "), name)
    for name in (
        "words",
        "sentences",
        "verb_phrases",
        "clauses",
        "t_units",
        "dependent_clauses",
        "complex_t_units",
        "coordinate_phrases",
        "complex_nominals",
    )
}
