"""Rates Chinese sentences."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from isoline.base.levels import Level
from isoline.base.packs import open_pack
from isoline.base.settings import Audience
from isoline.languages.zh import CHINESE
from isoline.languages.zh.dictionary import open_dictionary
from isoline.languages.zh.features.tables import PACK_NAME
from isoline.languages.zh.model import ChineseModel
from isoline.languages.zh.reading import Clause, characters_of, eased, read
from isoline.parsing.choice import ParserChoice
from isoline.parsing.record import Parse
from isoline.scoring.calibration import Calibration
from isoline.scoring.language import Language
from isoline.scoring.profile import Profile
from isoline.scoring.rater import Rater, Resources
from isoline.scoring.rating import GradedWord, Rating
from isoline.scoring.reason import Reason

_LONGEST_PHRASE = 24
"""In characters."""


class ChineseRater(Rater):
    def __init__(self, language: Language, choice: ParserChoice, resources: Resources) -> None:
        super().__init__(language, choice, resources)
        self._pack = pack = open_pack(self._models / CHINESE)
        pack.expect_trained_with(open_pack(self._models / PACK_NAME))
        self._no_level = f"in Chinese, which needs {choice.name}"
        calibration = Calibration(**pack.parameters["calibration"])
        notice = choice.missing or choice.mismatch(pack)
        self.profile = Profile(choice, f"{pack.name}-{pack.version}", calibration, notice)

    @cached_property
    def model(self) -> ChineseModel:
        return ChineseModel.load(self._pack)

    def for_audience(self, text: str, rating: Rating, audience: Audience) -> Rating:
        if not audience.known_words or rating.score is None:
            return rating
        parse = Parse.unpack(text, rating.packed_parse)
        if not (known := _known_offsets(parse, audience.known_words)):
            return rating
        clauses = eased(self._read(parse), lambda word: {word.start, word.end - 1} <= known)
        return rating._replace(score=self.model.score(clauses), words=_graded(clauses))

    def reasons(
        self, text: str, rating: Rating, hard_words: Sequence[GradedWord], target: Level
    ) -> list[Reason]:
        from isoline.languages.zh.causes import explain

        # Words that the audience knows are missing from the rating, and stay easy here too.
        graded, parse = {w.start for w in rating.words}, Parse.unpack(text, rating.packed_parse)
        clauses = eased(self._read(parse), lambda w: w.entry.hsk > 1 and w.start not in graded)
        return explain(self.model, text, clauses, hard_words, target)

    def _load(self) -> None:
        super()._load()
        _ = self.model, open_dictionary(self._models)

    def _read(self, parse: Parse) -> list[Clause]:
        return read(parse, open_dictionary(self._models))

    def _ratings_of(self, parses: Sequence[Parse]) -> list[Rating]:
        return list(map(self._rating_of, parses))

    def _rating_of(self, parse: Parse) -> Rating:
        clauses = self._read(parse)
        score, n_words = self.model.score(clauses), max(sum(map(len, clauses)), 1)
        return Rating(score, n_words, _graded(clauses), parse.pack(), language=CHINESE)


def _graded(clauses: Sequence[Clause]) -> tuple[GradedWord, ...]:
    return tuple(word.graded() for clause in clauses for word in clause if word.entry.hsk > 1)


def _known_offsets(parse: Parse, entries: frozenset[str]) -> set[int]:
    """An entry may be in either script, and may have spaces."""
    characters, known = characters_of(parse), set[int]()
    wanted = _without_spaces(entries)
    simplified = "".join(character.simplified for character in characters)
    written = "".join(parse.text[character.offset].lower()[0] for character in characters)
    for start in range(len(characters)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(characters)) + 1):
            if simplified[start:end] in wanted or written[start:end] in wanted:
                known.update(character.offset for character in characters[start:end])
    return known


@lru_cache(maxsize=4)
def _without_spaces(entries: frozenset[str]) -> frozenset[str]:
    return frozenset(entry.replace(" ", "") for entry in entries)
