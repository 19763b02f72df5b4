"""Finds the lexicon's entries in a parsed sentence."""

from collections.abc import Iterable, Iterator

from isoline.languages.en.rating.reading import Reading
from isoline.languages.en.rating.vocabulary import stems
from isoline.languages.en.substitutes.frames import FRAMES
from isoline.languages.en.substitutes.inflection import inflect
from isoline.languages.en.substitutes.lexicon import Form, Lexicon, first_word
from isoline.languages.en.substitutes.match import Match
from isoline.parsing.record import Parse, Token

_UNLESS_REACH = 2
_ONLY_WITH_REACH = 4
_UNIVERSAL_POS = {"noun": "NOUN", "verb": "VERB", "adj": "ADJ", "adv": "ADV"}


def find_matches(parse: Parse, reading: Reading, lexicon: Lexicon) -> Iterator[Match]:
    """From left to right, the longest match at each word."""
    ordinary = {unit.start for unit in reading if unit.kind in ("word", "punctuation")}
    # A capital within a sentence marks a defined term, which is explained and never swapped.
    if not parse.text.isupper():
        words = [token for token in parse.tokens if token.is_word]
        ordinary -= {t.start for t in words[1:] if t.text[0].isupper() and t.text != "I"}
    ends = {token.end: index for index, token in enumerate(parse.tokens)}
    done = 0
    for index, token in enumerate(parse.tokens):
        for form in lexicon.get(first_word(token.text.lower()), ()) if index >= done else ():
            end = token.start + len(form.text)
            if end not in ends or parse.text[token.start : end].lower() != form.text:
                continue
            span = range(index, ends[end] + 1)
            match = Match(parse, span, form.entry, form.entry.senses[0], form.tag)
            if not _has_form(match, form):
                continue
            # A longer entry that is ruled out still shields the words inside it.
            done = match.span.stop
            is_words = all(parse.tokens[inside].start in ordinary for inside in match.span)
            if is_words and _stands_free(match) and (meant := _in_its_sense(match)):
                yield meant
            break


def _has_form(match: Match, form: Form) -> bool:
    if form.entry.pos == "phrase":
        return True
    token = match.parse.tokens[match.head]
    if token.pos != _UNIVERSAL_POS[form.entry.pos]:
        if form.entry.pos == "noun":
            return form.tag == "NN" and token.pos == "ADJ" and _stands_as_noun(match)
        return form.tag == "JJ" and _stands_as_adjective(match)
    if form.tag in ("VBD", "VBN") and token.tag in ("VBD", "VBN"):
        # "Undergone" shows its form, whatever the tagger says.
        return form.tag == token.tag or inflect(form.entry.hard, token.tag) != form.text
    if form.tag == "NN" and token.tag == "NNS":
        return form.text.endswith("s")  # An entry that is a plural itself.
    return form.tag == {"VBP": "VB"}.get(token.tag, token.tag)


def _stands_as_adjective(match: Match) -> bool:
    """The tagger tends to take a rare adjective for a noun or a participle."""
    before, after = match.before(), match.after()
    if before.tag in ("DT", "PRP$", "POS") and after.pos == "NOUN":
        return True
    is_participle = match.text.endswith(("ed", "ing"))
    return before.lemma in ("be", "remain", "become", "seem") and not is_participle


def _stands_as_noun(match: Match) -> bool:
    """And a rare noun for an adjective."""
    return match.before().pos in ("ADP", "DET") and match.after().text in (".", ",", "of")


def _stands_free(match: Match) -> bool:
    """Whether the words are neither part of a longer one nor held up as a term."""
    text, (start, end) = match.parse.text, match.offsets
    before, after = text[start - 1 : start], text[end : end + 2]
    if before not in " (\"'[—" or after[:1] not in " .,;:!?)]\"'—":
        return False
    if after[:1] in ".:" and after[1:].isalnum():
        return False
    return not (before + after[:1] in ('""', "''", "()") or before + after in ('"."', '","'))


def _in_its_sense(match: Match) -> Match | None:
    """With the first sense that the words and the grammar around it bear out."""
    for sense in match.entry.senses:
        meant = match._replace(sense=sense)
        frames = {mark for mark in sense.only_with | sense.unless if mark.startswith(":")}
        holding = {frame for frame in frames if FRAMES[frame[1:]](meant)}
        needed_frames, company = sense.only_with & frames, sense.only_with - frames
        if needed_frames and needed_frames.isdisjoint(holding):
            continue
        if company and company.isdisjoint(_company_of(match)):
            continue
        if not sense.unless or sense.unless.isdisjoint(holding | _words_near(match, _UNLESS_REACH)):
            return meant
    return None


def _company_of(match: Match) -> set[str]:
    """An adjective before a noun takes its sense from that noun alone."""
    tokens = match.parse.tokens
    if match.entry.pos == "adj" and tokens[match.head].relation == "amod":
        return _spellings([tokens[tokens[match.head].head], match.after()])
    return _words_near(match, _ONLY_WITH_REACH)


def _words_near(match: Match, reach: int) -> set[str]:
    near = [*map(match.before, range(1, _UNLESS_REACH + 1)), *map(match.after, range(1, reach + 1))]
    # A verb's subject and object, or a noun's verb, mark the sense from further away.
    near += match.dependents("obj", "nsubj", "nsubj:pass")
    if (token := match.parse.tokens[match.head]).relation in ("obj", "amod", "advmod"):
        near.append(match.parse.tokens[token.head])
    return _spellings(near)


def _spellings(tokens: Iterable[Token]) -> set[str]:
    return {word for t in tokens for word in (t.lemma, t.text.lower(), *stems(t.text.lower()))}
