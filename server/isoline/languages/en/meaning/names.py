"""A name, an identifier or a protected term that came, went or changed."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from isoline.languages.en.meaning.passage import Passage, Word, mark_read, quote
from isoline.languages.en.meaning.word_lists import PERSONS
from isoline.languages.en.rating.vocabulary import stems
from isoline.prose.model import PLACEHOLDER
from isoline.scoring.meaning import MeaningChange

_IDENTIFIER = re.compile(r"\w_\w|^--?[a-z]|[a-z][A-Z]|^[A-Za-z]+\d|\w@\w|\w\w\.\w\w|^[/~.]+\w|\(\)")
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "mr.", "mrs.", "ms.", "dr.", "ltd", "inc"})
_LETTERS = re.compile(r"[^\W_]+")


def changes(old: Passage, new: Passage, terms: Collection[str]) -> Iterator[MeaningChange]:
    yield from _lost_terms(old, new, terms)
    lost, gained = list(_missing(old, new)), list(_missing(new, old))
    for name in lost:
        rivals = sorted(gained, key=lambda other: not _share_a_word(name, other))
        stand_in = rivals[0] if rivals else _stand_in(name)
        if rivals:
            gained.remove(stand_in)
        elif _is_shortened(name, new):
            continue
        mark_read(stand_in)
        yield MeaningChange.of("name", quote(name), quote(stand_in))
    for name in gained:
        if any(word.is_name and not word.twins for word in name) and not _is_shortened(name, old):
            yield MeaningChange.of("name", "", quote(name))


def _lost_terms(old: Passage, new: Passage, terms: Collection[str]) -> Iterator[MeaningChange]:
    for term in sorted(terms, key=lambda term: (-len(term), term)):
        wanted = _LETTERS.findall(term.lower())
        found = _find(wanted, old) if wanted and wanted[0][:2] in old.line else []
        if found and not _find(wanted, new):
            stand_in = _stand_in(found)
            mark_read([*found, *stand_in])
            yield MeaningChange.of("name", quote(found), quote(stand_in))


def _find(wanted: Sequence[str], passage: Passage) -> list[Word]:
    """A term in any inflection, with or without its hyphens."""
    parts = [(part, word) for word in passage.words for part in _LETTERS.findall(word.form)]
    for start in range(len(parts) - len(wanted) + 1):
        found = parts[start : start + len(wanted)]
        if all(
            one in (part, word.base, *stems(part)) or part in stems(one)
            for one, (part, word) in zip(wanted, found, strict=True)
        ):
            return [word for _, word in found]
    return []


def _missing(passage: Passage, other: Passage) -> Iterator[list[Word]]:
    """Each name of which the other version lacks a word."""
    spellings = {key.replace(".", "") for word in other.words for key in (word.form, word.base)}
    spellings |= {part for word in other.words for part in _LETTERS.findall(word.form)}
    for name in _names(passage):
        absent = [
            word
            for word in name
            if spellings.isdisjoint(
                {word.form.replace(".", ""), word.base, word.form.removesuffix("s")}
            )
            and not _is_derived(word)
        ]
        is_unread = any(not word.is_read for word in absent)
        mark_read(name)
        if is_unread and not _is_abbreviated(name, passage, other):
            yield name


def _names(passage: Passage) -> Iterator[list[Word]]:
    for sentence in passage.sentences:
        words = [word for word in sentence if word.form.isalpha() and len(word.form) > 3]
        # In a title or a shouted warning, capitals mark nothing.
        is_titled = len(words) > 2 and not any(word.token.text.islower() for word in words)
        for is_name, run in groupby(sentence, lambda word: _is_name(word, is_titled)):  # noqa: B023
            if is_name:
                yield list(run)


def _is_name(word: Word, is_titled: bool) -> bool:
    text = word.token.form
    if word.form in _TITLES or (word.form in PERSONS and text != "US"):
        return False
    if word.is_name or text == PLACEHOLDER or _IDENTIFIER.search(text):
        return True
    opens = not word.beside(-1)[-1:].isalnum() and word.beside(-1) != ","
    is_term = text[0].isupper() and not opens and word.pos in ("NOUN", "PROPN", "ADJ")
    return is_term and not is_titled


def _is_derived(word: Word) -> bool:
    """As "Japanese" is from "Japan"."""
    stem = word.form[: max(len(word.form) - 3, 4)]
    return word.form.isalpha() and any(
        t.form.startswith(stem) and not t.is_guess for t in word.twins
    )


def _is_abbreviated(name: Sequence[Word], passage: Passage, other: Passage) -> bool:
    for short, long in ((passage, other), (other, passage)):
        capitals = [word for word in long.words if word.pos in ("NOUN", "PROPN", "ADJ")]
        initials = "".join(word.form[0] for word in capitals)
        for word in short.words:
            letters = word.token.form.replace(".", "").removesuffix("s")
            if (
                len(letters) > 1
                and letters.isupper()
                and (at := initials.find(letters.lower())) >= 0
            ):
                spelt = capitals[at : at + len(letters)]
                if word in name or name[-1] in spelt:
                    mark_read([word, *spelt])
                    return True
    return False


def _is_shortened(name: Sequence[Word], other: Passage) -> bool:
    """ "Leeds City Council" may be "the council", and "Anna Weiss" may be "Weiss"."""
    forms = {word.form for word in other.words}
    has_stand_in = any(twin.form != word.form for word in name for twin in word.twins)
    return not has_stand_in and any(word.form in forms for word in (name[0], name[-1]))


def _share_a_word(name: Sequence[Word], other: Sequence[Word]) -> bool:
    return any(twin in other for word in name for twin in word.twins)


def _stand_in(name: Sequence[Word]) -> list[Word]:
    twins = [word.twins[0] for word in name if word.twins]
    if len(twins) < len(name) and all(twin.is_guess for twin in twins):
        return []
    is_compact = twins and max(t.index for t in twins) - min(t.index for t in twins) <= len(name)
    is_changed = any(twin.form not in {word.form for word in name} for twin in twins)
    return twins if is_compact and is_changed else []
