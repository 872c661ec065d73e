"""A file gives the same cards alone and in a game, and a row that may be a card stays one."""

import pytest
from openpyxl.styles import Font
from sheets import counts, loaded, note, saved, workbook
from support import Printed, run, write

import cardgen

HEAD = "Name,Qty,Text\n"
FOX, OWL, ZAP, ELK = "Fox,2,Bite.\n", "Owl,3,Hoot.\n", "Zap,4,Zap it.\n", "Elk,1,Run.\n"


def in_a_game(folder, name, data, deck=""):
    game = f"format: 1\ndecks: {{main: {{cards: {name}, {deck}}}}}"
    write(folder / "game", {"game.yaml": game, name: data})
    return cardgen.load(folder / "game")


def both(folder, name, data, deck=""):
    return loaded(folder, name, data), in_a_game(folder, name, data, deck)


def unsure(game):
    return [each for each in game.findings if each.rule == "unsure-reading"]


@pytest.mark.parametrize(
    "rows",
    [
        f"CREATURES,,\n{FOX}{OWL}{ZAP}{ELK}# add wolves later,,\n",
        f"FIRE,,\n{FOX}{OWL}WATER,,\n{ZAP}{ELK}AIR,,\n{FOX}{OWL}",
        f"Fire,,\n{FOX},,\nWater,,\n{OWL}{ZAP}{ELK}",
        f"{FOX}{OWL}--- Wild ---,,\n{ZAP}{ELK}",
        f"{FOX}{OWL}ACTION CARDS,,\n{ZAP}{ELK}Note: try these with four,,\n",
        f"{FOX}{OWL}{ZAP}{ELK}Total,8,\n",
        f"{FOX}{OWL}{ZAP}{ELK}Total,4,\n",
        f"{FOX}{OWL}{ZAP}{ELK},,\nBeasts,6,\nSpells,4,\n",
    ],
)
def test_what_is_surely_no_card_is_left_out_of_both(tmp_path, rows):
    for game in both(tmp_path, "a.csv", HEAD + rows):
        assert counts(game) == {"Fox": 2, "Owl": 3, "Zap": 4, "Elk": 1}
        assert (note(game.findings, "left out").severity, unsure(game)) == ("note", [])


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        (f"{FOX}JOKER,,\n{OWL}{ZAP}", "JOKER"),
        (f"JOKER,,\n{FOX}{OWL}{ZAP}", "JOKER"),
        (f"{FOX}{OWL},,\nBLANK,,\n{ZAP}{ELK}", "BLANK"),
        (f"BEASTS,,\n{FOX}{OWL}JOKER,,\n{ZAP}{ELK}", "JOKER"),
        (f"JOKER,,\n{FOX}{OWL}WILD,,\n{ZAP}{ELK}", "WILD"),
        (f"Joker,,\n{FOX}{OWL}Wild,,\n{ZAP}{ELK}", "Wild"),
        (f"{FOX}{OWL}{ELK}SKIP,,\nTWINS,,\n{ZAP}", "TWINS"),
        (f"Beasts,,\n{FOX}{OWL}Gold,,\n{ELK}{FOX}Spells,,\n{ZAP}", "Gold"),
        (f"{FOX}[Redacted],,\n{OWL}{ZAP}", "[Redacted]"),
        (f"{FOX}The end is near.,,\n{OWL}{ZAP}", "The end is near."),
        (f"{FOX}TODO List,1,Draw a card.\n{OWL}", "TODO List"),
        (f"{FOX}Sum,3,\n{OWL}{ZAP}", "Sum"),
        (f"{FOX}{OWL}{ZAP},,\nGold,20,\nSilver,10,\n", "Silver"),
    ],
)
def test_what_may_be_a_card_stays_in_both_with_a_warning(tmp_path, rows, name):
    bare, game = both(tmp_path, "a.csv", HEAD + rows)
    assert counts(bare) == counts(game)
    assert name in counts(game)
    assert [each.severity for each in (*unsure(bare), *unsure(game))] == ["warning"] * 2
    assert ("--skip" in unsure(bare)[0].hint, f'"{name}"' in unsure(game)[0].hint) == (True, True)


@pytest.mark.parametrize(
    ("read", "names"),
    [("keep: [JOKER]", "Fox JOKER Owl"), ("skip: [JOKER]", "Fox Owl"), ("tidy: true", "Fox Owl")],
)
def test_an_answer_settles_the_doubt(tmp_path, read, names):
    game = in_a_game(tmp_path, "a.csv", f"{HEAD}{FOX}JOKER,,\n{OWL}", f"read: {{{read}}}")
    assert (list(counts(game)), unsure(game)) == (names.split(), [])


def test_an_answer_may_be_about_any_of_a_decks_files(tmp_path):
    deck = "format: 1\ndecks: {main: {cards: [a.csv, b.csv], read: {skip: [%s]}}}"
    write(tmp_path, {"game.yaml": deck % "Owl", "a.csv": HEAD + FOX, "b.csv": HEAD + OWL + ZAP})
    assert counts(cardgen.load(tmp_path)) == {"Fox": 2, "Zap": 4}
    write(tmp_path, {"game.yaml": deck % "Owk"})
    with pytest.raises(cardgen.GameError, match="Owk"):
        cardgen.load(tmp_path)


def test_a_heading_is_known_by_the_type_of_its_cards(tmp_path):
    text = "Name,Type,Text\nFox,Beast,Bite.\nMAGIC,,\nZap,Magic,Zap it.\nPop,Magic,Pop it.\n"
    assert list(counts(loaded(tmp_path, "a.csv", text))) == ["Fox", "Zap", "Pop"]


def test_a_card_after_a_gap_is_no_header_for_having_a_headers_words(tmp_path):
    text = "Name,Type\nFox,Ability\nOwl,Ability\n,\nEnergy,Ability\nElk,Ability\n"
    for game in both(tmp_path, "a.csv", text):
        assert list(counts(game)) == ["Fox", "Owl", "Energy", "Elk"]


def hiding(sheet):
    sheet.row_dimensions[3].hidden = True
    sheet["A4"].font = Font(strike=True)
    for letter in "ABD":
        sheet.column_dimensions[letter].hidden = True


HIDING = [
    ["Name", "Qty", "Text", "Twist"],
    ["Fox", 2, "Bite.", "SECRET one"],
    ["Owl", 3, "Hoot.", "SECRET two"],
    ["Zap", 4, "Zap it.", "SECRET three"],
]


def test_what_a_sheet_hides_is_left_out_of_both_but_for_names_and_counts(tmp_path):
    for game in both(tmp_path, "a.xlsx", workbook(("Cards", HIDING), change=hiding)):
        assert counts(game) == {"Fox": 2}
        assert "SECRET" not in str(dict(game.cards[0].fields))
        said = 'left out: row 3 (hidden); row 4 (struck out); column "Twist" (hidden)'
        assert note(game.findings, "left out").message == said


def test_a_declared_column_that_is_hidden_is_played_but_not_printed(tmp_path):
    book = workbook(("Cards", HIDING), change=hiding)
    write(
        tmp_path / "game", {"templates/t.yaml": 'draw: ["{{ text }}{{ twist }}{{ card.twist }}"]'}
    )
    game = in_a_game(tmp_path, "a.xlsx", book, "front: t, fields: {twist: text}")
    assert game.cards[0].fields["twist"] == "SECRET one"
    result = Printed(cardgen.build(game, tmp_path / "out"))
    assert result.text_in(result.pieces[0]) == "Bite."
    assert [each.severity for each in game.findings if '"Twist"' in each.message] == ["warning"]


@pytest.mark.parametrize("headers", [["Hero name", "Qty"], ["Name", "Amount"]])
def test_hidden_names_and_counts_are_read_under_less_plain_headers(tmp_path, headers):
    book = workbook(("Cards", [[*headers, "Text"], *(r[:3] for r in HIDING[1:2])]), change=hiding)
    for game in both(tmp_path, "a.xlsx", book):
        assert counts(game) == {"Fox": 2}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Name,Status\nMoth,final\nWasp,cut\nAnt,\n"),
        ("a.csv", "Name,Print?\nMoth,x\nWasp,\nAnt,x\n"),
        ("a.csv", "Name,Disabled\nMoth,\nWasp,yes\nAnt,\n"),
        ("a.csv", "Name,Text,Designer notes\nMoth,Fly.,Too weak\nAnt,Carry.,\n"),
        ("a.csv", "Karte,Copies in Deck,Wirkung\nMoth,1,Flieg.\nAnt,1,Trag.\n"),
        ("a.yaml", "[{name: Moth}, {name: Wasp, disabled: true}, {name: Ant, disabled: false}]"),
        ("a.json", '[{"Title": "Moth", "Qty": 1}, {"Title": "Ant", "Qty": 1}]'),
        ("a.json", '{"name": ["Moth", "Ant"], "count": [1, 1]}'),
        ("a.yaml", "cards: [name: Moth, name: Ant]\nremoved: [name: Wasp]"),
    ],
)
def test_a_working_file_needs_no_declarations(tmp_path, name, text):
    for game in both(tmp_path, name, text):
        assert counts(game) == {"Moth": 1, "Ant": 1}


def test_a_game_made_from_a_sheet_keeps_its_cards_switched_off(tmp_path):
    sheet = saved(tmp_path, "a.csv", "Name,Text,Status\nMoth,Fly.,final\nWasp,Sting.,cut\n")
    assert run("new", tmp_path / "game", "--from", sheet).exit_code == 0
    assert list(counts(cardgen.load(tmp_path / "game"))) == ["Moth"]


@pytest.mark.parametrize(
    ("column", "kind", "values"),
    [
        ("active", "boolean", "yes no"),
        ("skip", "boolean", "no yes"),
        ("status", "text", "wet disabled"),
    ],
)
def test_a_declared_word_of_play_switches_nothing_off(tmp_path, column, kind, values):
    text = "name,{}\nMoth,{}\nWasp,{}\n".format(column, *values.split())
    game = in_a_game(tmp_path, "a.csv", text, f"fields: {{{column}: {kind}}}")
    assert list(counts(game)) == ["Moth", "Wasp"]


@pytest.mark.parametrize(("header", "field"), [("Key", "key"), ("", "Column D")])
def test_a_declared_column_past_a_gap_is_no_side_table(tmp_path, header, field):
    text = f"Name,Text,,{header}\nFox,Bite.,,gold\nOwl,Hoot.,,\n"
    game = in_a_game(tmp_path, "a.csv", text, f"fields: {{{field}: optional text}}")
    assert [card.fields[field] for card in game.cards] == ["gold", None]


def test_of_several_lists_a_deck_has_the_one_with_its_columns(tmp_path):
    cards, prompts = [["Name", "Qty"], ["Fox", 2]], [["Text"], ["Ask Sam about the art."]]
    game = in_a_game(tmp_path, "a.xlsx", workbook(("Ideas", cards), ("Asks", prompts)))
    assert (counts(game), "Asks" in unsure(game)[0].message) == ({"Fox": 2}, True)
    with pytest.raises(cardgen.GameError, match="several lists"):
        in_a_game(tmp_path, "a.xlsx", workbook(("Day", cards), ("Night", cards)))


def test_a_slip_in_a_header_is_still_an_error(tmp_path):
    with pytest.raises(cardgen.GameError, match='unknown column "txet"'):
        in_a_game(tmp_path, "a.csv", "name,txet\nFox,Bite the nearest foe.\n")


def test_a_column_that_loses_its_role_does_not_take_anothers_name(tmp_path):
    sheet = write(tmp_path, {"a.csv": "name,type,type 2,clan\nFox,Beast,Wild,Red\n"}) / "a.csv"
    [card] = cardgen.load(sheet, reading=cardgen.Reading(use={"type": "clan"})).cards
    assert {"Beast", "Wild", "Red"} <= set(card.fields.values())


def test_a_game_is_told_of_its_own_key_for_the_header(tmp_path):
    game = "format: 1\ndecks: {main: {cards: a.csv%s}}"
    sheet = "My cards,\nname,text\nFox,Run.\nOwl,Fly.\n"
    write(tmp_path, {"a.csv": sheet, "game.yaml": game % ""})
    assert ["read: {header: ROW}" in own.hint for own in cardgen.load(tmp_path).findings] == [True]
    write(tmp_path, {"game.yaml": game % ", read: {header: 2}"})
    assert not cardgen.load(tmp_path).findings
