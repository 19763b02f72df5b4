"""Turns the names that a user gives into features and column headings."""

from collections.abc import Iterable, Mapping

from isoline.base.errors import SettingsError
from isoline.base.language_codes import ENGLISH, name_of
from isoline.base.settings import likely_meaning
from isoline.languages import catalog
from isoline.languages.catalog import features_of
from isoline.languages.en.features import families

Columns = Mapping[str, str]
"""From heading to feature."""

_L2SCA_COUNTS = {
    "W": "words", "S": "sentences", "VP": "verb_phrases", "C": "clauses", "T": "t_units",
    "DC": "dependent_clauses", "CT": "complex_t_units", "CP": "coordinate_phrases",
    "CN": "complex_nominals",
}  # fmt: skip
_L2SCA_INDICES = {
    "MLS": "words_per_sentence",
    "MLT": "words_per_t_unit",
    "MLC": "words_per_clause",
    "C/S": "clauses_per_sentence",
    "VP/T": "verb_phrases_per_t_unit",
    "C/T": "clauses_per_t_unit",
    "DC/C": "dependent_clauses_per_clause",
    "DC/T": "dependent_clauses_per_t_unit",
    "T/S": "t_units_per_sentence",
    "CT/T": "complex_t_units_per_t_unit",
    "CP/T": "coordinate_phrases_per_t_unit",
    "CP/C": "coordinate_phrases_per_clause",
    "CN/T": "complex_nominals_per_t_unit",
    "CN/C": "complex_nominals_per_clause",
}
_LCA_HEADINGS = (
    "wordtypes swordtypes lextypes slextypes wordtokens swordtokens lextokens slextokens LD LS1 "
    "LS2 VS1 VS2 CVS1 NDW NDW-50 NDW-ER50 NDW-ES50 TTR MSTTR CTTR RTTR LogTTR Uber LV VV1 SVV1 "
    "CVV1 VV2 NV AdjV AdvV ModV"
)
_LCA_SHARED = {
    "wordtypes": "different_words",
    "wordtokens": "words",
    "NDW": "different_words",
    "NDW-ER50": "different_words_in_50",
    "TTR": "type_token_ratio",
    "CTTR": "corrected_type_token_ratio",
    "RTTR": "root_type_token_ratio",
    "LogTTR": "bilogarithmic_type_token_ratio",
    "Uber": "uber_index",
}
_LCA = {
    heading: _LCA_SHARED.get(heading, f"lca_{heading.lower().replace('-', '_')}")
    for heading in _LCA_HEADINGS.split()
}
_USUAL_NAMES = {name: heading for heading, name in (_L2SCA_INDICES | _LCA).items()}
_BY_USUAL_NAME = _L2SCA_COUNTS | _L2SCA_INDICES | _LCA
_FAMILIES = dict.fromkeys(feature.family for feature in catalog.EVERY_FEATURE.values())


def _own_names(names: Iterable[str]) -> Columns:
    return {name: name for name in names}


SETS: Mapping[str, Columns] = {
    "all": _own_names(features_of(ENGLISH)),
    "l2sca": _L2SCA_COUNTS | _L2SCA_INDICES,
    "lca": _LCA,
    "cocogen": {_USUAL_NAMES.get(name, name): name for name in families.CONTOUR_FEATURES},
    "santos": _own_names(families.SANTOS_FEATURES),
    "vajjala": _own_names(families.READING_LEVEL_FEATURES),
    "yin": _own_names(families.CONSTRUCTION_FEATURES),
    **{
        family: _own_names(f.name for f in catalog.EVERY_FEATURE.values() if f.family == family)
        for family in _FAMILIES
    },
}


def feature_under(heading: str) -> str:
    return _BY_USUAL_NAME.get(heading, heading)


def choose(wanted: Iterable[str], language: str = ENGLISH) -> Columns:
    """Each item holds sets, families, features or usual index names, separated by commas."""
    allowed = features_of(language)
    singles = {**_own_names(catalog.EVERY_FEATURE), **_BY_USUAL_NAME}
    known = {heading.lower(): {heading: name} for heading, name in singles.items()} | dict(SETS)
    known["all"] = _own_names(allowed)
    columns: dict[str, str] = {}
    for name in (part.strip() for item in wanted for part in item.split(",")):
        if name.lower() not in known:
            guess = likely_meaning(name, known)
            advice = guess if guess.startswith("did") else f"the sets are {', '.join(SETS)}"
            raise SettingsError(f"no feature or set is called {name!r}; {advice}")
        usable = {heading: own for heading, own in known[name.lower()].items() if own in allowed}
        # A family gives what it can, but part of a published set would pass for the whole.
        if not usable or (usable != known[name.lower()] and name.lower() not in _FAMILIES):
            usable_families = ", ".join(
                dict.fromkeys(feature.family for feature in allowed.values())
            )
            raise SettingsError(
                f"{name!r} does not apply to {name_of(language)}; use {usable_families}"
            )
        columns |= usable
    return columns
