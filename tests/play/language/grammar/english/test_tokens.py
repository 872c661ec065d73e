import pytest
from arranged import TRIAL, after_a_spell, duel, trials
from support import write
from written import kit_game

import cardgen


@trials(
    ["moves", "changes"],
    [
        (
            "Summon two 1/2 Cubs with Guard.",
            [],
            {"my board": "Wolf Squire Cub Cub", "Cub": "1/2 guard"},
        ),
        (
            "Create a 3/3 green Oak creature token.",
            [],
            {"my board": "Wolf Squire Oak", "Oak": "3/3"},
        ),
        (
            "Summon a 0/1 Weed for your opponent.",
            [],
            {"their board": "Ogre Rat Imp Weed", "Weed": "0/1"},
        ),
        ("Summon a copy of a friendly creature.", ["Wolf"], {"my board": "Wolf Squire Wolf"}),
        ("Summon a Hawk.", [], {"my board": "Wolf Squire Hawk", "Hawk": "1/1"}),
        ("Add a random Demon to your hand.", [], {"my hand": "Hawk Spark Imp"}),
        ("Equip a 3/2 Axe.", [], {"my weapon_slot": "Axe", "Axe": "3/2"}),
        (
            "Transform a creature into a 0/1 Toad.",
            ["Rat"],
            {"their board": "Ogre Toad Imp", "their discard": "Rat", "Toad": "0/1"},
        ),
    ],
)
def test_a_text_makes_cards(trial, moves, changes):
    assert trial().play(*moves).changes() == changes


def test_a_token_has_the_tribe_that_its_name_says_and_its_own_ability(tmp_path):
    text = 'Summon a 1/1 Demon with "When this dies, gain 5 life."\nDestroy all friendly Demons.'
    assert after_a_spell(tmp_path, text).now["my life"] == 25


def test_no_token_comes_to_a_full_board(tmp_path):
    table = duel(tmp_path, (TRIAL, "spell", "Summon three 1/1 Ants.", "1 hand"), board_size=4)
    assert table.make("play Trial").now["my board"] == "Wolf Squire Ant Ant"


@pytest.mark.parametrize("bot", ["random", "search:1", "learned:20"])
def test_every_bot_plays_with_tokens_and_no_report_lists_them(tmp_path, short_exams, bot):
    sheet = "name,count,type,cost,attack,health,text\nNest,8,spell,1,,,Summon two 2/1 Ants.\n"
    # With no strategy to imagine its games by, `search` would first train a bot in full.
    usual = "strategies: {keen: [action: play]}\nusual_bot: keen" * bot.startswith("search")
    rules = write(tmp_path, {"rules.yaml": f"extends: duel\n{usual}"}) / "rules.yaml"
    game = kit_game(tmp_path, str(rules), sheet + "Elk,4,creature,2,2,2,\n", starting_life=3)
    result = cardgen.simulate(game, 2, bot=bot, invariants=True)
    assert sorted(each.card.name for each in result.cards) == ["Elk", "Nest"]
