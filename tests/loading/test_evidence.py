"""A sheet is read by what it proves. Where it proves nothing, cardgen says that it is unsure."""

import json

import pytest
from sheets import counts, loaded, note, saved, workbook
from support import faces_of, letters, run, texts

import cardgen


def total(game):
    return sum(deck.total for deck in game.decks.values())


def unsure(game):
    return [finding for finding in game.findings if finding.rule == "unsure-reading"]


def first_front(tmp_path, name, text):
    faces = faces_of(saved(tmp_path, name, text))
    return " ".join(words for words, *_ in texts(faces.face(faces.game.cards[0], "front")))


SUBTOTALS = """Name,Side,Text,Cost,Card Count,Pile
Pikeman,East,Hold the line.,1,3,Shop
Lancer,East,Charge twice.,2,2,Shop
{},,,7,5,Shop
Friar,West,Mend a wound.,1,3,Shop
Oracle,West,See a hand.,2,1,Shop
{},,,5,4,Shop
{},,,12,9,
"""


@pytest.mark.parametrize(
    "labels", [("Eastern Total", "Western Total", "Deck Statistics"), ("Öst", "Väst", "Allt")]
)
def test_rows_that_add_up_are_totals_whatever_their_labels(tmp_path, labels):
    game = loaded(tmp_path, "a.csv", SUBTOTALS.format(*labels))
    assert counts(game) == {"Pikeman": 3, "Lancer": 2, "Friar": 3, "Oracle": 1}
    assert unsure(game) == []


def test_a_card_may_be_the_sum_of_two_others(tmp_path):
    game = loaded(tmp_path, "a.csv", "Name,Attack,Health\nRat,1,1\nDog,2,2\nBear,3,3\n")
    assert (total(game), unsure(game)) == (3, [])


def test_a_full_row_that_adds_many_up_is_in_doubt(tmp_path):
    rows = "".join(f"Coin {n},{n}\n" for n in range(1, 6))
    game = loaded(tmp_path, "a.csv", f"Name,Value\n{rows}Purse,15\n")
    assert (total(game), unsure(game)[0].span.line) == (6, 7)


UNHEADED = (
    "Nombre,Descripción,Veces\nRío,Roba dos cartas.,2\nSol,Gana un punto.,5\nMar,Pasa ya.,3\n"
)


@pytest.mark.parametrize(
    "text", [UNHEADED + "\nTotal cartas,,10\n", "A deck of 10 cards\n" + UNHEADED]
)
def test_a_stated_total_shows_which_column_is_the_count(tmp_path, text):
    game = loaded(tmp_path, "a.csv", text)
    assert (total(game), unsure(game)) == (10, [])


def test_a_stated_total_shows_that_there_is_no_count(tmp_path):
    game = loaded(tmp_path, "a.csv", "A deck of 3 cards\n" + UNHEADED)
    assert (total(game), unsure(game)) == (3, [])


def test_small_numbers_under_a_strange_header_are_asked_about(tmp_path):
    [warning] = unsure(loaded(tmp_path, "a.csv", UNHEADED))
    assert "--use count=Veces" in warning.hint
    for column, cards in ("Veces", 10), ("none", 3):
        game = loaded(tmp_path, "a.csv", UNHEADED, use={"count": column})
        assert (total(game), unsure(game)) == (cards, [])


def test_a_count_in_the_first_column_with_a_mark_in_it(tmp_path):
    text = "unit_card,label*,size*\n2,A1,4\n2,B1,9\nENDROW,,\n2,A2,4\n"
    assert "unit_card" in unsure(loaded(tmp_path, "a.csv", text))[0].message
    assert total(loaded(tmp_path, "a.csv", text, use={"count": "unit_card"})) == 6


@pytest.mark.parametrize(
    "text",
    [
        "Name,Text,Speed\nFox,Bite.,2\nOwl,Hoot.,3\nElk,Run.,2\n",
        "Name,Text,Grit\nFox,Gain one grit.,2\nOwl,Hoot.,3\nElk,Run.,2\n",
        "Name,Qty,Text,Grit\nFox,1,Bite.,2\nOwl,2,Hoot.,3\n",
    ],
)
def test_a_clean_sheet_is_not_in_doubt(tmp_path, text):
    assert unsure(loaded(tmp_path, "a.csv", text)) == []


def test_a_header_that_speaks_of_copies_does_not_outweigh_its_values(tmp_path):
    cards = [{"name": "Spy", "card_copies": {"riot": 6}}, {"name": "Riot"}]
    assert total(loaded(tmp_path, "a.json", json.dumps(cards))) == 2


BEASTS = ["Cards", [["Name", "Wood", "Clay", "Rope", "Rules"]]]
BEASTS[1] += [["Moth", 1, 0, 2, "Draw a card."], ["Toad", 2, 1, 0, "Gain a coin."]]
BEASTS[1] += [["Newt", 3, 2, 1, "Discard a card."]]
TOOLS = "Tools", [["Recipe", "Bonus"], ["Lamp", "See the top card."], ["Net", "Catch a beast."]]
ANALYSES = {
    "shares": [[None, "Wood", "Clay", "Rope"], ["Small", 4, 2, 1], ["Total", 9, 4, 3], ["%", 0.4]],
    "errors": [["Name", "Total", "Share"], ["wood", 6, "#REF!"], ["clay", 3, "#VALUE!"]],
    "formulas": [["Name", "Cost"], ["wood", "=SUM(Cards!B2:B4)"], ["clay", "=SUM(Cards!C2:C4)"]],
}


@pytest.mark.parametrize("name", ANALYSES)
def test_a_sheet_of_analysis_is_left_out_and_stops_nothing(tmp_path, name):
    path = saved(tmp_path, "a.xlsx", workbook(BEASTS, TOOLS, ("Supply", ANALYSES[name])))
    build = cardgen.build(path, tmp_path / "output")
    assert {deck.sheet: deck.total for deck in build.game.decks.values()} == {
        "Cards": 3,
        "Tools": 2,
    }
    assert 'sheet "Supply" (analysis)' in note(build.findings, "left out").message


def test_errors_on_a_sheet_that_was_only_guessed_at_stop_nothing(tmp_path):
    tools = [[*row, cell] for row, cell in zip(TOOLS[1], ["Use", "#REF!", 2], strict=True)]
    game = cardgen.load(saved(tmp_path, "a.xlsx", workbook(BEASTS, ("Tools", tools))))
    assert (total(game), "it has errors" in unsure(game)[0].message) == (3, True)


def test_a_sheet_that_explains_a_column_is_left_out_and_in_doubt(tmp_path):
    cards = [["Name", "Pack", "Text"], *([f"Card {n}", "AB"[n % 2], "Go on."] for n in range(6))]
    packs = [["Name", "Description"], ["A", "For new players."], ["B", "For the rest."]]
    book = workbook(("Cards", cards), ("Packs", packs))
    game = loaded(tmp_path, "a.xlsx", book)
    assert (total(game), "--keep Packs" in unsure(game)[0].hint) == (6, True)
    assert total(loaded(tmp_path, "a.xlsx", book, keep=("Packs",))) == 8


def test_sheets_with_the_same_strange_headers_are_all_decks(tmp_path):
    def realm(name):
        return name, [
            ["Lapnév", "Képesség"],
            [f"{name} 1", "Húzz egy lapot."],
            [f"{name} 2", "Üt."],
        ]

    assert total(loaded(tmp_path, "a.xlsx", workbook(realm("Tűz"), realm("Víz")))) == 4


def test_a_column_is_chosen_for_the_sheets_that_have_it(tmp_path):
    book = workbook(("A", [["Name", "Veces"], ["Fox", 4]]), ("B", [["Name", "Qty"], ["Owl", 2]]))
    assert total(loaded(tmp_path, "a.xlsx", book, use={"count": "Veces"})) == 6
    assert total(loaded(tmp_path, "a.xlsx", book, use={"count": "none"})) == 3


def test_rows_with_only_a_rarity_are_places_for_cards(tmp_path):
    text = "Name,Type,Cost,Rarity,Effect\nCut,Move,1,C,Hit.\n,,,C,\n,,,R,\nDuck,Move,2,R,Hide.\n"
    assert list(counts(loaded(tmp_path, "a.csv", text))) == ["Cut", "Duck"]


def test_a_second_header_is_no_card(tmp_path):
    rows = "".join(f"Film {n},{n},{n + 2},A tale.\n" for n in range(6))
    assert (
        total(loaded(tmp_path, "a.csv", f"Name,Age,Cost,Text\nCarta,Idade,Custo,Texto\n{rows}"))
        == 6
    )


def test_an_entry_that_is_only_merged_is_no_card(tmp_path):
    text = "- pattern: &base {rule: Discard this at dawn.}\n"
    text += "".join(f"- front: {{<<: *base, name: {n}}}\n  qty: 2\n" for n in ("Cold", "Lost"))
    assert counts(loaded(tmp_path, "a.yaml", text)) == {"Cold": 2, "Lost": 2}


def test_a_card_that_others_are_made_from_stays(tmp_path):
    text = "- &fox {name: Fox, text: Bite.}\n- {<<: *fox, name: Big Fox, cost: 2}\n- *fox"
    assert len(loaded(tmp_path, "a.yaml", text).cards) == 3


@pytest.mark.parametrize(("other", "second"), [("Rest", "Trick"), ("v", "^")])
def test_a_ditto_is_the_value_above_unless_it_is_an_arrow(tmp_path, other, second):
    game = loaded(tmp_path, "a.csv", f"name,type\nHop,Trick\nSpin,^\nNap,{other}\n")
    assert game.cards[1].fields["type"] == second


def test_sentences_print_and_code_does_not(tmp_path):
    text = "name\teffect\tnote\nSpy\tonPlay: peek(2)\tLook at two cards.\n"
    assert first_front(tmp_path, "a.tsv", text) == "Spy Look at two cards."


def test_a_plural_in_brackets_is_no_code(tmp_path):
    text = "name,effect,note\nSpy,Draw card(s).,Too strong with four players.\n"
    assert first_front(tmp_path, "a.csv", text) == "Spy Draw card(s)."


def test_a_field_for_a_machine_is_left_out(tmp_path):
    data = json.dumps({"trigger": "afterBeingStruckTwice", "reach": 1}, separators=",:")
    cards = {"cards": [{"name": "Parry", "text": "Hit back.", "icons": [data * 3]}]}
    assert first_front(tmp_path, "a.json", json.dumps(cards)) == "Parry Hit back."


def test_a_nested_cost_prints(tmp_path):
    step = {"text": "Go to the mill", "cost": "+4", "secondary": {"icon": "sleep", "cost": -7}}
    words = first_front(tmp_path, "a.json", json.dumps([{"title": "Night", "step": step}]))
    assert ("+4" in words, "-7" in words) == (True, True)


def test_fields_in_groups_and_by_language(tmp_path):
    card = {"play": {"cost": 3}, "about": {"name": {"en": "Fox", "fr": "Renard"}}}
    path = saved(tmp_path, "a.json", json.dumps([card]))
    assert cardgen.load(path).cards[0].name == "Fox"
    assert cardgen.load(path, reading=cardgen.Reading(language="fr")).cards[0].name == "Renard"


def test_columns_headed_card_and_back_keep_their_labels(tmp_path):
    text = "Name,HP,Card,Back\nMoth,4,1,Giant Moth\nToad,6,2,King Toad\n"
    words = first_front(tmp_path, "a.csv", text)
    assert ("1 Card" in words, "Back Giant Moth" in words) == (True, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "saveFile,TextName,TextMain\nout_1.tif,Cooper,Gain a cask at dawn.\n"),
        (
            "a.yml",
            "- {class: Cooper, category: wood, fun_fact: He bends staves with steam.}\n"
            "- {class: Cooper, category: iron, fun_fact: His hoops are put on hot.}\n"
            "- {class: Smith, category: iron, fun_fact: She works in the dark.}",
        ),
    ],
)
def test_the_name_is_the_title(tmp_path, name, text):
    card = loaded(tmp_path, name, text).cards[0]
    assert (card.name, card.is_given("name")) == ("Cooper", True)


def test_numbered_words_are_equals(tmp_path):
    text = "set_id,word1,word2,word3\n1,Birne,Turm,Nebel\n2,Segel,Ofen,Wiese\n"
    game = loaded(tmp_path, "a.csv", text)
    assert list(game.decks["cards"].field_roles.values()) == ["id", "text", "text", "text"]
    assert letters(first_front(tmp_path, "a.csv", text)) == "birneturmnebel1"


WORKING = """Name,Text,Cost,Sum,Net Gain,Show Card Count,Is part of product?,Row Number
Pikeman,Hold the line.,1,1.5,0.5,1,1,1
Lancer,Charge twice.,2,2.2,0.2,,1,2
Old Idea,Skip a turn.,3,1.0,-2.0,1,,3
"""


def test_working_columns_do_not_print_and_a_cut_card_is_asked_about(tmp_path):
    assert first_front(tmp_path, "a.csv", WORKING) == "1 Cost Pikeman Hold the line."
    assert "--skip 4" in unsure(loaded(tmp_path, "a.csv", WORKING))[0].hint


def test_fractions_that_were_typed_print(tmp_path):
    text = "Name,Cost,Weight\nRope,1,0.5\nLamp,2,1.5\nTent,7,4.5\n"
    assert "0.5" in first_front(tmp_path, "a.csv", text)


@pytest.mark.parametrize(
    ("name", "data", "line"),
    [
        ("a.csv", "Name,Qty\nFox,2\nOwl,3\n", 'Read 5 cards from rows 2-3, counted by "Qty".'),
        ("a.csv", "Name\nFox\n# Elk\nOwl\n", "Read 2 cards from 2 of rows 2-4, one copy each."),
        ("a.yaml", "[name: Fox]", "Read 1 card from 1 entry, one copy each."),
        (
            "a.xlsx",
            workbook(BEASTS, TOOLS),
            'Read 5 cards: 3 from rows 2-4 of "Cards", one copy each; '
            '2 from rows 2-3 of "Tools", one copy each. That number is unsure.',
        ),
    ],
    ids=["counted", "with a gap", "entries", "sheets"],
)
def test_a_build_ends_in_how_the_cards_were_counted(tmp_path, name, data, line):
    result = run("build", saved(tmp_path, name, data), "-o", tmp_path / "output")
    assert result.stdout.splitlines()[-1] == line


@pytest.mark.parametrize("command", ["build", "cards", "check"])
def test_each_command_says_when_it_is_unsure(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    result = run(command, saved(tmp_path, "a.csv", UNHEADED))
    assert (result.exit_code, "warning[unsure-reading]" in result.output) == (0, True)


def test_a_first_row_like_the_others_may_be_no_header(tmp_path):
    text = "walk,move 1\ndig,find 1\nrest,heal 2\n"
    game = loaded(tmp_path, "a.csv", text)
    assert (total(game), "--keep 1" in unsure(game)[0].hint) == (2, True)
    assert total(loaded(tmp_path, "a.csv", text, keep=("1",))) == 3


@pytest.mark.parametrize(("old", "doubts"), [("Moth", 0), ("Dodo", 1)])
def test_old_cards_are_in_doubt_unless_they_are_a_version_of_the_new(tmp_path, old, doubts):
    book = workbook(BEASTS, ("Old cards", [["Name", "Rules"], [old, "Draw two cards."]]))
    game = loaded(tmp_path, "a.xlsx", book)
    assert (total(game), len(unsure(game))) == (3, doubts)


def test_a_list_with_no_header_prints_and_is_in_doubt(tmp_path):
    path = saved(tmp_path, "a.csv", "Lighthouse\nSandwich\nVolcano\n")
    assert "--columns" in unsure(cardgen.load(path))[0].message
    run("new", tmp_path / "game", "--from", path)
    for game in path, tmp_path / "game":
        assert list(counts(cardgen.load(game))) == ["Lighthouse", "Sandwich", "Volcano"]
    assert total(loaded(tmp_path, "a.csv", path.read_text(), skip=("1",))) == 2


def test_names_with_numbers_are_cards_with_their_copies(tmp_path):
    assert counts(loaded(tmp_path, "a.yaml", "Rum: 6\nGold: 6\nBoat: 2")) == {
        "Rum": 6,
        "Gold": 6,
        "Boat": 2,
    }


def test_a_subtotal_is_known_though_one_of_its_sums_is_stale(tmp_path):
    text = SUBTOTALS.format("East Total", "West Total", "All").replace("line.,1", "line.,n/a")
    assert "East Total" not in counts(loaded(tmp_path, "a.csv", text))
