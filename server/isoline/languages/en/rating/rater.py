"""Rates English sentences."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from isoline.base.levels import Level
from isoline.base.packs import open_pack
from isoline.base.settings import Audience
from isoline.languages.en.rating import floor
from isoline.languages.en.rating.personal import Personaliser
from isoline.languages.en.rating.reading import Reading, count_words, read
from isoline.languages.en.rating.vocabulary import Vocabulary, open_vocabulary
from isoline.parsing.choice import ParserChoice
from isoline.parsing.record import Parse
from isoline.scoring.calibration import Calibration
from isoline.scoring.draft import ANYTHING, Draft, Scope
from isoline.scoring.language import Language
from isoline.scoring.profile import Profile
from isoline.scoring.rater import Rater, Resources
from isoline.scoring.rating import GradedWord, Rating
from isoline.scoring.reason import Reason

if TYPE_CHECKING:
    from isoline.languages.en.rating.sentence_model import SentenceModel


class EnglishRater(Rater):
    def __init__(self, language: Language, choice: ParserChoice, resources: Resources) -> None:
        super().__init__(language, choice, resources)
        self._pack = pack = open_pack(self._models / "en")
        for name in ("en-parser", "en-words"):
            pack.expect_trained_with(open_pack(self._models / name))
        self.name = f"{pack.name}-{pack.version}"
        calibration = Calibration(**pack.parameters["calibration"])
        self.profile = Profile(choice, self.name, calibration, choice.mismatch(pack))

    @property
    def vocabulary(self) -> Vocabulary:
        return open_vocabulary(self._models)

    @cached_property
    def model(self) -> "SentenceModel":
        return _open_model(self._pack.folder, self._pack.identity)

    def warm_up(self) -> None:
        """Load the models now, so that the first keystroke does not wait for them."""
        with self._lock:
            self._compute(["This is the first sentence."])

    def for_audience(self, text: str, rating: Rating, audience: Audience) -> Rating:
        if not audience.reader and not audience.known_words:
            return rating
        rating = floor.without_floor(floor.without_known_phrases(text, rating, audience))
        if audience.reader:
            rating = self._personal.for_reader(text, rating, audience.known_words, audience.reader)
        elif rating.words:
            rating = self._personal.with_known_words(text, rating, audience.known_words)
        return floor.with_floor(rating)

    def reasons(
        self, text: str, rating: Rating, hard_words: Sequence[GradedWord], target: Level
    ) -> list[Reason]:
        from isoline.languages.en.reasons import explain

        return explain(self, text, rating, tuple(hard_words), target)

    def drafts(self, text: str, rating: Rating, scope: Scope = ANYTHING) -> list[Draft]:
        from isoline.languages.en import plainer, structure, substitutes

        parse = Parse.unpack(text, rating.packed_parse)
        swaps = substitutes.drafts(parse, self.vocabulary, self.model.encoder, scope)
        shapes = structure.drafts(parse, scope.following)
        return [*shapes, *plainer.drafts(parse, rating), *swaps]

    @cached_property
    def _personal(self) -> Personaliser:
        return Personaliser(self.vocabulary, lambda reading: self.model.score(reading))

    def _load(self) -> None:
        _ = self.vocabulary, self.parser, self.model

    def _ratings_of(self, parses: Sequence[Parse]) -> list[Rating]:
        """Stage by stage, so that the encoder's weights stay in the processor's cache."""
        readings = [read(parse, self.vocabulary) for parse in parses]
        scores = list(map(self.model.score, readings))
        ratings = (
            Rating(score, max(count_words(reading), 1), _worth_keeping(reading), parse.pack())
            for score, reading, parse in zip(scores, readings, parses, strict=True)
        )
        return list(map(floor.with_grammar_and_phrases, ratings, parses))


@cache
def _open_model(folder: Path, identity: str) -> "SentenceModel":
    """Raters share the model, since threads can. Each has its own parser, since they cannot."""
    from isoline.languages.en.rating.sentence_model import SentenceModel

    return SentenceModel(open_pack(folder))


def _worth_keeping(reading: Reading) -> tuple[GradedWord, ...]:
    return tuple(unit.graded for unit in reading if unit.difficulty >= 1.5 or unit.meant)
