"""A working sheet holds more than cards. What is left out is said, and can be brought back."""

import json

import pytest
from openpyxl.styles import Font
from sheets import counts, loaded, note, saved, summary, workbook
from support import make_game, only_error, run

import cardgen

HEAD = "Name,Qty,Text\n"
FOX, OWL, ZAP = "Fox,2,Bite.\n", "Owl,3,Hoot.\n", "Zap,4,Zap it.\n"
CARDS = {"Fox": 2, "Owl": 3, "Zap": 4}

NO_CARDS = {
    "a total": (f"{FOX}{OWL}{ZAP}Total cards,9,\n", "row 5 (totals)"),
    "subtotals": (f"{FOX}{OWL}Subtotal,5,\n{ZAP}Total,9,\n", "rows 4, 6 (totals)"),
    "a named subtotal": (f"{FOX}{OWL}Beasts total,5,\n{ZAP}", "row 4 (totals)"),
    "a stale total": (f"{FOX}{OWL}{ZAP}TOTAL:,7,\n", "row 5 (totals that do not add up)"),
    "a sum alone": (f"{FOX}{OWL}{ZAP},9,\n", "row 5 (totals)"),
    "a stale sum alone": (f"{FOX}{OWL}{ZAP},8,\n", "row 5 (a count and no card)"),
    "a total on top": (f"Total,9,\n{FOX}{OWL}{ZAP}", "row 2 (totals"),
    "comments": (
        f"# --- Beasts ---,,\n{FOX}// todo,,\n{OWL}# Elk,1,Run.\n{ZAP}",
        "rows 2, 4, 6 (comment)",
    ),
    "a note": (f"{FOX}{OWL}{ZAP}\nThese still need to be tried with four.\n", "row 6 (comment)"),
    "sections": (f"Beasts,,\n{FOX}{OWL}Spells,,\n{ZAP}", "rows 2, 5 (section heading)"),
    "capitals": (f"{FOX}{OWL}SPELLS,,\n{ZAP}", "row 4 (section heading)"),
    "a gap": (f"{FOX}{OWL},,\nSpells,,\n{ZAP}", "row 5 (section heading)"),
    "figures": (f"{FOX}{OWL}{ZAP},,\nBeasts,5,\nSpells,4,\n", "rows 6-7 (figures below the cards)"),
    "a summary": (f"{FOX}{OWL}{ZAP}\nType,Count\nBeasts,5\n", "rows 6-7 (another table)"),
}


@pytest.mark.parametrize("name", NO_CARDS)
def test_other_rows_are_left_out_and_named(tmp_path, name):
    rows, said = NO_CARDS[name]
    game = loaded(tmp_path, "a.csv", HEAD + rows)
    assert counts(game) == CARDS
    told = note(game.findings, "left out")
    assert said in told.message
    assert f"--keep {told.span.line}" in told.hint


@pytest.mark.parametrize(
    "row",
    [
        "Total Eclipse,3,",
        "Total,9,Win the game.",
        "#1 Fan,1,Cheer.",
        "Sum of Fears,1,",
        "Gold,5,",
        "Gold,,",
    ],
)
def test_cards_that_only_look_like_them_stay(tmp_path, row):
    for rows in (f"{FOX}{OWL}{ZAP}{row}", f"{FOX}{row}\n{OWL}{ZAP}"):
        assert len(loaded(tmp_path, "a.csv", HEAD + rows).cards) == 4


def test_a_doubtful_row_is_a_card_and_said_to_be(tmp_path):
    game = loaded(tmp_path, "a.csv", f"{HEAD}{FOX}Birds,,\n{OWL}#Elk,1,Run.\n")
    told = note(game.findings, "read as cards")
    assert told.message.endswith("row 3 (a name alone, perhaps a heading); row 5 (starts with #)")
    assert (len(game.cards), "--skip 3" in told.hint) == (4, True)


def test_cards_of_numbers_alone_are_not_taken_for_sums(tmp_path):
    assert len(loaded(tmp_path, "a.csv", "Value,Qty\n1,1\n2,1\n3,2\n").cards) == 3
    assert len(loaded(tmp_path, "a.csv", "Name,Value,Qty\n,1,4\n,2,4\n,3,4\nSkip,,2\n").cards) == 4


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ("--keep 4", "Fox Owl SPELLS Zap"),
        ("--keep all", "Fox Owl SPELLS Zap Total"),
        ("--keep Total --skip 2-3", "Zap Total"),
        ("--skip 2,5", "Owl"),
    ],
)
def test_flags_overrule_the_guesses(tmp_path, flags, names):
    path = saved(tmp_path, "a.csv", f"{HEAD}{FOX}{OWL}SPELLS,,\n{ZAP}Total,9,\n")
    cards = json.loads(run("cards", path, "--format", "json", *flags.split()).stdout)["cards"]
    assert [card["name"] for card in cards] == names.split()


def test_a_flag_that_names_nothing_is_an_error(tmp_path):
    result = run("cards", saved(tmp_path, "a.csv", HEAD + FOX), "--skip", "Foz")
    assert (result.exit_code, 'did you mean "Fox"' in result.stderr) == (1, True)


def test_a_side_table_and_numbered_empty_rows(tmp_path):
    rows = [
        ["Name", "Type", "Effect", "Nummer"],
        ["Stoat", "Beast", "Draw a card.", 1, None, "Share by type"],
        ["Gust", "Spell", "Move a beast.", 2, None, "Beast", "#DIV/0!"],
        ["Vole", "Beast", "Gain a seed.", 3, None, "Spell", 0.33],
        *([None, None, None, number] for number in range(4, 9)),
    ]
    game = loaded(tmp_path, "a.xlsx", workbook(("Cards", rows)))
    assert (list(counts(game)), game.decks["cards"].others) == (["Stoat", "Gust", "Vole"], ())
    said = 'left out: columns "F:G" (beside the cards); rows 5-9 (empty)'
    assert note(game.findings, "left out").message == said


def test_a_summary_beside_the_cards_does_not_take_over(tmp_path):
    text = (
        "Name,Qty,Text,,Type,Count\nFox,2,Bite.,,Beasts,5\nOwl,3,Hoot.,,Spells,1\nZap,4,Zap.,,,\n"
    )
    game = loaded(tmp_path, "a.csv", text)
    assert (counts(game), game.cards[0].fields["type"]) == (CARDS, None)


def test_an_empty_column_may_only_space_a_cards_own(tmp_path):
    game = loaded(tmp_path, "a.csv", "Name,,Home,Speed\nFox,,Den,3\nOwl,,Oak,\nElk,,Moor,2\n")
    assert game.decks["cards"].others == ("Home", "Speed")


def test_two_tables_side_by_side(tmp_path):
    text = "Name,Qty,Text,,Name,Qty,Text\nFox,2,Bite.,,Zap,4,Zap it.\nOwl,3,Hoot.,,,,\n"
    assert counts(loaded(tmp_path, "a.csv", text)) == CARDS


@pytest.mark.parametrize("between", ["\n", "\nSpells\n", ""])
def test_a_second_table_has_its_own_header(tmp_path, between):
    text = f"Name,Cost,Attack,Qty\nFox,2,3,1\n{between}Name,Range,Cost,Copies\nZap,9,1,2\n"
    fox, zap = loaded(tmp_path, "a.csv", text).cards
    assert (fox.fields["Attack"], zap.fields["Cost"], zap.fields["Range"]) == ("3", "1", "9")
    assert zap.count == 2


@pytest.mark.parametrize(
    "head",
    [
        [
            [None, None, "Gives", None, "Needs"],
            ["Name", "Copies in Deck", "Fuel", "Crew", "Fuel", "Crew"],
        ],
        [
            ["Name", "Copies in Deck", "Gives", None, "Needs"],
            [None, None, "Fuel", "Crew", "Fuel", "Crew"],
        ],
    ],
)
def test_a_header_of_two_rows(tmp_path, head):
    rows = [*head, ["Skiff", 3, 1, 0, 4, 1], ["Barge", 2, 2, 1, 1, 2]]
    game = loaded(tmp_path, "a.xlsx", workbook(("Ships", rows)))
    skiff = game.cards[0].fields
    assert counts(game) == {"Skiff": 3, "Barge": 2}
    assert (skiff["Gives Fuel"], skiff["Needs Fuel"], skiff["Needs Crew"]) == ("1", "4", "1")


def test_a_formula_that_sums_is_no_card_even_with_no_stored_result(tmp_path):
    rows = [
        ["Name", "Qty", "Text"],
        ["Fox", 2, "Bite."],
        ["Owl", 3, "Hoot."],
        [None, "=SUM(B2:B3)"],
    ]
    assert counts(loaded(tmp_path, "a.xlsx", workbook(("Cards", rows)))) == {"Fox": 2, "Owl": 3}


def test_a_bold_or_merged_cell_is_a_heading(tmp_path):
    def dress(sheet):
        sheet["A3"].font = Font(bold=True)
        sheet.merge_cells("A5:B5")

    rows = [
        ["Name", "Text"],
        ["Fox", "Bite."],
        ["Birds"],
        ["Owl", "Hoot."],
        ["Spells"],
        ["Zap", "Go."],
    ]
    assert list(
        counts(loaded(tmp_path, "a.xlsx", workbook(("Cards", rows), change=dress)))
    ) == list(CARDS)


@pytest.mark.parametrize(
    ("sheet", "total"), [("Removed Cards", 2), ("Cards (old)", 2), ("Old Gods", 3)]
)
def test_a_sheet_that_is_set_aside(tmp_path, sheet, total):
    book = workbook(
        ("Cards", [["Title", "qty"], ["Well", 2]]), (sheet, [["Title", "qty"], ["Moat", 1]])
    )
    assert sum(counts(loaded(tmp_path, "a.xlsx", book)).values()) == total
    assert sum(counts(loaded(tmp_path, "a.xlsx", book, keep=(sheet,))).values()) == 3


def test_sheets_that_seem_versions_are_all_read_and_said_to_be(tmp_path):
    rows = [["Name"], ["Fox"], ["Owl"], ["Elk"]]
    game = loaded(tmp_path, "a.xlsx", workbook(("v2", rows), ("v1", rows)))
    assert (len(game.cards), "--skip v1" in note(game.findings, "read as cards").hint) == (6, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '[{"name": "Moth"}, {"name": "Wasp", "disabled": true}, {"name": "Ant"}]'),
        ("a.yaml", "[{name: Moth, enabled: yes}, {name: Wasp, enabled: no}, {name: Ant}]"),
        ("a.yaml", "cards: [name: Moth, name: Ant]\nremoved: [name: Wasp]"),
        ("a.csv", "Name,Print?\nMoth,x\nWasp,\nAnt,x"),
        ("a.csv", "Name,Status\nMoth,final\nWasp,Cut\nAnt,"),
    ],
)
def test_cards_that_are_switched_off(tmp_path, name, text):
    game = loaded(tmp_path, name, text)
    assert (list(counts(game)), "--keep" in note(game.findings, "left out").hint) == (
        ["Moth", "Ant"],
        True,
    )
    assert len(loaded(tmp_path, name, text, keep=("all",)).cards) == 3


@pytest.mark.parametrize(
    "header", ["num", "card-count", "Copies in Deck", "# of Cards", "How many?", "Amount"]
)
def test_a_count_goes_by_many_names(tmp_path, header):
    text = f"{header},name,attack\n6,Pikeman,1\n2,Ballista,4\n6,Farmhand,0\n1,Keep,0\n"
    game = loaded(tmp_path, "a.csv", text)
    assert game.decks["cards"].total == 15
    assert f"count={header}" in note(game.findings, "columns are read").message


@pytest.mark.parametrize(("header", "values"), [("num", "123"), ("Number", "212")])
def test_a_column_that_may_be_the_count_is_named(tmp_path, header, values):
    rows = "".join(f"{name},{value}\n" for name, value in zip(CARDS, values, strict=True))
    game = loaded(tmp_path, "a.csv", f"name,{header}\n{rows}")
    assert game.decks["cards"].total == 3
    assert f"--use count={header}" in note(game.findings, "each card is printed once").hint


def test_rows_that_have_run_together(tmp_path):
    text = "Name,Text" + "," * 900 + "\nMoth,Fly.\nAnt,Carry." + ",Wasp,Sting." * 450
    game = loaded(tmp_path, "a.csv", text)
    warning = note(game.findings, "this row has 900 cells with no header")
    assert (summary(game), warning.span.line) == ([("Moth", 1, "Fly."), ("Ant", 1, "Carry.")], 3)
    assert cardgen.build(game, tmp_path / "output").pdfs


def test_each_yaml_document_may_be_a_card(tmp_path):
    text = "---\ntitle: Cold Trail\ntext: It ends.\n---\ntitle: Ashes\ntext: Warm.\n---\n"
    assert summary(loaded(tmp_path, "a.yaml", text)) == [
        ("Cold Trail", 1, "It ends."),
        ("Ashes", 1, "Warm."),
    ]


def test_an_unquoted_colour_is_a_warning_in_a_bare_file_alone(tmp_path):
    text = "- name: Moth\n  color: #202020\n"
    game = loaded(tmp_path, "a.yaml", text)
    assert (game.cards[0].fields["color"], game.findings[0].severity) == ("#202020", "warning")
    assert (
        only_error(make_game(tmp_path, text, "fields: {color: optional color}")).rule
        == "yaml-comment"
    )


@pytest.mark.parametrize(
    "header",
    [
        "Initial_quantity",
        "Ilość w talii",
        "Duplication",
        "# in deck",
        "Anzahl im Deck",
        "Nb exemplaires",
        "",
    ],
)
def test_copies_are_found_under_many_headers(tmp_path, header):
    rows = "2,Fox,Bite.\n3,Owl,Hoot.\n2,Zap,Zap it.\n"
    game = loaded(tmp_path, "a.csv", f"{header},Name,Text\n{rows}")
    assert counts(game) == {"Fox": 2, "Owl": 3, "Zap": 2}


def test_a_quantity_of_something_else_is_not_taken_for_copies_but_is_named(tmp_path):
    game = loaded(tmp_path, "a.csv", f"Name,Wood quantity,Text\n{FOX}Owl,2,Hoot.\n")
    assert counts(game) == {"Fox": 1, "Owl": 1}
    assert "Wood quantity" in note(game.findings, "each card is printed once").hint


@pytest.mark.parametrize("second", ["Deck,Name,Description", "Deck,Item name,Effect"])
@pytest.mark.parametrize("gap", ["", ",,\n"])
def test_tables_that_start_with_the_same_header_are_all_read(tmp_path, second, gap):
    heroes = "Deck,Hero name,Skill\nHeroes,Ada,Climbs walls.\nHeroes,Bo,Picks locks.\n"
    game = loaded(tmp_path, "a.csv", f"{heroes}{gap}{second}\nItems,Rope,Reach a ledge.\n")
    assert [card.name for card in game.cards] == ["Ada", "Bo", "Rope"]


def test_json_with_a_list_for_each_column_is_a_table(tmp_path):
    columns = {"Name": list(CARDS), "Qty": [2, 3, 4], "Text": ["Bite.", None, "Zap it."]}
    assert counts(loaded(tmp_path, "a.json", json.dumps(columns))) == CARDS


def test_a_heading_may_stand_in_the_column_of_copies(tmp_path):
    game = loaded(tmp_path, "a.csv", f"{HEAD}{FOX}{OWL}{HEAD},Spells,\n{ZAP}")
    assert counts(game) == CARDS
    assert "row 5 (section heading)" in note(game.findings, "left out").message


def test_sheets_of_prompts_and_of_named_things_are_decks(tmp_path):
    book = workbook(
        ("Beasts", [["Name", "Qty"], ["Fox", 2]]),
        ("Dares", [["Text"], ["Sing a song."]]),
        ("Heroes", [["Hero name", "Speed"], ["Ada", 3]]),
        ("How to play", [["Rules"], ["Take turns."]]),
    )
    assert list(loaded(tmp_path, "a.xlsx", book).decks) == ["beasts", "dares", "heroes"]


def test_a_row_of_one_sheet_among_several_is_named_with_its_sheet(tmp_path):
    rows = [["Name", "Qty"], ["Fox", 2], ["Owl", 3], ["Total", 5]]
    book = workbook(("Day time", rows), ("Night", [*rows[:3], ["Bat", 1]]))
    assert note(loaded(tmp_path, "a.xlsx", book).findings, "left out").hint.endswith("'Day time!4'")
    assert len(loaded(tmp_path, "a.xlsx", book, skip=("Night!2",)).cards) == 4
    with pytest.raises(cardgen.GameError, match="2 sheets have a row 2"):
        cardgen.build(loaded(tmp_path, "a.xlsx", book, skip=("2",)), tmp_path / "out")
