"""Input that is easy to misread gives the right value, or a message."""

import pytest
from PIL import Image
from support import Printed, make_game, printed, run, write

import cardgen


def test_a_pictures_name_may_end_in_back(tmp_path):
    for name in ("Fox", "Fox back", "Strike Back"):
        Image.new("RGB", (250, 350)).save(tmp_path / f"{name}.png")
    backs = {card.name: card.fields["back_art"] for card in cardgen.load(tmp_path).cards}
    assert backs == {"Fox": "Fox back.png", "Strike Back": None}


def test_a_column_that_is_taken_for_a_translation_is_told_of(tmp_path):
    sheet = write(tmp_path, {"a.csv": "Name,Cost,Cost (gp)\nFox,1,2\n"}) / "a.csv"
    assert any("marked gp" in each.message for each in cardgen.load(sheet).findings)


def test_one_column_for_two_fields_is_told_of(tmp_path):
    fields = "{power: optional integer, cost: integer}"
    deck = f"{{cards: c.csv, use: {{power: Cost, cost: Cost}}, fields: {fields}}}"
    write(
        tmp_path,
        {"game.yaml": f"format: 1\ndecks: {{main: {deck}}}", "c.csv": "name,Cost\nFox,1\n"},
    )
    assert any("both power and cost" in each.message for each in cardgen.load(tmp_path).findings)


def test_a_list_keeps_to_the_chosen_cards_and_ids_may_be_numbers(tmp_path):
    cards = "- {name: Fox, id: 1}\n- {name: Promo, id: 2, count: 0}"
    game = make_game(tmp_path, cards, "fields: {id: integer}", "lists: {all: [2 Fox, 3 Promo]}")
    assert len(printed(game, lists=["all"]).sides()) == 5
    result = Printed(cardgen.build(game, tmp_path / "fox", lists=["all"], only=["Fox"]))
    assert [piece["name"] for piece in result.sides()] == ["Fox", "Fox"]


def test_empty_entries_do_not_crash(tmp_path):
    assert 'the column "name" is missing' in run("check", make_game(tmp_path, "- {}")).output
    bare = write(tmp_path, {"a.yaml": "[]\n---\ncards:\n- name: Fox"}) / "a.yaml"
    assert [card.name for card in cardgen.load(bare).cards] == ["Fox"]


def test_a_semicolon_in_quotes_divides_no_effects(tmp_path):
    game = """
        format: 1
        effects: {say: {fields: {words: text}, phrase: "{{ words }}"}}
        decks: {main: {cards: c.csv, fields: {does: effects}}}"""
    write(tmp_path, {"game.yaml": game, "c.csv": 'name,does\nFox,"say: ""Stop; look""; say: Go"\n'})
    assert [str(each) for each in cardgen.load(tmp_path).cards[0].effects] == ["Stop; look", "Go"]


@pytest.mark.parametrize("given", ["(Once) draw (or two)", "((Once) draw (or two))"])
def test_a_reminder_keeps_its_own_brackets(tmp_path, given):
    game = make_game(tmp_path, "- {name: Fox, text: Dig}", top=f"keywords: {{Dig: '{given}'}}")
    result = printed(game)
    assert "((Once) draw (or two))" in result.text_in(result.pieces[0])


def test_conditions(tmp_path):
    game = make_game(tmp_path, "- {name: Fox, text: draw one}\n- {name: Owl, text: redraw}")
    edges = r"[text] | select('matching', '\bdraw\b') | list"
    assert [piece["name"] for piece in printed(game, where=edges).sides()] == ["Fox"]
    with pytest.raises(cardgen.UsageError, match="always true"):
        printed(game, where="{{ name == 'Fox' }} and {{ count > 5 }}")
