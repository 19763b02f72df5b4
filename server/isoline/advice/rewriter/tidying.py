"""Takes away what a model puts around its rewrite, so that a sound one is not lost for that."""

import re

from rapidfuzz.fuzz import ratio

from isoline.advice.rewriter.faults import ending_of, hangs_on_the_last
from isoline.advice.rewriter.reach import with_examples_as_such
from isoline.advice.rewriter.straying import tells_a_sex
from isoline.base.packs import SHIPPED
from isoline.languages.en.meaning.passage import CONTRACTED
from isoline.languages.en.rating.dictionary import open_dictionary
from isoline.languages.en.terms import GRAMMAR_WORDS, key_of
from isoline.prose.splitter import split_sentences

_NOTE = re.compile(r"(?<=[.?!]) \(?Note:.*")
_DEFINED_YOU, _PLAIN_YOU = re.compile(r"[a-z,] Your?\b"), re.compile(r"\byour?\b")
_GUESSED_SEX = re.compile(r"\b(?:He|She) (has|is|was|does|will|must|may|can|should|had)\b")
_PLURAL = {"has": "have", "is": "are", "was": "were", "does": "do"}
_GRAMMAR_STEMS = frozenset(key_of(" ".join(GRAMMAR_WORDS)))
_WORD = re.compile(r"\b[a-z]+(?:-[a-z]+)*\b")
_CONTRACTION = re.compile(r"\b([A-Za-z]+?)(n['’]t|['’](?:re|ve|ll|m))\b")
_ECHOED_WORDS = 3
_ALIKE = 80
"""In per cent of characters."""


def tidied(answer: str, asked: str, before: str = "") -> str:
    """On one line, and ending as the sentence does: it may lead into a list, or be an item."""
    answer = _recontracted(_respelt(" ".join(answer.split()), asked), asked)
    if "Note:" not in asked:
        answer = _NOTE.sub("", answer)
    # A contract's "You" is a defined term.
    if _DEFINED_YOU.search(asked) and not _PLAIN_YOU.search(asked):
        answer = _PLAIN_YOU.sub(lambda you: you[0].title(), answer)
    if not tells_a_sex(asked):
        answer = _GUESSED_SEX.sub(lambda match: f"They {_PLURAL.get(match[1], match[1])}", answer)
    sentences = [answer[start:end] for start, end in split_sentences(answer)]
    # The sentence before was shown only as context.
    if len(sentences) > 1 and ratio(sentences[0], before) >= max(
        _ALIKE, ratio(sentences[0], asked)
    ):
        del sentences[0]
    while len(sentences) > 1 and _only_sums_up(sentences, asked):
        sentences.pop()
    answer = " ".join(with_examples_as_such(s, asked) for s in _rejoined(sentences, asked))
    if answer.endswith(".") and ending_of(asked) not in (".", "?"):
        return answer[:-1] + ending_of(asked)
    return answer


def _rejoined(sentences: list[str], asked: str) -> list[str]:
    """A tail such as "As long as it is free." goes back to the words that it followed."""
    joined = sentences[:1]
    for sentence in sentences[1:]:
        tail = sentence[0].lower() + sentence[1:]
        last, first = map(re.escape, (joined[-1].split()[-1][:-1], tail.split()[0]))
        joint = re.search(rf"\b{last}(,? ){first} ", asked)
        if joint and hangs_on_the_last(sentence):
            joined[-1] = joined[-1][:-1] + joint[1] + tail
        else:
            joined.append(sentence)
    return joined


def _respelt(answer: str, asked: str) -> str:
    """With the writer's own spellings, such as "behavior" and "e-mail"."""
    american = open_dictionary(SHIPPED).american

    def key(word: str) -> str:
        return american.get(word, word).replace("-", "")

    own, used = set(_WORD.findall(asked)), set(_WORD.findall(answer))
    lost = {key(word): word for word in sorted(own - used)}
    return _WORD.sub(lambda m: m[0] if m[0] in own else lost.get(key(m[0]), m[0]), answer)


def _recontracted(answer: str, asked: str) -> str:
    """ "Will not" may score lower than "won't", but it is no easier, and not the writer's tone."""
    for short in _CONTRACTION.finditer(asked):
        first, ending = (CONTRACTED.get(half.replace("’", "'"), half) for half in short.groups())
        # At the end of a clause, as in "who you are", the short form is wrong.
        in_full = re.compile(rf"\b{first} ?{ending}(?= \w)")
        if short[0] not in answer and not in_full.search(asked):
            answer = in_full.sub(short[0], answer, count=1)
    return answer


def _only_sums_up(sentences: list[str], asked: str) -> bool:
    """Whether the last one repeats words of the original, and brings none that was still due."""
    echoed = set(key_of(sentences[-1])) & set(key_of(asked)) - _GRAMMAR_STEMS
    if sentences[-1] in sentences[:-1]:
        return True
    return len(echoed) >= _ECHOED_WORDS and echoed <= set(key_of(" ".join(sentences[:-1])))
