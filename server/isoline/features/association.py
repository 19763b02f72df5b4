"""How usual a sentence's dependency constructions are in the reference text."""

import math
from collections.abc import Iterable

from isoline.features.counts import Tally
from isoline.features.formulas import maximum, mean, variance
from isoline.features.tables import Usage

# One chance meeting of two rare words would otherwise be every window's maximum.
_MIN_FREQUENCY_FOR_INFORMATION = 2


def tally_of(usages: Iterable[Usage]) -> Tally:
    frequencies, information = [], []
    for usage in usages:
        frequencies.append(math.log1p(usage.frequency))
        if usage.frequency >= _MIN_FREQUENCY_FOR_INFORMATION:
            information.append(usage.mutual_information)
    return Tally(samples={"log_frequencies": frequencies, "information": information})


DEFINITIONS = {
    "construction_frequency_mean": mean("how common the word pairings are", "log_frequencies"),
    "construction_frequency_variance": variance("spread of pairing frequency", "log_frequencies"),
    "mutual_information_mean": mean("how strongly linked words go together", "information"),
    "mutual_information_max": maximum("the strongest collocation", "information"),
}
