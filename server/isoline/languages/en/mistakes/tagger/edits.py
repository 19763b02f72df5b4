"""The small edits that might mend a sentence."""

from collections.abc import Iterator
from typing import NamedTuple

from isoline.base.wording import word_set
from isoline.languages.en.mistakes import forms
from isoline.languages.en.mistakes.mistake import Kind, capitalised, in_case_of
from isoline.languages.en.mistakes.tagger import confusions
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.substitutes.inflection import indefinite_article
from isoline.parsing.record import FINITE, Parse

ARTICLES = ("a", "an", "the")
_DETERMINING = frozenset({"det", "nmod:poss", "det:predet"})
_BEFORE_NOUN = frozenset({"amod", "compound"})
_OPENS_CLAUSE = word_set("i he she it we they you there this my our his their the people that")
_SWAPS = (
    (confusions.SOUND_ALIKE, Kind.SPELLING),
    (confusions.RELATED, Kind.WORD_FORM),
    (confusions.CHOICES, Kind.WORD_CHOICE),
)
_SHORTEST_CLAUSE = 3
_OF_TIME = ("during", "since")
_OPENS_QUESTION = ("be", "do", "have")


class Edit(NamedTuple):
    kind: Kind
    name: str
    """What it does, as in "+the", "-to" and "VB>VBZ"."""
    first: int
    last: int
    """The tokens from `first` up to this give way to `new`."""
    new: str
    focus: int
    """The word that the edit is about. Edits with one focus are rival cures for one error."""

    def placed(self, parse: Parse) -> tuple[int, int, str]:
        """A range of whole tokens that is never empty, and what takes its place."""
        tokens, token = parse.tokens, parse.tokens[self.first]
        before = tokens[self.first - 1]
        if self.new == ",":
            return before.start, before.end, f"{before.text},"
        if self.new == ".":
            after = tokens[self.last]
            return before.start, after.end, f"{before.text}. {capitalised(after.text)}"
        if self.first == self.last:
            if self.first or token.pos == "PROPN" or token.text == "I":
                words = f"{self.new} {token.text}"
                return token.start, token.end, words if self.first else capitalised(words)
            return token.start, token.end, f"{capitalised(self.new)} {token.text.lower()}"
        if self.new:
            return token.start, token.end, in_case_of(token.text, self.new)
        after = tokens[self.last]
        return token.start, after.end, in_case_of(token.text, after.text)


def possible_edits(parse: Parse, vocabulary: Vocabulary) -> Iterator[Edit]:
    tokens = parse.tokens
    for index, token in enumerate(tokens):
        word = token.form.lower()
        if word in _OPENS_CLAUSE and index:
            yield from _breaks(parse, index)
        is_name = index and not token.text.islower()
        is_joined = parse.text[token.end : token.end + 1] == "-" or (
            parse.text[token.start - 1 : token.start] in ("-", "'")
        )
        if not word.isalpha() or is_name or is_joined:
            continue
        if token.pos == "NOUN" and token.relation != "compound":
            yield from _nouns(parse, index, word, vocabulary)
        elif token.tag.startswith("VB"):
            yield from _verbs(parse, index, word, vocabulary)
        elif token.tag == "JJ" and token.relation != "amod":
            if adverb := forms.adverb_of(word, vocabulary):
                yield Edit(Kind.WORD_FORM, "JJ>RB", index, index + 1, adverb, index)
        elif token.tag == "RB" and (adjective := forms.adjective_of(word, vocabulary)):
            yield Edit(Kind.WORD_FORM, "RB>JJ", index, index + 1, adjective, index)
        yield from _small_words(parse, index, word)
        # In a question, the subject stands after the verb, where "your" could.
        is_subject = index and token.tag == "PRP" and tokens[index - 1].lemma in _OPENS_QUESTION
        is_subject = is_subject and (index == 1 or parse.text.endswith("?"))
        for swaps, kind in () if is_subject or word in confusions.SELDOM_WRONG else _SWAPS:
            for other in swaps.get(word, ()):
                yield Edit(kind, f"{word}>{other}", index, index + 1, other, index)


def _nouns(parse: Parse, index: int, word: str, vocabulary: Vocabulary) -> Iterator[Edit]:
    tokens, is_plural = parse.tokens, parse.tokens[index].tag == "NNS"
    if other := (forms.singular_of if is_plural else forms.plural_of)(word, vocabulary):
        yield Edit(Kind.NUMBER, "NNS>NN" if is_plural else "NN>NNS", index, index + 1, other, index)
    children = [child for child in parse.children[index] if child < index]
    is_owner = tokens[index].relation == "nmod:poss" or parse.text.startswith(
        "'s", tokens[index].end
    )
    if is_owner or any(tokens[child].relation in _DETERMINING for child in children):
        return
    if word in confusions.SUBSTANCES and not parse.children[index]:
        return
    modifiers = (child for child in children if tokens[child].relation in _BEFORE_NOUN)
    first = min((parse.subtree(child)[0] for child in modifiers), default=index)
    if tokens[first].form.isalpha() and tokens[first - 1].form.lower() not in ARTICLES:
        yield Edit(Kind.ARTICLE, "+the", first, first, "the", index)
        if not is_plural:
            article = indefinite_article(tokens[first].form)
            yield Edit(Kind.ARTICLE, "+a", first, first, article, index)


def _verbs(parse: Parse, index: int, word: str, vocabulary: Vocabulary) -> Iterator[Edit]:
    tokens = parse.tokens
    for other in confusions.AGREEING.get(word, ()):
        yield Edit(Kind.AGREEMENT, f"{word}>{other}", index, index + 1, other, index)
    # After "'d" or "to", which each stand for two words, the parser cannot tell the right form.
    before = tokens[index - 1]
    is_open = before.text == "'d" or (before.text == "to" and word.endswith("ing"))
    known = {} if is_open else forms.verb_forms(word, vocabulary)
    own = next((tag for tag, form in known.items() if form == word), word)
    is_auxiliary = tokens[index].pos == "AUX"
    seen = {word, *confusions.AGREEING.get(word, ())}
    for tag, form in known.items():
        is_agreement = {own, tag} == {"VB", "VBZ"}
        is_tense = tag == "VBD" or (own in ("VBD", "VBN") and tag == "VBZ")
        if form not in seen and not is_tense and (is_agreement or not is_auxiliary or tag == "VB"):
            seen.add(form)
            kind = Kind.AGREEMENT if is_agreement else Kind.VERB_FORM
            yield Edit(kind, f"{own}>{tag}", index, index + 1, form, index)
    may_lack_to = index and own == "VB" and tokens[index].relation != "root"
    if may_lack_to and before.pos in ("VERB", "ADJ", "NOUN", "PRON", "ADV"):
        yield Edit(Kind.VERB_FORM, "+to", index, index, "to", index)
    if index + 1 < len(tokens) and not is_auxiliary:
        after = tokens[index + 1]
        if after.pos in ("DET", "PRON", "NOUN", "PROPN", "ADJ") and after.text[0] != "'":
            for word in confusions.AFTER_VERBS:
                yield Edit(Kind.PREPOSITION, f"+{word} ", index + 1, index + 1, word, index)


def _small_words(parse: Parse, index: int, word: str) -> Iterator[Edit]:
    tokens = parse.tokens
    if index + 1 == len(tokens) or not tokens[index + 1].is_word:
        return
    if word in ARTICLES:
        name = "-the" if word == "the" else "-a"
        yield Edit(Kind.ARTICLE, name, index, index + 1, "", tokens[index].head)
    elif tokens[index].tag == "TO" and tokens[index + 1].tag.startswith("VB"):
        yield Edit(Kind.VERB_FORM, "-to verb", index, index + 1, "", index + 1)
    elif word in _OF_TIME and tokens[index + 1].tag in ("DT", "PRP$"):
        return  # Only before a length of time is it put for "for".
    elif word in confusions.PREPOSITIONS:
        for other in confusions.PREPOSITIONS[word]:
            yield Edit(Kind.PREPOSITION, f"{word}>{other}", index, index + 1, other, index)
        if index and word in confusions.AFTER_VERBS and tokens[index - 1].pos == "VERB":
            yield Edit(Kind.PREPOSITION, f"-{word}", index, index + 1, "", index)


def _breaks(parse: Parse, index: int) -> Iterator[Edit]:
    """Before a word that may begin a clause."""
    tokens, token = parse.tokens, parse.tokens[index]
    subject = token if token.relation.startswith(("nsubj", "expl")) else tokens[token.head]
    if not subject.relation.startswith(("nsubj", "expl")) or subject.head < index:
        return
    before = tokens[index - 1]
    if before.is_word and before.pos not in ("SCONJ", "CCONJ"):
        yield Edit(Kind.PUNCTUATION, "+,", index, index, ",", subject.head)
    if index >= _SHORTEST_CLAUSE and any(other.tag in FINITE for other in tokens[:index]):
        if before.text == "," and tokens[index - 2].is_word:
            yield Edit(Kind.RUN_ON, ",>.", index - 1, index, ".", subject.head)
        elif before.is_word and before.pos not in ("SCONJ", "CCONJ"):
            yield Edit(Kind.RUN_ON, "+.", index, index, ".", subject.head)
