"""The shipped parser is held to spaCy, which reads the same pack."""

import json
import random
from pathlib import Path

import pytest

from isoline.base.packs import SHIPPED, open_pack
from isoline.parsing.shipped import RULES, ShippedParser
from isoline.parsing.spacy_parser import SpacyParser
from isoline.prose.splitter import split_sentences

PACK = open_pack(SHIPPED / "en-parser")
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def shipped():
    return ShippedParser(PACK)


@pytest.fixture(scope="module")
def spacy_parser():
    return SpacyParser(str(PACK.folder / "pipeline"))


def example_sentences():
    paragraphs = (
        " ".join(paragraph.split())
        for path in sorted(EXAMPLES.glob("*.md"))
        for paragraph in path.read_text(encoding="utf-8").split("\n\n")
    )
    return [text[start:end] for text in paragraphs for start, end in split_sentences(text)]


def test_prose_gets_the_trees_that_spacy_gives(shipped, spacy_parser):
    sentences = example_sentences()
    sentences += ["Which form did they ask you to sign?", "What is the agent waiting for?", ""]
    sentences += ["I can't say who met the girls' teacher on 5 Nov, or who fed the mice."]
    assert len(sentences) > 50
    assert shipped.parse(sentences) == spacy_parser.parse(sentences)


def test_odd_text_is_cut_into_the_words_that_spacy_finds(shipped, spacy_parser):
    special = list(json.loads(PACK.read(RULES))["tokeniser"]["special"])
    others = [*".,;:()\"'-/$%  éЖ©°…\u00a0\n", "word", "Word", "5", "km", "http://a.example/b", "X"]
    choose = random.Random(0).choice
    texts = [
        "".join(choose(choose([special, others, others])) + choose(["", " "]) for _ in range(6))
        for _ in range(400)
    ]

    def words(parser):
        return [[token[:2] for token in parse.tokens] for parse in parser.parse(texts)]

    assert words(shipped) == words(spacy_parser)


def test_a_tree_does_not_depend_on_the_other_sentences_of_its_batch(shipped):
    sentences = example_sentences()[:40]
    assert shipped.parse(sentences) == [shipped.parse([sentence])[0] for sentence in sentences]
