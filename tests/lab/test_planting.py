"""The tagger learns from an error only if one of its edits undoes it."""

from isoline.base.packs import SHIPPED
from isoline.languages.en.rating.vocabulary import open_vocabulary
from lab.training.mistakes.clean_text import Clean
from lab.training.mistakes.planting import Planter
from lab.training.mistakes.tagger import examples

TEXT = "When it rains, the children play in the house and she wants to read books."
TAGS = {"rains": "VBZ", "play": "VBP", "wants": "VBZ", "read": "VB", "when": "WRB", "it": "PRP"}


def test_most_planted_errors_have_a_cure_among_the_edits(raters):
    vocabulary = open_vocabulary(SHIPPED)
    planted = list(Planter(TAGS, vocabulary).plant([Clean(TEXT, False)] * 60))
    assert all(
        one.cures == {TEXT.lower()}
        for one in planted
        if len(one.cures) == 1 and one.source.text == TEXT
    )
    parses = raters.english.parser.parse([one.text for one in planted])
    _, are_cures = examples(zip(planted, parses, strict=True), vocabulary)
    n_errors = sum(len(one.cures) for one in planted)
    assert n_errors > 40 and 0.5 * n_errors < are_cures.sum() < 0.5 * len(are_cures)
