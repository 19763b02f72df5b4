"""Says in plain words where a text stands out from those that its model was trained on."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from isoline.assessment.essays import Essay
from isoline.base.wording import listing
from isoline.languages.catalog import EVERY_FEATURE
from isoline.languages.en.slips import find_slips
from isoline.languages.en.tables import shipped_tables

_MAX_REMARKS = 3
_MAX_EXAMPLES = 3
_WEAKEST_CORRELATION = 0.1


class Norm(NamedTuple):
    """A feature in the training texts."""

    lower_quartile: float
    median: float
    upper_quartile: float
    correlation: float
    """With the level."""


class _Wording(NamedTuple):
    rises_with_level: bool
    strength: str
    weakness: str
    slip: str | None = None


WORDINGS = {
    "spelling_error_rate": _Wording(
        False, "Few or no spelling mistakes", "Many words look misspelt", "spelling"
    ),
    "agreement_error_rate": _Wording(
        False, "Verbs agree with their subjects", "Verbs may not match their subjects", "agreement"
    ),
    "verb_form_error_rate": _Wording(
        False, "Verb forms look right", "Some verb forms look wrong", "verb_form"
    ),
    "noun_phrase_error_rate": _Wording(
        False, "Articles and plurals fit", "Some articles or plurals look wrong", "noun_phrase"
    ),
    "capital_error_rate": _Wording(
        False, "Capital letters are in place", "Capital letters are missing or extra", "capital"
    ),
    "punctuation_error_rate": _Wording(
        False, "Punctuation is well spaced", "Spaces around punctuation are wrong", "punctuation"
    ),
    "overlong_sentences": _Wording(
        False, "Sentences end where they should", "Some sentences run on for over 45 words"
    ),
    "odd_word_pairs": _Wording(
        False, "Common words are put together naturally", "Common words are put together oddly"
    ),
    "bigram_information": _Wording(
        True, "Uses words that belong together", "Uses few of the usual word partners"
    ),
    "moving_type_token_ratio": _Wording(True, "The words are varied", "The same words come back"),
    "long_word_range": _Wording(
        True, "Uses a wide range of longer words", "Keeps to short, basic words"
    ),
    "linking_phrase_variety": _Wording(
        True,
        "Links ideas in varied ways",
        "Uses few linking phrases, such as “however” or “for example”",
    ),
    "basic_links": _Wording(
        False,
        "Does not lean on “and”, “but”, “so” and “because”",
        "Leans on “and”, “but”, “so” and “because”",
    ),
    "zh_character_variety": _Wording(
        True, "Draws on many different characters", "Keeps to a small set of characters"
    ),
    "zh_construction_variety": _Wording(
        True, "Pairs words in many different ways", "The same pairings of words come back"
    ),
    "zh_hsk_mean": _Wording(
        True, "Uses words from the higher HSK levels", "Keeps to words from the lowest HSK levels"
    ),
    "zh_words_per_clause": _Wording(
        True, "The clauses are well developed", "The clauses are short"
    ),
    "zh_clauses_per_sentence": _Wording(
        True, "Joins clauses into longer sentences", "Seldom joins clauses into longer sentences"
    ),
}


def remarks(
    essay: Essay, values: Mapping[str, float], norms: Mapping[str, Norm]
) -> tuple[list[str], list[str]]:
    """Strengths and weaknesses: features in the best or worst quarter, the most telling first."""
    usable = {n: norm for n, norm in norms.items() if abs(norm.correlation) >= _WEAKEST_CORRELATION}
    worded = {
        name: norm
        for name, norm in usable.items()
        if name in WORDINGS and WORDINGS[name].rises_with_level == (norm.correlation > 0)
    }
    effects = {name: _effect(values[name], norm) for name, norm in (worded or usable).items()}
    best_first = sorted(effects, key=lambda name: -effects[name])
    strong = [name for name in best_first if effects[name] > 0][:_MAX_REMARKS]
    weak = [name for name in reversed(best_first) if effects[name] < 0][:_MAX_REMARKS]
    if not worded:
        return (
            [_unworded(name, values[name], norms[name]) for name in strong],
            [_unworded(name, values[name], norms[name]) for name in weak],
        )
    return [f"{WORDINGS[name].strength}." for name in strong], [_weakness(essay, n) for n in weak]


def _effect(value: float, norm: Norm) -> float:
    low, median, high, correlation = norm
    if low < value < high:
        return 0.0
    return correlation * (value - median) / ((high - low) or abs(value - median) or 1)


def _weakness(essay: Essay, name: str) -> str:
    wording = WORDINGS[name]
    examples = Counter(
        f"“{parse.text[slip.start : slip.end]}”"
        for parse in (essay.parses() if wording.slip else ())
        for slip in find_slips(parse, shipped_tables())
        if slip.kind == wording.slip
    )
    shown = [example for example, _ in examples.most_common(_MAX_EXAMPLES)]
    return f"{wording.weakness}: {listing(shown)}." if shown else f"{wording.weakness}."


def _unworded(name: str, value: float, norm: Norm) -> str:
    side = "High" if value > norm.median else "Low"
    return f"{side}: {EVERY_FEATURE[name].label} ({value:.3g}; usually {norm.median:.3g})."
