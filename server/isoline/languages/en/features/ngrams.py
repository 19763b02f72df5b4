"""How familiar a sentence's word sequences are in each register (Kerz et al. 2021)."""

import math

from isoline.features.counts import Tally
from isoline.features.formulas import ratio
from isoline.features.words import ngram_words, ngrams
from isoline.languages.en.tables import ORDERS, REGISTERS, Tables
from isoline.parsing.record import Parse


def tally(parse: Parse, tables: Tables) -> Tally:
    words = ngram_words(parse.text)
    totals: dict[str, float] = {}
    for order in ORDERS:
        distinct = set(ngrams(words, order))
        totals[f"distinct_{order}"] = len(distinct)
        rows = [tables.register_log_frequencies(ngram, order) for ngram in distinct]
        for column, register in enumerate(REGISTERS):
            listed = [row[column] for row in rows if row[column]]
            totals[f"{register}_{order}"] = len(listed) * math.fsum(listed)
    return Tally(totals)


DEFINITIONS = {
    f"{register}_{order}gram": ratio(
        f"{'words' if order == 1 else f'{order}-word sequences'} common in {register} English",
        f"{register}_{order}",
        f"distinct_{order}",
    )
    for register in REGISTERS
    for order in ORDERS
}
