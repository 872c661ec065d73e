import pytest
from arranged import action_trials, after_an_action, trials
from written import said


@trials(
    ["moves", "changes"],
    [
        (
            "Return a creature to its owner's hand.",
            ["Imp"],
            {"their board": "Ogre Rat", "their hand": "Plot Imp"},
        ),
        (
            "Put an enemy creature on the bottom of its owner's deck.",
            ["Imp"],
            {"their board": "Ogre Rat", "their deck": "Imp Dune Esker Fjord"},
        ),
        (
            "Put a creature card from your graveyard into play.",
            ["Ghost"],
            {"my board": "Wolf Squire Ghost", "my discard": "", "Ghost": "3/1"},
        ),
        (
            "Search your deck for a spell and put it into your hand.",
            ["Birch"],
            {"my deck": "Acorn Cedar", "my hand": "Hawk Spark Birch"},
        ),
    ],
)
def test_cards_move_in_a_duel(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


@action_trials(
    ["moves", "changes"],
    [
        ("Gain a Mark onto your deck.", [], {"my deck": "Attic Bead Cart Mark"}),
        (
            "Put a card from your hand onto your deck.",
            ["Hut"],
            {"my hand": "Groat", "my deck": "Attic Bead Cart Hut"},
        ),
        (
            "Trash a Treasure from your hand. Gain a Treasure to your hand costing "
            "up to $1 more than it.",
            ["Groat", "Mark"],
            {"trash": "Groat", "my hand": "Hut Mark"},
        ),
        (
            "Reveal the top 3 cards of your deck. Put the Treasures into your hand "
            "and discard the rest.",
            [],
            {"my deck": "", "my hand": "Groat Hut Bead", "my discard": "Relic Cart Attic"},
        ),
        (
            "Look at the top 2 cards of your deck. Trash one of them. Put the other back.",
            ["Bead"],
            {"my deck": "Attic Cart", "trash": "Bead"},
        ),
        (
            "Look at the top 2 cards of your deck and put them back in any order.",
            ["Cart", "Bead"],
            {"my deck": "Attic Cart Bead"},
        ),
        (
            "Reveal cards from your deck until you reveal a Treasure. Put it into "
            "your hand. Discard the rest.",
            [],
            {"my deck": "Attic", "my hand": "Groat Hut Bead", "my discard": "Relic Cart"},
        ),
        (
            "Draw until you have 4 cards in hand.",
            [],
            {"my deck": "Attic", "my hand": "Groat Hut Cart Bead"},
        ),
        (
            "Each other player discards down to 2 cards in hand.",
            ["Lane", "Nook"],
            {"their hand": "Moor Opal", "their discard": "Lane Nook"},
        ),
        (
            "Each player passes a card from their hand to their left.",
            ["Groat", "Opal"],
            {"my hand": "Hut Opal", "their hand": "Lane Moor Nook Groat"},
        ),
    ],
)
def test_cards_move_in_a_deckbuilder(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


@pytest.mark.parametrize(("verb", "is_public"), [("Reveal", True), ("Look at", False)])
def test_only_a_revealed_card_is_shown_to_others(tmp_path, verb, is_public):
    table = after_an_action(tmp_path, f"{verb} the top card of your deck.")
    assert ["Cart" in " ".join(said(table.state, seat)) for seat in (0, 1)] == [True, is_public]
