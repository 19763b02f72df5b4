"""A sentence as the models read it: words graded; names, numbers and identifiers made neutral."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from typing import Literal, NamedTuple

from isoline.base.wording import word_set
from isoline.languages.en.rating.names import LINKS, find_names
from isoline.languages.en.rating.senses import sense_of
from isoline.languages.en.rating.spelling import is_formed_like_a_word, word_meant
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.parsing.record import Parse, Token
from isoline.prose.model import PLACEHOLDER
from isoline.scoring.rating import GradedWord

Kind = Literal["word", "name", "number", "punctuation"]


class Unit(NamedTuple):
    """A token, or the run of tokens that makes one name."""

    kind: Kind
    shown: str
    """What the encoder is shown in its place."""
    start: int
    end: int
    lemma: str = ""
    difficulty: float = 0.0
    zipf: float = 0.0
    sense: str = ""
    """What the word means here, if its level depends on that."""
    meant: str = ""
    """The right spelling, if the word is misspelt."""

    @property
    def graded(self) -> GradedWord:
        place = self.start, self.end
        return GradedWord(*place, self.lemma, self.difficulty, sense=self.sense, meant=self.meant)


Reading = Sequence[Unit]

_STAND_INS = {"name": "john", "number": "12"}
_PREFIXES = word_set(
    "anti bi co counter de e extra hyper infra inter intra micro mid mis multi neo non post pre "
    "pro pseudo re semi sub super trans tri ultra un"
)
_LONGEST_COMMAND = 4
_BEFORE_A_WORD = word_set("a an the my your his her its our their i you he she we they")
_NUMBER = re.compile(r"[-+~#]?\.?\d")
_MEASURES = word_set(
    "k m bn mm cm km sq ft mph kph mg g kg lb lbs oz ml kw kwh mw hz mhz ghz kb mb gb ms"
)
_IDENTIFIER = re.compile(r"[_/\\@=<>{}|(\[]|\d|[a-z]'?[A-Z]|\w\w\.\w\w|^[b-hj-tv-zB-HJ-Z]$")
_ROMAN_NUMERAL = re.compile(r"(?=[IVX]{2})X*(?:IX|IV|V?I*)|(?=[ivx]{2})x*(?:ix|iv|v?i*)")
# The tokeniser cuts "can't" into "ca" and "n't"; neither half is a word to learn.
_CONTRACTED = {
    "n't": "not", "nt": "not", "'s": "is", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will",
    "'d": "would", "ca": "can", "wo": "will", "sha": "shall", "ai": "is", "gon": "go", "na": "to",
    "e.g.": "example", "i.e.": "example", "etc.": "etc", "a.m.": "morning", "p.m.": "evening",
    "ve": "have",
}  # fmt: skip
_EASY_WORDS = {
    "NNS": "things", "VB": "use", "VBP": "use", "VBZ": "uses", "VBD": "used", "VBN": "used",
    "VBG": "using", "JJ": "new", "JJR": "newer", "JJS": "newest", "RB": "also", "IN": "with",
}  # fmt: skip


def read(parse: Parse, vocabulary: Vocabulary) -> list[Unit]:
    units: list[Unit] = []
    tokens = list(_with_prefixes_joined(parse.tokens, vocabulary))
    names = find_names(tokens, vocabulary)
    for index, token in enumerate(tokens):
        meant = _meant(token, index == 0, parse.text, vocabulary)
        is_name = index in names or _is_product(token, tokens[index - 1 : index], vocabulary)
        kind = "word" if meant else _kind(token, is_name)
        if token.form.lower() in _MEASURES and units and units[-1].kind == "number":
            units[-1] = units[-1]._replace(end=token.end)
        elif meant:
            entry = vocabulary.look_up_any_form(meant)
            shown = spelling_of(meant, vocabulary)
            units.append(Unit(kind, shown, token.start, token.end, *entry, meant=meant))
        elif kind == "word":
            units.append(_in_its_sense(_graded(token, vocabulary), parse, vocabulary))
        elif kind == "punctuation":
            units.append(Unit(kind, token.form, token.start, token.end))
        else:
            start = _absorb_run(units, kind, token.start)
            units.append(Unit(kind, _STAND_INS[kind], start, token.end))
    return units


def spelling_of(word: str, vocabulary: Vocabulary) -> str:
    """What the models are shown for a word in lower case: "color", "coordinate"."""
    prefix, hyphen, rest = word.partition("-")
    if hyphen and prefix in _PREFIXES:
        word = prefix + rest if vocabulary.dictionary.is_word(prefix + rest) else rest
    return vocabulary.dictionary.american.get(word, word)


def count_words(reading: Reading) -> int:
    """A name of several words counts once, and a contraction twice."""
    return sum(unit.kind != "punctuation" for unit in reading)


def with_easy_words(reading: Reading, parse: Parse, starts: Set[int]) -> list[Unit]:
    """The reading with an A1 word of the same grammatical form at each of these offsets."""
    tags = {token.start: token.tag for token in parse.tokens}
    return [
        unit._replace(shown=_EASY_WORDS.get(tags[unit.start], "thing"), difficulty=1.4, zipf=5.5)
        if unit.start in starts
        else unit
        for unit in reading
    ]


def with_hard_words(reading: Reading, starts: Set[int]) -> list[Unit]:
    """The reading with the word at each of these offsets graded as a rare one."""
    return [
        unit._replace(difficulty=max(unit.difficulty, 5.5), zipf=min(unit.zipf, 2.5))
        if unit.start in starts
        else unit
        for unit in reading
    ]


def _with_prefixes_joined(tokens: Sequence[Token], vocabulary: Vocabulary) -> Iterator[Token]:
    """The tokeniser cuts "co-ordinator" in three, and neither half is a word to learn."""
    tokens = [token for token in tokens if token.form]
    index = 0
    while index < len(tokens):
        token, *rest = parts = tokens[index : index + 3]
        index += 1
        is_prefixed = len(rest) == 2 and rest[0].form == "-" and token.form.lower() in _PREFIXES
        if is_prefixed and token.end + 1 == rest[1].start and rest[1].form.isalpha():
            prefix, root = token.form, rest[1]
            if not vocabulary.dictionary.is_word((prefix + root.form).lower()):
                prefix = ""
            text, lemma = "".join(part.text for part in parts), prefix.lower() + root.lemma
            form = prefix + root.form.lower() if prefix else root.form
            token = root._replace(text=text, start=token.start, lemma=lemma, respelt=form)
            index += 2
        yield token


def _graded(token: Token, vocabulary: Vocabulary) -> Unit:
    word = token.form.lower()
    if token.tag.startswith("NNP") and word not in _CONTRACTED:
        entry = vocabulary.look_up_any_form(word)
    else:
        entry = vocabulary.look_up(_CONTRACTED.get(word, word), token.lemma, token.pos, token.tag)
    return Unit("word", spelling_of(word, vocabulary), token.start, token.end, *entry)


def _in_its_sense(unit: Unit, parse: Parse, vocabulary: Vocabulary) -> Unit:
    if senses := vocabulary.senses.get(unit.lemma):
        index = bisect_left(parse.tokens, unit.start, key=lambda token: token.start)
        if sense := sense_of(parse, index, senses):
            return unit._replace(difficulty=sense.difficulty, sense=sense.meaning)
    return unit


def _meant(token: Token, is_first: bool, text: str, vocabulary: Vocabulary) -> str | None:
    """A capital marks a name, unless it opens the sentence. Half of "criss-cross" is no slip."""
    form = token.form
    if "-" in text[max(token.start - 1, 0) : token.end + 1]:
        return None
    if form.islower() or (is_first and form.istitle() and not token.tag.startswith("NNP")):
        return word_meant(form.lower(), vocabulary)
    return None


def _absorb_run(units: list[Unit], kind: Kind, start: int) -> int:
    """Remove the earlier parts of this name or number, and return where they began."""
    last = len(units) - 1
    while kind == "name" and last >= 0 and units[last].shown in LINKS:
        last -= 1
    if last >= 0 and units[last].kind == kind == "name":
        start = units[last].start
        del units[last:]
    return start


def _kind(token: Token, is_name: bool) -> Kind:
    form = token.form
    if not token.is_word:
        return "punctuation"
    if _NUMBER.match(form):
        return "number"
    if form == PLACEHOLDER or _IDENTIFIER.search(form) or _ROMAN_NUMERAL.fullmatch(form):
        return "name"
    if form.lower() in _CONTRACTED and not (form.isupper() and form.isalpha()):
        return "word"
    return "name" if is_name else "word"


def _is_product(token: Token, before: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """Programs such as "npm" and "pytest" have names in lower case."""
    form = token.form
    if not (form.isalpha() and form.islower()):
        return False
    is_word = vocabulary.dictionary.is_word(form)
    # Names take no article: "run pip" and "the pip cache", but "a pip".
    is_led = any(t.form.lower() in _BEFORE_A_WORD or t.pos == "ADJ" for t in before)
    is_used_as_a_word = is_led and token.relation not in ("compound", "amod")
    if form in vocabulary.programs:
        return not (is_word and is_used_as_a_word)
    if is_word or vocabulary.is_ordinary(form):
        return False
    if len(form) <= _LONGEST_COMMAND:
        return True
    return not is_formed_like_a_word(form, vocabulary)
