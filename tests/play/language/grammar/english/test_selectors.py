from arranged import (
    TRIAL,
    Arranged,
    action_trials,
    after_a_spell,
    duel_game,
    trials,
)

ALL = ["Wolf", "Squire", "Ogre", "Rat", "Imp"]


@trials(
    ["targets"],
    [
        ("a creature", ALL),
        ("target creature", ALL),
        ("an enemy creature", ["Ogre", "Rat", "Imp"]),
        ("a creature you control", ["Wolf", "Squire"]),
        ("one of your opponent's creatures", ["Ogre", "Rat", "Imp"]),
        ("a Beast", ["Wolf", "Rat"]),
        ("a non-Beast creature", ["Squire", "Ogre", "Imp"]),
        ("a Beast or Demon", ["Wolf", "Rat", "Imp"]),
        ("a creature with 3 or more attack", ["Ogre", "Imp"]),
        ("a creature with health 2 or less", ["Wolf", "Rat", "Imp"]),
        ("an enemy creature that costs 3 or less", ["Rat", "Imp"]),
        ("a 1-cost creature", ["Squire", "Rat"]),
        ("a creature other than a Beast", ["Squire", "Ogre", "Imp"]),
    ],
    "Freeze {}.",
)
def test_only_those_that_fit_are_offered(trial, targets):
    offered = trial().play().offered
    assert [name for move in offered for name in ALL if name in move] == targets


@trials(
    ["moves", "changes"],
    [
        ("Deal 1 damage to all friendly creatures.", [], {"Wolf": "2/1", "Squire": "1/2"}),
        (
            "Deal 1 damage to your enemies.",
            [],
            {
                "Ogre": "4/4",
                "Imp": "3/1",
                "their life": 19,
                "their board": "Ogre Imp",
                "their discard": "Rat",
            },
        ),
        ("Deal 3 damage to each player.", [], {"my life": 17, "their life": 17}),
        ("Deal 3 damage to the enemy hero.", [], {"their life": 17}),
        (
            "Freeze two enemy creatures.",
            ["Ogre", "Imp"],
            {"Ogre": "4/5 frozen", "Imp": "3/2 frozen"},
        ),
        ("Freeze up to two creatures.", ["Rat", "pass"], {"Rat": "1/1 frozen"}),
        ("Freeze the enemy creature with the highest attack.", [], {"Ogre": "4/5 frozen"}),
        (
            "Freeze a creature and the creatures next to it.",
            ["Ogre"],
            {"Ogre": "4/5 frozen", "Rat": "1/1 frozen"},
        ),
        (
            "Freeze an enemy creature, and deal 1 damage to all other enemy creatures.",
            ["Rat"],
            {"Rat": "1/1 frozen", "Ogre": "4/4", "Imp": "3/1"},
        ),
        (
            "Return a creature card from your graveyard to your hand.",
            ["Ghost"],
            {"my hand": "Hawk Spark Ghost", "my discard": ""},
        ),
        (
            "Exile the top two cards of your opponent's deck.",
            [],
            {"their deck": "Dune", "exiled_cards": "Fjord Esker"},
        ),
        ("Discard your hand.", [], {"my hand": "", "my discard": "Ghost Hawk Spark"}),
        (
            "Draw a creature card from your deck.",
            [],
            {"my hand": "Hawk Spark Acorn", "my deck": "Birch Cedar"},
        ),
    ],
)
def test_a_selector_takes_just_those(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


def test_chance_picks_among_those_that_fit(tmp_path):
    card = TRIAL, "spell", "Destroy a random enemy creature with 3 or less attack.", "1 hand"
    game = duel_game(tmp_path, card)
    dead = {Arranged(game, number).play().changes()["their discard"] for number in range(1, 9)}
    assert dead == {"Rat", "Imp"}


def test_split_damage_comes_to_its_total(tmp_path):
    text = "Deal 3 damage split as you choose among enemy creatures."
    changes = after_a_spell(tmp_path, text, "Ogre", "Imp", "Ogre").changes()
    assert changes == {"Ogre": "4/3", "Imp": "3/1"}


@action_trials(
    ["offered"],
    [
        ("Gain a card costing up to $3.", ["Penny", "Mark", "Blight"]),
        ("Gain a Victory card.", ["Farm", "Manor"]),
        ("Gain a Treasure costing from 3 to 6.", ["Mark", "Crown"]),
    ],
)
def test_a_price_narrows_the_supply(trial, offered):
    assert [move.split()[-1] for move in trial().play().offered] == offered
