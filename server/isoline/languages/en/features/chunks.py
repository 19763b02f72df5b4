"""Word combinations, and whether English uses them: Santos's (2011) chunks, found by table."""

import math
from collections import Counter

from isoline.features.constructions import find_constructions
from isoline.features.counts import Tally
from isoline.features.formulas import diversity, mean, ratio, root_ttr, total
from isoline.features.words import ngram_words, ngrams
from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse

_COLLOCATING = frozenset({"obj", "amod", "advmod", "compound", "compound:prt", "fixed"})
_ORDERS = (2, 3, 4)
_STOCK_PHRASE = math.log(10)
"""Three words seen this often in the reference text are a chunk."""
_COMMON_WORD = math.log(1_000)
"""Two words this common would have met in the reference text if they could."""
_STRONG = math.log(30)
"""A pair that meets this many times more than by chance is a collocation."""
_EXPECTED = math.log(2)
"""Three words whose two pairs predict this count should be in the table."""


def tally(parse: Parse, tables: Tables) -> Tally:
    words = ngram_words(parse.text)
    logs = {n: tables.log_frequencies(words, n) for n in (1, *_ORDERS)}
    pairings = [c for c in find_constructions(parse) if c.relation in _COLLOCATING]
    n_attested = sum(tables.construction(*pairing[:3]).frequency > 0 for pairing in pairings)
    n_stock = sum(log >= _STOCK_PHRASE for log in logs[3])
    totals = Counter(chunks=len(pairings) + n_stock, correct=n_attested + n_stock)
    totals.update(pairings=len(pairings), attested=n_attested)
    for order in _ORDERS:
        totals[f"{order}grams"] = len(logs[order])
        totals[f"seen_{order}grams"] = sum(map(bool, logs[order]))

    log_total = math.log(sum(tables.pack.parameters["words"].values()))
    information, surprisal, strong = [], [], []
    for place, (pair, joint) in enumerate(zip(ngrams(words, 2), logs[2], strict=True)):
        first, second = logs[1][place : place + 2]
        if min(first, second) >= _COMMON_WORD:
            totals.update(common_pairs=1, odd_pairs=int(not joint))
        if joint:
            information.append(joint + log_total - first - second)
            surprisal.append(first - joint)
            strong += [pair] * (information[-1] >= _STRONG)
    totals["clashes"] = sum(value < -1 for value in information)
    fits = []
    for place, joint in enumerate(logs[3]):
        first, second = logs[2][place : place + 2]
        if (expected := first + second - logs[1][place + 1]) >= _EXPECTED and first and second:
            totals.update(likely_triples=1, odd_triples=int(not joint))
            fits.append(joint - expected)
    return Tally(
        totals,
        items={"collocations": strong, "trigrams": ngrams(words, 3)},
        samples={"information": information, "surprisal": surprisal, "fits": fits},
    )


DEFINITIONS = {
    "all_chunks": total("word combinations", "chunks"),
    "correct_chunks": total("word combinations that English uses", "correct"),
    "attested_pairings": ratio("pairings of words that English uses", "attested", "pairings"),
    **{
        f"attested_{order}grams": ratio(
            f"{order}-word sequences that English uses", f"seen_{order}grams", f"{order}grams"
        )
        for order in _ORDERS
    },
    "odd_word_pairs": ratio("common words in an unknown order", "odd_pairs", "common_pairs"),
    "odd_word_triples": ratio("known pairs in an unknown triple", "odd_triples", "likely_triples"),
    "trigram_fit": mean("how well overlapping pairs go together", "fits"),
    "clashing_word_pairs": ratio("neighbours that seldom go together", "clashes", "2grams"),
    "bigram_information": mean("how strongly neighbours go together", "information"),
    "bigram_surprisal": mean("how unexpected each next word is", "surprisal"),
    "collocation_variety": diversity("variety of strong collocations", "collocations", root_ttr),
    "trigram_variety": diversity(
        "3-word sequences that are not repeats", "trigrams", lambda types, tokens: types / tokens
    ),
}
