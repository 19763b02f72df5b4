"""Shows a parser English as it was trained on it, however the text was typed or copied."""

import re
from collections.abc import Iterator, Sequence

from isoline.base.typography import plain, standardise
from isoline.parsing.record import Parse, Parser, Token

_ORNAMENT = re.compile(r"\S+")


class StandardFormParser:
    """Tokens keep the writer's own characters and offsets, and gain the standard `form`."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        standard = list(map(standardise, sentences))
        parses = self._parser.parse([text for text, _ in standard])
        return [
            parse if sources is None else _restore(plain(sentence), parse, sources)
            for sentence, parse, (_, sources) in zip(sentences, parses, standard, strict=True)
        ]


def _restore(text: str, parse: Parse, sources: Sequence[tuple[int, int]]) -> Parse:
    tokens = []
    for token in parse.tokens:
        start, end = sources[token.start][0], sources[token.end - 1][1]
        respelt = None if text[start:end] == token.text else token.text
        tokens.append(token._replace(text=text[start:end], start=start, respelt=respelt))
    root = next((i for i, token in enumerate(tokens) if token.head == i), 0)
    tokens += [
        Token(ornament, start, ornament, "SYM", "NFP", "", root, "punct", "")
        for start, ornament in _left_out(text, tokens)
    ]
    order = sorted(range(len(tokens)), key=lambda index: tokens[index].start)
    places = {index: place for place, index in enumerate(order)}
    return Parse(text, tuple(tokens[i]._replace(head=places[tokens[i].head]) for i in order))


def _left_out(text: str, tokens: Sequence[Token]) -> Iterator[tuple[int, str]]:
    """Emoji and note marks, which a rewrite must not lose."""
    gaps = zip([0, *(t.end for t in tokens)], [*(t.start for t in tokens), len(text)], strict=True)
    for gap in gaps:
        yield from ((found.start(), found[0]) for found in _ORNAMENT.finditer(text, *gap))
