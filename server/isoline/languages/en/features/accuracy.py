"""How often a writer slips, and the error counts of Santos (2011)."""

from collections import Counter

from isoline.features.counts import Tally, divide
from isoline.features.formulas import Definition, ratio, total
from isoline.features.words import word_tokens
from isoline.languages.en.slips import find_slips
from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse


def tally(parse: Parse, tables: Tables) -> Tally:
    if not (words := word_tokens(parse)):
        return Tally()
    slips = find_slips(parse, tables)
    totals: Counter[str] = Counter(slip.kind for slip in slips)
    totals.update(all=len(slips), words=len(words), sentences=1, error_free=int(not slips))
    misspelt = [parse.text[s.start : s.end].lower() for s in slips if s.kind == "spelling"]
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
