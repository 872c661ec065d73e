import pytest
from hypothesis import given
from hypothesis import strategies as st
from written import faults, rules_game, said, started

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
    ],
)
def test_expressions(tmp_path, expression, value):
    assert value_of(tmp_path, expression) == value


SUMS = st.recursive(
    st.integers(0, 9).map(str),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from(["+", "-", "*", "and", "or"]), inner)
        | st.builds("({} < {} <= {})".format, inner, inner, inner)
        | st.builds("(-({}) // 2 if not {} else {} % 3)".format, inner, inner, inner)
    ),
    max_leaves=8,
)


@given(st.lists(SUMS, min_size=8, max_size=8))
def test_arithmetic_means_what_it_does_in_a_template(tmp_path_factory, sums):
    listed = ", ".join(f"({each}) + 0" for each in sums)
    expected = ", ".join(map(str, Expression.bare(f"[{listed}]").evaluate({})))
    assert value_of(tmp_path_factory.getbasetemp(), f"[{listed}]") == expected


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
        ("draw: gold | round(0, 'ceil')", "no arguments", ""),
        ("draw: deck | unique(it.cost) | count", "no arguments", ""),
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
