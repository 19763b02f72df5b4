import pytest

from isoline.languages.en.substitutes.inflection import indefinite_article, inflect


@pytest.mark.parametrize(
    ("base", "forms"),
    [
        ("start", "starts, started, started, starting"),
        ("use", "uses, used, used, using"),
        ("try", "tries, tried, tried, trying"),
        ("stop", "stops, stopped, stopped, stopping"),
        ("admit", "admits, admitted, admitted, admitting"),
        ("limit", "limits, limited, limited, limiting"),
        ("fix", "fixes, fixed, fixed, fixing"),
        ("agree", "agrees, agreed, agreed, agreeing"),
        ("die", "dies, died, died, dying"),
        ("panic", "panics, panicked, panicked, panicking"),
        ("begin", "begins, began, begun, beginning"),
        ("have", "has, had, had, having"),
        ("go through", "goes through, went through, gone through, going through"),
    ],
)
def test_verbs(base, forms):
    assert [inflect(base, tag) for tag in ("VBZ", "VBD", "VBN", "VBG")] == forms.split(", ")


def test_be_has_no_past_without_a_subject():
    assert inflect("be against", "VBD") is None


@pytest.mark.parametrize(
    ("base", "plural"),
    [
        ("rule", "rules"),
        ("box", "boxes"),
        ("enemy", "enemies"),
        ("person", "people"),
        ("crisis", "crises"),
        ("craftsman", "craftsmen"),
        ("human", "humans"),
        ("close friend", "close friends"),
    ],
)
def test_plurals(base, plural):
    assert inflect(base, "NNS") == plural


@pytest.mark.parametrize(
    ("base", "comparative", "superlative"),
    [
        ("big", "bigger", "biggest"),
        ("large", "larger", "largest"),
        ("easy", "easier", "easiest"),
        ("simple", "simpler", "simplest"),
        ("good", "better", "best"),
        ("useful", "more useful", "most useful"),
        ("tired", "more tired", "most tired"),
        ("quickly", "more quickly", "most quickly"),
    ],
)
def test_comparison(base, comparative, superlative):
    assert (inflect(base, "JJR"), inflect(base, "JJS")) == (comparative, superlative)


@pytest.mark.parametrize(
    "phrase",
    ["a rule", "an end", "an honest", "a useful", "an unusual", "a united", "an unimportant",
     "a one-sided", "an upset", "an urgent", "a usual", "an ugly"],
)  # fmt: skip
def test_article_follows_the_sound(phrase):
    article, word = phrase.split()
    assert indefinite_article(word) == article
