import pytest
from arranged import after_a_spell, after_an_action, trials
from written import said

CHOICE = "Choose one:\n• Gain 2 life.\n• Gain 3 armor."
TRADE = "You may discard a card. If you do, gain 4 life."
DISCARDED = {"my hand": "Spark", "my discard": "Ghost Hawk"}


@trials(
    ["moves", "changes"],
    [
        (CHOICE, ["2 life"], {"my life": 22}),
        (CHOICE, ["3 armor"], {"my hero_armor": 3}),
        ("Gain 2 life or gain 3 armor.", ["3 armor"], {"my hero_armor": 3}),
        (TRADE, ["discard a card", "Hawk"], DISCARDED | {"my life": 24}),
        (TRADE, ["pass"], {}),
        ("You may pay 2 mana to gain 4 life.", ["pay"], {"my mana": 3, "my life": 24}),
        ("Your opponent may gain 1 life. If they don't, gain 2 life.", ["pass"], {"my life": 22}),
    ],
)
def test_only_what_is_chosen_is_done(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


def test_what_cannot_be_paid_is_not_offered(tmp_path):
    table = after_a_spell(tmp_path, "You may pay 6 mana. If you do, gain 4 life.")
    assert ("play Hawk" in table.offered, table.changes()) == (True, {})


def test_a_second_option_keeps_the_first_ones_kind_of_target(tmp_path):
    text = "Choose one: deal 3 damage to a creature; or 1 damage and draw a card."
    offered = after_a_spell(tmp_path, text, "deal 1").offered
    assert (len(offered), any(move.endswith("seat 2") for move in offered)) == (5, False)


def test_choices_that_must_differ_are_not_offered_twice(tmp_path):
    text = "Choose two: +1 Buy; +$1; +1 Card. The choices must be different."
    table = after_an_action(tmp_path, text, "buy")
    assert len(table.offered) == 2
    assert table.make("coin").changes() == {"buys": 2, "coins": 1}


def test_what_another_player_may_do_is_theirs(tmp_path):
    text = "Each other player discards a card and may gain a Mark."
    changes = after_an_action(tmp_path, text, "Lane", "gain").changes()
    assert changes == {"their hand": "Moor Nook Opal", "their discard": "Lane Mark"}


@pytest.mark.parametrize(
    ("kind", "moves", "shown"),
    [("Treasure", ["Opal"], "Opal."), ("Action", [], "Lane, Moor, Nook, Opal.")],
)
def test_a_player_who_cannot_do_it_shows_the_hand(tmp_path, kind, moves, shown):
    text = (
        f"Each other player reveals a {kind} from their hand (or reveals a hand with no {kind}s)."
    )
    told = said(after_an_action(tmp_path, text, *moves).state, 0)
    assert [line.partition(": ")[2] for line in told if line.startswith("Shown")] == [shown]
