"""Gathers what the scorer, the rules and the document know about a sentence, for the model."""

import re
from collections.abc import Iterator, Sequence

from isoline.advice.judging import Judge
from isoline.advice.rewriter.keeping import kept_words
from isoline.advice.rewriter.masking import Mask, defused
from isoline.advice.rewriter.whole.prompt import ADVICE, Brief
from isoline.base.levels import Level
from isoline.base.wording import plural
from isoline.scoring.rating import GradedWord, Rating

_WORDS_PER_SENTENCE = {Level.A1: 9, Level.A2: 11, Level.B1: 14}
"""With fewer, the model pads. Told only to split, it drops what two sentences cannot hold."""
_MAX_HARD_WORDS = 8
_MAX_NEIGHBOUR_WORDS = 50
_POINTS_BACK = re.compile(
    r"(?:\S+ ){0,2}(?:it|its|they|their|he|she|his|her|this|these|those|such)\b", re.IGNORECASE
)


def brief_for(judge: Judge, mask: Mask, text: str, rating: Rating) -> Brief:
    """`text` is the masked sentence, or one that the model made from it."""
    keep = [words for words in (*mask.fixed, *kept_words(judge)) if words in text]
    keep = [words for words in keep if not any(words in k and words != k for k in keep)]
    kept = {word.lower() for phrase in keep for word in re.findall(r"\w+", phrase)}
    hard = [w for w in _hard_words(judge, rating) if text[w.start : w.end].lower() not in kept]
    reasons = judge.rater.reasons(text, rating, hard, judge.review.target)
    length = _WORDS_PER_SENTENCE.get(judge.review.target, 18)
    n_sentences = max(round(rating.n_words / length), 1 + (rating.n_words > length))
    return Brief(
        text,
        list(dict.fromkeys(_with_substitutes(judge, text, rating, sorted(hard[:_MAX_HARD_WORDS])))),
        [
            f"Write {plural(n_sentences, 'sentence')}.",
            *dict.fromkeys(ADVICE[reason.kind] for reason in reasons if reason.kind in ADVICE),
        ],
        list(dict.fromkeys(keep)),
        before=_sentence_before(judge) if text == mask.text else "",
    )


def _hard_words(judge: Judge, rating: Rating) -> list[GradedWord]:
    return judge.review.hard_words(judge.sentence._replace(rating=rating))


def _with_substitutes(
    judge: Judge, text: str, rating: Rating, words: Sequence[GradedWord]
) -> Iterator[str]:
    drafts = judge.rater.drafts(text, rating)
    sure = {d.focus: d.replacement for d in reversed(drafts) if d.replacement and d.is_sure}
    for word in words:
        substitute = sure.get((word.start, word.end))
        yield (text[word.start : word.end] + f" ({substitute})" * bool(substitute)).lower()


def _sentence_before(judge: Judge) -> str:
    """Only if this one points back to it, since a model mixes in whatever it is shown.

    Shown the sentence after, it rewrites that too.
    """
    own = judge.sentence
    if not (own.number and _POINTS_BACK.match(own.text)):
        return ""
    other = judge.review.analysis[own.number - 1]
    is_near = (other.chunk_start, other.prose.block) == (own.chunk_start, own.prose.block)
    is_short = other.rating.score is not None and other.rating.n_words <= _MAX_NEIGHBOUR_WORDS
    return defused(other.text) if is_near and is_short else ""
