import pytest
from written import faults, rules_game


@pytest.mark.parametrize(
    ("step", "said_", "hint"),
    [
        ("{change: glod, by: 1}", 'unknown name "glod"', '"gold"'),
        ("{chnage: gold, by: 1}", 'unknown step "chnage"', '"change"'),
        ("{change: gold, to: 1}", '"change" takes no "to"', "by"),
        ("{move: deck.top}", '"move" needs "to"', "to:"),
        ("{move: gold, to: hand}", "expected a card", ""),
        ("{set: gold, to: hand}", "expected a number", "| count"),
        ("{set: hand, to: 1}", "cannot be changed", "move"),
        ("{draw: 1, if: deck.top.cots > 1}", 'a card has no "cots"', '"cost"'),
        ("{draw: 1, if: deck.top.type == 'brid'}", 'nothing here can be "brid"', '"bird"'),
        ("{draw: 1, if: deck.top.type == bird}", 'unknown name "bird"', "'bird'"),
        ("{draw: 1, if: deck.top == 'Fox'}", "compares a card with a text", "card.name"),
        ("{draw: 1, if: gold = 1}", "cannot read", "=="),
        ("{draw: deck | wehre(it.cost)}", 'unknown filter "wehre"', '"where"'),
        ("{draw: deck | count(cost > 1)}", 'unknown name "cost"', "it.cost"),
        ("{resolve: this}", 'unknown name "this"', "effect"),
        ("{choose: hand, do: []}", "does not name", "card in hand"),
        ("{one_of: [fly]}", 'unknown action "fly"', "actions"),
        ("draw 1", "a colon is missing", "draw: 1"),
        ("clean_up", 'unknown phase "clean_up"', "phases"),
        ("cancel", "no event", "when"),
        ("end_game: gold > 100", "takes no value", "if"),
        ("win: 1", "player", ""),
        ("draw: gold | abs(1)", "too much in its brackets", "-2 | abs"),
        ("draw: deck | sort(revers=true) | count", "unknown argument", '"reverse"'),
        ("draw: roll(1, dice=3)", "wrong arguments", "roll(sides)"),
        ("{choose: c in deck, count: 2, optional: true, do: []}", "choice of one", "up_to"),
    ],
)
def test_a_mistake_is_found_before_play_at_its_line(tmp_path, step, said_, hint):
    [fault] = faults(rules_game(tmp_path, f"turn:\n  - end_game\n  - {step}"))
    assert (said_ in fault.message, hint in (fault.hint or ""), fault.span.line) == (True, True, 3)


def test_each_faulty_step_is_reported_and_no_more(tmp_path):
    rules = "turn:\n  - let: {x: nope}\n  - draw: x\n  - shuffle: dekc"
    assert [fault.span.line for fault in faults(rules_game(tmp_path, rules))] == [2, 4]


def test_a_column_that_is_not_all_numbers_names_the_card(tmp_path):
    game = rules_game(tmp_path, "turn: [draw: deck.top.cost]", "name,cost\nFox,1\nOwl,X\n")
    assert 'Owl has "X"' in faults(game)[0].hint


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("{fields: {this: {type: integer, default: 1}}, does: []}", '"this" is the card'),
        ("{when: turn_starts, modifies: card.cost, by: 1}", 'both "when" and "modifies"'),
        ("{modifies: [], by: 1}", "modifies nothing"),
        ("{modifies: card.cost, by: }", "an expression is missing"),
        ("{modifies: card.cots, by: 1}", 'unknown name "cots"'),
        ("{when: turn_starts, from: hnad}", 'unknown zone "hnad"'),
        ("{when: dawn}", 'unknown event "dawn"'),
    ],
)
def test_a_mistake_in_an_effect_is_found_at_its_line(tmp_path, effect, message):
    rules = f"turn: [resolve: deck, end_game]\neffects: {{odd: {{phrase: Odd., {effect[1:]}}}"
    [fault] = faults(rules_game(tmp_path, rules, "name,cost,text\nFox,1,Odd.\n"))
    assert (message in fault.message, fault.span.line) == (True, 2)


def test_a_strategy_is_not_blamed_for_an_action_whose_step_is_faulty(tmp_path):
    rules = "turn: [one_of: {buy: {choose: c in hnad, do: []}}]\nstrategies: {all: [action: buy]}"
    assert [fault.span.line for fault in faults(rules_game(tmp_path, rules))] == [1]
