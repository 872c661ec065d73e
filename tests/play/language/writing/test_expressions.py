from random import Random

import pytest
from written import rules_game, said, started

import cardgen
from cardgen.expressions import Expression


def value_of(folder, expression):
    rules = f"turn:\n  - say: |-\n      {{{{ {expression} }}}}\n  - end_game"
    state = started(rules_game(folder, rules))
    return said(state)[-1]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("deck.top.name", "Bat"),
        ("deck | first.cost", "1"),
        ("deck | top(2)", "Elk, Bat"),
        ("deck | top(0) | count", "0"),
        ("deck.cost | sum", "10"),
        ("deck | where(it.type == 'bird') | highest(it.cost)", "Bat"),
        ("deck | selectattr('cost', '>', 2) | map(attribute='name') | join('/')", "Elk/Bat"),
        ("deck | min(attribute='cost')", "Fox"),
        ("deck | sort(it.cost, reverse=true) | first", "Bat"),
        ("deck | groups(it.type) | map(it | sum(it.cost))", "4, 6"),
        ("deck | groups(it.type) | flatten", "Fox, Elk, Owl, Bat"),
        ("deck | count(a=deck | any(it.cost > a.cost))", "3"),
        ("deck | without(deck | top(3))", "Fox"),
        ("[5, 1, 2, 7, 3, 2] | longest_run", "3"),
        ("deck.type | unique", "beast, bird"),
        ("deck[1].neighbors", "Fox, Elk"),
        ("deck[2].position", "3"),
        ("deck[9] is none", "yes"),
        ("hand.top | default(deck.top)", "Bat"),
        ("hand | max(it.cost)", "0"),
        ("'bird' in deck.top.labels", "yes"),
        ("players | starting_with(rival)", "seat 2, seat 1"),
        ("(deck + [me]) | count(it is player)", "1"),
        ("(7 if hand) + gold", "5"),
        ("others.gold", "5"),
        ("(1.01 ** 100) | round(2)", "2.7"),
        ("(-1) ** 65", "-1"),
        ("range(10000) | count", "10000"),
    ],
)
def test_expressions(tmp_path, expression, value):
    assert value_of(tmp_path, expression) == value


FORMS = [
    *(f"{{}} {sign} {{}}" for sign in ("+", "-", "*", "and", "or")),
    "({} < {} <= {})",
    "(-({}) // 2 if not {} else {} % 3)",
]


def any_sum(rng, depth):
    if not depth or rng.random() < 0.2:
        return str(rng.randrange(10))
    form = rng.choice(FORMS)
    return form.format(*(any_sum(rng, depth - 1) for _ in range(form.count("{}"))))


def test_arithmetic_means_what_it_does_in_a_template(tmp_path):
    rng = Random(1)
    for _ in range(20):
        listed = ", ".join(f"({any_sum(rng, 3)}) + 0" for _ in range(20))
        expected = ", ".join(map(str, Expression.bare(f"[{listed}]").evaluate({})))
        assert value_of(tmp_path, f"[{listed}]") == expected


def test_a_die_between_two_bounds_is_rolled_once(tmp_path):
    rules = "rounds: 50\nscore: gold\nturn: [{change: gold, by: 1, if: 3 < roll(6) < 4}]"
    assert (
        dict(cardgen.simulate(rules_game(tmp_path, rules), 3, bot="random").outcomes)["draw"] == 3
    )


def test_a_card_that_is_picked_at_random_gets_its_own_modifiers(tmp_path):
    rules = """
        turn: [say: '{{ range(40) | map((deck | random).cost) | unique | sort }}', end_game]
        effects: {dear: {phrase: Dear., modifies: this.cost, by: 10}}"""
    game = rules_game(tmp_path, rules, "name,cost,text\nFox,1,Dear.\nOwl,2,\n")
    assert said(started(game))[-1] == "2, 11"


@pytest.mark.parametrize(("mode", "words"), [("easy", "no 3"), ("hard", "yes 3")])
def test_a_parameter_is_constant_unless_a_card_modifies_it(tmp_path, mode, words):
    rules = f"""
        parameters: {{mode: {mode}, size: 2}}
        turn: [{{draw: 1, to: board}}, say: "{{{{ mode == 'hard' }}}} {{{{ size }}}}", end_game]
        effects: {{grow: {{phrase: Grow., modifies: size, by: 1}}}}"""
    assert said(started(rules_game(tmp_path, rules, "name,text\nOak,Grow.\n")))[-1] == words
