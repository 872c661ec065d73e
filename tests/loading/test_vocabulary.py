import pytest
from support import make_game, only_error, place, write

import cardgen

TOP = """
parameters:
  hand: {default: 5, min: 1}
terms:
  element: {fire: {label: Flame, icon: fire}, ice: Frost}
effects:
  burn:
    fields: {amount: integer, with: {type: element, default: fire}}
    phrase: Deal {{ amount }} {{ with.label }}.
    icons: "{{ with.icon }}"
  refill:
    phrase: Draw up to {{ game.parameters.hand | plural('card') }}.
  twice:
    fields: {then: effects}
    phrase: Twice, {{ then | uncapitalize }}
tables:
  weather:
    die: 6
    rows:
      - {roll: 1-5, result: Fair}
      - {roll: 6, result: Storm, effects: [burn: 1]}
"""


def game_with(tmp_path, effects):
    return make_game(tmp_path, f"- name: Fox\n  does: {effects}", "fields: {does: effects}", TOP)


def test_effects_write_their_text_and_icons(tmp_path):
    effects = "[burn: 2, refill, twice: [burn: {amount: 1, with: ice}]]"
    [card] = cardgen.load(game_with(tmp_path, effects)).cards
    does = card.fields["does"]
    assert str(does) == "Deal 2 Flame. Draw up to 5 cards. Twice, deal 1 Frost."
    assert does[0].icons == ("fire",)
    assert [effect.kind for effect in does.walk()] == ["burn", "refill", "twice", "burn"]


def test_a_parameter_changes_the_text(tmp_path):
    [card] = cardgen.load(game_with(tmp_path, "refill"), parameters={"hand": 1}).cards
    assert str(card.fields["does"]) == "Draw up to 1 card."


@pytest.mark.parametrize("setting", [{"hand": 0}, {"hand": "x"}, {"hnad": 2}])
def test_a_bad_parameter_is_wrong_usage(tmp_path, setting):
    with pytest.raises(cardgen.UsageError, match="hand"):
        cardgen.load(game_with(tmp_path, "refill"), parameters=setting)


@pytest.mark.parametrize(
    ("effects", "rule", "suggestion"),
    [
        ("[brun: 2]", "unknown-effect", "burn"),
        ("[burn: {amuont: 2}]", "unknown-field", "amount"),
        ("[burn: {amount: 2, with: fyre}]", "unknown-value", "fire"),
        ("[burn 2]", "unknown-effect", None),
        ("[burn]", "missing-field", None),
        ("[refill: 2]", "wrong-type", None),
    ],
)
def test_faulty_effects(tmp_path, effects, rule, suggestion):
    finding = only_error(game_with(tmp_path, effects))
    assert (finding.rule, finding.suggestion, finding.card) == (rule, suggestion, "Fox")
    assert place(finding) == ("cards.yaml", 2)


def test_dice_tables(tmp_path):
    table = cardgen.load(game_with(tmp_path, "[]")).tables["weather"]
    rows = [(row.low, row.high, row.result, str(row.effects)) for row in table.rows]
    assert rows == [(1, 5, "Fair", ""), (6, 6, "Storm", "Deal 1 Flame.")]


def test_a_semicolon_in_quotes_divides_no_effects(tmp_path):
    game = """
        format: 1
        effects: {say: {fields: {words: text}, phrase: "{{ words }}"}}
        decks: {main: {cards: c.csv, fields: {does: effects}}}"""
    write(tmp_path, {"game.yaml": game, "c.csv": 'name,does\nFox,"say: ""Stop; look""; say: Go"\n'})
    assert [str(each) for each in cardgen.load(tmp_path).cards[0].effects] == ["Stop; look", "Go"]
