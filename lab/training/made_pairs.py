"""Makes simpler versions of a sentence by rule, to teach the encoder which way edits go."""

from collections.abc import Iterator, Set

from isoline.languages.en.rating.reading import Reading
from isoline.languages.en.substitutes.grammar import put_in_place
from isoline.languages.en.substitutes.lexicon import load_lexicon
from isoline.languages.en.substitutes.matching import find_matches
from isoline.parsing.record import Parse

_MAX_TOKENS = 35


def simpler_versions(parse: Parse, reading: Reading) -> Iterator[tuple[str, str]]:
    """The name of each rule that applies, and its result."""
    if len(parse.tokens) < _MAX_TOKENS:
        versions = {
            "clauses": _without(parse, {"advcl", "acl:relcl"}, shortest=3),
            "phrases": _without(parse, {"appos", "conj", "acl", "nmod", "obl"}, shortest=2),
            "substitutes": _with_a_substitute(parse, reading),
        }
        yield from ((rule, text) for rule, text in versions.items() if text)


def _without(parse: Parse, relations: Set[str], shortest: int) -> str | None:
    tokens = parse.tokens
    for index in reversed(range(len(tokens))):
        if tokens[index].relation in relations:
            part = parse.subtree(index)
            if shortest <= len(part) <= len(tokens) - 4:
                before = parse.text[: tokens[part[0]].start].rstrip(", ")
                text = (before + parse.text[tokens[part[-1]].end :]).lstrip(", ")
                return text[:1].upper() + text[1:]
    return None


def _with_a_substitute(parse: Parse, reading: Reading) -> str | None:
    for match in find_matches(parse, reading, load_lexicon()):
        if match.span.start and (wording := put_in_place(match, match.sense.simpler[0].words)):
            start, end = parse.tokens[wording.span[0]].start, parse.tokens[wording.span[-1]].end
            return parse.text[:start] + wording.text + parse.text[end:]
    return None
