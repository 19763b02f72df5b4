"""The errors that a learner is shown, and the named grammar that they get right."""

from collections import defaultdict

from isoline.features.counts import Tally, divide
from isoline.features.formulas import Definition, ratio
from isoline.features.words import word_tokens
from isoline.languages.en.features.ranges import in_an_essay, range_of
from isoline.languages.en.grammar import find_constructions
from isoline.languages.en.mistakes.mistake import SPACING, Kind
from isoline.parsing.record import Parse

_GROUPS = {
    "spelling": [Kind.SPELLING],
    "agreement": [Kind.AGREEMENT],
    "verb": [Kind.VERB_FORM, Kind.TENSE],
    "article": [Kind.ARTICLE],
    "preposition": [Kind.PREPOSITION],
    "number": [Kind.NUMBER],
    "wording": [
        Kind.WORD_FORM, Kind.WORD_CHOICE, Kind.WORD_ORDER, Kind.MISSING_WORD, Kind.EXTRA_WORD,
    ],
    "run_on": [Kind.RUN_ON],
    "capital": [Kind.CAPITAL],
    "punctuation": [Kind.PUNCTUATION],
}  # fmt: skip
_GROUP_OF = {kind: group for group, kinds in _GROUPS.items() for kind in kinds}
_OF_GRAMMAR = ("agreement", "verb", "article", "preposition", "number", "wording")
_LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")


def tally(parse: Parse) -> Tally:
    # Importing the feature catalog must not load NumPy.
    from isoline.languages.en.mistakes.finding import find_by_rule

    if not (words := word_tokens(parse)):
        return Tally()
    found = find_by_rule(parse)
    totals: dict[str, float] = defaultdict(float, words=len(words), sentences=1)
    # A space before a comma is a habit of typing, however often it comes.
    marks = [mark for mark in found.marks if mark.message not in SPACING]
    for mark in marks:
        totals[_GROUP_OF[mark.kind]] += 1
    totals["unmarked"] = len(words) * (not marks)
    items = defaultdict(list, marks=[parse.text[mark.start : mark.end].lower() for mark in marks])
    for construction in find_constructions(parse):
        if found.is_clear(construction.start, construction.end):
            items[construction.level].append(construction.name)
    return Tally(totals, items)


def tally_expected(parse: Parse) -> Tally:
    """Every mark and every doubt of the tagger's counts, by how likely it is to be an error."""
    from isoline.languages.en.mistakes.finding import find_mistakes

    marks, doubts = find_mistakes(parse)
    totals: dict[str, float] = defaultdict(float, words=len(word_tokens(parse)))
    for mistake in (*marks, *doubts):
        totals[_GROUP_OF[mistake.kind]] += mistake.probability * (mistake.message not in SPACING)
    return Tally(totals)


def _rate(label: str, *groups: str) -> Definition:
    return Definition(
        f"{label} in 100 words",
        lambda w: 100 * divide(sum(map(w.total, groups)), w.total("words")),
    )


def _range(*levels: str) -> Definition:
    return range_of(f"correct {levels[0]} to {levels[-1]} grammar", *levels)


DEFINITIONS = {
    "marked_errors": Definition(
        "different marked errors in 100 words",
        lambda w: 100 * divide(len(w.types("marks")), w.total("words")),
    ),
    "unmarked_sentences": ratio("words in sentences with no marked error", "unmarked", "words"),
    "marked_grammar_errors": _rate("marked errors of grammar", *_OF_GRAMMAR),
    **{
        f"marked_{group}_errors": _rate(f"marked {group.replace('_', '-')} errors", group)
        for group in _GROUPS
    },
    "grammar_range": _range(*_LEVELS),
    "grammar_range_from_b1": _range(*_LEVELS[2:]),
    "grammar_range_from_b2": _range(*_LEVELS[3:]),
    "hard_grammar_used": in_an_essay("pieces of correct grammar from B1 up", *_LEVELS[2:]),
}
EXPECTED_DEFINITIONS = {
    "expected_grammar_errors": _rate("expected errors of grammar", *_OF_GRAMMAR),
    "expected_spelling_errors": _rate("expected misspellings", "spelling"),
    "expected_punctuation_errors": _rate(
        "expected errors of punctuation", "punctuation", "capital", "run_on"
    ),
}
