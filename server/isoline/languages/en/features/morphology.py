"""Inflection and derivation, from the parser's tags and from spelling."""

import re
from collections import Counter

from isoline.features.counts import Tally
from isoline.features.formulas import ratio
from isoline.features.words import LEXICAL_POS, vocabulary_tokens
from isoline.parsing.record import Parse, Token

_INFLECTED_TAGS = frozenset({"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"})
_REGULAR_ENDINGS = {"NNS": "s", "VBD": "ed", "VBN": "ed"}
# The least stem lengths keep out "uncle", "city", "table" and their like.
_PREFIXED = re.compile(
    r"(?:anti|counter|dis|hyper|inter|mis|multi|non|over|semi|sub|super|trans|ultra|un)\w{4}"
)
_NOMINALISATION = re.compile(r"\w{3}(?:[st]ion|ment|ness|ity|[ae]nc[ey]|ism|ship|hood)$")
_SUFFIXED = {
    "NOUN": re.compile(rf"{_NOMINALISATION.pattern}|\w{{3}}(?:ist|ian|dom|ator)$"),
    "ADJ": re.compile(r"\w{3}(?:[ai]ble|al|ary|ful|ic|ish|ive|less|ous)$"),
    "ADV": re.compile(r"\w{3}(?:ly|wards?|wise)$"),
    "VERB": re.compile(r"\w{3}(?:i[sz]e|ify|ate)$"),
}


def tally(parse: Parse) -> Tally:
    totals: Counter[str] = Counter()
    for word in vocabulary_tokens(parse):
        if word.pos in LEXICAL_POS:
            totals.update(name for name, holds in _describe(word).items() if holds)
    verbs = {index for index, token in enumerate(parse.tokens) if token.pos == "VERB"}
    passives = {token.head for token in parse.tokens if token.relation == "aux:pass"}
    perfects = {t.head for t in parse.tokens if t.relation == "aux" and t.lemma == "have"}
    totals.update(verbs=len(verbs), passives=len(verbs & passives), perfects=len(verbs & perfects))
    return Tally(totals)


def _describe(word: Token) -> dict[str, bool]:
    is_prefixed = bool(_PREFIXED.match(word.lemma))
    is_suffixed = bool(_SUFFIXED[word.pos].search(word.lemma))
    return {
        "content_words": True,
        "inflected": word.tag in _INFLECTED_TAGS,
        "irregular": not word.text.lower().endswith(_REGULAR_ENDINGS.get(word.tag, "")),
        "prefixed": is_prefixed,
        "suffixed": is_suffixed,
        "derived": is_prefixed or is_suffixed,
        "nominalisations": word.pos == "NOUN" and bool(_NOMINALISATION.search(word.lemma)),
    }


DEFINITIONS = {
    "inflected_words": ratio("inflected words", "inflected", "content_words"),
    "irregular_forms": ratio("irregular plurals and past forms", "irregular", "content_words"),
    "prefixed_words": ratio("words with a prefix", "prefixed", "content_words"),
    "suffixed_words": ratio("words with a suffix", "suffixed", "content_words"),
    "derived_words": ratio("words with a prefix or a suffix", "derived", "content_words"),
    "nominalisations": ratio("abstract nouns with a suffix", "nominalisations", "content_words"),
    "passive_verbs": ratio("passive verbs", "passives", "verbs"),
    "perfect_verbs": ratio("verbs in a perfect tense", "perfects", "verbs"),
}
