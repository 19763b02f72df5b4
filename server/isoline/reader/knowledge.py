"""What a profile says about its reader on one day."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path

from isoline.base.levels import Level, ceiling_of, level_of
from isoline.base.packs import SHIPPED
from isoline.base.typography import standard
from isoline.languages.en.rating.reading import spelling_of
from isoline.languages.en.rating.vocabulary import Vocabulary, open_vocabulary
from isoline.reader.learning import PRACTICE_WEIGHT, Learner, Memory, chance_of_knowing
from isoline.reader.profile import Profile, in_order, read_profile

# People state the exceptions, or list only what is known, so these say little about other words.
_STATEMENT_WEIGHT = 0.05
_STATEMENTS_WEIGHT_A_DAY = 0.5
_ABILITIES = (1.3, 7.0)
"""Even a beginner is taken to know the A1 words that they have not missed."""


@dataclass(frozen=True)
class Knowledge:
    """Plain data. Its `repr` changes with all that it holds, so a cache can be keyed by that."""

    name: str
    today: date
    digest: str
    ability: float = field(compare=False)
    memories: Mapping[str, Memory] = field(compare=False, repr=False)
    last_mentions: Mapping[str, tuple[int, str]] = field(compare=False, repr=False)
    """Each word's last place in the history, and how it is spelt there."""

    @property
    def score(self) -> float:
        """On the scale of texts, where the middle of B1 is 3."""
        return self.ability - 0.5

    @property
    def level(self) -> Level:
        return level_of(self.score)

    def memory_of(self, lemma: str, written: str = "") -> Memory | None:
        """A history may name a word's base form or the form as written. The later one counts."""
        mentions = (self.last_mentions.get(_key(word), (-1, "")) for word in (lemma, written))
        return self.memories.get(max(mentions)[1])

    def chance(self, difficulty: float, memory: Memory | None = None) -> float:
        """That the reader knows a word of this general difficulty."""
        return chance_of_knowing(self.ability, _placed(difficulty), memory, self.today.toordinal())

    def knows(self, difficulty: float, memory: Memory | None = None) -> bool:
        return self.chance(difficulty, memory) > 0.5


def load_knowledge(path: Path) -> Knowledge:
    """The file is read again whenever it, or the date, has changed."""
    try:
        status = path.stat()
    except OSError:
        return _load(path, (), date.today())
    return _load(path, (status.st_ino, status.st_mtime_ns, status.st_size), date.today())


def knowledge_of(profile: Profile, today: date) -> Knowledge:
    # A date can lie ahead when the profile was last written in another time zone.
    history = in_order(seen._replace(date=min(seen.date, today)) for seen in profile.history)
    n_stated = Counter(seen.date for seen in history if seen.source == "stated")
    learner = Learner(ceiling_of(profile.level))
    for seen in history:
        entry = general_vocabulary().look_up(_key(seen.word))
        if not entry.zipf:
            weight = 0.0  # Its difficulty is a guess, and it may be no English word at all.
        elif seen.source == "stated":
            weight = min(_STATEMENT_WEIGHT, _STATEMENTS_WEIGHT_A_DAY / n_stated[seen.date])
        else:
            weight = 1.0 if seen.source == "quiz" else PRACTICE_WEIGHT
        difficulty, day = _placed(entry.difficulty), seen.date.toordinal()
        learner.observe(seen.word, difficulty, seen.known, day, weight, seen.source != "practice")
        learner.ability = min(max(learner.ability, _ABILITIES[0]), _ABILITIES[1])
    digest = hashlib.sha256(repr(profile).encode()).hexdigest()
    last_mentions = {_key(seen.word): (place, seen.word) for place, seen in enumerate(history)}
    return Knowledge(profile.name, today, digest, learner.ability, learner.memories, last_mentions)


def general_vocabulary() -> Vocabulary:
    return open_vocabulary(SHIPPED)


@lru_cache(maxsize=32)
def _load(path: Path, stamp: tuple[int, ...], today: date) -> Knowledge:
    return knowledge_of(read_profile(path), today)


@lru_cache(maxsize=10_000)
def _key(word: str) -> str:
    """A reader who knows "café" or "colour" knows "cafe" and "color"."""
    return spelling_of(standard(word).lower(), general_vocabulary())


def _placed(difficulty: float) -> float:
    """Halfway to the middle of its level. Thousands of listed words lie at a level's very edge,
    and would all change sides at the slightest change in ability."""
    return (difficulty + level_of(difficulty).number) / 2
