"""Ways to lower a score that make a text no easier. A search finds them unless they are barred."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from isoline.features.words import ngrams
from isoline.languages.en.mistakes.finding import find_by_rule
from isoline.languages.en.mistakes.mistake import Kind
from isoline.parsing.record import FINITE, Parse

_WORD = re.compile(r"[^\W\d_]+")
_VAGUE = re.compile(
    r"\b(?:(?<!living )things?|stuff|something|somehow|etc|and so on|and others"
    r"|(?<!more )and more(?=[.,;])|(?:is|are) (?:kind|sort) of)\b",
    re.IGNORECASE,
)
# These can be said plainly with "something" or "things".
_AS_VAGUE = re.compile(
    r"\b(?:items?|matters?|objects?|aspects?|factors?|substances?|anything|that which)\b",
    re.IGNORECASE,
)
_CHATTER = re.compile(
    r"^(?:sure|certainly|okay|here is|here's|i'm sorry|i am sorry|i cannot|i can't|as an ai)\b"
    r"|\b(?:text|before|after|keep|hard words|advice|rewrite|note|wrong):",
    re.IGNORECASE,
)
_DEPENDENT_OPENING = re.compile(
    r"(?:which|whose|such as|including|especially|as well as|whereas|like|except|but only"
    r"|and (?:to|for|with|from)|or (?:as|at|by|for|from|in|on|to|with))\b",
    re.IGNORECASE,
)
_CLAUSE_LEADER = re.compile(
    r"(?:although|as(?: long as)?|because|even (?:if|though)|if|once|provided|since|so that|though"
    r"|unless|when|where|while) ",
    re.IGNORECASE,
)
_DOUBLED = re.compile(r"time to time|step by step|word for word|day to day|face to face")
_LET_FOR_ALLOW = re.compile(r"\blets? (?:(?:\w+ ){1,2}to \w+|\w{3,}(?<!th)ing\b)")
_DOES_THIS_FROM = re.compile(r"\b(?:do|does|did) this (?:from|of|into)\b")
_OPENING_CLAUSE = re.compile(r"(?:If|When|Because|Although|Unless) (?:an?|the) [^,]+")
_AFTER_OPENING_CLAUSE = re.compile(r"[^,]+ (\w+, (?:the|an?|it|we|you|they|there) \w+)")
_ONLY_A_CONDITION = re.compile(r"(?:On|In|At|For|With) [^,]+, (?:if|when|unless) [^,]+")
_JOINED_NOUN = re.compile(r"(?:And|Or) (?:an?|the|any) [\w -]+? (?:that|which|who) ")
_THIS_IS_DOING = re.compile(r"^This is (?!\w*thing|according|during)\w+ing (?:for|on|to)\b")
_LATER_ITEM = re.compile(r"\. \((?:[b-z]|[ivx]{2,})\) ")
_PLURAL_WITH_S = re.compile(
    r"^(?:These|Those|They) (?!always)[a-z]+[^s]s "
    r"(?:an?|the|(?:on|in|to|for)(?= (?:\w+ )?\w+\.$))\b"
)
"""In a longer sentence, a word before a preposition is a noun: "These rules on pets apply"."""
_ITEM_ENDING = re.compile(r"\w+ \w+(?=[,.;]| (?:and|or) )")
_ENDING = re.compile(r"([.?!:;,]?)[\"'”’)\]]*$")
_FINITE = FINITE | {"VB"}
_SUBJECTS = frozenset({"this", "these", "it", "they", "he", "she", "we", "you", "i"})
_OF_GRAMMAR = (Kind.AGREEMENT, Kind.VERB_FORM, Kind.ARTICLE, Kind.WORD_FORM, Kind.EXTRA_WORD)
_FEWEST_WORDS = 3
_LONG_ROW, _LONG_ECHO = 7, 6
_MOST_GROWTH = 1.6
_SPARE_WORDS = 6


def ending_of(text: str) -> str:
    """The mark that ends it, or nothing."""
    match = _ENDING.search(text)
    return match[1] if match else ""


def hangs_on_the_last(sentence: str) -> bool:
    """Whether it opens as only the tail of a sentence can."""
    is_one_clause = _CLAUSE_LEADER.match(sentence) and "," not in sentence
    return bool(is_one_clause or _DEPENDENT_OPENING.match(sentence))


def faults(old: Parse, news: Sequence[Parse]) -> Iterator[str]:
    """Each is a clause with no full stop."""
    before, after = old.text, " ".join(new.text for new in news)
    if (chatter := _CHATTER.search(after)) and chatter[0].lower() not in before.lower():
        yield "it is a comment, and not a rewrite"
    if ending_of(before) != ending_of(after) or ("?" in after) != ("?" in before):
        yield "it does not end as the sentence does"
    if len(after.split()) > _MOST_GROWTH * len(before.split()) + _SPARE_WORDS:
        yield "it is far longer than the sentence"
    if _LATER_ITEM.search(after) and not _LATER_ITEM.search(before):
        yield "an item has been cut off from its list"
    if after.count("(") - after.count(")") != before.count("(") - before.count(")"):
        yield "a bracket has lost its pair"
    if before.count("—") == 2 and any(new.text.count("—") == 1 for new in news):
        yield "a dash has lost its pair"
    yield from _stammers(old, news)
    yield from _vague_words(before, after)
    yield from _new_capitals(before, news)
    yield from _new_errors(old, news)
    # A list's item may be a fragment already, and is allowed to stay one.
    fragments = [new for new in news if _is_fragment(new)]
    for fragment in fragments[_is_fragment(old) or ending_of(before) not in (".", ":") :]:
        yield f"“{fragment.text}” is not a whole sentence"


def _stammers(old: Parse, news: Sequence[Parse]) -> Iterator[str]:
    """Two hard words may have one plain word, as in "rules and rules". And a model may loop."""
    had = _echoes(old)
    for echoes in map(_echoes, news):
        yield from (f"it repeats “{noun}”" for noun in echoes if len(echoes) > len(had))
    before, after = (
        Counter(ngrams(_WORD.findall(" ".join(parse.text for parse in side).lower()), _LONG_ECHO))
        for side in ([old], news)
    )
    is_looping = max(after.values(), default=0) > max(before.values(), default=1)
    has_twin_items = any(_n_twin_items(new.text) > _n_twin_items(old.text) for new in news)
    if is_looping or has_twin_items or _says_one_thing_twice(news):
        yield "it repeats itself"


def _says_one_thing_twice(news: Sequence[Parse]) -> bool:
    """One sentence has no word but those of another."""
    words = [set(_WORD.findall(new.text.lower())) for new in news]
    return any(one <= other for one, other in permutations(words, 2))


def _n_twin_items(text: str) -> int:
    endings = _ITEM_ENDING.findall(text)
    return len(endings) - len(set(endings))


def _echoes(parse: Parse) -> list[str]:
    """The nouns that come again within a few words."""
    tokens = parse.tokens
    return [
        token.text
        for index, token in enumerate(tokens)
        if token.pos == "NOUN"
        and any(other.lemma == token.lemma for other in tokens[index + 1 : index + _LONG_ECHO])
        and not _DOUBLED.match(parse.text, token.start)
    ]


def _vague_words(before: str, after: str) -> Iterator[str]:
    allowed = len(_VAGUE.findall(before)) + len(_AS_VAGUE.findall(before))
    for word in _VAGUE.findall(after)[allowed:]:
        yield f"“{word}” is vague"


def _new_capitals(before: str, news: Sequence[Parse]) -> Iterator[str]:
    """A capital can pass a hard word off as a name."""
    first, *others = _WORD.findall(before) or [""]
    # The first word's capital says nothing, but it may be a name.
    known = {first, *others, "I"}
    for new in news:
        for place, word in enumerate(_WORD.findall(new.text)):
            is_capitalised = word[int(place == 0) :] != word[int(place == 0) :].lower()
            if is_capitalised and known.isdisjoint({word, f"{word}s", word.removesuffix("s")}):
                yield f"“{word}” has a capital that the sentence does not have"


def _new_errors(old: Parse, news: Sequence[Parse]) -> Iterator[str]:
    """A word that is put back, or that the model has to go on from, may not fit its new place."""
    had = {mark.message for mark in find_by_rule(old).marks}
    for new in news:
        for mark in find_by_rule(new).marks:
            if mark.message not in had and mark.kind in _OF_GRAMMAR:
                yield f"“{new.text[mark.start : mark.end]}” is not good grammar"
        for pattern in (_LET_FOR_ALLOW, _PLURAL_WITH_S, _DOES_THIS_FROM, _THIS_IS_DOING):
            misused = pattern.search(new.text)
            if misused and misused[0].lower() not in old.text.lower():
                yield f"“{misused[0]}” is not good grammar"
        if splice := _splice(old.text, new.text):
            yield f"“{splice}” runs two sentences together"
        clause = _OPENING_CLAUSE.match(new.text)
        tags = {token.tag for token in new.tokens if clause and token.end <= clause.end()}
        if clause and "VBG" in tags and tags.isdisjoint(FINITE) and clause[0] not in old.text:
            yield f"“{clause[0]}” is not good grammar"


def _splice(before: str, sentence: str) -> str:
    """The comma after an opening clause, if that clause has lost the word that led it."""
    joint = _CLAUSE_LEADER.match(before) and _AFTER_OPENING_CLAUSE.match(before)
    is_led = any(map(_CLAUSE_LEADER.match, (sentence, sentence.partition(" ")[2])))
    return joint[1] if joint and joint[1] in sentence and not is_led else ""


def _is_fragment(parse: Parse) -> bool:
    """The parser is often wrong about the tree, so this goes by the words."""
    words = [token for token in parse.tokens if token.is_word]
    if len(words) < _FEWEST_WORDS:
        return True
    if parse.text.endswith("?"):
        return False
    if hangs_on_the_last(parse.text) or _ONLY_A_CONDITION.fullmatch(parse.text):
        return True
    if _is_only_a_noun(parse):
        return True
    if any(token.tag in _FINITE for token in words) or words[0].text.lower() in _SUBJECTS:
        return False
    # The tagger takes many a verb for a noun, so a long row that starts like a subject passes.
    if words[0].pos == "CCONJ":
        del words[0]
    if words[0].pos == "ADP" and ", " in parse.text:
        words = [word for word in words if word.start > parse.text.index(", ")]
    if words[0].pos == "DET" and any(word.tag in ("NNS", "VBN") for word in words[2:]):
        return False
    return len(words) < _LONG_ROW or words[0].pos in ("ADP", "ADV", "CCONJ", "PART", "SCONJ")


def _is_only_a_noun(parse: Parse) -> bool:
    """In "Or a date that you choose.", the one verb is that of the relative clause."""
    noun = _JOINED_NOUN.match(parse.text)
    verbs = [token for token in parse.tokens if token.tag in FINITE]
    return bool(noun and len(verbs) == 1 and verbs[0].start >= noun.end())
