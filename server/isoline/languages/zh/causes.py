"""Why a Chinese sentence is hard. Each cause's effect is measured by scoring without it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from isoline.base.wording import listing
from isoline.languages.zh.features.tables import ChineseTables
from isoline.languages.zh.features.words import LEXICAL_TAGS, is_vocabulary
from isoline.languages.zh.reading import Reading, Word, with_easy_words
from isoline.parsing.record import Parse
from isoline.scoring.rating import GradedWord, Rating
from isoline.scoring.reason import MAX_REASONS, Reason, Span

if TYPE_CHECKING:
    from isoline.languages.zh.rater import ChineseRater

_PAIRINGS = {
    "dobj": "verb and object",
    "nsubj": "subject and predicate",
    "amod": "adjective and noun",
    "compound:nn": "compound",
    "advmod": "adverb and predicate",
    "advmod:rcomp": "verb and result",
}
_MAX_WORDS, _MAX_PAIRINGS = 5, 3
_LONG_SENTENCE = 20
_PAUSES = frozenset("，；,;")


class _Cause(NamedTuple):
    kind: str
    message: str
    spans: list[Span]
    without: list[Reading]


def explain(
    rater: "ChineseRater", text: str, rating: Rating, hard_words: Sequence[GradedWord]
) -> list[Reason]:
    if (score := rating.score) is None:
        return []
    parse = Parse.unpack(text, rating.packed_parse)
    reading = rater.reading_of(parse, rating)
    reasons = []
    for cause in (
        *_hard_words(parse, reading, hard_words),
        *_unusual_pairings(parse, reading, rater.tables),
        *_length(parse, reading),
    ):
        scores = np.array([rater.model.score(part) for part in cause.without])
        n_words = np.array([len(part) for part in cause.without], float)
        effect = round(score - (rater.profile.calibration.document(scores, n_words) or 0), 2)
        reasons.append(Reason(cause.kind, cause.message, max(effect, 0), cause.spans))
    return sorted(reasons, key=lambda reason: -reason.effect)[:MAX_REASONS]


def _hard_words(parse: Parse, reading: Reading, words: Sequence[GradedWord]) -> Iterator[_Cause]:
    if words:
        named = list(dict.fromkeys(f"“{parse.text[w.start : w.end]}” ({w.grade})" for w in words))
        n_more = len(named) - _MAX_WORDS + 1
        shown = named if len(named) <= _MAX_WORDS else [*named[:-n_more], f"{n_more} more"]
        starts = {word.start for word in words}
        places = {place for place, token in enumerate(parse.tokens) if token.start in starts}
        message = f"Hard word{'s' * (len(named) > 1)}: {listing(shown)}."
        spans = sorted((word.start, word.end) for word in words)
        yield _Cause("hard-words", message, spans, [with_easy_words(reading, places)])


def _unusual_pairings(parse: Parse, reading: Reading, tables: ChineseTables) -> Iterator[_Cause]:
    """Those that chance would make most often come first, since their absence says the most."""
    found: list[tuple[float, Word, str]] = []
    for word in reading:
        token = parse.tokens[word.place]
        pair = parse.tokens[token.head], token
        if word.relation in _PAIRINGS and all(
            is_vocabulary(one) and one.tag in LEXICAL_TAGS for one in pair
        ):
            usage = tables.construction(pair[0].lemma, word.relation, word.lemma)
            if not usage.frequency or usage.mutual_information < 0:
                verdict = "weakly associated" if usage.frequency else "rare"
                found.append((tables.expected_meetings(pair[0].lemma, word.lemma), word, verdict))
    named, spans = [], []
    for _, word, verdict in sorted(found, reverse=True)[:_MAX_PAIRINGS]:
        ends = sorted((word.place, parse.tokens[word.place].head))
        first, second = (parse.tokens[place] for place in ends)
        gap = "…" * (ends[1] - ends[0] > 1)
        named.append(f"“{first.text}{gap}{second.text}” ({_PAIRINGS[word.relation]}, {verdict})")
        spans.append((first.start, second.end))
    if named:
        places = {word.place for _, word, _ in found}
        usual = [w._replace(is_rare_pairing=False) if w.place in places else w for w in reading]
        message = f"Unusual in the reference text: {listing(named)}."
        yield _Cause("constructions", message, sorted(spans), [usual])


def _length(parse: Parse, reading: Reading) -> Iterator[_Cause]:
    if len(reading) >= _LONG_SENTENCE:
        middle = len(reading) // 2
        pauses = [
            n for n, w in enumerate(reading) if n and parse.tokens[w.place - 1].text in _PAUSES
        ]
        cut = min(pauses, key=lambda n: abs(n - middle), default=middle)
        message = f"It is {len(reading)} words long. Split it, or cut what is not needed."
        yield _Cause("length", message, [(0, len(parse.text))], [reading[:cut], reading[cut:]])
