"""Which of a document's terms a rewrite of a whole sentence has to keep word for word."""

import re
from collections.abc import Iterable, Iterator

from isoline.advice.judging import Judge
from isoline.base.wording import word_set
from isoline.engine.terms import Use
from isoline.languages.en.meaning.paraphrases import paraphrases
from isoline.languages.en.terms import Key, fields, key_of, words_of
from isoline.parsing.record import Parse
from isoline.scoring.meaning import MeaningChange
from isoline.scoring.reason import Span

ACTION_NOUN = re.compile(r"\w{3,}(?:tion|sion|ment|ance)s?", re.IGNORECASE)
# Model-written. Where these are terms, a plain word would be the name of something else.
_EXACT = frozenset(
    map(key_of, word_set("arbitrary assign bind declare define evaluate inherit override static"))
)
_EXACT_IN_COMPUTING = frozenset(
    map(key_of, word_set("assert commit consume expand export flush import mount render resolve"))
)
# A noun in one of these names nothing, however often the text uses it.
_SET_PHRASE = re.compile(
    r"\b(?:in (?:response to|the event|connection with|accordance with|addition|the case of"
    r"|the course of|the interest of|relation to|respect of)|for (?:the purposes? of|instance)"
    r"|to the extent|with (?:respect|regard) to|on the basis of|(?:instances|examples) of)\b",
    re.IGNORECASE,
)


def kept_words(judge: Judge) -> list[str]:
    """The terms, and the words that the project never wants replaced."""
    text, free = judge.sentence.text, free_spans(judge)
    terms = [text[use.start : use.end] for use in judge.terms if use[:2] not in free]
    words = words_of(text)
    for key in sorted(filter(None, map(key_of, judge.review.settings.never_offer))):
        runs = (words[first : first + len(key)] for first in range(len(words)))
        terms += (text[r[0].start : r[-1].end] for r in runs if tuple(w.stem for w in r) == key)
    return list({key_of(term): term for term in reversed(terms)}.values())[::-1]


def reworded_terms(terms: Iterable[str], before: str, after: str) -> Iterator[MeaningChange]:
    """A term that comes twice may be kept once, and be given another first word the next time."""
    for term in terms:
        key = key_of(term)
        (was, was_apart), (now, now_apart) = (_uses(key, text) for text in (before, after))
        if 0 < now < was and now_apart > was_apart:
            yield MeaningChange("name", term, "", f"“{term}” must stay each time that it is used")


def _uses(term: Key, text: str) -> tuple[int, int]:
    """Of the whole term, and of its last word without the rest."""
    words = key_of(text)
    n_whole = sum(words[start : start + len(term)] == term for start in range(len(words)))
    return n_whole, sum(word in term[-1:] for word in words) - n_whole


def free_spans(judge: Judge) -> tuple[Span, ...]:
    """The terms that have a lay name, and everyday words of a field that name no thing.

    No rule may swap "disclose" or "acute", since one other word will not do. Several words may,
    and the guard and the entailment model then judge them.
    """
    parse = Parse.unpack(judge.sentence.text, judge.sentence.rating.packed_parse)
    things = {t.end for t in parse.tokens if t.pos in ("NOUN", "PROPN")}
    things -= {t.end for t in parse.tokens if ACTION_NOUN.fullmatch(t.text)}
    text = judge.sentence.text
    phrases = [match.span() for match in _SET_PHRASE.finditer(text)]
    no_names = {t.end for t in parse.tokens if t.tag in ("VB", "VBP") and t.pos == "VERB"}
    no_names |= {t.end for t in parse.tokens for start, end in phrases if start < t.end <= end}
    return tuple(
        (use.start, use.end)
        for use in judge.terms
        if (_is_everyday(judge, use) and use.end not in things)
        or (use.ground in ("heading", "repeated") and use.end in no_names)
        or (_has_a_lay_name(use) and not _is_repeated(judge, text[use.start : use.end]))
    )


def _has_a_lay_name(use: Use) -> bool:
    return use.ground == "fixed" and use.key in paraphrases() and paraphrases()[use.key].is_lay


def _is_repeated(judge: Judge, term: str) -> bool:
    """A reader would take two names for two things."""
    return all(map(judge.review.terms.is_repeated, term.split()))


def _is_everyday(judge: Judge, use: Use) -> bool:
    is_exact = use.key in _EXACT or any(use.key in field.always for field in fields().values())
    is_exact |= use.key in _EXACT_IN_COMPUTING and "computing" in judge.review.terms.fields
    return use.ground == "fixed" and not is_exact
