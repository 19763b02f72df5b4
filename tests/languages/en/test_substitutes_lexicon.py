import pytest

from isoline.base.errors import InputError
from isoline.languages.en.substitutes.lexicon import (
    SHIPPED_LEXICON,
    load_lexicon,
    read_entries,
)
from isoline.languages.en.substitutes.match import Entry, Sense


def written(tmp_path, text):
    path = tmp_path / "lexicon.tsv"
    path.write_bytes(text.encode())
    return path


def test_the_shipped_lexicon_is_large_and_sorted():
    keys = [(entry.hard, entry.pos) for entry in read_entries(SHIPPED_LEXICON)]
    assert len(keys) > 4000
    assert keys == sorted(keys)


def test_a_file_saved_by_a_spreadsheet_still_reads(tmp_path):
    text = (
        "\ufeff# Notes\r\nhard\tpos\tsimpler\tcontext\r\n\r\n"
        "Acute\tadj\tsevere, ~serious\tangle, +pain, +:degree\r\nacute\tadj\tsharp\r\n"
        "abate\tverb\tease\r\n"
    )
    assert read_entries(written(tmp_path, text)) == [
        Entry(
            "acute",
            "adj",
            (
                Sense((("severe", True), ("serious", False)), {"pain", ":degree"}, {"angle"}),
                Sense((("sharp", True),), set(), set()),
            ),
        ),
        Entry("abate", "verb", (Sense((("ease", True),), set(), set()),)),
    ]


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("abhor verb hate", "3 or 4 columns"),
        ("abhor\tvreb\thate", "“vreb” is not one of"),
        ("abhor\tverb\thate,,dislike", "expected a word"),
        ("\tverb\thate", "expected a word"),
        ("abate\tverb\tdrop", "already listed"),
        ("abhor\tverb\thate\t+:objekt", "not one of the frames"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, problem):
    with pytest.raises(InputError, match=f"lexicon.tsv, line 3: .*{problem}"):
        read_entries(written(tmp_path, f"# Notes\nabate\tverb\tease\n{row}\n"))


def test_another_encoding_is_reported(tmp_path):
    path = tmp_path / "lexicon.tsv"
    path.write_text("abate\tverb\tease", encoding="utf-16")
    with pytest.raises(InputError, match="Cannot read the lexicon"):
        read_entries(path)


def test_forms_are_listed_longest_first(tmp_path):
    lexicon = load_lexicon(written(tmp_path, "dwell\tverb\tlive\ndwell on\tverb\tthink about\n"))
    assert [form.text for form in lexicon["dwelling"]] == ["dwelling on", "dwelling"]
