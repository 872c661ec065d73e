import pytest
from arranged import TRIAL, after_a_spell, after_an_action, deckbuilder, duel, trials
from written import said


def life_after(folder, text, *moves, lies="1 board"):
    table = duel(folder, ("Omen", "creature", text, lies))
    before = table.now["my life"]
    return table.make(*moves).now["my life"] - before


@trials(
    ["fires", "does_not"],
    [
        ("When this dies,", ["Ogre with Omen"], ["Ogre with Wolf"]),
        ("Deathrattle:", ["Ogre with Omen"], ["Rat with Omen"]),
        ("Whenever this attacks,", ["seat 2 with Omen"], ["seat 2 with Wolf"]),
        ("Whenever this takes damage,", ["Rat with Omen"], ["seat 2 with Omen"]),
        ("Whenever a friendly Beast dies,", ["Ogre with Wolf"], ["Rat with Squire"]),
        ("Whenever you cast a spell,", ["play Spark"], ["play Hawk", "pass", "play Plot"]),
        ("Whenever your opponent plays a card,", ["pass", "play Plot"], ["play Spark"]),
        ("After you summon a Beast,", ["play Hawk"], ["play Spark"]),
        ("At the end of your turn,", ["pass"], ["play Spark"]),
        ("At the start of your turn,", ["pass", "pass"], ["pass"]),
        ("The first time you play a card each turn,", ["play Hawk", "play Spark"], []),
    ],
    "{} gain 3 life.",
    "creature",
    name="Omen",
    lies="1 board",
)
def test_a_trigger_fires_once_and_only_then(trial, fires, does_not):
    before = trial().now["my life"]
    assert [trial().make(*moves).now["my life"] - before for moves in (fires, does_not)] == [3, 0]


def test_a_trigger_does_not_work_from_the_hand(tmp_path):
    text = "Whenever a creature dies, gain 3 life."
    assert life_after(tmp_path, text, "Rat with Wolf", lies="1 hand") == 0


def test_a_trigger_takes_in_its_paragraph_and_no_more(tmp_path):
    text = "When this dies, gain 1 life. Gain 2 life.\nGain 4 life."
    assert life_after(tmp_path, text, "play Omen", lies="1 hand") == 4
    assert life_after(tmp_path, text, "Ogre with Omen") == 3


def test_a_trigger_speaks_of_its_event(tmp_path):
    text = (
        "Whenever you play a creature, give it +1/+1.\nWhenever this deals "
        "damage, gain that much life."
    )
    table = duel(tmp_path, ("Omen", "creature", text, "1 board"))
    changes = table.make("play Hawk", "seat 2 with Omen").changes()
    assert (changes["Hawk"], changes["my life"]) == ("2/2", 22)


def test_an_ability_can_be_used_while_its_cost_can_be_paid(tmp_path):
    table = duel(tmp_path, ("Well", "creature", "{2}: Gain 1 life.", "1 board"))
    assert table.make("use Well", "use Well").changes() == {"my mana": 1, "my life": 22}
    assert not any("use" in move for move in table.offered)


@pytest.mark.parametrize("cost", ["{T}:", "Once a turn:"])
def test_an_ability_that_can_be_used_once_a_turn(tmp_path, cost):
    table = duel(tmp_path, ("Well", "creature", f"{cost} Gain 1 life.", "1 board")).make("use Well")
    assert not any("use" in move for move in table.offered)
    assert table.make("pass", "pass", "use Well").now["my life"] == 22


def test_a_sacrifice_is_a_cost(tmp_path):
    text = "Sacrifice a Beast: This gets +2/+2."
    table = duel(tmp_path, ("Altar", "creature", text, "1 board")).make("use Altar", "Wolf")
    assert table.changes() == {
        "Altar": "4/4",
        "my board": "Squire Altar",
        "my discard": "Ghost Wolf",
    }
    assert not any("use" in move for move in table.offered)


def test_a_card_can_be_given_an_ability(tmp_path):
    text = 'Give a creature "When this dies, gain 5 life."'
    assert after_a_spell(tmp_path, text, "Wolf", "Ogre with Wolf").now["my life"] == 25


def test_something_is_left_for_a_later_turn(tmp_path):
    table = after_a_spell(
        tmp_path, "Choose an enemy creature. At the start of your turn, destroy it.", "Imp"
    )
    boards = [table.make("pass").now["their board"] for _ in range(2)]
    assert boards == ["Ogre Rat Imp", "Ogre Rat"]


def test_a_secret_is_hidden_and_springs_once_in_the_opponents_turn(tmp_path):
    table = after_a_spell(tmp_path, "Secret: When your hero is attacked, gain 8 armor.", "pass")
    seen = table.state.observe(1)
    assert next(
        v.cards for z, v in zip(seen.zones, seen.views, strict=True) if z.name == "secret_area"
    ) == (None,)
    table.make("seat 1 with Ogre", "seat 1 with Imp")
    assert (table.now["my hero_armor"], table.now["my life"], table.now["my secret_area"]) == (
        1,
        20,
        "",
    )


def test_a_reaction_in_the_hand_stops_an_attack(tmp_path):
    wall = (
        "When another player plays an Attack card, you may reveal this from "
        "your hand, to be unaffected by it."
    )
    cards = (
        (TRIAL, "Action - Attack", "Each other player gains a Blight.", "1 hand"),
        ("Wall", "Action - Reaction", wall, "2 hand"),
    )
    after = [
        deckbuilder(tmp_path, *cards).make("play Trial", answer).now["their discard"]
        for answer in ("reveal", "pass")
    ]
    assert after == ["", "Blight"]


def test_a_card_stays_in_play_until_its_next_turn(tmp_path):
    table = after_an_action(tmp_path, "At the start of your next turn, +$3.")
    assert table.make("pass", "pass", "pass", "pass").now["coins"] == 3
    assert "Trial" in table.names_in("played", 0)
    assert "Trial" not in table.make("pass", "pass").names_in("played", 0)


def test_a_reaction_that_stops_nothing_comes_as_the_attack_is_played(tmp_path):
    text = "When another player plays an Attack, you may discard this from your hand for +1 Card."
    cards = (TRIAL, "Action - Attack", "+$2", "1 hand"), ("Hare", "reaction", text, "2 hand")
    now = deckbuilder(tmp_path, *cards).make("play Trial", "discard").now
    assert (now["their discard"], now["their deck"]) == ("Hare", "Pearl")


def test_a_battlecry_is_told_once(tmp_path):
    table = duel(tmp_path, ("Bard", "creature", "Battlecry: Gain 1 life.", "1 hand"))
    assert sum("ain 1 life" in line for line in said(table.make("play Bard").state)) == 1
