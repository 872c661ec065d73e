from arranged import action_trials, after_an_action, trials


@trials(
    ["moves", "changes"],
    [
        ("Gain three life.", [], {"my life": 23}),
        ("Gain 2 life for each enemy creature.", [], {"my life": 26}),
        ("For each Beast, gain 1 life.", [], {"my life": 22}),
        ("Gain 1 life for every 2 creatures.", [], {"my life": 22}),
        ("Gain life equal to the number of cards in your deck.", [], {"my life": 23}),
        ("Gain X life, where X is twice the number of Demons.", [], {"my life": 22}),
        ("Deal damage to a creature equal to its attack.", ["Ogre"], {"Ogre": "4/1"}),
        (
            "Destroy a creature. Gain life equal to its health.",
            ["Ogre"],
            {"my life": 25, "their board": "Rat Imp", "their discard": "Ogre"},
        ),
        (
            "Deal 3 damage to your opponent. You gain that much life.",
            [],
            {"their life": 17, "my life": 23},
        ),
        ("Deal 2 damage to your opponent three times.", [], {"their life": 14}),
        ("Add {R}{R}{R}.", [], {"my mana": 8}),
        ("Gain life equal to half your life.", [], {"my life": 30}),
    ],
)
def test_an_amount_in_a_duel(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


@action_trials(
    ["moves", "changes"],
    [
        ("+$2", [], {"coins": 2}),
        ("+2 {coin}", [], {"coins": 2}),
        ("{coin}{coin}{coin}", [], {"coins": 3}),
        ("+$1 per Victory card in your hand.", [], {"coins": 1}),
        (
            "Discard any number of cards, then draw that many.",
            ["Groat", "Hut"],
            {"my hand": "Cart Bead", "my deck": "Attic", "my discard": "Relic Groat Hut"},
        ),
        (
            "Trash a card from your hand. +$1 per $1 it costs.",
            ["Groat"],
            {"my hand": "Hut", "trash": "Groat", "coins": 2},
        ),
    ],
)
def test_an_amount_in_a_deckbuilder(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


def test_cards_that_have_been_counted_can_be_counted_again(tmp_path):
    text = (
        "Reveal the top 2 cards of your deck. For each card revealed, if it is an Action, +1 Buy. "
        "For each card revealed, if it is a Treasure, +3 Coins."
    )
    assert after_an_action(tmp_path, text).changes() == {"buys": 2, "coins": 3}
