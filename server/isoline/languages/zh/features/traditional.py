"""The 23 traditional features that Yin, Zhang and Ding take as their baseline.

Clauses, T-units and topic chains are approximated from punctuation and subjects.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from isoline.features.counts import Tally
from isoline.features.formulas import diversity, mean, ratio, root_ttr, variance
from isoline.features.words import word_tokens
from isoline.languages.zh.features.tables import chinese_tables
from isoline.languages.zh.features.words import LEXICAL_TAGS
from isoline.parsing.record import Parse, Token

_CLASSES = {
    "noun": ("nouns", ("NN", "NR", "NT", "LC")),
    "verb": ("verbs", ("VV", "VC", "VE")),
    "adjective": ("adjectives", ("VA", "JJ")),
    "adverb": ("adverbs", ("AD",)),
    "pronoun": ("pronouns", ("PN", "DT")),
    "numeral": ("numbers", ("CD", "OD")),
    "classifier": ("measure words", ("M",)),
    "preposition": ("prepositions", ("P", "BA", "SB", "LB")),
    "conjunction": ("conjunctions", ("CC", "CS")),
    "particle": ("particles", ("AS", "SP", "DEC", "DEG", "DER", "DEV", "MSP", "ETC")),
}
_CLASS_OF = {tag: name for name, (_, tags) in _CLASSES.items() for tag in tags}
_PREDICATE_TAGS = frozenset({"VV", "VA", "VC", "VE"})
_PAUSES = frozenset("，,；;：:")
_SUBORDINATORS = frozenset(
    {"因为", "由于", "为了", "如果", "虽然", "只要", "即使", "既然", "无论", "不管"}
)


class _Clause(NamedTuple):
    has_subject: bool
    is_dependent: bool


def tally(parse: Parse) -> Tally:
    if not (words := word_tokens(parse)):
        return Tally()
    clauses = list(_clauses(parse)) or [_Clause(has_subject=False, is_dependent=False)]
    chains = _topic_chains(clauses)
    totals = {
        **Counter(_CLASS_OF.get(word.tag, "other") for word in words),
        "sentences": 1,
        "words": len(words),
        "lexical": sum(word.tag in LEXICAL_TAGS for word in words),
        "clauses": len(clauses),
        "t_units": max(sum(not clause.is_dependent for clause in clauses), 1),
        "chains": len(chains),
        "chained_clauses": sum(chains),
        "omitted_subjects": sum(not clause.has_subject for clause in clauses),
    }
    frequencies = [chinese_tables().log_frequency(word.lemma) for word in words]
    return Tally(totals, {"words": [w.lemma for w in words]}, {"log_frequencies": frequencies})


def _clauses(parse: Parse) -> Iterator[_Clause]:
    """Each stretch between pauses that holds a predicate. One without joins the next."""
    tokens: list[Token] = []
    for is_pause, stretch in groupby(parse.tokens, lambda token: token.text in _PAUSES):
        tokens += [] if is_pause else stretch
        if any(token.tag in _PREDICATE_TAGS for token in tokens):
            yield _Clause(
                any(t.relation.startswith(("nsubj", "nmod:topic")) for t in tokens),
                any(t.tag == "CS" or t.lemma in _SUBORDINATORS for t in tokens)
                or any(t.relation == "advcl:loc" for t in tokens),
            )
            tokens = []


def _topic_chains(clauses: Sequence[_Clause]) -> list[int]:
    """The length of each run of a clause with a subject and one or more without."""
    lengths: list[int] = []
    for clause in clauses:
        if clause.has_subject:
            lengths.append(1)
        elif lengths:
            lengths[-1] += 1
    return [length for length in lengths if length > 1]


DEFINITIONS = {
    "zh_root_type_token_ratio": diversity("variety of words", "words", root_ttr),
    **{
        f"zh_{name}_density": ratio(f"density of {label}", name, "words")
        for name, (label, _) in _CLASSES.items()
    },
    "zh_lexical_density": ratio("share of content words", "lexical", "words"),
    "zh_word_frequency_mean": mean("how common the words are", "log_frequencies"),
    "zh_word_frequency_variance": variance("spread of word frequency", "log_frequencies"),
    "zh_words_per_sentence": ratio("words per sentence", "words", "sentences"),
    "zh_words_per_clause": ratio("words per clause", "words", "clauses"),
    "zh_words_per_t_unit": ratio("words per T-unit", "words", "t_units"),
    "zh_clauses_per_sentence": ratio("clauses per sentence", "clauses", "sentences"),
    "zh_t_units_per_sentence": ratio("T-units per sentence", "t_units", "sentences"),
    "zh_topic_chains": ratio("topic chains per sentence", "chains", "sentences"),
    "zh_topic_chain_length": ratio("clauses per topic chain", "chained_clauses", "chains"),
    "zh_chained_clauses": ratio("share of clauses in topic chains", "chained_clauses", "clauses"),
    "zh_omitted_subjects": ratio("clauses with no subject", "omitted_subjects", "clauses"),
}
