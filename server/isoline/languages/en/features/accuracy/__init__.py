"""Rough counts of errors, among them those of Santos (2011).

Users' trained packs read these values, so they must not change. The errors that learners are
shown come from `mistakes`, which is free to improve.
"""

import re
from collections import Counter

from isoline.features.counts import Tally, divide
from isoline.features.formulas import Definition, ratio, total
from isoline.features.words import word_tokens
from isoline.languages.en.features.accuracy.grammar import kinds_of_error
from isoline.languages.en.features.accuracy.spelling import misspelt_words
from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse

_MISSING_CAPITAL = re.compile(r"^[a-z]+\b|(?<= )i(?=[ ']|$)")
_NEEDLESS_CAPITAL = re.compile(r"[a-z]+,? (?:[A-Z][a-z]+)(?= [a-z])")
_FUNCTION_POS = frozenset({"ADP", "ADV", "AUX", "CCONJ", "PRON", "SCONJ", "VERB"})
_SPACING = re.compile(
    r"[A-Za-z]+(?: [,.;:!?](?![.\w])|[,;][A-Za-z]+|(?<=[a-z]{2})[.!?][A-Z][a-z]*\b)"
)


def tally(parse: Parse, tables: Tables) -> Tally:
    if not (words := word_tokens(parse)):
        return Tally()
    text, misspelt = parse.text, list(misspelt_words(parse, tables))
    never_names = {token.end for token in parse.tokens if token.pos in _FUNCTION_POS}
    n_needless = sum(match.end() in never_names for match in _NEEDLESS_CAPITAL.finditer(text))
    totals = Counter(kinds_of_error(parse))
    totals.update(
        spelling=len(misspelt),
        capital=len(_MISSING_CAPITAL.findall(text)) + n_needless,
        punctuation=len(_SPACING.findall(text)),
    )
    n_errors = totals.total()
    totals.update(all=n_errors, words=len(words), sentences=1, error_free=int(not n_errors))
    return Tally(totals, items={"misspelt": misspelt})


def _rate(label: str, kind: str) -> Definition:
    return Definition(
        f"{label} in 100 words", lambda w: 100 * divide(w.total(kind), w.total("words"))
    )


DEFINITIONS = {
    "all_errors": total("errors", "all"),
    "lexical_errors": total("misspelt words", "spelling"),
    "verb_form_errors": total("wrong verb forms", "verb_form"),
    "error_rate": _rate("errors", "all"),
    "spelling_error_rate": _rate("misspelt words", "spelling"),
    "agreement_error_rate": _rate("agreement errors", "agreement"),
    "verb_form_error_rate": _rate("wrong verb forms", "verb_form"),
    "noun_phrase_error_rate": _rate("errors in noun phrases", "noun_phrase"),
    "capital_error_rate": _rate("errors in capitals", "capital"),
    "punctuation_error_rate": _rate("misplaced spaces at punctuation", "punctuation"),
    "misspelling_type_rate": Definition(
        "different misspellings in 100 words",
        lambda w: 100 * divide(len(w.types("misspelt")), w.total("words")),
    ),
    "error_free_sentences": ratio("sentences with no error", "error_free", "sentences"),
}
