"""Tells names from words that are merely written with capitals, as in contracts and leaflets."""

from collections.abc import Iterator, Sequence

from isoline.base.wording import word_set
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.parsing.record import Token

LINKS = frozenset({"-", "&", "al", "bin", "da", "de", "del", "der", "di", "la", "van", "von"})
_OPENERS = frozenset({'"', "'", ":", "(", "[", "—", "–", ".", "!", "?", "…", "..."})
# The three lists are model-written.
_ALWAYS_WORDS = word_set(
    "monday tuesday wednesday thursday friday saturday sunday january february march april may "
    "june july august september october november december i ok tv"
)
_TITLES = word_set(
    "mr mrs ms miss dr prof professor sir dame lord lady king queen prince princess president "
    "senator governor captain colonel sergeant lieutenant admiral reverend saint st pope aunt "
    "uncle lake mount cape fort port isle"
)
_HEADS = word_set(
    "abbey academy agency airlines airport airways association avenue award awards bank basilica "
    "bay beach boulevard bridge brothers bureau cafe canal canyon castle cathedral center centre "
    "championship chapel church city clinic close club coast college commission company congress "
    "corp corporation council county court creek crescent cup desert district drive empire falls "
    "federation festival forest foundation gallery games gardens group gulf hall harbor harbour "
    "highway hill hills holdings hospital hotel house inc infirmary inn institute island islands "
    "journal kingdom lake lane league library llc llp ltd mall market ministry motors mountain "
    "mountains museum nations ocean orchestra organisation organization palace park parliament "
    "party peninsula plaza plc prize province reef republic restaurant river road school sea "
    "society square stadium states station strait street temple terrace theater theatre times "
    "tower town union united university valley wharf zoo"
)
_LONGEST_NAME = 6
_HARD = 4.0
"""Beside a name, a word below this difficulty is taken as part of it."""


def find_names(tokens: Sequence[Token], vocabulary: Vocabulary) -> set[int]:
    """The indices of the capitalised tokens that are names."""
    names: set[int] = set()
    for run, opens in _runs(tokens):
        first = tokens[run[0]]
        # At the start of a sentence a capital says nothing, unless the words go on as a name does.
        goes_on = len(run) > 1 and (first.tag.startswith("NNP") or first.form[1:].isupper())
        if opens and not goes_on:
            if _opens_with_name(first, vocabulary):
                names.add(run[0])
            run = run[1:]
        verdicts = _judge([tokens[index].form for index in run], vocabulary) if run else []
        names.update(index for index, is_name in zip(run, verdicts, strict=True) if is_name)
    return names


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[list[int], bool]]:
    """Each run of capitalised words, and whether it opens a sentence or a quotation."""
    run: list[int] = []
    opens = is_opening = True
    for index, token in enumerate(tokens):
        form = token.form
        if form[:1].isupper() and form.lower() not in _ALWAYS_WORDS:
            opens = opens if run else is_opening
            run.append(index)
        elif run and form not in LINKS and not _goes_on(tokens[run[-1]].form, form):
            yield run, opens
            run = []
        is_opening = not (form and token.is_word) and (is_opening or form in _OPENERS)
    if run:
        yield run, opens


def _goes_on(last: str, form: str) -> bool:
    """As in "University of Leeds" and "Prof. Glover"."""
    return (form == "of" and last.lower() in _HEADS) or (form == "." and last.lower() in _TITLES)


def _opens_with_name(token: Token, vocabulary: Vocabulary) -> bool:
    word = token.form.lower()
    if word == "a" and token.tag == "DT":
        return False
    if token.form.isupper() and _is_acronym(word, vocabulary):
        return True
    if _is_only_a_word(word, vocabulary):
        return False
    if vocabulary.is_ordinary(word):
        return token.tag == "NNP"
    # An unknown plural is more often a technical term than a name.
    return token.tag not in ("NNS", "VBG", "RB")


def _judge(forms: list[str], vocabulary: Vocabulary) -> list[bool]:
    words = [form.lower().removesuffix(".") for form in forms]
    only_words = [_is_only_a_word(word, vocabulary) for word in words]
    may_be_words = [
        only or vocabulary.is_ordinary(word) for word, only in zip(words, only_words, strict=True)
    ]
    if len(forms) == 1:
        is_acronym = forms[0].isupper() and _is_acronym(words[0], vocabulary)
        return [is_acronym or not only_words[0]]
    # In a long title or a shouted warning, capitals say nothing about what is a name.
    if len(forms) > _LONGEST_NAME or (len(forms) > 2 and all(map(str.isupper, forms))):
        return [not may_be for may_be in may_be_words]
    uses = list(map(vocabulary.dictionary.uses_of, words))
    is_person = len(uses) <= 3 and all(use & (Use.NAME | Use.SURNAME) for use in uses)
    if is_person or words[0] in _TITLES or not _HEADS.isdisjoint([words[0], words[-1]]):
        return [True] * len(forms)
    if all(may_be_words):
        return [not any(only_words)] * len(forms)
    # "Hodgkin Lymphoma" holds a name and a hard word; "Acme Home Cover" is one name.
    return [
        not only or Use.SURNAME in use or vocabulary.look_up_any_form(word).difficulty < _HARD
        for word, only, use in zip(words, only_words, uses, strict=True)
    ]


def _is_only_a_word(word: str, vocabulary: Vocabulary) -> bool:
    uses = vocabulary.dictionary.uses_of(word)
    is_word = Use.WORD in uses or (not uses & ~Use.RARITY and vocabulary.is_ordinary(word))
    return is_word and Use.NAME not in uses


def _is_acronym(word: str, vocabulary: Vocabulary) -> bool:
    is_short = len(word) <= 3 and vocabulary.look_up(word).difficulty >= 2
    return is_short or Use.ACRONYM in vocabulary.dictionary.uses_of(word)
