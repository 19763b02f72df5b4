"""A text as the writer models read it: the engine's parses, and what is counted in them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice, pairwise

from isoline.base.language_codes import ENGLISH
from isoline.base.settings import Audience
from isoline.engine.analysis import Analysis
from isoline.engine.document import Document
from isoline.features.counts import Counts
from isoline.languages.catalog import count
from isoline.languages.raters import Raters
from isoline.languages.registry import language_for
from isoline.parsing.choice import ParserChoice
from isoline.parsing.record import Parse
from isoline.prose.formats import Format

_TEXTS_AT_ONCE = 32


@dataclass(frozen=True)
class Essay:
    sentences: tuple[tuple[str, bytes], ...]
    """Each one's prose and packed parse."""
    n_unread: int = 0
    """Sentences that have no parse, such as those in another language."""
    parser: ParserChoice = language_for(ENGLISH).choose_parser()  # noqa: RUF009 - it is immutable.
    analysis: Analysis | None = field(default=None, compare=False, repr=False)
    """Says where each sentence is, so that errors can be marked."""

    @classmethod
    def of(cls, analysis: Analysis) -> "Essay":
        """The sentences in the text's main language."""
        parser = analysis.profiles[0].parser
        own = (s for s in analysis if s.rating.language == parser.language)
        parsed = tuple((s.text, s.rating.packed_parse) for s in own if s.rating.packed_parse)
        return cls(parsed, len(analysis) - len(parsed), parser, analysis)

    @property
    def language(self) -> str:
        return self.parser.language

    def parses(self) -> list[Parse]:
        return [_unpack(*sentence) for sentence in self.sentences]

    def parts(self, n_parts: int) -> list["Essay"]:
        """With about as many sentences in each, and at least one."""
        n_sentences = len(self.sentences)
        if (n_parts := min(n_parts, n_sentences)) <= 1:
            return [self]
        cuts = [n_sentences * part // n_parts for part in range(n_parts + 1)]
        return [replace(self, sentences=self.sentences[a:b]) for a, b in pairwise(cuts)]

    def counts(self, names: tuple[str, ...]) -> list[Counts]:
        return [_count(*sentence, names) for sentence in self.sentences]

    @cached_property
    def n_words(self) -> int:
        """As a word processor counts them; outside English, which may lack spaces, as parsed."""
        if self.language != ENGLISH:
            return sum(token.is_word for parse in self.parses() for token in parse.tokens)
        words = (word for text, _ in self.sentences for word in text.split())
        return sum(any(map(str.isalnum, word)) for word in words)


def read_essays(
    raters: Raters,
    texts: Iterable[tuple[str, Format]],
    language: str | None = None,
    parser: str | None = None,
) -> Iterator[Essay]:
    audience = Audience(language=language, parser=parser)
    return read_configured(raters, ((text, format, audience) for text, format in texts))


def read_configured(
    raters: Raters, texts: Iterable[tuple[str, Format, Audience]]
) -> Iterator[Essay]:
    """Several texts are parsed together, which is much faster than one at a time."""
    remaining = iter(texts)
    while some := list(islice(remaining, _TEXTS_AT_ONCE)):
        documents = [(Document(raters, f, how), text) for text, f, how in some]
        ratings = raters.of(ENGLISH).rate(
            s for document, text in documents for s in document.prepare(text)
        )
        for document, text in documents:
            yield Essay.of(document.analyse(text, rated=ratings))


# In the editor, a keystroke then costs one sentence's counts and not the whole essay's.
@lru_cache(maxsize=2_000)
def _unpack(text: str, packed_parse: bytes) -> Parse:
    return Parse.unpack(text, packed_parse).in_standard_form()


@lru_cache(maxsize=2_000)
def _count(text: str, packed_parse: bytes, names: tuple[str, ...]) -> Counts:
    return count(_unpack(text, packed_parse), names)
