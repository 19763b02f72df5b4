"""Drafts that put plain words in the place of a construction, an idiom or a phrasal verb."""

from collections.abc import Iterator

from isoline.base.levels import Level
from isoline.languages.en.grammar.rewrites import plainer_words
from isoline.languages.en.phrases import PhraseSwap, safe_swaps
from isoline.languages.en.substitutes.inflection import indefinite_article, inflect
from isoline.parsing.record import Parse
from isoline.scoring.draft import Draft, Keep, Kind, Swap
from isoline.scoring.rating import Rating


def drafts(parse: Parse, rating: Rating) -> Iterator[Draft]:
    """A phrase that the audience knows is not in the rating, and is left alone."""
    for construction in rating.constructions:
        if words := plainer_words(parse, construction):
            yield _draft(parse, "grammar", Swap(construction.start, construction.end, words))
    if hard := [phrase for phrase in rating.phrases if phrase.level > Level.A2]:
        for swap in safe_swaps(parse):
            if swap.phrase in hard and (draft := _phrase_draft(parse, swap)):
                yield draft


def _phrase_draft(parse: Parse, swap: PhraseSwap) -> Draft | None:
    tokens = parse.tokens
    if (words := inflect(swap.replacement, swap.tag)) is None:
        return None
    before = tokens[swap.span.start - 1].form.lower() if swap.span.start else ""
    if before in ("a", "an") and before != indefinite_article(words):
        return None
    change = Swap(tokens[swap.span[0]].start, tokens[swap.span[-1]].end, words)
    if not swap.dropped:
        return _draft(parse, "phrase", change)
    particle = Keep(tokens[swap.dropped.start - 1].end, tokens[swap.dropped[-1]].end)
    return _draft(parse, "phrase", change, particle)


def _draft(parse: Parse, kind: Kind, swap: Swap, dropped: Keep | None = None) -> Draft:
    text, dropped = parse.text, dropped or Keep(swap.end, swap.end)
    original, words = text[swap.start : dropped.end], swap.text
    if original.isupper():
        words = words.upper()
    elif original[0].isupper():
        words = words[0].upper() + words[1:]
    replacement = words + text[swap.end : dropped.start]
    swap = _without_shared_ending(text, swap._replace(text=words))
    parts = Keep(0, swap.start), swap, Keep(swap.end, dropped.start), Keep(dropped.end, len(text))
    return Draft(
        kind,
        f"Replace “{original}” with “{replacement}”",
        tuple(part for part in parts if part.start < part.end),
        (swap.start, dropped.end),
        replacement,
        formulas=((swap.start, dropped.end),),
    )


def _without_shared_ending(text: str, swap: Swap) -> Swap:
    """Words that stay keep their own markup, as in "Had I *known*"."""
    old, new = text[swap.start : swap.end].split(" "), swap.text.split(" ")
    while len(old) > 1 and len(new) > 1 and old[-1] == new[-1]:
        del old[-1], new[-1]
    return Swap(swap.start, swap.start + len(" ".join(old)), " ".join(new))
