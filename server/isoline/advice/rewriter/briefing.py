"""Gathers what the scorer and the document know about a sentence, for the model."""

import re

from isoline.advice.judging import Judge
from isoline.advice.rewriter.keeping import kept_words
from isoline.advice.rewriter.masking import Mask, defused
from isoline.advice.rewriter.prompt import Brief
from isoline.languages.en.meaning.paraphrases import paraphrases
from isoline.languages.en.terms import key_of
from isoline.scoring.rating import Rating

_MAX_HARD_WORDS = 6
_MAX_NEIGHBOUR_WORDS = 50
_POINTS_BACK = re.compile(
    r"(?:\S+ ){0,2}(?:it|its|they|their|he|she|his|her|this|these|those|such)\b", re.IGNORECASE
)


def brief_for(judge: Judge, mask: Mask, text: str, rating: Rating) -> Brief:
    """`text` is the whole masked sentence, or one that the model made from it."""
    keep = [words for words in (*mask.fixed, *kept_words(judge)) if words in text]
    keep = [words for words in keep if not any(words in k and words != k for k in keep)]
    kept = {word.lower() for phrase in keep for word in re.findall(r"\w+", phrase)}
    hard = judge.review.hard_words(judge.sentence._replace(rating=rating))
    # Told to replace a word that has no plain wording, a model drops it or blurs it.
    hard = [w for w in hard if key_of(w.lemma) in paraphrases()]
    spans = sorted(
        [w[:2] for w in hard if text[w.start : w.end].lower() not in kept][:_MAX_HARD_WORDS]
    )
    return Brief(
        text,
        list(dict.fromkeys(text[start:end].lower() for start, end in spans)),
        list(dict.fromkeys(keep)),
    )


def sentence_before(judge: Judge) -> str:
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
