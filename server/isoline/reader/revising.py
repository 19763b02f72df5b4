"""Which words of a history to go over again."""

from datetime import date
from typing import NamedTuple

from isoline.base.levels import Level, level_of
from isoline.reader.knowledge import Knowledge, general_vocabulary

_SAFE_CHANCE = 0.65
_RAREST_ZIPF = 1.0


class DueWord(NamedTuple):
    word: str
    level: Level
    chance: float
    last_seen: date
    was_known: bool


def words_to_review(knowledge: Knowledge) -> list[DueWord]:
    """Missed or fading words. The more doubtful and the more common, the earlier."""
    worth = {}
    for word, memory in knowledge.memories.items():
        entry = general_vocabulary().look_up(word)
        chance = knowledge.chance(entry.difficulty, memory)
        if chance < _SAFE_CHANCE:
            level = level_of(entry.difficulty)
            due = DueWord(word, level, round(chance, 3), memory.date, memory.was_known)
            worth[due] = (1 - chance) * max(entry.zipf, _RAREST_ZIPF)
    return sorted(worth, key=lambda due: (-worth[due], due.word))
