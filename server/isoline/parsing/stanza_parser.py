"""Parses sentences with Stanza, from models that the user has downloaded."""

from collections.abc import Iterator, Sequence
from typing import Any

from isoline.base.errors import ModelError
from isoline.base.language_codes import name_of
from isoline.base.typography import plain
from isoline.parsing.record import Parse, Token


class StanzaParser:
    def __init__(self, language: str, download_command: str) -> None:
        try:
            import stanza

            self._pipeline = stanza.Pipeline(
                language,
                processors="tokenize,pos,lemma,depparse",  # It adds `mwt` where that is needed.
                tokenize_no_ssplit=True,
                download_method=None,  # Analysis makes no network call.
                use_gpu=False,
                logging_level="ERROR",
            )
        except ImportError as error:
            raise ModelError(f"Stanza needs {error.name}: pip install stanza") from error
        except (FileNotFoundError, ValueError) as error:
            problem = f"Stanza has no models for {name_of(language)} on this machine"
            raise ModelError(f"{problem}: {download_command}") from error

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        texts = list(map(plain, sentences))
        return list(map(to_record, texts, self._pipeline.bulk_process(texts)))


def to_record(text: str, document: Any) -> Parse:
    """If Stanza has made several sentences of the text, the later ones hang from the first."""
    tokens: list[Token] = []
    root: int | None = None
    for sentence in document.sentences:
        first = len(tokens)
        for word, start, end in _located_words(text, sentence, tokens[-1].end if tokens else 0):
            if word.head:
                head, relation = first + word.head - 1, word.deprel
            elif root is None:
                root = len(tokens)
                head, relation = root, "root"
            else:
                head, relation = root, "parataxis"
            lemma = (word.lemma or word.text).lower()
            tags = word.upos or "X", word.xpos or "", word.feats or ""
            tokens.append(Token(text[start:end], start, lemma, *tags, head, relation))
    return Parse(text, tuple(tokens))


def _located_words(text: str, sentence: Any, position: int) -> Iterator[tuple[Any, int, int]]:
    for token in sentence.tokens:
        # A document that was read from CoNLL-U has no offsets.
        start = text.index(token.text, position) if token.start_char is None else token.start_char
        position = start + len(token.text) if token.end_char is None else token.end_char
        is_cut_up = "".join(word.text for word in token.words) == text[start:position]
        for word in token.words:
            # The words of "don't" each have their own letters; those of "zum" share all three.
            end = start + len(word.text) if is_cut_up else position
            yield word, start, end
            start = end if is_cut_up else start
