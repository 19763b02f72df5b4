import json

import pytest

import isoline


def findings(text, target, **options):
    report = isoline.analyze(text, target=target, **options)
    return [(d.code, text[d.start : d.end], d.message) for d in report.diagnostics]


def test_offsets_index_the_text_that_was_passed():
    text = "# 😀\n\nHi. Had I *known* it, I would not have put\nup with it."
    sentence = isoline.analyze(text, format="markdown").sentences[1]
    grammar, phrase = sentence.constructions[0], sentence.phrases[0]
    assert (grammar.name, grammar.level) == ("inverted conditional with had", "C1")
    assert text[grammar.start : grammar.end] == "Had I *known"
    assert (phrase.name, text[phrase.start : phrase.end]) == ("put up with", "put\nup with")
    assert "accept" in phrase.meaning


@pytest.mark.parametrize(
    ("text", "words"), [("Little did he know.", "Little did he"), ("So be it.", "So be it")]
)
def test_a_short_sentence_with_hard_grammar_is_a_hard_sentence(text, words):
    (code, _, message), mark = findings(text, "B1")
    assert code == "hard-sentence" and f"“{words}”" in message
    assert mark[:2] == ("hard-word", words)


def test_a_short_sentence_within_reach_still_has_its_grammar_marked():
    note = "“Little did he” is C1 grammar: inversion after a negative."
    assert findings("Little did he know.", "B2") == [("hard-word", "Little did he", note)]
    assert findings("Little did he know.", "C1") == []
    assert findings("Little did he know that we were at home.", "B2") == []


def test_a_known_phrase_is_no_finding():
    assert findings("He kicked the bucket.", "B1")
    assert findings("He kicked the bucket.", "B1", known_words=["kick the bucket"]) == []


def test_json_has_them_and_gives_them_as_reasons(lsp, tmp_path):
    text = "Had I known, I would not have put up with it."
    (tmp_path / "a.txt").write_text(text)
    checked = json.loads(lsp("check", "a.txt", "--format", "json").stdout)
    sentence = checked["files"][0]["sentences"][0]
    assert [text[p["start"] : p["end"]] for p in sentence["phrases"]] == ["put up with"]
    assert sentence["constructions"][0]["level"] == "C1"

    listed = json.loads(lsp("targets", "a.txt", "--target", "B1", "--format", "json").stdout)
    target = listed["targets"][0]
    assert target["constructions"] == sentence["constructions"]
    grammar, phrases = target["reasons"][:2]
    assert (grammar["kind"], phrases["kind"]) == ("grammar", "phrases")
    assert grammar["effect"] > 0 and "inverted conditional with had, C1" in grammar["message"]
