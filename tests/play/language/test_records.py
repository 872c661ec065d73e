"""Counters for each term, the rows of tables, listed keywords, and names with brackets."""

import pytest
from support import write
from written import faults, rules_game, said, started, table_of

import cardgen

GAME = """
format: 1
ruleset: rules.yaml
terms: {resource: [wood, ore]}
effects:
  toll: {fields: {road: text, amount: integer}, phrase: "Pay {{ amount }}.", keyword: list}
  cold: {fields: {amount: integer}, phrase: "Cold {{ amount }}.", keyword: true}
  find: {fields: {what: resource}, phrase: "Find {{ what.label }}."}
tables:
  weather:
    die: 2
    rows:
      - {roll: 1-2, result: Mild}
      - {roll: 3-4, result: Snow, effects: [cold: 3, find: ore]}
decks:
  main:
    fields: {effects: effects}
    cards:
      - {name: Gate, effects: [toll: {road: north, amount: 2}, toll: {road: south, amount: 5}]}
      - {name: Wall, effects: [cold: 1]}
"""
RULES = """
zones: {deck: {starts_with: all}}
counters:
  goods: {for: player, for_each: resource}
effects:
  find: {does: [{change: "goods[what]", by: 1}]}
turn: [{resolve: deck}, end_game]
"""


def with_tables(folder, more, rules=RULES):
    write(folder, {"game.yaml": GAME, "rules.yaml": f"{more}\n{rules}"})
    return cardgen.load(folder)


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("deck.toll | sum(it.amount if it.road == 'north')", "2"),
        ("table.rows.cold", "0, 3"),
        ("table.rows | highest(it.high)", "Snow"),
        ("table.die", "2"),
        ("resource.position", "1, 2"),
        ("goods['ore']", "0"),
    ],
)
def test_what_can_be_read(tmp_path, expression, words):
    game = with_tables(tmp_path, f'setup: [say: "{{{{ {expression} }}}}"]')
    assert said(started(game))[0] == words


def test_steps_that_know_the_row_come_before_its_effects(tmp_path):
    setup = """
setup:
  - for: chart in table
    do: [{roll_on: chart, plus: 2, before: [{set: "goods['ore']", to: row.cold}]}]
"""
    state = started(with_tables(tmp_path, setup))
    assert said(state)[1:3] == [
        "Weather: Snow. Cold 3. Find Ore.",
        "Seat 1's goods for ore: 0 → 4.",
    ]
    assert "Seat 2: goods none" in table_of(state, 0)


@pytest.mark.parametrize(("steps", "warnings"), [("[]", 1), ("[say: '{{ row.cold }}']", 0)])
def test_a_keyword_in_a_table_must_be_read(tmp_path, steps, warnings):
    game = with_tables(tmp_path, f"setup: [{{roll_on: weather, before: {steps}}}]")
    messages = [each.message for each in started(game).rules.warnings]
    assert messages == ['"cold" does nothing in a table'] * warnings


def test_a_keyword_is_told_and_counted_when_its_card_is_resolved(tmp_path):
    game = with_tables(tmp_path, "")
    assert "Wall: Cold 1." in said(started(game))
    fired = {each.card.name: each.fired for each in cardgen.simulate(game, 3, bot="random").cards}
    assert fired == {"Gate": 6, "Wall": 3}


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("setup: [{change: \"goods['wod']\", by: 1}]", 'nothing here can be "wod"'),
        ('setup: [{change: "goods[3]", by: 1}]', "expected a term, found a number"),
        ("setup: [{change: goods, by: 1}]", "expected a number, found a tally"),
        ("setup: [{set: goods, to: 1}]", "expected a tally, found a number"),
        ('setup: [{set: "deck[0]", to: 1}]', '"deck[0]" cannot be changed'),
        ("setup: [roll_on: wether]", 'unknown table "wether"'),
        ("setup: [roll_on: seat]", "expected a table, found a number"),
        ("setup: [roll_on: deck.top.name]", 'there is no table "Wall"'),
        ("score: table.rows | sum(it.clod)", 'a row has no "clod"'),
    ],
)
def test_mistakes_with_tables_and_terms(tmp_path, more, message):
    assert message in faults(with_tables(tmp_path, more))[0].message


@pytest.mark.parametrize(
    ("written", "message"),
    [("resorce", 'unknown set of terms "resorce"'), ("resource, min: 0", 'cannot have "min"')],
)
def test_a_faulty_counter_for_each_term(tmp_path, written, message):
    game = with_tables(tmp_path, "", RULES.replace("resource}", f"{written}}}"))
    assert [message in each.message for each in faults(game)] == [True]


DEFINED = """
turn: [{change: gold, by: seat}, {end_game: , if: seat == 2}]
define:
  player.spare(card, tax): gold - card.cost - tax
  triangle(n): n + triangle(n - 1) if n
"""


def test_a_name_with_brackets_is_worked_out_for_its_player(tmp_path):
    rules = DEFINED + "score: 100 * triangle(4) + 10 * spare(deck.top, 1) + left.spare(deck.top, 0)"
    assert started(rules_game(tmp_path, rules)).scores() == [1013, 1022]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("score: spare(deck.top)", "wrong number of values"),
        ("score: spare", 'unknown name "spare"'),
        ("score: spare(1, 1)", 'a number has no "cost"'),
        ("score: me.triangle(1)", 'a player has no "triangle"'),
        ("score: triangle(-1)", "goes on without end"),
        ("  deeper(x): deeper([x])\nscore: deeper(1)", "nested too deeply"),
        ("  word(x): \"'a' ~ word(x)\"\nscore: word(1)", "must give a number"),
        ("  twice(x, x): x", "different names"),
        ("  card.near(x): x", "cannot define"),
        ("  gold(x): x", "is taken"),
        ("shown: [gold]", 'unknown name "gold"'),
        ("  player.luck: roll(6)\nshown: [luck]", "depends on chance"),
        ("usual_bot: keen", 'unknown strategy "keen"'),
    ],
)
def test_mistakes_in_what_is_defined(tmp_path, more, message):
    assert message in faults(rules_game(tmp_path, DEFINED + more))[0].message


def test_a_shown_value_is_seen_with_the_counters(tmp_path):
    game = rules_game(tmp_path, DEFINED + "  player.worth: 2 * gold\nshown: [worth]")
    assert "Seat 2: worth 14, gold 7" in table_of(started(game), 0)


def test_rules_name_their_bot_and_their_unit_and_may_give_up(tmp_path):
    rules = """
    turn: [one_of: {stay: [end_game: unfinished], leave: [win]}]
    strategies: {idle: [action: stay]}
    usual_bot: idle
    length_unit: day
    """
    run = cardgen.simulate(rules_game(tmp_path, rules), 20)
    assert (run.length_unit, run.outcomes["unfinished"]) == ("day", 20)
