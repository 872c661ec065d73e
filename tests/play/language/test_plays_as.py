import json

import pytest
from sheets import workbook
from support import Printed, make_game, run, write
from written import kit_game, make, started

import cardgen

ROWS = [
    ["Name", "Qty", "Type", "Cost", "Attack", "Health", "Text", "Plays as"],
    [
        "Wildfire",
        30,
        "Spell",
        1,
        None,
        None,
        "Flames leap at the foe.",
        "Your opponent loses 7 life.",
    ],
    ["Jester", 0, "Spell", 1, None, None, "Draw a card.", "-"],
    ["Riddle", 0, "Spell", 1, None, None, "Gain 2 life. Sing a song.", None],
    ["Bear", 0, "Creature", 2, 2, 2, None, None],
]
SHEET = "".join(
    ",".join(str(cell or "" if cell != 0 else 0) for cell in row) + "\n" for row in ROWS
)


def life_after_wildfire(game):
    return make(started(game), "play Wildfire").observe(0).players[1].counters["life"]


def test_it_is_played_in_place_of_the_text_and_is_not_printed(tmp_path):
    game = kit_game(tmp_path, "duel", SHEET)
    assert life_after_wildfire(game) == 13
    result = Printed(cardgen.build(game, tmp_path / "out", copies=1))
    words = result.text_in(result.pieces[0])
    assert ("Flames leap" in words, "loses" in words) == (True, False)
    [table] = cardgen.export(game, "csv", tmp_path / "out").files
    assert "loses" not in table.read_text()


@pytest.mark.parametrize("is_adopted", [False, True])
def test_a_hidden_column_of_it_is_read_alone_and_in_a_game(tmp_path, is_adopted):
    def hide(sheet):
        sheet.column_dimensions["H"].hidden = True

    path = write(tmp_path, {"set.xlsx": workbook(("Cards", ROWS), change=hide)}) / "set.xlsx"
    if is_adopted:
        assert run("new", tmp_path / "game", "--from", path).exit_code == 0
    game = cardgen.load(
        tmp_path / "game" if is_adopted else path, reading=cardgen.Reading(rules="duel")
    )
    assert life_after_wildfire(game) == 13
    assert [each for each in game.findings if "Plays as" in each.message] == []


def test_it_overrules_declared_effects_and_no_template_can_print_it(tmp_path):
    cards = "- {name: Wildfire, count: 30, cost: 1, does: [gain_life: 3], plays_as: "
    cards += "Opponent loses 7 life.}"
    fields, front = "fields: {cost: integer, does: effects}", 'draw: ["{{ name }}{{ plays_as }}"]'
    game = cardgen.load(make_game(tmp_path, cards, fields, "ruleset: duel", front=front))
    players = make(started(game), "play Wildfire").observe(0).players
    assert [each.counters["life"] for each in players] == [20, 13]
    result = Printed(cardgen.build(game, tmp_path / "out", copies=1))
    assert result.text_in(result.pieces[0]) == "Wildfire"


def test_cards_shows_each_reading_and_counts_only_cards_with_text(tmp_path):
    command = "cards", write(tmp_path, {"set.csv": SHEET}) / "set.csv", "--rules", "duel"
    assert run(*command).stdout.splitlines() == [
        "Wildfire",
        "  Text:     Flames leap at the foe.",
        "  Plays as: Your opponent loses 7 life.",
        "  Played:   Your opponent loses 7 life.",
        "",
        "Jester",
        "  Text:     Draw a card.",
        "  Plays as: -",
        "  Played:   Nothing.",
        "",
        "Riddle",
        "  Text:     Gain 2 life. Sing a song.",
        "  Played:   Gain 2 life.",
        "  Unread:   Sing a song.",
        '            Reading stops at "Sing a song".',
        "",
        "2 of 3 cards with text understood in full.",
    ]
    listed = json.loads(run(*command, "--format", "json").stdout)
    assert [card["reading"] for card in listed["cards"]][1:] == ["", "Gain 2 life.", ""]
    assert [each["name"] for each in listed["understanding"]["unread"]] == ["Riddle"]
