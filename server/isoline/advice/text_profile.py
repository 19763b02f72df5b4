"""What a teacher asks before choosing a text: its words, its grammar and how long it takes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from isoline.advice.examples import example_of
from isoline.advice.unknown_words import count_words, known_share, name_of_readers
from isoline.base.levels import HskLevel, Level, level_of
from isoline.base.wording import plural, should_know
from isoline.engine.analysis import Analysis, Chunk, Sentence
from isoline.engine.expressions import Expression
from isoline.engine.findings import Review
from isoline.languages.registry import language_for
from isoline.parsing.record import Parse
from isoline.prose.buffer import Buffer
from isoline.scoring.phrase import Phrase

# Assumed, not measured: reading in a second language, silently and with no dictionary.
_WORDS_A_MINUTE = dict(zip(Level, (60, 90, 120, 150, 190, 230), strict=True))
_EXAMPLES = 8
_REACH = 3


class Band(NamedTuple):
    name: str
    """A level on the language's own scale, or "names and numbers"."""
    level: Level | None
    n_words: int
    share: float
    examples: list[str]
    """The most used first."""


class Found(NamedTuple):
    """A construction or a phrase, with its first use."""

    name: str
    level: Level
    meaning: str | None
    uses: int
    example: str
    span: tuple[int, int]


class TextProfile(NamedTuple):
    level: Level | None
    hsk: HskLevel | None
    score: float | None
    target: Level
    hsk_target: HskLevel | None
    readers: str
    n_words: int
    known_share: float | None
    minutes: float
    bands: list[Band]
    """The easiest first."""
    grammar: list[Found]
    phrases: list[Found]
    """As with grammar, the hardest first."""

    @property
    def whole_minutes(self) -> int:
        return max(round(self.minutes), 1)

    @property
    def verdict(self) -> str:
        if self.known_share is None:
            return "No sentence to grade."
        time = plural(self.whole_minutes, "minute")
        known = should_know(self.readers, self.known_share)
        return f"{known}. Reading {plural(self.n_words, 'word')} takes about {time}."


class _Word(NamedTuple):
    level: Level
    band: str
    lemma: str
    is_whole: bool


def profile_of(review: Review) -> TextProfile:
    analysis, n_words = review.analysis, count_words(review)
    sentences = [analysis[number] for number in analysis.rated.tolist()]
    lengths: Counter[str] = Counter()
    for sentence in sentences:
        lengths[sentence.rating.language] += sentence.rating.n_words
    effort = sum(n / language_for(code).open_lexicon().pace for code, n in lengths.items())
    return TextProfile(
        analysis.level,
        analysis.hsk,
        analysis.score,
        review.target,
        review.hsk_target,
        name_of_readers(review),
        n_words,
        known_share(review),
        round(effort / _WORDS_A_MINUTE[review.target], 1),
        _bands(analysis, n_words) if n_words else [],
        _gather(sentences, "constructions"),
        _gather(sentences, "phrases"),
    )


def describe_profile(profile: TextProfile, buffer: Buffer) -> dict[str, Any]:
    """As JSON, the same for editors and for `lsp profile`."""

    def describe(found: Found) -> dict[str, Any]:
        fields = found._asdict()
        return {"range": buffer.range(*fields.pop("span")), **fields}

    return profile._asdict() | {
        "bands": [band._asdict() for band in profile.bands],
        "grammar": list(map(describe, profile.grammar)),
        "phrases": list(map(describe, profile.phrases)),
    }


def count_lemmas(analysis: Analysis) -> Counter[str]:
    return Counter(word.lemma for word in _words(analysis))


def _words(analysis: Analysis) -> Iterable[_Word]:
    return chain.from_iterable(analysis.per_chunk("words at every level", _words_in))


def _words_in(chunk: Chunk) -> list[_Word]:
    """Ratings leave out what the audience knows, so the words are read again."""
    words = []
    for prose, rating in zip(chunk.extraction.sentences, chunk.ratings, strict=True):
        if rating.score is not None:
            parse = Parse.unpack(prose.text, rating.packed_parse)
            lexicon = language_for(rating.language).open_lexicon()
            for word in lexicon.words(parse):
                level = level_of(word.difficulty)
                band = word.grade.removeprefix("about ") or level
                words.append(_Word(level, band, word.lemma, lexicon.is_word(word.lemma)))
    return words


def _bands(analysis: Analysis, n_words: int) -> list[Band]:
    lemmas: defaultdict[tuple[Level, str], Counter[_Word]] = defaultdict(Counter)
    for word, uses in Counter(_words(analysis)).items():
        lemmas[word.level, word.band][word] = uses
    bands = []
    for (level, name), counts in sorted(lemmas.items()):
        examples = [word.lemma for word, _ in counts.most_common() if word.is_whole][:_EXAMPLES]
        bands.append(Band(name, level, counts.total(), counts.total() / n_words, examples))
    if n_others := n_words - sum(band.n_words for band in bands):
        bands.insert(0, Band("names and numbers", None, n_others, n_others / n_words, []))
    return bands


def _gather(sentences: Iterable[Sentence], kind: str) -> list[Found]:
    uses: defaultdict[tuple[str, Level, str | None], list[tuple[Sentence, Expression]]]
    uses = defaultdict(list)
    for sentence in sentences:
        for one in attrgetter(kind)(sentence.rating):
            meaning = one.meaning if isinstance(one, Phrase) else None
            uses[one.name, one.level, meaning].append((sentence, one))
    found = []
    for key, places in uses.items():
        sentence, first = places[0]
        example = str(example_of(sentence, first.start, first.end).within(_REACH))
        span = sentence.source_span(first.start, first.end)
        found.append(Found(*key, len(places), example, span))
    return sorted(found, key=lambda one: (-one.level.number, -one.uses))
