import pytest
from arranged import TRIAL, duel, trials


@trials(
    ["holds"],
    [
        ("you control a Beast", True),
        ("you control a Demon", False),
        ("you have no Demons", True),
        ("your opponent has 3 or more creatures", True),
        ("your opponent has at least 4 creatures", False),
        ("you're holding a Beast", True),
        ("you are holding a Demon", False),
        ("you have 20 or more life", True),
        ("you have less than 20 life", False),
        ("your opponent has more creatures than you", True),
        ("your deck is empty", False),
        ("there is a creature card in your graveyard", True),
        ("you control a Beast and you control a Demon", False),
        ("you control a Beast or you control a Demon", True),
        ("it is your turn", True),
        ("a creature died this turn", False),
    ],
    "If {0}, gain 1 armor. Otherwise, gain 2 armor.\nGain 5 life unless {0}.",
)
def test_a_condition_and_its_opposite(trial, holds):
    expected = {"my hero_armor": 1} if holds else {"my hero_armor": 2, "my life": 25}
    assert trial().play().changes() == expected


@trials(
    ["target", "life"],
    [
        ("Deal 1 damage to a creature. If it dies, gain 4 life.", "Rat", 24),
        ("Deal 1 damage to a creature. If it dies, gain 4 life.", "Imp", None),
        ("Deal 1 damage to a creature. If it survives, gain 4 life.", "Imp", 24),
        ("Freeze a creature. If it is a Beast, gain 4 life.", "Rat", 24),
        ("Freeze a creature. If it is a Beast, gain 4 life.", "Imp", None),
        ("Freeze a creature. If it has 4 or more attack, gain 4 life.", "Ogre", 24),
    ],
)
def test_a_condition_on_what_was_chosen(trial, target, life):
    assert trial().play(target).changes().get("my life") == life


@trials(
    ["left"],
    [("Beast", "4/2"), ("Demon", "4/4")],
    "Deal 1 damage to a creature. If you control a {}, deal 3 damage instead.",
)
def test_instead_replaces_the_clause_and_keeps_its_target(trial, left):
    assert trial().play("Ogre").changes() == {"Ogre": left}


@pytest.mark.parametrize(("first", "life"), [([], None), (["play Spark"], 23)])
def test_a_condition_looks_back_on_the_turn(tmp_path, first, life):
    table = duel(tmp_path, (TRIAL, "spell", "Combo: Gain 3 life.", "1 hand"))
    assert table.make(*first, "play Trial").changes().get("my life") == life
