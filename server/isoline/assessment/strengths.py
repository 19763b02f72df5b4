"""What a writer of English did well. Each strength quotes them, and no error is ever quoted."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from isoline.assessment.marking import Marked
from isoline.base.levels import Level
from isoline.base.packs import SHIPPED
from isoline.base.typography import plain
from isoline.base.wording import listing, word_set
from isoline.features.words import ngram_words
from isoline.languages.en.grammar import find_constructions
from isoline.languages.en.mistakes.finding import Found
from isoline.languages.en.mistakes.mistake import Kind
from isoline.languages.en.rating.vocabulary import open_vocabulary
from isoline.languages.en.tables import shipped_tables
from isoline.parsing.record import FINITE, Parse, Token

LINKS = re.compile(
    r"(?i)^(?:however|therefore|moreover|furthermore|nevertheless|consequently|first of all"
    r"|thus|hence|nonetheless|to conclude|to begin with"
    r"|first(?:ly)?|second(?:ly)?|finally|as a result|for (?:example|instance)|to sum up"
    r"|in (?:addition|conclusion|contrast|other words|my opinion)|on the other hand)(?=,)"
    r"|\b(?:although|whereas|even though|unless)\b(?!,)"
)
_MAX_STRENGTHS, _MAX_EXAMPLES = 3, 3
_LONGEST_QUOTE, _LONGEST_DOUBTFUL_QUOTE, _LONGEST_SENTENCE = 16, 8, 45
"""In words."""
_FARTHEST_BELOW = 2
"""In levels. To praise a C1 writer for "can" is to talk down to them."""
_FAINT_DOUBT = 0.2
_HARD_WORD, _STRONG_TIE = 2.6, 3.0
_INSIDE_A_PHRASE = frozenset("/#%$£€&")
_LEFT_HANGING = frozenset({"DT", "IN", "TO", "MD", "PRP$", "VB", "VBP", "VBZ", "VBD", "WRB"})
_UNVERIFIABLE = re.compile(
    "(?:present|past) (?:perfect|continuous|passive)|superlative|although|relative clause$"
    "|reported statement"
)
"""Their form can be right while their use is wrong, or they come in set phrases: "best friend"."""
_PLAIN = word_set("few many several other last past next long good big")
_WILL_MISUSED = re.compile(
    r"(?i)\b(?:(?:when|if|until|after|before|knew|thought)(?: that)?"
    r"|if \w+ (?:could|had|were)[^,]*,) \w+(?: will|'ll)"
)
"""For the present in a clause of time, or for "would"."""
_AS_SPOKEN = re.compile(r"(?i)\b(?:gonna|wanna|gotta|ain't|dunno|kinda)\b")
_IMAGINED = re.compile(r"(?i)\bif (?:i|we|you) (?:had|were|was|won|could)\b")
"""After this, a whole essay may need "would"."""
_THOUGH_MISUSED = re.compile(r"(?i)though.*, but |^(?:al|even )though[^,]*$")
"""With "but" as well, or with no main clause."""
_ASKS = re.compile(r"(?i)(?:how|what|where|why|who|which)\b")
_ACCURATE = 0.025
"""Errors a word, counting each doubt by its probability."""
_NOT_OF_GRAMMAR = (Kind.SPELLING, Kind.CAPITAL, Kind.PUNCTUATION)
_ABOUT_VERBS = (Kind.VERB_FORM, Kind.TENSE, Kind.AGREEMENT)


class _Read(NamedTuple):
    text: str
    parse: Parse
    found: Found
    is_by_accurate_writer: bool

    def is_quoting(self, place: int) -> bool:
        """Another person's words are no credit to the writer."""
        return plain(self.text[:place]).count('"') % 2 == 1

    def is_sound(self, start: int, end: int) -> bool:
        """Many errors go unfound, so a quote must also be short, and of phrases that are in use.

        An accurate writer's unusual phrases are more likely to be good ones.
        """
        may_run_on = self.text.count(" ") > _LONGEST_SENTENCE
        if may_run_on or self.is_quoting(start) or _WILL_MISUSED.search(self.text):
            return False
        if _AS_SPOKEN.search(self.text, start, end):
            return False
        if self.is_by_accurate_writer:
            return self.found.is_clear(start, end, _FAINT_DOUBT)
        words = ngram_words(self.text[start:end])
        pairs, triples = (shipped_tables().log_frequencies(words, order) for order in (2, 3))
        is_usual = all(pairs) and 3 * triples.count(0) <= 2 * len(triples)
        # The order of a question's words is often wrong, and no rule sees that.
        is_usual &= len(words) <= _LONGEST_DOUBTFUL_QUOTE and not _ASKS.match(self.text, start)
        return is_usual and self.found.is_clear(start, end, _FAINT_DOUBT)


def strengths(marked: list[Marked], level: Level | None) -> list[str]:
    """`level` is the writer's, if it is on the CEFR's scale."""
    n_errors = sum(m.probability for one in marked for m in (*one.found.marks, *one.found.doubts))
    n_words = sum(one.sentence.text.count(" ") + 1 for one in marked)
    is_accurate = n_errors + 1 < _ACCURATE * n_words
    read = [
        _Read(one.sentence.text, one.parse, one.found, is_accurate) for one in marked if one.parse
    ]
    grammar = _grammar(read, level.number - _FARTHEST_BELOW if level else 0)
    found = [*grammar[:1], *_links(read), *_word_partners(read), *grammar[1:2]]
    return found[:_MAX_STRENGTHS]


def _grammar(read: list[_Read], lowest: int) -> list[str]:
    """The hardest constructions, less any that the writer also got wrong."""
    uses = [(one, found) for one in read for found in find_constructions(one.parse)]
    spoilt = {c.name for one, c in uses if not _of_grammar(one.found).is_clear(c.start, c.end)}
    shaky_verbs = {
        word
        for one in read
        for mark in one.found.marks
        if mark.kind in _ABOUT_VERBS
        for word in ngram_words(one.text[: mark.end])[-2:]
    }
    if any(_IMAGINED.search(one.text) for one in read):
        spoilt |= {c.name for _, c in uses if "will" in c.name}
    remarks: dict[str, str] = {}
    quoted: set[str] = set()
    for one, found in sorted(uses, key=lambda use: (-use[1].level.number, len(use[0].found.marks))):
        words = set(ngram_words(one.text[found.start : found.end]))
        if found.name in spoilt or words & shaky_verbs or one.text in quoted:
            continue
        if found.level.number < lowest or (remarks and found.level <= Level.A1):
            break
        if _UNVERIFIABLE.match(found.name) and not one.is_by_accurate_writer:
            continue
        span = _whole_clause(one.parse, found.start, found.end)
        if span and one.is_sound(*span) and found.name not in remarks:
            quoted.add(one.text)
            remarks[found.name] = f"Good grammar ({found.name}): “{one.text[slice(*span)]}”."
    return list(remarks.values())


def _of_grammar(found: Found) -> Found:
    return Found(tuple(mark for mark in found.marks if mark.kind not in _NOT_OF_GRAMMAR), ())


def _whole_clause(parse: Parse, start: int, end: int) -> tuple[int, int] | None:
    """The clause or clauses that hold a range, if they are short enough to quote."""
    tokens = parse.tokens
    inside = [i for i, token in enumerate(tokens) if start <= token.start < end]
    first, last = inside[0], inside[-1]
    while first and not (tokens[first].pos == "SCONJ" or _ends_clause(tokens[first - 1])):
        first -= 1
    while last + 1 < len(tokens) and (
        not _ends_clause(tokens[last + 1]) or _joins_words(tokens, last + 1)
    ):
        last += 1
    quote = tokens[first : last + 1]
    goes_on = any(
        after.pos == "SCONJ" and (quote[-1].pos in ("ADJ", "ADV") or after.text == "that")
        for after in tokens[last + 1 : last + 2]
    )
    opening = takewhile(lambda token: token.pos != "SCONJ", quote[1:])
    is_clause = any(token.relation.startswith("nsubj") for token in quote) and any(
        token.tag in FINITE for token in (quote[0], *opening)
    )
    if goes_on or quote[-1].tag in _LEFT_HANGING or not is_clause:
        return None
    return (quote[0].start, quote[-1].end) if 3 < len(quote) <= _LONGEST_QUOTE else None


def _joins_words(tokens: Sequence[Token], index: int) -> bool:
    """True of "and" in "food and drink", where a quote must not stop."""
    joined = tokens[tokens[index].head]
    has_subject = any(t.head == tokens[index].head and "subj" in t.relation for t in tokens)
    return tokens[index].pos == "CCONJ" and joined.pos not in ("VERB", "AUX") and not has_subject


def _ends_clause(token: Token) -> bool:
    is_link = token.pos in ("CCONJ", "SCONJ") or token.text == "when"
    return is_link or not (token.is_word or token.tag == "HYPH" or token.text in _INSIDE_A_PHRASE)


def _links(read: list[_Read]) -> Iterator[str]:
    used = {
        match[0].lower(): f"“{match[0]}”"
        for one in read
        for match in LINKS.finditer(one.text)
        if one.found.is_clear(*match.span()) and not one.is_quoting(match.start())
        if not _THOUGH_MISUSED.search(one.text)
    }
    if len(used) > 1:
        yield f"Ideas are linked with {listing(list(used.values())[:_MAX_EXAMPLES])}."


def _word_partners(read: list[_Read]) -> Iterator[str]:
    """An adjective and its noun, which edited text often pairs, and of which one is not basic."""
    vocabulary, scores = open_vocabulary(SHIPPED), {}
    for one in read:
        tokens = one.parse.tokens
        for index, (word, noun) in enumerate(pairwise(tokens)):
            if (word.tag, word.head, noun.pos) != ("JJ", index + 1, "NOUN") or word.lemma in _PLAIN:
                continue
            usage = shipped_tables().construction(noun.lemma, "amod", word.lemma)
            level = max(
                vocabulary.look_up(t.form.lower(), t.lemma, t.pos, t.tag).difficulty
                for t in (word, noun)
            )
            is_apt = usage.frequency > 1 and usage.mutual_information >= _STRONG_TIE
            is_apt &= noun.text.islower()  # With a capital it is a name, or wrongly written.
            if is_apt and level >= _HARD_WORD and one.is_sound(word.start, noun.end):
                scores[f"“{one.text[word.start : noun.end]}”"] = level
    if best := sorted(scores, key=lambda quote: -scores[quote])[:_MAX_EXAMPLES]:
        yield f"Well-chosen words: {listing(best)}."
