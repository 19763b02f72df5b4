"""Builds the parts of a draft from spans of tokens."""

from collections.abc import Sequence

from isoline.languages.en.structure.sentence import Sentence
from isoline.scoring.draft import Draft, Keep, Kind, Part, Swap

SPLIT_TITLE = "Split in two"


def split(
    sentence: Sentence,
    left: range,
    opening: Sequence[Part],
    right_start: int,
    kind: Kind = "split",
    title: str = SPLIT_TITLE,
) -> Draft:
    """`left` as one sentence; then `opening` and everything from `right_start` as another."""
    right = range(right_start, len(sentence.tokens))
    first = [sentence.keep(left)] if left.start == 0 else capitalised(sentence, left)
    second = [*opening, " ", sentence.keep(right)] if opening else capitalised(sentence, right)
    joint = sentence.keep(range(left.stop, max(right_start, left.stop + 1)))
    return Draft(kind, title, (*first, *full_stop(sentence, left), " ", *second), joint)


def full_stop(sentence: Sentence, span: range) -> list[Part]:
    """Ends `span`. The stop takes the place of a comma, which may be inside emphasis."""
    if sentence.word(span[-1]).endswith("."):
        return []
    if sentence.word(span.stop) in (",", ";", ":"):
        return [Swap(*sentence.keep(range(span.stop, span.stop + 1)), ".")]
    return ["."]


def capitalised(sentence: Sentence, span: range) -> list[Part]:
    first = sentence.tokens[span.start].text
    # Names such as "iPhone", "p53" and "ε" keep their spelling at the start of a sentence.
    if not (first.islower() and first[0].isascii() and first.replace("-", "").isalpha()):
        return [sentence.keep(span)]
    return _with_initial(sentence, span, first[0].upper())


def uncapitalised(sentence: Sentence, span: range) -> list[Part]:
    return _with_initial(sentence, span, sentence.words[span.start][0])


def demoted(sentence: Sentence, span: range) -> list[Part] | None:
    """The sentence's opening words, for a later place. None if their capital may be their own."""
    word, tag = sentence.tokens[span.start].text, sentence.tag(span.start)
    is_defined = word in (token.text for token in sentence.tokens[span.start + 1 :])
    if word == "I" or is_defined or (not word[1:].islower() and word != "A") or tag == "NNP":
        return [sentence.keep(span)]
    if tag in ("DT", "PRP", "PRP$", "VB", "UH", "EX", "NNS"):
        return uncapitalised(sentence, span)
    return None


def swap(sentence: Sentence, index: int, text: str) -> Swap:
    return Swap(sentence.tokens[index].start, sentence.tokens[index].end, text)


def _with_initial(sentence: Sentence, span: range, initial: str) -> list[Part]:
    start, end = sentence.keep(span)
    return [Swap(start, start + 1, initial), *([Keep(start + 1, end)] if start + 1 < end else [])]
