from arranged import TRIAL, after_a_spell, duel, trials


@trials(
    ["moves", "changes"],
    [
        ("Give a creature +2/+1.", ["Wolf"], {"Wolf": "4/3"}),
        ("Target creature gets -1/−2.", ["Ogre"], {"Ogre": "3/3"}),
        ("Put two +1/+1 counters on a creature.", ["Rat"], {"Rat": "3/3"}),
        ("Give a creature Flying and Shield.", ["Wolf"], {"Wolf": "2/2 shield flying"}),
        ("Your other creatures get +2/+2.", [], {"Wolf": "4/4", "Squire": "3/5"}),
        ("Set a creature's attack to 1.", ["Ogre"], {"Ogre": "1/5"}),
        ("Double a creature's health.", ["Squire"], {"Squire": "1/6"}),
        ("Swap the attack and health of a creature.", ["Squire"], {"Squire": "3/1"}),
        ("Steal 3 life from your opponent.", [], {"my life": 23, "their life": 17}),
        ("Reduce the cost of cards in your hand by 1.", [], {"Hawk": "cost 2", "Spark": "cost 1"}),
    ],
)
def test_numbers_and_keywords_change(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


@trials(
    ["turns"],
    [
        ("this turn", 1),
        ("until end of turn", 1),
        ("until your next turn", 2),
        ("until the end of your next turn", 3),
    ],
    "Give a creature +2/+2 and Guard {}.",
)
def test_a_bonus_lasts_as_long_as_it_says(trial, turns):
    table = trial().play("Wolf")
    assert table.changes() == {"Wolf": "4/4 guard"}
    later = [table.make("pass").changes().get("Wolf") for _ in range(turns)]
    assert later == [*[None] * (turns - 1), "2/2"]


def test_a_keyword_that_was_only_lent_again_is_kept(tmp_path):
    lend = TRIAL, "spell", "Give a creature Guard this turn.", "1 hand"
    table = duel(tmp_path, lend, ("Gate", "creature", "Guard.", "1 board"))
    assert "Gate" not in table.make("play Trial", "Gate", "pass").changes()


def test_a_heros_attack_can_be_used_that_turn(tmp_path):
    table = after_a_spell(tmp_path, "Give your hero +4 attack this turn.", "seat 2 with the hero")
    assert table.changes()["their life"] == 16
    assert not any("hero" in move for move in table.make("pass", "pass").offered)


@trials(
    ["later"],
    [("Set its attack to 1.", "1/2"), ("Swap the attack and health of it.", "2/5")],
    "Give a creature +3 attack this turn. {}",
)
def test_a_bonus_is_not_taken_back_from_a_number_that_has_been_set(trial, later):
    assert trial().play("Wolf", "pass").now["Wolf"] == later


def test_a_discount_is_whole_when_another_ends(tmp_path):
    cheaper = "Sage", "creature", "Your spells cost 1 less.", "1 board"
    spell = TRIAL, "spell", "Reduce the cost of spells in your hand by 3.", "1 hand"
    assert (
        duel(tmp_path, cheaper, spell).make("play Trial", "Ogre with Sage").now["Spark"] == "cost 0"
    )
