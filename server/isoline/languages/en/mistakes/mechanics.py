"""Capital letters, the spaces around punctuation, and "a" or "an"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from isoline.base.packs import SHIPPED
from isoline.languages.en.mistakes.mistake import SPACING, Kind, Mistake, capitalised
from isoline.languages.en.rating.dictionary import open_dictionary
from isoline.languages.en.substitutes.inflection import indefinite_article
from isoline.parsing.record import Parse

OPENING_CAPITAL = "A sentence begins with a capital letter."

_ABBREVIATION = r"(?<!\betc)(?<!\bvs)(?<!\bapprox)(?<!\bal)(?<!\bcf)(?<!\bft)(?<!\blbs)(?<!\bex)"
_OPENING = re.compile(rf"(?:^|(?<=[a-z]{{2}}){_ABBREVIATION}\. )([a-z]+)(?=[ ,'])")
_I = re.compile(r"(?<![\w(./-])i(?= [a-z]|'[a-z])")
# Model-written: the names that many languages write with a small letter.
_NAMES = re.compile(
    r"(?<![\w@/.-])(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|april|june|july"
    r"|(?:septem|octo|novem|decem)ber|christmas|english|spanish|french(?! frie)|germans?|italians?"
    r"|chinese|japanese|koreans?|russians?|portuguese|arabic|dutch|greeks?|turkish|british|swiss"
    r"|(?:americ|afric|asi|europe|mexic|brazili|indi|canadi|australi|belgi)ans?|japan|brazil"
    r"|facebook|youtube|instagram|united states)(?![\w@/-]|\.\w)"
)
_SPACE_BEFORE = re.compile(
    r"([^\W_]+) ([,.;:!?])(?![-.)(\d]|(?<=[.:;])(?![A-Z][a-z]+\b)\w)( ?)(?=(.?))"
)
_NO_SPACE_AFTER = re.compile(
    r"(?<![\w.@/])([A-Za-z]{2,})(,(?=[A-Za-z]+\b)|(?<=[a-z])[.!?](?=(?:[A-Z][a-z]+|I)\b[ ,']))"
    r"([A-Za-z]+)"
)
_ARTICLE = re.compile(r"(?:^A|^An|(?<= )an?) ([a-z]{3,})\b(?!-[a-z]?\b)")
_NOT_AFTER_ARTICLES = frozenset({"and", "are", "the", "then", "that", "they", "you", "into", "its"})
_EITHER_ARTICLE = re.compile("herb|histor|hotel|u[bfkrstvn][aeiou]")
_NEVER_NAMES = frozenset({"ADP", "ADV", "AUX", "CCONJ", "PRON", "SCONJ", "VERB", "DET"})
_LEAD_INS = frozenset({"CCONJ", "SCONJ", "AUX", "PART"})
_OPENERS = frozenset({"My", "We", "She", "They", "There", "Then"})
_GREETINGS = frozenset({"Dear", "Hi", "Hello", "Hey", "Good"})
_COMMON_NOUNS = frozenset({"People", "Students", "Some", "Many", "Most"})


def find(parse: Parse) -> Iterator[Mistake]:
    yield from _capitals(parse)
    text = parse.text
    for match in _SPACE_BEFORE.finditer(text):
        word, mark, space, after = match.groups()
        space = " " if after.isalpha() and not space else ""
        yield Mistake(
            Kind.PUNCTUATION, match.start(), match.end(2), word + mark + space, SPACING[0]
        )
    for match in _NO_SPACE_AFTER.finditer(text):
        yield Mistake(
            Kind.PUNCTUATION, *match.span(), "{}{} {}".format(*match.groups()), SPACING[1]
        )
    articles = {token.start for token in parse.tokens if token.tag == "DT"}
    for match in _ARTICLE.finditer(text):
        written, word = match[0].split()
        if word in _NOT_AFTER_ARTICLES or _EITHER_ARTICLE.match(word):
            continue
        if (article := indefinite_article(word)) != written.lower() and match.start() in articles:
            sound = "vowel" if article == "an" else "consonant"
            message = f"Use “{article}” before a {sound} sound."
            correction = written[0] + article[1:]
            yield Mistake(Kind.ARTICLE, match.start(), match.start(1) - 1, correction, message)


def _capitals(parse: Parse) -> Iterator[Mistake]:
    text, tokens = parse.text, parse.tokens
    for match in _I.finditer(text):
        yield Mistake(Kind.CAPITAL, *match.span(), "I", "“I” is always a capital letter.")
    for match in _NAMES.finditer(text):
        message = "Days, months, languages and names begin with a capital letter."
        yield Mistake(Kind.CAPITAL, *match.span(), match[0].title(), message)
    for match in _OPENING.finditer(text):
        yield Mistake(Kind.CAPITAL, *match.span(1), capitalised(match[1]), OPENING_CAPITAL)
    if '"' in text or " '" in text:  # Speech and titles have capitals of their own.
        return
    for index, (before, token) in enumerate(pairwise(tokens[:-1]), 1):
        is_common = token.pos in _NEVER_NAMES or token.text in _COMMON_NOUNS
        if not (is_common and token.text.istitle() and len(token.text) > 1):
            continue
        if not open_dictionary(SHIPPED).is_word(token.text.lower()):
            continue  # It is a name, or has a worse fault than its capital.
        after = tokens[index + 1].text
        if not (after.islower() or after == "I") or token.text in ("May", "Will", "Him", "His"):
            continue
        follows_opener = before.text == "," and not any(
            other.pos in ("VERB", "AUX", "PROPN") for other in tokens[:index]
        )
        if before.text == "," and tokens[0].text in _GREETINGS:
            continue
        if follows_opener or (before.pos in _LEAD_INS and before.text.islower()):
            message = "Inside a sentence, this word has a small letter."
            yield Mistake(Kind.CAPITAL, token.start, token.end, token.text.lower(), message)
        elif before.text.islower() and token.text in _OPENERS:
            correction, message = f"{before.text}. {token.text}", "End a sentence with a full stop."
            yield Mistake(Kind.RUN_ON, before.start, token.end, correction, message)
        elif token.pos != "VERB" and (before.text.islower() or before.text == ","):
            message = "Use a small letter, or end the sentence before this word."
            yield Mistake(Kind.CAPITAL, token.start, token.end, None, message, 0.7)
