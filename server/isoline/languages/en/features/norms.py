"""Psycholinguistic ratings of the content words, from the Glasgow Norms."""

from isoline.features.counts import Tally
from isoline.features.formulas import maximum, mean, ratio
from isoline.features.words import LEXICAL_POS, vocabulary_tokens
from isoline.languages.en.tables import Norms, Tables
from isoline.parsing.record import Parse


def tally(parse: Parse, tables: Tables) -> Tally:
    words = [word for word in vocabulary_tokens(parse) if word.pos in LEXICAL_POS]
    found = (tables.norms(word.text.lower()) or tables.norms(word.lemma) for word in words)
    rated = [norms for norms in found if norms]
    return Tally(
        {"content_words": len(words), "rated": len(rated)},
        samples={scale: [getattr(norms, scale) for norms in rated] for scale in Norms._fields},
    )


DEFINITIONS = {
    "age_of_acquisition": mean("how late the words are learnt", "age_of_acquisition"),
    "age_of_acquisition_max": maximum("the word learnt latest", "age_of_acquisition"),
    "familiarity": mean("how familiar the words are", "familiarity"),
    "concreteness": mean("how concrete the words are", "concreteness"),
    "imageability": mean("how easy the words are to picture", "imageability"),
    "rated_words": ratio("content words that have ratings", "rated", "content_words"),
}
