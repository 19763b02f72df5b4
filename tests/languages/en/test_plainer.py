import pytest

import isoline


def plainer(text, format="text"):
    suggestions = isoline.suggest(text, target="A2", format=format)
    return [s.rewritten for s in suggestions if s.kind in ("grammar", "phrase")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Had I known, I would not have come.", "If I had known, I would not have come."),
        ("We would have helped had you asked.", "We would have helped if you had asked."),
        (
            "Had the car not stopped, he would have died.",
            "If the car had not stopped, he would have died.",
        ),
        ("Should you need help, call me.", "If you need help, call me."),
        ("Should anyone ask, I am out.", "If anyone asks, I am out."),
        ("Should the police ask, say nothing.", "If the police ask, say nothing."),
        ("Should you be late, call me.", "If you are late, call me."),
        ("Were she here, she would agree.", "If she were here, she would agree."),
        ("Never have I seen such a mess.", "I have never seen such a mess."),
        ("She has yet to win a game.", "She has not yet won a game."),
        ("It is high time you went home.", "It is high time for you to go home."),
        ("I can't put up with the noise.", "I can't accept the noise."),
        ("He kicked the bucket.", "He died."),
        ("They have called the match off.", "They have canceled the match."),
    ],
)
def test_plainer_words_are_offered(text, expected):
    assert expected in plainer(text)


@pytest.mark.parametrize(
    "text",
    [
        "Should he call or write, tell me.",
        "He promised to come should she need him.",
        "Had he left, she wondered, or would he come back?",
        "Rarely does she go out.",
        "She has yet to win a game or lose one.",
        "It is high time you went home and slept.",
        "It is about time we left.",
    ],
)
def test_nothing_is_offered_where_it_could_be_wrong(text):
    assert plainer(text) == []


def test_markup_stays_on_its_words():
    text = "Had I *known*, I would not have come."
    assert plainer(text, "markdown") == ["If I had *known*, I would not have come."]
