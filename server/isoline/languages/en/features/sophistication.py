"""How much of the vocabulary lies outside lists of common words."""

from collections import Counter

from isoline.features.counts import Tally
from isoline.features.formulas import mean, ratio, variance
from isoline.features.words import vocabulary_tokens
from isoline.languages.en.tables import WORD_LISTS, Tables
from isoline.parsing.record import Parse


def tally(parse: Parse, tables: Tables) -> Tally:
    words = vocabulary_tokens(parse)
    totals = Counter(words=len(words))
    for word in words:
        lists = tables.word_lists(word.text.lower()) | tables.word_lists(word.lemma)
        totals.update(f"{'on' if name in lists else 'outside'}_{name}" for name in WORD_LISTS)
    frequencies = [tables.ngram_log_frequency(word.text) for word in words]
    return Tally(totals, samples={"log_frequencies": frequencies})


LIST_DEFINITIONS = {
    "outside_ngsl": ratio("words outside the general service list", "outside_ngsl", "words"),
    "on_nawl": ratio("words on the academic word list", "on_nawl", "words"),
    "outside_reference_2000": ratio(
        "words outside the reference text's top 2,000", "outside_reference_2000", "words"
    ),
    "outside_general_2000": ratio("words outside the top 2,000", "outside_general_2000", "words"),
    "outside_general_10000": ratio(
        "words outside the top 10,000", "outside_general_10000", "words"
    ),
}
DEFINITIONS = {
    **LIST_DEFINITIONS,
    "word_frequency_mean": mean("how common the words are", "log_frequencies"),
    "word_frequency_variance": variance("spread of word frequency", "log_frequencies"),
}
