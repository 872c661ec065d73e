import shlex
from random import Random

import pytest
from support import make_game, run
from written import TABLE, faults, make, offered, rules_game, said, started, story, table_of

import cardgen

WAIT = "one_of: {wait: }"


def test_drawing_refills_and_keeps_the_top(tmp_path):
    table = "zones: {deck: {starts_with: all, refill: pile}, pile: {keeps_top: true}, hand: player}"
    rules = f"turn: [{{draw: 4, to: pile}}, draw: 9, {WAIT}]"
    assert "pile: Fox\n" in table_of(started(rules_game(tmp_path, rules, table=table)), 0)


def test_counters_keep_their_bounds_and_a_cards_start_afresh_out_of_play(tmp_path):
    rules = """
    turn:
      - {change: gold, by: -9}
      - {draw: 2, to: board}
      - {change: board.wounds, by: 2}
      - {change: board.cost, by: 10}
      - {move: board.top, to: pile}
      - say: "{{ gold }}; {{ board.wounds }} {{ board.cost }}; {{ pile.wounds }} {{ pile.cost }}"
      - end_game
    """
    assert said(started(rules_game(tmp_path, rules)))[-1] == "0; 2 14; 0 3"


def test_a_move_may_have_several_parts_and_another_player_may_decide(tmp_path):
    rules = """
    turn:
      - choose: [card in deck if card.cost < 3, amount in range(card.cost)]
        do:
          - choose: cards in deck
            by: rival
            up_to: 2
            do: [{move: cards, to: hand}]
    """
    state = started(rules_game(tmp_path, rules))
    assert offered(state) == ["choose Fox, 0", "choose Owl, 0", "choose Owl, 1"]
    assert make(state, "choose Owl, 1", "choose Elk").seat == 1
    assert offered(state) == ["choose Fox", "choose Owl", "choose Bat", "pass"]
    assert "hand: Elk" in table_of(make(state, "pass"), 0)


SECRET = """
setup: [deal: 2]
rounds: 1
round:
  - at_once: {choose: card in hand, do: [{move: card, to: pile}]}
"""


def test_choices_made_at_once_stay_secret_until_all_are_made(tmp_path):
    game = rules_game(tmp_path, SECRET)
    state = make(started(game), "choose Bat")
    assert "Bat" not in table_of(state, 1)
    told = story(game, seat=1)
    assert "seat 1's hand: 2 cards" in told
    assert ("Seat 2: choose" in told, "Seat 1: choose" in told) == (True, False)


@pytest.mark.parametrize(
    ("rules", "outcome", "scores"),
    [
        ("rounds: 2\nturn: [{change: gold, by: seat}]\nscore: gold", "seat-3", [7, 9, 11]),
        ("rounds: 1\nturn: [draw: 0]\nscore: seat\nlowest_wins: true", "seat-1", [1, 2, 3]),
        ("rounds: 1\nturn: [draw: 0]\nscore: gold", "draw", [5, 5, 5]),
        ("rounds: 1\nturn: [draw: 0]\ntie_break: [seat > 1, -seat]", "seat-2", []),
        ("turn: [lose: left]", "seat-3", []),
        ("turn: [win: me]\nteam: \"'spy' if seat == 2 else 'town'\"", "town", []),
        ("turn: [end_game]\nteam: seat % 2\nscore: 3 if seat == 2 else 2", "team-1", [2, 3, 2]),
        ("turn: [{lose: me, if: seat == 2}]\ncooperative: true", "loss", []),
        ("turn: [win]\ncooperative: true", "win", []),
        (
            "turn: [{set: next_player, to: me}]\nends_when: turns == 4\nscore: me.turns",
            "seat-1",
            [4, 0, 0],
        ),
    ],
)
def test_endings(tmp_path, rules, outcome, scores):
    result = cardgen.simulate(rules_game(tmp_path, rules, players=3), 2, bot="random")
    assert (result.outcomes, [score.mean for score in result.scores]) == ({outcome: 2}, scores)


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


LOOP = "effects:\n  spin:\n    phrase: Spin.\n    does:\n      - {while: true, do: [shuffle: hand]}"


@pytest.mark.parametrize(
    ("rules", "rule", "line", "card"),
    [
        (f"turn: [resolve: deck]\n{LOOP}", "endless-game", 6, "Top"),
        (
            "turn: [resolve: deck]\neffects: {spin: {phrase: Spin., does: [resolve: this]}}",
            "endless-game",
            2,
            "Top",
        ),
        (
            "turn:\n  - draw: 0\n  - one_of: {buy: {if: gold > 9, do: []}}",
            "broken-invariant",
            3,
            None,
        ),
        ("turn:\n  - draw: 0\n  - draw: hand.top.cost", "broken-invariant", 3, None),
        (
            "turn: [{change: gold, by: 1}]\ninvariants: [gold < 7]\nrounds: 5",
            "broken-invariant",
            2,
            None,
        ),
    ],
)
def test_a_fault_in_play_names_its_step_and_card_and_can_be_replayed(
    tmp_path, rules, rule, line, card
):
    [fault] = faults(rules_game(tmp_path, rules, "name,cost,text\nTop,1,Spin.\n"))
    assert (fault.rule, fault.span.line, fault.card) == (rule, line, card)
    replay = run(*shlex.split(fault.hint.partition("cardgen")[2]))
    assert (replay.exit_code, fault.message in replay.output) == (1, True)


def test_a_game_with_no_end_is_stopped(tmp_path):
    assert "10,000" in faults(rules_game(tmp_path, "turn: [draw: 0]"))[0].message


def test_a_copy_goes_on_by_itself(tmp_path):
    state = make(started(rules_game(tmp_path, SECRET)), "choose Bat")
    twin = make(state.resample(1, Random(1)), "choose Fox")
    assert (twin.outcome, state.outcome, offered(state)) == (
        "draw",
        None,
        ["choose Owl", "choose Fox"],
    )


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


def test_what_is_done_secretly_is_told_to_nobody_else(tmp_path):
    rules = """
    setup: [deal: 1]
    rounds: 1
    round:
      - secretly: [{choose: suspect in others, do: [{show: suspect.hand, to: me}]}]
    """
    game = rules_game(tmp_path, rules, players=3)
    told = [story(game, seat=seat) for seat in (0, 2)]
    assert [("choose seat" in each, "Shown" in each) for each in told] == [
        (True, True),
        (False, False),
    ]


def test_effects_that_can_never_work_are_reported(tmp_path):
    rules = (
        "turn: [end_game]\ncooperative: true\neffects: {pay: {phrase: Pay., does: [shuffle: deck]}}"
    )
    found = cardgen.check(
        rules_game(tmp_path, rules, "name,cost,text\nInn,1,Pay.\n"), select=["unused-rule"]
    )
    assert [each.hint for each in found] == ['add a step "win"', 'add "resolve: card"']
