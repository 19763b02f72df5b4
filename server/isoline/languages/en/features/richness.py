"""Lu's (2012) indices of lexical richness, with word classes as his analyser (LCA) draws them."""

from collections.abc import Callable
from statistics import fmean

from isoline.base.wording import word_set
from isoline.features.counts import Tally, Window, divide
from isoline.features.formulas import Definition, corrected_ttr, diversity, ratio, total
from isoline.features.words import word_tokens
from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse, Token

_SEGMENT = 50
_FLAT_ADVERBS = word_set(
    "alone back best better close deep far fast fine free further hard high just late later long "
    "loud low near next pretty quick right slow still straight very well wide wrong"
)


def tally(parse: Parse, tables: Tables) -> Tally:
    items: dict[str, list[str]] = {}
    for word in word_tokens(parse):
        kinds = ["word", *([kind, "lexical"] if (kind := _word_class(word)) else [])]
        if word.tag != "CD" and "general_2000" not in tables.word_lists(word.lemma):
            kinds += [f"rare_{kind}" for kind in kinds]
        for kind in kinds:
            items.setdefault(kind, []).append(word.lemma)
    return Tally({kind: len(lemmas) for kind, lemmas in items.items()}, items)


def _word_class(word: Token) -> str | None:
    if word.tag.startswith("VB"):
        return None if word.lemma in ("be", "have") else "verb"
    if word.tag.startswith("RB"):  # Lu counts only the adverbs that are made from adjectives.
        return "adverb" if word.lemma.endswith("ly") or word.lemma in _FLAT_ADVERBS else None
    return {"NN": "noun", "JJ": "adjective"}.get(word.tag[:2])


def _types(label: str, kind: str) -> Definition:
    return Definition(f"different {label}", lambda w: len(w.types(kind)))


def _types_over(label: str, kind: str, base: str, index: Callable[[int, int], float]) -> Definition:
    def formula(window: Window) -> float:
        tokens = int(window.total(base))
        return index(len(window.types(kind)), tokens) if tokens else 0.0

    return Definition(label, formula)


def _squared(types: int, tokens: int) -> float:
    return types**2 / tokens


def _segments(window: Window, step: int) -> list[list[str]]:
    """Whole segments only, unless the text is shorter than one."""
    lemmas = window.sequence("word")
    starts = range(0, max(len(lemmas) - _SEGMENT, 0) + 1, step)
    return [lemmas[start : start + _SEGMENT] for start in starts]


DEFINITIONS = {
    "lca_swordtypes": _types("sophisticated words", "rare_word"),
    "lca_lextypes": _types("lexical words", "lexical"),
    "lca_slextypes": _types("sophisticated lexical words", "rare_lexical"),
    "lca_swordtokens": total("sophisticated words", "rare_word"),
    "lca_lextokens": total("lexical words", "lexical"),
    "lca_slextokens": total("sophisticated lexical words", "rare_lexical"),
    "lca_ld": ratio("lexical density, after Lu", "lexical", "word"),
    "lca_ls1": ratio("lexical words that are sophisticated", "rare_lexical", "lexical"),
    "lca_ls2": Definition(
        "word types that are sophisticated",
        lambda w: divide(len(w.types("rare_word")), len(w.types("word"))),
    ),
    "lca_vs1": _types_over("verb sophistication", "rare_verb", "verb", divide),
    "lca_vs2": _types_over("verb sophistication, squared", "rare_verb", "verb", _squared),
    "lca_cvs1": _types_over("verb sophistication, corrected", "rare_verb", "verb", corrected_ttr),
    "lca_ndw_50": Definition(
        "different words in the first 50", lambda w: len(set(w.sequence("word")[:_SEGMENT]))
    ),
    "lca_ndw_es50": Definition(
        "different words in any 50 in a row", lambda w: fmean(len(set(s)) for s in _segments(w, 1))
    ),
    "lca_msttr": Definition(
        "variety of words, 50 at a time",
        lambda w: fmean(divide(len(set(s)), len(s)) for s in _segments(w, _SEGMENT)),
    ),
    "lca_lv": diversity("variety of lexical words, after Lu", "lexical", divide),
    "lca_vv1": diversity("variety of verbs, after Lu", "verb", divide),
    "lca_svv1": diversity("variety of verbs, squared, after Lu", "verb", _squared),
    "lca_cvv1": diversity("variety of verbs, corrected, after Lu", "verb", corrected_ttr),
    "lca_vv2": _types_over("different verbs per lexical word", "verb", "lexical", divide),
    "lca_nv": diversity("variety of nouns, after Lu", "noun", divide),
    "lca_adjv": _types_over(
        "different adjectives per lexical word", "adjective", "lexical", divide
    ),
    "lca_advv": _types_over("different adverbs per lexical word", "adverb", "lexical", divide),
    "lca_modv": Definition(
        "different modifiers per lexical word",
        lambda w: divide(len(w.types("adjective")) + len(w.types("adverb")), w.total("lexical")),
    ),
}
