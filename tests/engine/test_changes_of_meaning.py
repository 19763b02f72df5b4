"""The guard over whole texts, as `compare` gives it."""

import isoline

OPENING = "The office is on the second floor. "


def meaning(before, after, format="text"):
    return [(c.kind, c.before, c.after) for c in isoline.compare(before, after, format).meaning]


def test_a_rewrite_may_be_several_sentences():
    before = "Tenants, who are required to pay monthly, may keep a pet."
    assert meaning(before, "Tenants must pay every month. They may keep a pet.") == []


def test_a_change_is_found_after_its_sentence_has_moved():
    before = f"You must reply within 30 days. {OPENING}Parking is free."
    after = f"{OPENING}Parking is free. You may reply within 30 days."
    assert meaning(before, after) == [("obligation", "must", "may")]


def test_a_sentence_that_comes_or_goes_is_a_change():
    before, after = f"{OPENING}Parking is free.", f"{OPENING}Parking is free. Dogs must wait."
    assert meaning(before, after) == [("added", "", "Dogs must wait.")]
    assert meaning(after, before) == [("dropped", "Dogs must wait.", "")]


def test_words_that_move_to_the_next_sentence_are_not_lost():
    before = "The kit holds a tent, a stove and a lantern. We also lend maps to walkers."
    after = "The kit holds a tent and a stove. We also lend maps and a lantern to walkers."
    assert meaning(before, after) == []


def test_code_is_compared_and_quoted():
    before = f"{OPENING}Run `init` first. Stop it if `check` fails."
    after = f"{OPENING}Run `reset` first. Stop it."
    assert meaning(before, after, "markdown")[:2] == [
        ("name", "init", "reset"),
        ("condition", "if check fails", ""),
    ]


def test_a_defined_term_must_stay():
    definition = 'In this lease, "premises" means the flat. '
    found = meaning(f"{definition}Keep the premises clean.", f"{definition}Keep the place clean.")
    assert [(kind, before) for kind, before, _ in found] == [("name", "premises")]


def test_a_comparison_can_still_be_hashed():
    assert len({isoline.compare("You must go.", "You may go.") for _ in range(2)}) == 1
