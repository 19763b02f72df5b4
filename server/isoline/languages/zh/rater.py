"""Rates Chinese sentences."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from isoline.base.levels import Level
from isoline.base.packs import open_pack
from isoline.base.settings import Audience
from isoline.languages.zh import CHINESE
from isoline.languages.zh.features.tables import PACK_NAME, ChineseTables
from isoline.languages.zh.model import ChineseModel
from isoline.languages.zh.reading import Reading, difficulty_of, hsk_name, read, with_easy_words
from isoline.parsing.choice import ParserChoice
from isoline.parsing.record import Parse
from isoline.scoring.calibration import Calibration
from isoline.scoring.language import Language
from isoline.scoring.profile import Profile
from isoline.scoring.rater import Rater, Resources
from isoline.scoring.rating import GradedWord, Rating
from isoline.scoring.reason import Reason

_LONGEST_PHRASE = 8


class ChineseRater(Rater):
    def __init__(self, language: Language, choice: ParserChoice, resources: Resources) -> None:
        super().__init__(language, choice, resources)
        self._pack = pack = open_pack(self._models / CHINESE)
        self.tables = ChineseTables(self._models / PACK_NAME)
        pack.expect_trained_with(self.tables.pack)
        self._no_level = f"in Chinese, which needs {choice.name}"
        calibration = Calibration(**pack.parameters["calibration"])
        notice = choice.missing or choice.mismatch(pack)
        self.profile = Profile(choice, f"{pack.name}-{pack.version}", calibration, notice)

    @cached_property
    def model(self) -> ChineseModel:
        self.tables.pack.verify()
        return ChineseModel(self._pack)

    def reading_of(self, parse: Parse, rating: Rating) -> Reading:
        """Words that the audience knows are missing from the rating, and stay easy here too."""
        reading, graded = read(parse, self.tables), {word.start for word in rating.words}
        known = {word.place for word in reading if parse.tokens[word.place].start not in graded}
        return with_easy_words(reading, {w.place for w in reading if w.hsk >= 1.5} & known)

    def for_audience(self, text: str, rating: Rating, audience: Audience) -> Rating:
        if not audience.known_words or not rating.words:
            return rating
        parse = Parse.unpack(text, rating.packed_parse)
        known = set(_known_starts(parse, audience.known_words))
        if (words := tuple(w for w in rating.words if w.start not in known)) == rating.words:
            return rating
        rating = rating._replace(words=words)
        return rating._replace(score=self.model.score(self.reading_of(parse, rating)))

    def reasons(
        self, text: str, rating: Rating, hard_words: Sequence[GradedWord], target: Level
    ) -> list[Reason]:
        from isoline.languages.zh.causes import explain

        return explain(self, text, rating, hard_words)

    def _load(self) -> None:
        super()._load()
        _ = self.model

    def _rating_of(self, parse: Parse) -> Rating:
        reading, words = read(parse, self.tables), []
        for word in reading:
            if word.hsk >= 1.5:
                token = parse.tokens[word.place]
                grade = hsk_name(self.tables.grade(word.lemma))
                difficulty = difficulty_of(round(word.hsk))
                words.append(GradedWord(token.start, token.end, word.lemma, difficulty, grade))
        score, n_words = self.model.score(reading), max(len(reading), 1)
        return Rating(score, n_words, tuple(words), parse.pack(), language=CHINESE)


def _known_starts(parse: Parse, entries: frozenset[str]) -> Iterator[int]:
    """An entry may be one of the parser's words or several, in either script."""
    tokens = parse.tokens
    for first in range(len(tokens)):
        for last in range(first + 1, min(first + _LONGEST_PHRASE, len(tokens)) + 1):
            forms = [t.text for t in tokens[first:last]], [t.lemma for t in tokens[first:last]]
            if any(joint.join(form) in entries for form in forms for joint in ("", " ")):
                yield from (token.start for token in tokens[first:last])
