"""Shows a parser Chinese as it was trained on it: simplified, and with no spaces at line breaks."""

import re
from collections.abc import Sequence

from opencc import OpenCC

from isoline.base.typography import HAN, plain
from isoline.languages.zh.relations import to_chinese_stanford
from isoline.parsing.record import Parse, Parser

_NEEDLESS_SPACE = re.compile(
    rf"(?<=[{HAN}\u3000-\u303f\uff00-\uffef]) | (?=[{HAN}\u3000-\u303f\uff00-\uffef])"
)
# Forms that OpenCC's script conversion leaves, though simplified text does not use them.
_VARIANTS = str.maketrans("妳牠祂", "你它他")
_ASPECT_MARKER = re.compile("(?<![显名原土巨专编昭卓所])著(?![名作称者述有])")


class ChineseParser:
    """Tokens keep the writer's own characters, and lemmas are in simplified script."""

    def __init__(self, parser: Parser, gives_universal_relations: bool = False) -> None:
        self._parser = parser
        self._gives_universal_relations = gives_universal_relations
        self._converter = OpenCC("t2s")

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        texts = list(map(plain, sentences))
        shown = [self._simplify(_NEEDLESS_SPACE.sub("", text)) for text in texts]
        return list(map(self._restore, texts, self._parser.parse(shown)))

    def _simplify(self, text: str) -> str:
        simple: str = self._converter.convert(text)
        if len(simple) != len(text):  # Offsets must hold, so each character stands for one.
            simple = "".join((self._converter.convert(c) or c)[0] for c in text)
        return _ASPECT_MARKER.sub("着", simple.translate(_VARIANTS))

    def _restore(self, text: str, parse: Parse) -> Parse:
        removed = {space.start() for space in _NEEDLESS_SPACE.finditer(text)}
        offsets = [offset for offset in range(len(text)) if offset not in removed]
        tokens = []
        for token in parse.tokens:
            start, end = offsets[token.start], offsets[token.end - 1] + 1
            token = token._replace(text=text[start:end], start=start, lemma=token.text.lower())
            tokens.append(to_chinese_stanford(token) if self._gives_universal_relations else token)
        return Parse(text, tuple(tokens))
