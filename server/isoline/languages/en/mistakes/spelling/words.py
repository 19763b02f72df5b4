"""The words of a sentence, and the words that each could be a slip for."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from isoline.base.wording import word_set
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.vocabulary import Vocabulary

# It stands alone, and so is no part of an address, a file name or an identifier.
_WORD = re.compile(
    r"(?<![\w@#/\\'-])[A-Za-z]+(?:'[a-z]+)?(?![\w@/\\]|'\w|'(?= )|-\w|://|\.(?:com|org|net|edu)\b)"
)
# The dictionary lists nearly every pair of letters.
SHORT_WORDS = word_set(
    "a i am an as at be by do go he if in is it me my no of on or so to up us we"
)

_TITLE = re.compile(r"""["«] ?[A-Z][\w'-]*(?: [\w'-]+){1,5} ?["»]""")
_UNHEARD = re.compile(r"(?<=.)[aeiouyh]|(.)(?=\1)")
_SAME_SOUND = str.maketrans("ckqzm", "ssssn")


def words_in(text: str) -> Iterator[re.Match[str]]:
    """Less those of a title in quotation marks, which may be in any language."""
    return _WORD.finditer(_TITLE.sub(lambda title: "_" * len(title[0]), text))


def sound_of(word: str) -> str:
    """Its consonants, as a learner might hear them."""
    return _UNHEARD.sub("", word.replace("ph", "f").translate(_SAME_SOUND))


def near_words(
    spelling: str, farthest: int, rarest: float, vocabulary: Vocabulary, use: Use = Use.WORD
) -> dict[str, int]:
    """Each with its distance in letters. Only a slip of one letter may change the first."""
    groups = _by_first_letter(vocabulary, rarest)
    lengths = range(len(spelling) - 2, len(spelling) + 3)
    searches = [(groups.get((spelling[0], length), []), farthest) for length in lengths]
    rest = (spelling, spelling[1:], spelling[1:2] + spelling[0] + spelling[2:])
    opened = {letter + end for letter in "abcdefghijklmnopqrstuvwyz" for end in rest[:2]}
    searches.append(([w for w in sorted({*opened, *rest}) if vocabulary.zipf(w) >= rarest], 1))
    return {
        word: distance
        for words, cutoff in searches
        for word, distance, _ in process.extract(
            spelling, words, scorer=OSA.distance, limit=None, score_cutoff=cutoff
        )
        if distance and (len(word) > 2 or word in SHORT_WORDS)
        if use & vocabulary.dictionary.listed_uses(word)
    }


@cache
def _by_first_letter(vocabulary: Vocabulary, rarest: float) -> dict[tuple[str, int], list[str]]:
    groups = defaultdict(list)
    for word in filter(str.isalpha, vocabulary.words_as_common_as(rarest)):
        groups[word[0], len(word)].append(word)
    return dict(groups)
