"""The Stanza adapter, on real Stanza documents that are built from CoNLL-U."""

import pytest

from isoline.languages.registry import language_for
from isoline.languages.zh.relations import to_chinese_stanford
from isoline.parsing.stanza_parser import to_record
from samples import EASY

missing = language_for("en").choose_parser("stanza").missing
needs_stanza = pytest.mark.skipif(bool(missing), reason=missing or "")

CATS = """
1 I I PRON PRP Case=Nom|Number=Sing|Person=1|PronType=Prs 2 nsubj
2 like like VERB VBP Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin 0 root
3 cats cat NOUN NNS Number=Plur 2 obj
4 . . PUNCT . _ 2 punct
"""
JOINED = """
1 Geh gehen VERB VVIMP _ 0 root
2-3 zum _ _ _ _ _ _
2 zu zu ADP APPR _ 4 case
3 dem der DET ART _ 4 det
4 Arzt Arzt NOUN NN _ 1 obl

1-2 don't _ _ _ _ _ _
1 do do AUX VB _ 3 aux
2 n't not PART RB _ 3 advmod
3 wait _ VERB _ _ 0 root
"""
TEA = """
1 我 我 PRON PRP _ 2 nsubj
2 喝 喝 VERB VV _ 0 root
3 了 了 AUX AS _ 2 aux
4 茶 茶 NOUN NN _ 2 obj
"""


def document_of(rows):
    from stanza.utils.conll import CoNLL

    lines = ("\t".join([*row.split(), "_", "_"]) if row else "" for row in rows.strip().split("\n"))
    return CoNLL.conll2doc(input_str="\n".join(lines) + "\n\n")


@needs_stanza
def test_both_parsers_give_the_same_record(raters):
    assert [to_record("I like cats.", document_of(CATS))] == raters.english.parser.parse(
        ["I like cats."]
    )


@needs_stanza
def test_joined_words_have_offsets_and_two_sentences_make_one_tree():
    parse = to_record("Geh zum Arzt don't wait", document_of(JOINED))
    assert [(t.text, t.start, t.lemma, t.head) for t in parse.tokens] == [
        ("Geh", 0, "gehen", 0), ("zum", 4, "zu", 3), ("zum", 4, "der", 3), ("Arzt", 8, "arzt", 0),
        ("do", 13, "do", 6), ("n't", 15, "not", 6), ("wait", 19, "wait", 0),
    ]  # fmt: skip
    assert parse.tokens[-1].relation == "parataxis"


@needs_stanza
def test_chinese_relations_are_renamed():
    tokens = map(to_chinese_stanford, to_record("我喝了茶", document_of(TEA)).tokens)
    assert [token.relation for token in tokens] == ["nsubj", "root", "aux:asp", "dobj"]


def test_the_error_names_what_to_install_or_download(lsp, tmp_path):
    (tmp_path / "isoline.toml").write_text('parser = "stanza"')
    (tmp_path / "a.md").write_text(EASY)
    result = lsp("check", "a.md", STANZA_RESOURCES_DIR=str(tmp_path / "no-models"))
    (message,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert "stanza.download('en')" in message
    assert ("pip install stanza" in message) == bool(missing)
