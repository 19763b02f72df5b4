"""Builds `models/en-dictionary` from SCOWL, the word lists behind most English spell checkers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from importlib.resources import files
from pathlib import Path

import msgpack
import numpy as np

from isoline.base.errors import InputError
from isoline.base.typography import standard
from isoline.languages.en.rating.dictionary import TABLE, Use, key_of
from isoline.research.manifest import seal

SCOWL = Path("/usr/share/dict/scowl")
"""Where Debian's `scowl` package puts the lists."""

# A list's size says how rare its entries are.
_COMMON, _LARGE, _HUGE, _ALL = 50, 70, 80, 95
_SHORT_WORD, _LONG_WORD = 4, 8
_DIALECTS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "british_variant_1",
    "variant_2",
)
_RESPELLINGS = (
    ("our", "or"), ("(?<=[iy])s(?=[aei])", "z"), ("ae", "e"), ("oe", "e"), ("re(?=s?$)", "er"),
    ("red$", "ered"), ("ring$", "ering"), ("re(?=.)", "er"), ("ll", "l"), ("l(?!l)", "ll"),
    ("enc", "ens"), ("ogue", "og"), ("mme", "m"), ("oul", "ol"), ("ph", "f"), ("sc", "sk"),
    ("ough", "ow"), ("ge(?=[mi])", "g"), ("e(?=able)", ""),
)  # fmt: skip
# Model-written: pairs that no rule gives, or whose British form is also an American word.
_PAIRS = (
    "aeroplane/airplane aluminium/aluminum grey/gray jewellery/jewelry moustache/mustache "
    "programme/program pyjamas/pajamas speciality/specialty tyre/tire kerb/curb yoghurt/yogurt "
    "practise/practice practised/practiced practising/practicing licence/license metre/meter "
    "foetus/fetus foetal/fetal judgement/judgment catalogue/catalog artefact/artifact "
    "manoeuvre/maneuver maths/math learnt/learned sulphur/sulfur omelette/omelet cosy/cozy"
)


def build_dictionary(models: Path, scowl: Path = SCOWL) -> None:
    if not (scowl / "english-words.10").is_file():
        raise InputError(f"{scowl} lacks the SCOWL lists; on Debian, install the package scowl")
    uses = _uses(scowl)
    by_key: dict[int, Use] = defaultdict(lambda: Use(0))
    for word, use in uses.items():
        by_key[key_of(word)] |= use
    keys = sorted(by_key)
    table = {
        "keys": np.array(keys, "<u4").tobytes(),
        "uses": bytes(by_key[key] for key in keys),
        "american": dict(sorted(_american_spellings(scowl))),
    }
    folder = models / "en-dictionary"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / TABLE).write_bytes(msgpack.packb(table))
    seal(folder)


def _uses(scowl: Path) -> dict[str, Use]:
    def names(size: int) -> set[str]:
        return _read(scowl, "upper", size) | _read(scowl, "proper-names", size)

    common = _read(scowl, "words", _COMMON)
    surnames = {name.lower() for name in names(_ALL) if not name.isupper()}
    known = {name.lower() for name in names(_LARGE) if not name.isupper()}
    brands = files("lab.training").joinpath("labelled/brands.txt").read_text("utf-8")
    known |= set(re.sub("#.*", "", brands).split())
    # The longest lists hold nearly every short string, and most names in lower case too.
    words = _read(scowl, "words", _LARGE)
    words |= {word for word in _read(scowl, "words", _HUGE) if len(word) >= _LONG_WORD}
    known |= (words - common) & surnames
    capitals = names(_LARGE) | _read(scowl, "abbreviations", _LARGE)
    acronyms = {name.lower() for name in capitals if name.isupper()}
    lists = {Use.WORD: words, Use.NAME: known, Use.SURNAME: surnames, Use.ACRONYM: acronyms}
    lists[Use.RARITY] = {w for w in _read(scowl, "words", _HUGE) - words if len(w) > _SHORT_WORD}
    uses: dict[str, Use] = defaultdict(lambda: Use(0))
    for use, listed in lists.items():
        for word in listed:
            uses[word] |= use
    return uses


def _american_spellings(scowl: Path) -> Iterator[tuple[str, str]]:
    british = _read(scowl, "words", _HUGE, ["british", "british_variant_1"])
    american = _read(scowl, "words", _HUGE, ["american"])
    shared = _read(scowl, "words", _COMMON, ["english"])
    for word in british - american - shared:
        if len(word) > 4 and (found := _respelt(word, american) or _respelt(word, shared)):
            yield word, found
    for pair in _PAIRS.split():
        one, _, other = pair.partition("/")
        yield one, other
        yield f"{one}s", f"{other}s"


def _respelt(word: str, wanted: Set[str]) -> str | None:
    forms = {word}
    for _ in range(3):  # "Anaesthetised" takes two changes, and a few words take three.
        forms = {
            form[: match.start()] + new + form[match.end() :]
            for form in forms
            for old, new in _RESPELLINGS
            for match in re.finditer(old, form)
        }
        if found := forms & wanted:
            return min(found)
    return None


def _read(scowl: Path, kind: str, size: int, dialects: list[str] | None = None) -> set[str]:
    paths = (p for dialect in dialects or _DIALECTS for p in scowl.glob(f"{dialect}-{kind}.*"))
    texts = (path.read_text("utf-8") for path in paths if int(path.suffix[1:]) <= size)
    return {standard(word) for text in texts for word in text.split() if word.isalpha()}
