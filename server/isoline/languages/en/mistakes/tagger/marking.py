"""Turns weighed edits into errors that are worth showing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from isoline.languages.en.mistakes import splices
from isoline.languages.en.mistakes.mistake import Kind, Mistake
from isoline.languages.en.mistakes.tagger.confusions import SOUND_ALIKE
from isoline.languages.en.mistakes.tagger.edits import Edit
from isoline.parsing.record import Parse

NEEDLESS_ARTICLE = ("No “the” is needed here.", "No “a” or “an” is needed here.")

_SURE_SHARE, _SURE_ODDS_OF_A_PREPOSITION = 0.8, 6
_FAINTEST_ODDS = 0.03
_MESSAGES = {
    "+the": "This noun needs an article, or a word such as “my”.",
    "+a": "One thing that can be counted needs an article, or a word such as “my”.",
    "-the": NEEDLESS_ARTICLE[0],
    "-a": NEEDLESS_ARTICLE[1],
    "NN>NNS": "This is more than one, so use the plural.",
    "NNS>NN": "Use the singular here.",
    "JJ>RB": "Use an adverb to say how something is done.",
    "RB>JJ": "Use an adjective here, not an adverb.",
    "+to": "This verb needs “to” before it.",
    "-to verb": "This verb has no “to” here.",
    "+,": "Put a comma before the main part of the sentence.",
    ",>.": splices.MESSAGE,
    "+.": "A new sentence begins here.",
}
_BY_KIND = {
    Kind.AGREEMENT: "The verb does not match its subject.",
    Kind.VERB_FORM: "The verb needs another form here.",
    Kind.PREPOSITION: "Another preposition is usual here.",
    Kind.SPELLING: "This word is easily mixed up with another that sounds like it.",
    Kind.WORD_FORM: "Another form of this word is needed here.",
    Kind.WORD_CHOICE: "English uses another word here.",
}
_BY_TAG = {
    "VB": "Use the plain verb here.",
    "VBG": "Use the -ing form here.",
    "VBN": "Use the past participle here.",
}
_ARTICLE_OR_PLURAL = "This noun needs an article, or the plural."


def mistakes_from(parse: Parse, weighed: Iterable[tuple[Edit, float]]) -> Iterator[Mistake]:
    """Rival cures add up to one error, which has a correction only if one of them is far ahead."""
    rivals: dict[tuple[int, bool], list[tuple[float, Edit]]] = defaultdict(list)
    for edit, odds in weighed:
        if odds >= _FAINTEST_ODDS and not _rests_on_the_unseen(edit, parse):
            rivals[edit.focus, edit.new in (",", ".")].append((odds, edit))
    for cures in rivals.values():
        (odds, edit), total = max(cures), sum(odds for odds, _ in cures)
        start, end, correction = edit.placed(parse)
        is_sure = odds >= _SURE_SHARE * total and not _has_unseen_rivals(edit, odds, parse)
        message = _message(edit)
        kind, names = edit.kind, {edit.name for odds, edit in cures if odds > total / 6}
        if "NN>NNS" in names and names & {"+a", "+the"}:
            kind, message = Kind.ARTICLE, _ARTICLE_OR_PLURAL
        elif not is_sure and kind in (Kind.VERB_FORM, Kind.AGREEMENT):
            kind, message = Kind.VERB_FORM, _BY_KIND[Kind.VERB_FORM]
        yield Mistake(
            kind, start, end, correction if is_sure else None, message, total / (1 + total)
        )


def _rests_on_the_unseen(edit: Edit, parse: Parse) -> bool:
    word = parse.tokens[edit.focus].text.lower()
    before = parse.tokens[edit.focus - 1].text.lower() if edit.focus else ""
    next_tags = {token.tag for token in parse.tokens[edit.focus + 1 : edit.focus + 2]}
    if edit.name == "NN>NNS":
        return before in ("1", "one")
    # With no noun after it, its number rests on an earlier sentence.
    stands_alone = not next_tags.isdisjoint(("RB", "VBD", "MD"))
    return (
        word in ("this", "these", "that", "those") and edit.kind == Kind.WORD_FORM and stands_alone
    )


def _has_unseen_rivals(edit: Edit, odds: float, parse: Parse) -> bool:
    """Only some prepositions are tried. And "make them week" needs "weak", not an article."""
    if edit.kind == Kind.PREPOSITION:
        return odds < _SURE_ODDS_OF_A_PREPOSITION
    return edit.kind == Kind.ARTICLE and parse.tokens[edit.focus].text in SOUND_ALIKE


def _message(edit: Edit) -> str:
    if edit.name in _MESSAGES:
        return _MESSAGES[edit.name]
    if edit.kind == Kind.PREPOSITION and edit.name[0] in "+-":
        return "A preposition is missing here." if edit.new else "No preposition is needed here."
    tag = edit.name.partition(">")[2]
    return _BY_TAG[tag] if edit.kind == Kind.VERB_FORM and tag in _BY_TAG else _BY_KIND[edit.kind]
