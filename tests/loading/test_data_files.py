"""Designers' files as they are. Each variant must give the same cards as the clean one."""

import datetime
import json

import pytest
from sheets import cells, loaded, ods, summary, workbook
from support import errors, make_game, only_error, printed, run, write

import cardgen
from cardgen.source.workbook.date_formats import shown_date
from cardgen.source.workbook.number_formats import shown_number

CLEAN = 'Name,Qty,Text\nRenard rusé,2,"Pioche, puis défausse"\nÉlan,,Été\n'
CARDS = [("Renard rusé", 2, "Pioche, puis défausse"), ("Élan", 1, "Été")]


ROWS = [
    ["Name", "Qty", "Text"],
    ["Renard rusé", 2.0, "Pioche, puis défausse"],
    ["Élan", None, "Été"],
]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
VARIANTS = {
    **{
        f"{name}.csv": CLEAN.encode(name)
        for name in ("utf-8-sig", "cp1252", "cp850", "utf-16", "mac_roman")
    },
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "cr.csv": CLEAN.replace("\n", "\r"),
    "semicolons.csv": "Name;Qty;Text\nRenard rusé;2,0;Pioche, puis défausse\nÉlan;;Été",
    "hint.csv": "sep=|\nName|Qty|Text\nRenard rusé|2|Pioche, puis défausse\nÉlan||Été",
    "tabs.tsv": "Name\tQty\tText\nRenard rusé\t2.0\tPioche, puis défausse\nÉlan\t\tÉté",
    **{
        f"{n}.csv": CLEAN.replace("Qty", h)
        for n, h in enumerate([" qty ", "Copies", "@count", "QUANTITÉ"])
    },
    "title.csv": CLEAN.replace("Name", "Title"),
    "banner.csv": "My cards,,\nVersion,3\n\n" + CLEAN.replace("\nÉlan", "\n,,\n\nÉlan"),
    "blank-columns.csv": "".join(f",{line}{',' * 300}\n" for line in CLEAN.splitlines()),
    "book.xlsx": workbook(("Notes", [["Rate", 1.5]]), ("Cards", [["My cards"], [], *ROWS])),
    "book.ods": ods(
        [cells(*ROWS[0]), cells("Renard rusé", "2", ROWS[1][2]), cells("Élan", "", "Été")]
    ),
    "list.json": json.dumps(RECORDS, indent="\t"),
    "keyed.json": json.dumps({"version": 2, "deck": RECORDS}),
    "by-name.yaml": "Renard rusé: {qty: 2, text: 'Pioche, puis défausse'}\nÉlan: {text: Été}",
}


@pytest.mark.parametrize("name", VARIANTS)
def test_variants_give_the_same_cards(tmp_path, name):
    assert summary(loaded(tmp_path, name, VARIANTS[name])) == CARDS


def test_a_guessed_encoding_is_reported_and_can_be_overridden(tmp_path):
    guess = loaded(tmp_path, "a.csv", CLEAN.encode("cp850")).findings[0]
    assert (guess.severity, "cp850" in guess.message) == ("warning", True)
    assert "--encoding" in guess.hint
    assert summary(loaded(tmp_path, "a.csv", CLEAN.encode("cp850"), encoding="mac_roman")) != CARDS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,text\nFox,Deal 2 damage – it’s quick.\nCafé Owner,Gain £3.\n", "cp1252"),
        (
            "name,text\nŻółw,Dobierz dwie karty i odrzuć jedną.\nŁucznik,Zadaj obrażenia.\n",
            "cp1250",
        ),
        ("name,text\nЛиса,Возьмите две карты из колоды.\n", "cp1251"),
        ("name,text\n狐,山札からカードを二枚引く。\n", "cp932"),
        ("name,text\nFox,+SB+4 and +ATK-DEF\n", "utf-16-le"),
    ],
)
def test_legacy_encodings_read_as_typed(tmp_path, text, encoding):
    cards = loaded(tmp_path, "a.csv", text.encode(encoding)).cards
    assert [f"{card.name},{card.fields['text']}" for card in cards] == text.splitlines()[1:]


def test_no_header_says_how_to_name_the_columns(tmp_path):
    path = write(tmp_path, {"a.csv": "Fox;1800;a.png\nOwl;1925;b.png"}) / "a.csv"
    assert "--columns" in cardgen.load(path).findings[0].message
    result = json.loads(run("cards", path, "--columns", "name,year", "--format", "json").stdout)
    assert [(c["name"], c["fields"]["year"]) for c in result["cards"]] == [
        ("Fox", "1800"),
        ("Owl", "1925"),
    ]


def test_a_card_may_be_named_like_the_header(tmp_path):
    assert summary(loaded(tmp_path, "a.csv", "title,text\ntitle,Go.")) == [("title", 1, "Go.")]


def test_quantities(tmp_path):
    path = write(tmp_path, {"a.csv": "name,Qty\nA,\nB,0\nC,2.0\nD,-1\nE,1a"}) / "a.csv"
    assert [(f.card, f.field, f.span.line) for f in errors(path) if f.severity == "error"] == [
        ("D", "Qty", 5),
        ("E", "Qty", 6),
    ]
    write(tmp_path, {"a.csv": "name,Qty\nA,\nB,0\nC,2.0"})
    assert [piece["name"] for piece in printed(path).pieces] == ["A", "C", "C"]


def test_ragged_rows_lose_nothing_and_an_open_quote_is_an_error(tmp_path):
    game = loaded(tmp_path, "a.csv", "name,text\nFox\nOwl,Wise, old")
    assert (list(game.cards)[1].fields["Column C"], game.findings[-1].rule) == ("old", "ragged-row")
    write(tmp_path, {"a.csv": 'name,text\nFox,"Sly\nOwl,Wise'})
    assert only_error(tmp_path / "a.csv").span.line == 2


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "", "3"),
        (25 / 12, "General", "2.083333333"),
        (25 / 12, "0.0", "2.1"),
        (0.125, "0%", "13%"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (7, "000", "007"),
        (2, "+0;-0", "+2"),
        (-2, "0;[Red](0)", "(2)"),
        (-0.04, "0.0", "0.0"),
        (1.25, ".0#", "1.25"),
        (2, "0.##", "2"),
        (0, '_($* #,##0_);_($* (#,##0);_($* "-"??_);_(@_)', "$-"),
        (0, "0;-0;;@", ""),
        (3, 'General" gold"', "3 gold"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (2, '[=1]0" coin";0" coins"', "2 coins"),
        (1234, "000-000", "001-234"),
        (1500, '0.0,"k"', "1.5k"),
        (1234567, "#,##0 [$€-407]", "1,234,567 €"),
        (5, '0";"', "5;"),
        (0.5, "# ?/?", "1/2"),
        (-1.5, "# ?/?", "-1 1/2"),
        (2, "# ??/??", "2"),
        (1.5, "?/?", "3/2"),
        (0.3, '# ?/8" in"', "2/8 in"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.00999, "0.0E+0", "1.0E-2"),
        (12345, "##0.0E+0", "12.3E+3"),
        (7, '"Lv "@', "Lv 7"),
    ],
)
def test_numbers_are_as_the_designer_saw_them(value, code, shown):
    assert shown_number(value, code) == shown


@pytest.mark.parametrize(
    ("footer", "names"),
    [("Total,5", []), ("TOTAL:,5\n```", []), ("Total,4", []), ("Total,5,Draw.", ["Total"])],
)
def test_a_row_of_totals_is_no_card(tmp_path, footer, names):
    game = loaded(tmp_path, "a.csv", f"name,count,text\nFox,2\nOwl,３\n{footer}")
    assert [card.name for card in game.cards] == ["Fox", "Owl", *names]
    assert any("totals" in finding.message for finding in game.findings) == (not names)


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (datetime.date(2020, 1, 2), 'd "de" mmmm yy', "2 de January 20"),
        (datetime.date(2020, 1, 2), "d-mmm", "2-Jan"),
        (datetime.date(2020, 1, 2), "", "2020-01-02"),
        (datetime.datetime(2020, 1, 2, 15, 4), "m/d h:mm AM/PM", "1/2 3:04 PM"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (datetime.time(0, 1, 30, 500_000), "mm:ss.0", "01:30.5"),
        (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        (datetime.timedelta(minutes=90), "[mm]:ss", "90:00"),
    ],
)
def test_dates_and_times_are_as_the_designer_saw_them(value, code, shown):
    assert shown_date(value, code) == shown


def test_workbook_formats_merges_sheets_and_broken_cells(tmp_path):
    def dress(sheet):
        sheet.merge_cells("B2:B3")
        sheet["C2"].number_format = "0%"

    rows = [["Name", "Type", "Odds"], ["Fox", "Beast", 0.25], ["Elk", None, 3.0]]
    game = loaded(
        tmp_path,
        "a.xlsx",
        workbook(("Beasts", rows), ("Fowl", ROWS), ("Sums", [["a", 1]]), change=dress),
    )
    assert [(c.fields["type"], c.fields["Odds"]) for c in game.decks["beasts"].cards] == [
        ("Beast", "25%"),
        ("Beast", "3"),
    ]
    assert (list(game.decks), any("Sums" in f.message for f in game.findings)) == (
        ["beasts", "fowl"],
        True,
    )
    write(tmp_path, {"a.xlsx": workbook(("Beasts", [*rows, ["Owl", "#REF!", "=1+1"]]))})
    broken = [f for f in errors(tmp_path / "a.xlsx") if f.severity == "error"]
    assert [(f.span.sheet, f.span.cell) for f in broken] == [("Beasts", "B4"), ("Beasts", "C4")]


def test_colour_follows_type_and_long_text_gets_more_room(tmp_path):
    text = f"name,type,text\nA,x,Hi\nB,y,{'Some long words. ' * 70}\nC,x,Hi"
    result = printed(
        write(tmp_path, {"a.csv": text}) / "a.csv", reading=cardgen.Reading(design="banner")
    )
    first, second, third = (result.color(piece, 5, 5) for piece in result.pieces)
    assert first == third != second


def test_a_guess_can_be_overruled(tmp_path):
    game = loaded(tmp_path, "a.csv", "Title,Nick\nLord,Fox", use={"name": "nick"})
    assert [(card.name, card.fields["Title"]) for card in game.cards] == [("Fox", "Lord")]


def test_a_declared_deck_reads_typed_values_from_a_table(tmp_path):
    top = "effects: {burn: {fields: {n: integer}, phrase: 'Burn {{ n }}.'}}"
    game = make_game(
        tmp_path, deck="fields: {cost: number, tags: list of text, does: effects}", top=top
    )
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("cards.yaml", "a.csv"))
    write(game, {"a.csv": 'Title;Copies;Cost;Tags;Does\nFox;2;1,5;a, b;"burn: 1; burn: 2"'})
    [card] = cardgen.load(game).cards
    assert (card.count, card.fields["cost"], card.fields["tags"]) == (2, 1.5, ("a", "b"))
    assert str(card.fields["does"]) == "Burn 1. Burn 2."
    write(game, {"a.csv": "Title,Costs\nFox,1\nOwl,2"})
    finding = only_error(game)
    assert (finding.field, finding.suggestion, finding.span.line) == ("Costs", "cost", 1)


def test_a_column_of_notes_is_left_out_and_said_to_be(tmp_path):
    game = loaded(tmp_path, "a.csv", "name,#notes,# of legs\nFox,secret,4\n")
    assert game.decks["cards"].others == ("# of legs",)
    assert any('column "#notes" (starts with #)' in finding.message for finding in game.findings)


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("integer", "1E+00", 1),
        ("number", "2.5e-1", 0.25),
        ("integer", "1,250", 1250),
        ("number", "1,250,000", 1_250_000),
        ("number", "1.250.000", 1_250_000),
        ("number", "1,250.5", 1250.5),
        ("number", "1.250,5", 1250.5),
        ("integer", "12 000", 12_000),
        ("integer", "1'000", 1000),
        ("number", "1.250", 1.25),
        ("integer", "+1", 1),
        ("integer", "007", 7),
    ],
)
def test_a_number_that_can_be_read_only_one_way_is_read(tmp_path, kind, typed, value):
    game = make_game(tmp_path, f'- {{name: Fox, price: "{typed}"}}', f"fields: {{price: {kind}}}")
    assert cardgen.load(game).cards[0].fields["price"] == value


@pytest.mark.parametrize(
    ("kind", "typed", "both"),
    [("number", "1,250", "1250 or 1.25"), ("integer", "2,000", "2000 or 2")],
)
def test_a_number_that_can_be_read_two_ways_gives_both(tmp_path, kind, typed, both):
    game = make_game(tmp_path, f'- {{name: Fox, price: "{typed}"}}', f"fields: {{price: {kind}}}")
    assert only_error(game).message.endswith(both)


@pytest.mark.parametrize(
    "text", ["name,text,Bonus\nFox,-1 to hit,+1\nOwl,=2,@home\nElk,''+3,'tis", "text\n+1 Card\nGo."]
)
def test_an_exported_list_reads_back_as_the_same_cards(tmp_path, text):
    def seen(game):
        return [(dict(card.fields), card.is_given("name")) for card in game.cards]

    game = loaded(tmp_path, "a.csv", text)
    [exported] = cardgen.export(game, "csv", tmp_path / "output").files
    assert seen(cardgen.load(exported)) == seen(game)


def test_an_empty_name_in_json_is_no_name(tmp_path):
    game = loaded(tmp_path, "a.json", '[{"name": "Fox"}, {"name": "", "text": "Go on."}]')
    assert ([card.name for card in game.cards], game.findings[0].rule) == (
        ["Fox", "Go on."],
        "missing-field",
    )


def test_a_comment_in_json_is_named(tmp_path):
    assert "comments" in only_error(write(tmp_path, {"a.json": "// cards\n[]"}) / "a.json").hint


def test_one_column_for_two_fields_is_told_of(tmp_path):
    fields = "{power: optional integer, cost: integer}"
    deck = f"{{cards: c.csv, use: {{power: Cost, cost: Cost}}, fields: {fields}}}"
    write(
        tmp_path,
        {"game.yaml": f"format: 1\ndecks: {{main: {deck}}}", "c.csv": "name,Cost\nFox,1\n"},
    )
    assert any("both power and cost" in each.message for each in cardgen.load(tmp_path).findings)
