"""Effects that act, triggers and modifiers, as they play."""

import pytest
from support import make_game
from written import TABLE, make, offered, rules_game, said, started

import cardgen

EFFECTS = """
turn:
  - deal: 0
  - {move: deck | where(it.name != 'Dodge'), to: board}
  - {move: deck, to: rival.hand}
  - announce: raid
    with: {player: rival, amount: 1}
    do: [{change: rival.gold, by: -event.amount}]
  - say: "{{ rival.gold }}; {{ board.cost }}; {{ board.tough }}"
  - end_game
effects:
  fierce: {phrase: Raids take 2 more., when: raid, does: [{change: event.amount, by: 2}]}
  dodge: {phrase: Stop a raid., when: raid, from: hand, optional: true, does: [cancel]}
  guild:
    fields: {what: text}
    phrase: Other {{ what }} cards cost 1 more for each cost of this.
    modifies: card.cost
    if: what in card.labels and card != this
    by: this.cost
  free: {phrase: This is free., modifies: this.cost, to: 0}
  tough: {keyword: true, fields: {n: integer}, phrase: "Tough {{ n }}"}
"""


ARMY = """name,cost,type,text
Wolf,2,beast,Raids take 2 more. Tough 3
Elk,5,beast,Other beast cards cost 1 more for each cost of this.
Rat,1,beast,This is free.
Dodge,0,trick,Stop a raid.
"""


@pytest.mark.parametrize(("move", "gold"), [("use Dodge", 5), ("pass", 2)])
def test_triggers_reactions_modifiers_and_keywords(tmp_path, move, gold):
    state = started(rules_game(tmp_path, EFFECTS, ARMY))
    assert (state.seat, offered(state)) == (1, ["use Dodge", "pass"])
    assert said(make(state, move))[-1] == f"{gold}; 7, 5, 0; 3, 0, 0"


def test_declared_effects_and_dice_tables_play(tmp_path):
    top = """
    ruleset: rules.yaml
    effects:
      earn: {fields: {n: integer}, phrase: "Earn {{ n }}.", does: [{change: gold, by: n}]}
      windfall: {phrase: Earn 100.}
    tables:
      luck: {die: 6, rows: [{roll: 1-5, result: Dry}, {roll: 6, result: Ore, effects: [earn: 10]}]}
    """
    rules = "players: 1\nrounds: 1\nscore: gold\nturn: [resolve: deck, {roll_on: luck, plus: 9}]"
    cards = "- {name: Mine, effects: [earn: 2, windfall]}"
    game = make_game(
        tmp_path, cards, "fields: {effects: effects}", top, files={"rules.yaml": rules + TABLE}
    )
    assert cardgen.simulate(game, 1, bot="random").scores[0].mean == 117


def test_a_blank_card_does_nothing(tmp_path):
    rules = """
    turn:
      - {move: deck, to: board}
      - resolve: board
      - say: "{{ gold }}; {{ board.cost }}"
      - end_game
    effects:
      smoke: {phrase: Blank its right., modifies: card.blank, if: card == this.right, to: true}
      pay: {phrase: Pay., does: [{change: gold, by: 1}]}
      tax: {phrase: Tax., modifies: card.cost, by: 1}
    """
    cards = "name,cost,text\nForge,1,Blank its right.\nInn,1,Pay. Tax.\nMill,1,Pay. Tax.\n"
    assert said(started(rules_game(tmp_path, rules, cards)))[-1] == "6; 2, 2, 2"
