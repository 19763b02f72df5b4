"""Asks that every word of a small model's rewrite be accounted for, and every word that it lost.

The model knows which sense is meant, but often says less than the word did. A dictionary knows what
a word can mean, but not which sense this is. A change that both bear out is seldom wrong.
"""

import re
from collections.abc import Iterator, Sequence

from isoline.base.packs import SHIPPED
from isoline.base.wording import word_set
from isoline.languages.en.paraphrases import open_paraphrases
from isoline.languages.en.rating.vocabulary import open_vocabulary
from isoline.languages.en.terms import GRAMMAR_WORDS, key_of, stem_of
from isoline.parsing.record import Parse, Token

_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "VERB", "ADV"})
_FREE = GRAMMAR_WORDS | word_set(
    "also although however include so someone something then there thereby therefore though thus "
    "true whereas while purpose"
)
"""A new structure takes some of these away, and brings others. The guard judges those."""
_DENIAL = re.compile(r"\b(?:not?|never|without|less)\b|n't")
_COMMON_ZIPF = 3.3
_FREE_STEMS = frozenset(map(stem_of, _FREE))


def unaccounted(old: Sequence[Parse], new: Sequence[Parse]) -> Iterator[str]:
    """Each is a clause with no full stop."""
    if _tells_of_the_past(old) != _tells_of_the_past(new):
        yield "the tense has changed"
    lost, gained = _only_in(old, new), _only_in(new, old)
    on_offer = {stem for token in gained for stem in _stems(token)}
    is_denied = any(_DENIAL.search(parse.text) for parse in new)
    explained: set[str] = set()
    known, missing = open_paraphrases(SHIPPED), list[Token]()
    for token in lost:
        fitting = (w for w in known.of(token.lemma) if is_denied or not _DENIAL.search(w))
        wordings = (set(key_of(words)) - _FREE_STEMS for words in fitting)
        used = [stems for stems in wordings if stems and 2 * len(stems & on_offer) >= len(stems)]
        explained.update(*used)
        missing += [token] * (not used)
    extra = [token for token in gained if explained.isdisjoint(_stems(token))]
    # The model blurs nouns and drops the words around them, but it gets verbs right.
    verbs = (filter(_is_a_common_verb, some) for some in (missing, extra))
    paired = {token for pair in zip(*verbs, strict=False) for token in pair}
    yield from (f"“{token.text}” is gone" for token in missing if token not in paired)
    yield from (f"“{token.text}” is new" for token in extra if token not in paired)


def _is_a_common_verb(token: Token) -> bool:
    """A rare one, such as "triage", is as exact as a noun."""
    return token.pos == "VERB" and open_vocabulary(SHIPPED).zipf(token.lemma) >= _COMMON_ZIPF


def _only_in(parses: Sequence[Parse], others: Sequence[Parse]) -> list[Token]:
    there = _FREE_STEMS.union(*(_stems(token) for parse in others for token in parse.tokens))
    tokens = (token for parse in parses for token in parse.tokens)
    return [t for t in tokens if t.pos in _CONTENT and t.is_word and there.isdisjoint(_stems(t))]


def _stems(token: Token) -> set[str]:
    return {stem_of(token.text), stem_of(token.lemma)}


def _tells_of_the_past(parses: Sequence[Parse]) -> bool:
    return any(token.tag == "VBD" for parse in parses for token in parse.tokens)
