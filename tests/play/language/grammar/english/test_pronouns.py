from arranged import after_an_action, duel, trials


@trials(
    ["moves", "changes"],
    [
        ("Deal 1 damage to an enemy creature and freeze it.", ["Ogre"], {"Ogre": "4/4 frozen"}),
        ("Deal 1 damage to a creature. Give that creature +2 attack.", ["Ogre"], {"Ogre": "6/4"}),
        (
            "Give your creatures +1 health, then freeze them.",
            [],
            {"Wolf": "2/3 frozen", "Squire": "1/4 frozen"},
        ),
        (
            "Freeze a creature. Its owner gains 3 life.",
            ["Rat"],
            {"Rat": "1/1 frozen", "their life": 23},
        ),
        (
            "Your opponent discards a card and loses 2 life.",
            ["Plot"],
            {"their hand": "", "their discard": "Plot", "their life": 18},
        ),
        ("Your opponent loses 2 life and you gain 2 life.", [], {"their life": 18, "my life": 22}),
        (
            "Draw a card. It costs (2) less.",
            [],
            {"my hand": "Hawk Spark Cedar", "my deck": "Acorn Birch", "Cedar": "cost 4"},
        ),
        ("Trial deals 2 damage to your opponent.", [], {"their life": 18}),
    ],
)
def test_a_word_goes_back_to_the_last_thing_named(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


@trials(
    ["changed"],
    [
        ("deal 1 damage to another creature and give it +2 attack", "3/2"),
        ("give another friendly creature +1/+1 and Guard", "2/4 guard"),
    ],
    "When you play this, {}.",
    "creature",
)
def test_what_is_said_of_a_target_is_not_for_this_card(trial, changed):
    changes = trial().play("Squire").changes()
    assert (changes["Squire"], changes["Trial"]) == (changed, "2/2")


def test_with_nothing_else_named_it_is_this_card(tmp_path):
    table = duel(
        tmp_path, ("Ember", "creature", "When this dies, return it to your hand.", "1 board")
    )
    changes = table.make("Ogre with Ember").changes()
    assert changes == {"Ogre": "4/3", "my board": "Wolf Squire", "my hand": "Hawk Spark Ember"}


def test_other_players_stay_the_subject(tmp_path):
    table = after_an_action(tmp_path, "Each other player draws a card and gains a Blight.")
    assert table.changes() == {
        "their hand": "Lane Moor Nook Opal Quay",
        "their deck": "Pearl",
        "their discard": "Blight",
        "score 2": "3",
    }
