"""Chooses the words with which a new sentence refers back to someone or something."""

from isoline.base.packs import SHIPPED
from isoline.base.wording import word_set
from isoline.languages.en.rating.vocabulary import open_vocabulary
from isoline.languages.en.structure.assembly import capitalised, uncapitalised
from isoline.languages.en.structure.clauses import Clause, is_plural, phrase_start, wants_plural
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import (
    DETERMINERS,
    POSSESSIVES,
    QUANTIFIERS,
    SUBJECT_PRONOUNS,
    TIMES,
)
from isoline.prose.model import PLACEHOLDER
from isoline.scoring.draft import Part

_MAX_REPEATED_WORDS = 4
# These say little without the phrase that follows them: "the number of visitors".
_RELATIONAL_NOUNS = word_set(
    "number majority minority lot kind sort type part rest couple range variety series set amount "
    "lack total proportion percentage third quarter use presence absence"
)
_NAME_PARTICLES = word_set("de van von der da di del bin al")


def mention_subject(
    sentence: Sentence, clause: Clause, *, opening: bool = True, repeat: bool = False
) -> list[Part] | None:
    """A short form of the clause's subject, or None if no form is safe.

    `opening` says that it starts a sentence; `repeat`, that a pronoun would be unclear.
    """
    mention = _mention(sentence, clause, repeat)
    if mention is None:
        return None
    if isinstance(mention, str):
        return [mention.capitalize() if opening or mention == "i" else mention]
    if opening:
        return capitalised(sentence, mention)
    # The tagger takes many a first word for a name, only because of its capital.
    is_name = sentence.tag(0) == "NNP" and not open_vocabulary(SHIPPED).is_ordinary(
        sentence.words[0]
    )
    if mention.start > 0 or is_name:
        return [sentence.keep(mention)]
    return uncapitalised(sentence, mention) if sentence.words[0] in DETERMINERS else None


def subject_phrase(sentence: Sentence, clause: Clause) -> range | None:
    """The subject up to any aside, if it clearly starts where the clause does."""
    start = phrase_start(sentence, clause.subject)
    if (
        start > 0
        and sentence.word(start - 1) != ","
        and sentence.tag(start - 1) not in ("CC", "RB")
    ):
        return None
    if start > 1 and sentence.tag(start - 1) == "CC":
        return None
    stop = min([clause.verb, *sentence.pauses(range(clause.subject, clause.verb))])
    return range(start, stop - (sentence.tag(stop - 1) == "RB"))


def name_ending_at(sentence: Sentence, last: int) -> range | None:
    """The run of capitalised words that ends here, with its article, if it is a whole name."""
    if not sentence.tag(last).startswith("NNP") or sentence.words[last] in TIMES:
        return None
    start = last + 1
    while start > 0 and _continues_name(sentence, start - 1):
        start -= 1
    if start > last or not sentence.tokens[start].text[0].isupper():
        return None
    if start == 1 and sentence.tag(0).startswith(("JJ", "NN")):
        return None  # The first word's capital does not show whether it is part of the name.
    before = sentence.word(start - 1)
    if before in ("&", "-", "/", "and", "or") or sentence.tag(start - 1) in ("CD", "FW", "POS"):
        return None
    if before in DETERMINERS:
        return range(start - 1, last + 1) if before == "the" else None
    return range(start, last + 1)


def _mention(sentence: Sentence, clause: Clause, repeat: bool) -> str | range | None:
    token, word = sentence.tokens[clause.subject], sentence.words[clause.subject]
    if token.relation in ("expl", "csubj"):
        return None
    if word in SUBJECT_PRONOUNS or word in ("this", "these"):
        # A second "This" would point at the sentence that the first one starts.
        pronoun = {"this": "it", "these": "they"}.get(word, word)
        return None if sentence.tag(clause.subject + 1) == "CC" else pronoun
    phrase = subject_phrase(sentence, clause)
    if not phrase or not token.tag.startswith("NN") or sentence.find(("or", "nor"), phrase):
        return None
    if sentence.find(QUANTIFIERS, range(max(phrase.start - 1, 0), clause.subject + 1)):
        return None
    shown = wants_plural(sentence, clause.verb)
    # Names such as "Hammons" only look plural.
    plural = shown or (shown is None and token.tag == "NNS" and token.text[1:].islower())
    if plural and shown is None and token.text[0].isupper() and len(phrase) == 1:
        return phrase
    if not repeat and (plural or (token.text == PLACEHOLDER and len(phrase) == 1)):
        return "they" if plural else "it"
    determiner = sentence.words[phrase.start]
    if determiner in ("a", "an") and sentence.tag(clause.verb) != "VBD":
        return None  # "A stroke is" speaks of any, and "the stroke is" of one.
    is_short = len(phrase) <= _MAX_REPEATED_WORDS and all(map(sentence.is_open, phrase))
    if is_short and determiner not in ("a", "an") and sentence.tag(phrase.start) != "CD":
        return phrase
    if sentence.find(("and",), phrase) and is_plural(sentence, clause.subject):
        return None
    if token.text.islower() and word.isalpha() and word not in _RELATIONAL_NOUNS:
        noun_goes_on = sentence.tag(clause.subject + 1).startswith("NN")
        if determiner in DETERMINERS and not noun_goes_on:
            return f"{determiner if determiner in POSSESSIVES else 'the'} {word}"
    return None


def _continues_name(sentence: Sentence, index: int) -> bool:
    token = sentence.tokens[index]
    if sentence.is_hyphen(index) or token.text in _NAME_PARTICLES:
        return True
    return token.text[0].isupper() and (index > 0 or token.tag.startswith("NNP"))
