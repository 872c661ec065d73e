import re
from collections import Counter

from bundled_games import each_print
from support import run

import cardgen


@each_print
def test_the_main_deck_takes_15_sheets(bundled, options):
    result = bundled("heart-patient", *options)
    fronts = result.sides("front", "main")
    assert (len(fronts), len({piece["page"] for piece in fronts})) == (129, 15)
    assert len(result.sides("back", "main")) == 129


def test_the_published_counts():
    cards = cardgen.load("heart-patient").decks["main"].cards
    assert Counter(card.fields["type"] for card in cards) == {
        "intervention": 23,
        "surgery": 6,
        "lifestyle": 9,
        "pathology": 26,
        "drug": 34,
        "attack": 31,
    }
    assert sum(card.fields["effects"][0].kind == "cancel_attack" for card in cards) == 11


def test_each_patient_sheet_has_every_row_of_the_17_tables(bundled):
    result = bundled("heart-patient")
    tables = result.build.game.tables.values()
    sheets = [result.text_in(piece) for piece in result.sides("front", "sheet")]
    assert (len(sheets), len(tables)) == (4, 17)
    assert all(row.result in sheet for sheet in sheets for table in tables for row in table.rows)


def test_only_the_rulebook_and_reference_cards_print_the_death_roll(bundled, tmp_path):
    def files(build):
        return {pdf.path.stem: pdf.path.read_bytes() for pdf in build.pdfs[1:]}

    usual = files(bundled("heart-patient").build)
    longer = files(cardgen.build("heart-patient", tmp_path, parameters={"death_roll": 18}))
    changed = {name for name in usual if usual[name] != longer[name]}
    assert changed == {"heart-patient-reference", "heart-patient-rules"}


def test_the_rules_give_credit_the_dice_and_a_warning(bundled):
    result = bundled("heart-patient")
    rules = " ".join(result.text(len(result.pdf) - back) for back in (2, 1, 0))
    assert all(words in rules for words in ("Warpspawn Games", "d6", "d10", "no medical advice"))


def test_a_stroke_is_not_called_a_heart_attack(bundled):
    result = bundled("heart-patient")
    [stroke] = [piece for piece in result.sides("front") if piece["name"] == "Stroke"]
    words = result.text_in(stroke).upper()
    assert "NOT MI" in words
    assert "HEART ATTACK" not in words


def test_a_replay_shows_how_a_death_adds_up():
    story = run("replay", "heart-patient", "--players", "2", "--number", "1").stdout
    sums = re.findall(r"shows (\d+), the card adds (\d+) and the risk is (-?\d+): (\d+)", story)
    assert sums
    assert all(int(die) + int(card) + int(risk) == int(total) for die, card, risk, total in sums)
    assert re.search(r"dies, with \d+ where 10 is fatal", story)
