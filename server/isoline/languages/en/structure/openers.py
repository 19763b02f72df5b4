"""Cuts the words that open a sentence and say nothing: "It should be noted that"."""

import re
from collections.abc import Iterator

from isoline.languages.en.structure.assembly import capitalised
from isoline.languages.en.structure.clauses import clause_in, is_command
from isoline.languages.en.structure.sentence import Sentence
from isoline.scoring.draft import Draft, Part

_NOTING = "(?:note|mention|point out|emphasi[sz]e|stress|remember|bear in mind|keep in mind)"
_NOTED = "(?:noted|mentioned|pointed out|emphasi[sz]ed|stressed|borne in mind|kept in mind)"
_EMPTY = re.compile(
    rf"(?:it (?:should|must) be {_NOTED}|it is to be noted"
    rf"|it (?:is|'s) (?:important|interesting|useful) to {_NOTING}"
    r"|it (?:is|'s) worth (?:noting|mentioning|pointing out)|it is noteworthy"
    r"|it goes without saying|(?:please|kindly) (?:note|be (?:advised|aware|informed))"
    r"|be advised|(?:we|i) (?:would like|wish) to (?:(?:inform|advise) you|point out)"
    r"|this is to (?:inform|advise) you|the (?:fact|truth) of the matter is) that(?: ,)? "
    r"|(?:needless to say|as a matter of fact|at the end of the day) , "
)
_SOME = ("many", "some", "several")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    has_link = sentence.tag(0) == "RB" and sentence.word(1) == ","
    start = 2 * has_link
    if opener := _EMPTY.match(" ".join(sentence.words[start:])):
        yield from _without_opener(sentence, range(start, start + len(opener[0].split())))
    elif sentence.words[:2] == ["there", "are"] and sentence.word(2) in _SOME:
        yield from _without_there(sentence)


def _without_opener(sentence: Sentence, opener: range) -> Iterator[Draft]:
    rest, statement = range(opener.stop, len(sentence.tokens)), range(opener.stop, sentence.stop)
    # "..., and that ..." would hang from nothing.
    goes_on = any(sentence.tag(i - 1) == "CC" for i in sentence.find(("that",), statement))
    if goes_on or not (clause_in(sentence, statement) or is_command(sentence, statement)):
        return
    if sentence.words[opener.start] == "at" and sentence.tag(opener.stop) != "PRP":
        return  # It may be the time.
    parts: list[Part] = capitalised(sentence, rest)
    if opener.start:
        parts = [sentence.keep(range(opener.start)), " ", sentence.keep(rest)]
    yield _cut(sentence, opener, parts)


def _without_there(sentence: Sentence) -> Iterator[Draft]:
    """As in "There are many people who think so"."""
    noun = next((i for i in range(3, 6) if sentence.tag(i) == "NNS"), None)
    if noun is None or sentence.word(noun + 1) != "who" or not sentence.is_finite(noun + 2):
        return
    rest = range(noun + 2, len(sentence.tokens))
    if not sentence.find(("who",), rest):
        parts = [*capitalised(sentence, range(2, noun + 1)), " ", sentence.keep(rest)]
        yield _cut(sentence, range(2), parts)


def _cut(sentence: Sentence, words: range, parts: list[Part]) -> Draft:
    span = sentence.keep(words)
    title = f"Cut “{sentence.parse.text[span.start : span.end].rstrip(',')}”"
    return Draft("cut", title, tuple(parts), span, formulas=(span,))
