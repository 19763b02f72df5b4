"""The other forms of a word that a learner may have meant."""

from functools import lru_cache

from isoline.languages.en.rating.vocabulary import Vocabulary, stems
from isoline.languages.en.substitutes.inflection import inflect
from isoline.languages.en.substitutes.irregular import PLURALS, VERBS

_OWN_VERBS = ("ground", "wound", "bound", "bore", "lay")
_BASES = {form: base for base, forms in VERBS.items() for form in forms if form not in _OWN_VERBS}
_BASES |= dict.fromkeys(("am", "is", "are", "was", "were", "been", "being"), "be")
_BASES |= {"has": "have", "does": "do", "goes": "go", "dying": "die", "lying": "lie"}
_SINGULARS = {plural: singular for singular, plural in PLURALS.items()}
_VERB_TAGS = ("VBZ", "VBD", "VBG")
_IN_USE = 2.5
_CACHED_WORDS = 20_000


@lru_cache(_CACHED_WORDS)
def base_of(verb: str, vocabulary: Vocabulary) -> str:
    """The parser's lemmas are least to be trusted around an error, so they are not asked."""
    if verb in _BASES:
        return _BASES[verb]
    bases = [
        stem
        for stem in stems(verb)
        if vocabulary.dictionary.is_word(inflect(stem, "VBG") or "")
        and vocabulary.dictionary.is_word(stem)
        and any(inflect(stem, tag) == verb for tag in _VERB_TAGS)
    ]
    if verb.endswith("eed") and not verb.endswith(("greed", "freed", "teed")):
        return verb
    return max(bases, key=vocabulary.zipf, default=verb)


@lru_cache(_CACHED_WORDS)
def verb_forms(verb: str, vocabulary: Vocabulary) -> dict[str, str]:
    """By tag. Empty if the word is no verb that the dictionary knows."""
    base = base_of(verb, vocabulary)
    forms = {tag: inflect(base, tag) or "" for tag in ("VB", "VBZ", "VBG", "VBN", "VBD")}
    known = {tag: form for tag, form in forms.items() if vocabulary.dictionary.is_word(form)}
    return known if "VBG" in known else {}


@lru_cache(_CACHED_WORDS)
def plural_of(noun: str, vocabulary: Vocabulary) -> str | None:
    plural = inflect(noun, "NNS") or noun
    return plural if plural != noun and _is_in_use(plural, vocabulary) else None


@lru_cache(_CACHED_WORDS)
def singular_of(noun: str, vocabulary: Vocabulary) -> str | None:
    if noun in _SINGULARS:
        return _SINGULARS[noun] if _SINGULARS[noun] != noun else None
    found = [s for s in stems(noun) if inflect(s, "NNS") == noun and _is_in_use(s, vocabulary)]
    return max(found, key=vocabulary.zipf, default=None)


@lru_cache(_CACHED_WORDS)
def adverb_of(adjective: str, vocabulary: Vocabulary) -> str | None:
    stem = adjective[:-1]
    endings = {"y": f"{stem}ily", "le": f"{stem}y", "ic": f"{adjective}ally", "ue": f"{stem}ly"}
    forms = [form for ending, form in endings.items() if adjective.endswith(ending)]
    forms = ["well"] if adjective == "good" else [*forms, f"{adjective}ly"]
    return next((form for form in forms if _is_in_use(form, vocabulary)), None)


@lru_cache(_CACHED_WORDS)
def adjective_of(adverb: str, vocabulary: Vocabulary) -> str | None:
    stems_ = (adverb[:-2], adverb[:-3] + "y", adverb[:-1] + "e", adverb[:-4])
    found = (s for s in stems_ if len(s) > 2 and adverb_of(s, vocabulary) == adverb)
    return next((s for s in found if _is_in_use(s, vocabulary)), None)


def _is_in_use(word: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.zipf(word) >= _IN_USE and vocabulary.dictionary.is_word(word)
