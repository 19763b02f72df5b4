"""Simpler words and phrases from the lexicon, ranked in their context."""

from isoline.languages.en.rating.encoder import Encoder
from isoline.languages.en.rating.reading import read
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.substitutes.grammar.wording import Wording
from isoline.languages.en.substitutes.inflection import indefinite_article
from isoline.languages.en.substitutes.lexicon import load_lexicon
from isoline.languages.en.substitutes.match import Match
from isoline.languages.en.substitutes.matching import find_matches
from isoline.languages.en.substitutes.ranking import Ranker
from isoline.parsing.record import Parse
from isoline.scoring.draft import ANYTHING, Draft, Keep, Kind, Part, Scope, Swap


def drafts(
    parse: Parse, vocabulary: Vocabulary, encoder: Encoder, scope: Scope = ANYTHING
) -> list[Draft]:
    """From left to right; the alternatives for one match come together, best first."""
    reading = read(parse, vocabulary)
    ranker = Ranker(reading, vocabulary, encoder)
    return [
        _draft(match, *choice)
        for match in find_matches(parse, reading, load_lexicon())
        if " " in match.entry.hard or scope.may_replace(*match.offsets)
        for choice in ranker.best(match, _wants_exact(match, scope))
    ]


def _wants_exact(match: Match, scope: Scope) -> bool:
    # That the simpler word is at home here does not show that it means the same.
    has_company = any(not mark.startswith(":") for mark in match.sense.only_with)
    return scope.sure_only or (scope.needs_company and not has_company)


def _draft(match: Match, wording: Wording, is_exact: bool) -> Draft:
    parse = match.parse
    kind: Kind = "phrase" if " " in match.entry.hard else "word"
    start, end = parse.tokens[wording.span[0]].start, parse.tokens[wording.span[-1]].end
    original = parse.text[start:end]
    replacement = _cased_like(original, wording.text)
    parts = [
        *_lead_in(parse, wording, start),
        Swap(start, end, replacement),
        Keep(end, len(parse.text)),
    ]
    return Draft(
        kind,
        f"Replace “{original.rstrip(',')}” with “{replacement}”",
        tuple(part for part in parts if isinstance(part, str) or part.start < part.end),
        (start, end),
        replacement,
        is_sure=is_exact,
        formulas=((start, end),) if match.entry.pos == "phrase" else (),
    )


def _lead_in(parse: Parse, wording: Wording, start: int) -> list[Part]:
    """The text before the replacement, with "a" or "an" as the new word needs."""
    words = [token for token in parse.tokens[: wording.span.start] if token.is_word]
    if words and words[-1].text.lower() in ("a", "an") and words[-1].pos == "DET":
        old = words[-1]
        new = _cased_like(old.text, indefinite_article(wording.text))
        if new != old.text:
            return [Keep(0, old.start), Swap(old.start, old.end, new), Keep(old.end, start)]
    return [Keep(0, start)]


def _cased_like(original: str, text: str) -> str:
    if original.isupper() and len(original) > 1:
        return text.upper()
    return text[0].upper() + text[1:] if original[0].isupper() else text
