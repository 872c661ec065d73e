import pytest
from arranged import TRIAL, after_a_spell, after_an_action, deckbuilder, duel, trials


@trials(
    ["changes"],
    [
        ("Your other creatures have +1/+1.", {"Wolf": "3/3", "Squire": "2/4"}),
        ("Beasts have Guard.", {"Wolf": "2/2 guard", "Rat": "1/1 guard"}),
        ("Adjacent creatures have +2 attack.", {"Squire": "3/3"}),
        ("Your spells cost (1) less.", {"Spark": "cost 1"}),
        ("Has +1 attack for each enemy creature.", {"Trial": "5/2"}),
        ("While you control a Beast, this has +3 health.", {"Trial": "2/5"}),
        ("While you control a Demon, this has +3 health.", {}),
        ("This creature's attack is equal to the number of cards in your deck.", {"Trial": "3/2"}),
    ],
    kind="creature",
)
def test_what_holds_while_a_card_is_in_play(trial, changes):
    table = trial().play("place 3")
    assert table.changes() == {"my board": "Wolf Squire Trial", "Trial": "2/2"} | changes


def test_it_ends_when_the_card_leaves(tmp_path):
    table = duel(tmp_path, ("Flag", "creature", "Your other creatures have +1/+1.", "1 board"))
    changes = table.make("Ogre with Flag").changes()
    assert (changes["Wolf"], changes["Squire"]) == ("2/2", "1/3")


def test_a_discount_on_the_next_card_is_used_up(tmp_path):
    text = "The next creature you play this turn costs (2) less."
    table = duel(tmp_path, (TRIAL, "spell", text, "1 hand"), ("Cub", "creature", "", "1 hand"))
    assert table.make("play Trial").changes() == {"Hawk": "cost 1"}
    table = after_a_spell(tmp_path, "The next card you play this turn costs (1) less.", "play Hawk")
    assert table.make("play Spark").changes()["my mana"] == 5 - 2 - 2


def test_cheaper_cards_can_be_bought_for_that_turn(tmp_path):
    table = after_an_action(tmp_path, "This turn, cards cost $2 less.", "pass")
    assert table.offered == ["buy Penny", "buy Mark", "buy Blight", "pass"]
    assert "buy Farm" not in table.make("pass", "pass").offered


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("+3 VP", 5),
        ("Worth 1 VP per 4 cards you have (round down).", 4),
        ("Worth 2 VP per Treasure you have.", 8),
    ],
)
def test_what_a_victory_card_is_worth(tmp_path, text, score):
    cards = ("Park", "victory", text, "1 discard"), ("Junk", "action", "", "1 discard")
    assert deckbuilder(tmp_path, *cards).now["score 1"] == str(score)


@trials(
    ["mine", "theirs"],
    [("All", 1, 1), ("", 1, 1), ("Your", 1, 0), ("Enemy", 0, 1)],
    "{} spells cost 1 more.",
    "creature",
    lies="1 board",
)
def test_a_cost_changes_for_everyone_unless_it_says_whose(trial, mine, theirs):
    now = trial().now
    assert ("Spark" in now, "Plot" in now) == (mine, theirs)
