"""The words and phrases to teach before a text is read."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from isoline.advice.examples import Example, example_of
from isoline.advice.text_profile import count_lemmas
from isoline.advice.unknown_words import count_words, known_share, name_of_readers, unknown_words
from isoline.base.language_codes import ENGLISH
from isoline.base.levels import Level, level_of
from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.engine.usage import FULL_SENTENCE
from isoline.languages.registry import language_for
from isoline.parsing.record import Parse
from isoline.scoring.lexicon import Gloss, Lexicon, Use
from isoline.scoring.phrase import Phrase
from isoline.scoring.rating import GradedWord

_USES_COMPARED = 9


class Entry(NamedTuple):
    word: str
    language: str
    level: Level
    grade: str
    """Its level on the language's own scale, if there is one."""
    gloss: Gloss
    uses: int
    example: Example
    start: int
    """Where the example's word is in the document."""
    chance: float | None = None
    """That one particular reader knows it."""
    known_share: float | None = None
    """Of the text's words, once this entry and those before it are learnt."""
    phrase: str | None = None
    """The idiom or phrasal verb that the word is only a part of."""

    def described(self) -> dict[str, Any]:
        """As JSON."""
        names = "word", "language", "level", "grade", "uses", "chance", "known_share"
        fields = {name: getattr(self, name) for name in names}
        names_in_gloss = "part_of_speech", "definitions", "pronunciation"
        fields |= {name: getattr(self.gloss, name) for name in names_in_gloss}
        return fields | {"example": str(self.example)}


class Glossary(NamedTuple):
    readers: str
    known_share: float | None
    n_words_to_teach: int
    words: list[Entry]
    """The most used first, and among equals those that are the most common in the language."""
    phrases: list[Entry]
    """The most used first."""

    def in_text_order(self) -> list[Entry]:
        """A word in a phrase is left out: the phrase is listed, or else the readers know it."""
        words = (entry for entry in self.words if not entry.phrase)
        return sorted([*words, *self.phrases], key=lambda entry: entry.start)


class _Place(NamedTuple):
    sentence: Sentence
    word: GradedWord

    @property
    def use(self) -> Use:
        return Use(Parse.unpack(self.sentence.text, self.sentence.rating.packed_parse), self.word)

    @property
    def phrase(self) -> Phrase | None:
        """A phrase whose parts lie apart also spans words that are not its own."""
        written = self.sentence.text[self.word.start : self.word.end].lower()
        for phrase in self.sentence.rating.phrases:
            parts = phrase.name.lower().replace("-", " ").split()
            if phrase.start <= self.word.start < phrase.end and {written, self.word.lemma} & {
                *parts
            }:
                return phrase
        return None


def glossary_of(review: Review, top: int | None = None) -> Glossary:
    """With `top`, at most that many words, and as many phrases."""
    places: defaultdict[tuple[str, str], list[_Place]] = defaultdict(list)
    for sentence in review.analysis:
        for word in unknown_words(review, sentence.rating):
            places[sentence.rating.language, word.lemma].append(_Place(sentence, word))
    whole = (key for key in places if _lexicon(key[0]).is_word(key[1]))
    ranked = sorted(whole, key=lambda key: (-len(places[key]), -_lexicon(key[0]).frequency(key[1])))
    examples = [_clearest(places[key]) for key in ranked[:top]]
    glosses = _glosses(examples, count_lemmas(review.analysis))
    n_unknown, n_words, words = sum(map(len, places.values())), count_words(review), []
    for key, place, gloss in zip(ranked[:top], examples, glosses, strict=True):
        n_unknown -= len(places[key])
        entry = _word_entry(review, place, gloss, len(places[key]))
        words.append(entry._replace(known_share=1 - n_unknown / n_words))
    phrases = _phrase_entries(review)[:top]
    return Glossary(name_of_readers(review), known_share(review), len(ranked), words, phrases)


def _lexicon(language: str) -> Lexicon:
    return language_for(language).open_lexicon()


def _clearest(places: Sequence[_Place]) -> _Place:
    """The first use in a full sentence, outside any idiom, and in its usual part of speech."""
    uses = [place.use for place in places[:_USES_COMPARED]]
    tags = [use.parse.tokens[use.place].pos for use in uses]
    counts = Counter(tags)

    def merit(index: int) -> tuple[bool, bool, int]:
        place = places[index]
        return not place.phrase, place.sentence.rating.n_words >= FULL_SENTENCE, counts[tags[index]]

    return places[max(range(len(uses)), key=merit)]


def _glosses(places: Sequence[_Place], topic: Mapping[str, int]) -> list[Gloss]:
    languages = [place.sentence.rating.language for place in places]
    found = {}
    for code in set(languages):
        uses = [place.use for place, own in zip(places, languages, strict=True) if own == code]
        found[code] = iter(_lexicon(code).glosses(uses, topic))
    return [next(found[code]) for code in languages]


def _word_entry(review: Review, place: _Place, gloss: Gloss, n_uses: int) -> Entry:
    (sentence, word), phrase = place, place.phrase
    example, language = example_of(sentence, word.start, word.end), sentence.rating.language
    chance = None
    if (reader := review.settings.knowledge) and language == ENGLISH:
        memory = reader.memory_of(word.lemma, example.focus.lower())
        chance = round(reader.chance(word.difficulty, memory), 3)
    if phrase:
        gloss = gloss._replace(definitions=(f"in “{phrase.name}”: {phrase.meaning}",))
    return Entry(
        gloss.headword or word.lemma,
        language,
        level_of(word.difficulty),
        word.grade,
        gloss,
        n_uses,
        example,
        sentence.source_span(word.start, word.end)[0],
        chance,
        phrase=phrase.name if phrase else None,
    )


def _phrase_entries(review: Review) -> list[Entry]:
    uses: defaultdict[tuple[str, str], list[tuple[Sentence, Phrase]]] = defaultdict(list)
    for sentence in review.analysis:
        for phrase in sentence.rating.phrases:
            if phrase.level > review.target:
                uses[phrase.name, phrase.meaning].append((sentence, phrase))
    entries = []
    for found in sorted(uses.values(), key=len, reverse=True):
        sentence, phrase = found[0]
        language, span = sentence.rating.language, (phrase.start, phrase.end)
        gloss = Gloss(_lexicon(language).kind_of(phrase.name), (phrase.meaning,))
        where = example_of(sentence, *span), sentence.source_span(*span)[0]
        entries.append(Entry(phrase.name, language, phrase.level, "", gloss, len(found), *where))
    return entries
