import random
from datetime import date, timedelta

import pytest

from isoline.base.levels import Level, ceiling_of
from isoline.reader.knowledge import general_vocabulary, knowledge_of
from isoline.reader.profile import Observation, Profile
from isoline.reader.quiz import next_word, quiz_words
from isoline.reader.revising import words_to_review

TODAY = date(2025, 6, 1)


def seen(word, known, days_ago=0, source="stated"):
    return Observation(TODAY - timedelta(days_ago), word, known, source)


def reader(*history, level="B1"):
    return knowledge_of(Profile("Reader", Level(level), history), TODAY)


def chance(knowledge, word):
    difficulty = general_vocabulary().look_up(word).difficulty
    return knowledge.chance(difficulty, knowledge.memory_of(word))


@pytest.mark.parametrize("level", Level)
def test_no_history_agrees_with_the_word_levels(level):
    knowledge = reader(level=level)
    assert knowledge.level == level
    for difficulty in (steps / 30 for steps in range(30, 181)):
        assert knowledge.knows(difficulty) == (difficulty < ceiling_of(level))


@pytest.mark.parametrize("source", ["stated", "quiz", "practice"])
def test_one_answer_decides_its_word_and_moves_ability(source):
    beginner = reader(seen("obdurate", True, source=source), level="A1")
    expert = reader(seen("house", False, source=source), level="C2")
    assert chance(beginner, "obdurate") > 0.5 > chance(expert, "house")
    assert beginner.ability > reader(level="A1").ability
    assert expert.ability < reader(level="C2").ability


def test_a_statement_overrules_a_run_of_answers_but_a_slip_does_not():
    run = [seen("house", True, source="practice")] * 8
    assert chance(reader(*run, seen("house", False)), "house") < 0.5
    assert chance(reader(*run, seen("house", False, source="practice")), "house") > 0.5


def test_words_are_forgotten_and_misses_are_not():
    chances = [chance(reader(seen("obdurate", True, days)), "obdurate") for days in (0, 60, 400)]
    assert chances[0] > chances[1] > 0.5 > chances[2]
    assert chance(reader(seen("house", False, 2_000)), "house") < 0.5


def test_spaced_answers_last_longer_than_crammed_ones():
    spaced = reader(*(seen("obdurate", True, days) for days in (400, 300, 200)))
    crammed = reader(*[seen("obdurate", True, 200)] * 3)
    assert chance(spaced, "obdurate") > 0.5 > chance(crammed, "obdurate")


def test_dates_order_the_history_and_one_from_another_time_zone_is_today():
    assert chance(reader(seen("house", True), seen("house", False, 9)), "house") > 0.5
    assert chance(reader(seen("house", False, -1), seen("house", True)), "house") > 0.5


def test_the_later_of_a_form_and_its_base_counts():
    knowledge = reader(seen("tenants", False), seen("tenant", True), seen("houses", False))
    assert knowledge.memory_of("tenant", "tenants").was_known
    assert not knowledge.memory_of("house", "houses").was_known
    assert knowledge.memory_of("house", "house") is None


def test_long_lists_and_foreign_words_do_not_promote_the_reader():
    easy = [word for word in quiz_words() if chance(reader(), word) > 0.5]
    assert reader(*(seen(word, True) for word in easy)).level == "B1"
    assert reader(seen("cuchillo", True, source="quiz")).ability == reader().ability


def test_review_puts_common_missed_words_before_rare_and_fading_ones():
    history = [seen("obdurate", False), seen("house", False), seen("laconic", True, 110)]
    due = words_to_review(reader(*history, seen("bread", True, 300), seen("venal", True)))
    assert [word.word for word in due] == ["house", "obdurate", "laconic"]


@pytest.mark.parametrize("true_level", [Level.A1, Level.A2, Level.B2, Level.C1])
def test_the_quiz_finds_a_consistent_reader_without_repeating_itself(true_level):
    truth, history, chooser = reader(level=true_level), [], random.Random(0)
    for _ in range(20):
        word = next_word(reader(*history), chooser)
        history.append(seen(word, chance(truth, word) > 0.5, source="quiz"))
    assert reader(*history).level == true_level
    assert len({observation.word for observation in history}) == 20


def test_every_quiz_word_has_a_level_and_the_quiz_can_run_out():
    assert all(map(general_vocabulary().zipf, quiz_words()))
    assert next_word(reader(*(seen(w, True) for w in quiz_words())), random.Random(0)) is None
