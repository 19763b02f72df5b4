"""The base forms that a word can have. The parser's lemma is often wrong for rare verbs."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

_TAGS_BY_SUFFIX = {"ing": ("VBG",), "ed": ("VBD",), "s": ("VBZ", "NNS")}
_OTHER_FORMS = {
    **dict.fromkeys(("am", "is", "are", "was", "were", "been", "being", "'m", "'re", "'s"), "be"),
    "has": "have", "gotten": "get", "borne": "bear", "burnt": "burn",
    "dreamt": "dream", "leapt": "leap", "learnt": "learn", "smelt": "smell", "spelt": "spell",
    "spilt": "spill", "slung": "sling", "trod": "tread", "men": "man", "women": "woman",
}  # fmt: skip


@cache
def _irregular_bases() -> Mapping[str, list[str]]:
    from isoline.languages.en.substitutes.irregular import VERBS

    bases = defaultdict(list)
    for base, forms in VERBS.items():
        for form in forms:
            bases[form].append(base)
    return bases


@lru_cache(maxsize=8192)
def base_forms(form: str) -> frozenset[str]:
    """With the word itself: "lay" gives "lay" and "lie"."""
    # Imported late, so that the rating and the substitutes can both import this package.
    from isoline.languages.en.substitutes.inflection import inflect

    if form in _OTHER_FORMS:
        return frozenset({form, _OTHER_FORMS[form]})
    bases = {form, *_irregular_bases().get(form, ())}
    for suffix, tags in _TAGS_BY_SUFFIX.items():
        if form.endswith(suffix) and len(stem := form.removesuffix(suffix)) > 1:
            short = stem[:-1]
            guesses = (stem, stem + "e", short, short + "y", short + "ie", stem[:-2] + "y")
            bases.update(g for g in guesses if g and any(inflect(g, tag) == form for tag in tags))
            if suffix != "s" and stem.endswith("ll") and len(stem) > 5:  # British "pencilled".
                bases.add(stem[:-1])
    return frozenset(bases)
