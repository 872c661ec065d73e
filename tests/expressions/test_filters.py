"""What the filters give, and what they refuse. test_filters_agree.py carries it over to rules."""

import json

import pytest
from support import errors, make_game, printed
from written import faults, rules_game

from cardgen.base.budget import budgeted
from cardgen.base.findings import GameError, Problem, Span
from cardgen.expressions import Expression
from cardgen.expressions.cells import BLANK

CARDS = (
    {"name": "fox", "cost": 3, "count": 2},
    {"name": "Owl", "cost": BLANK, "count": 1},
    {"name": "Elk", "cost": 5, "count": 4},
)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("cards | where(it.cost | default(0) > 2) | sum(it.count)", 6),
        ("cards | sum(it.cost)", 8),
        ("cards | average(it.cost)", 4),
        ("cards | sort(it.cost) | first.name", "Owl"),
        ("cards | sort(it.name) | join(' ', 'name')", "Elk fox Owl"),
        ("cards | sort(it.name, case_sensitive=true) | join(' ', 'name')", "Elk Owl fox"),
        ("cards | max(it.count)", 4),
        ("(cards | max(attribute='count')).name", "Elk"),
        ("cards | sum(field)", 7),
        ("['Ant', 'a', 'ANT', 'A'] | unique", ("Ant", "a", "A")),
        ("[[] | max, [] | max | default(9), [] | max is defined]", (0, 9, False)),
        ("[[] | first, [] | first is none, [] | first is defined]", (None, True, False)),
        ("[none, 4 / 2] | join('/')", "/2"),
    ],
)
def test_results(source, expected):
    assert Expression.bare(source).evaluate({"cards": CARDS, "field": "count"}) == expected


def test_it_is_a_field_outside_the_brackets(tmp_path):
    front = json.dumps({"draw": "{{ it }}: {{ [1, 2] | map(it ~ card.it) | join(it) }}"})
    result = printed(
        make_game(tmp_path, "- {name: Fox, it: x}", front=front, deck="fields: {it: text}")
    )
    assert "x: 1xx2x" in result.text_in(result.pieces[0])


def test_an_item_is_not_among_the_names_that_are_read():
    assert Expression.bare("a | where(p=p.b | any(it > p.c + d))").needs == ("a", "d")
    assert Expression.bare("a | where(p=p > it)").needs == ("a", "it")


def test_the_brackets_see_a_loops_variables():
    source = "{% for n in [1, 2] %}{{ [1, 2, 3] | count(it > n + loop.index0) }}{% endfor %}"
    assert Expression(source).evaluate({}) == "20"


def test_the_rulebook_has_it_too(tmp_path):
    text = "{{ game.decks.main.cards | map(it.nmae) | join }}"
    [finding] = errors(make_game(tmp_path, top="rules: r.md", files={"r.md": text}))
    assert (finding.message, finding.hint) == ('unknown field "nmae"', 'did you mean "name"?')


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("[1] | sort(revers=true)", 'unknown argument of "sort" "revers"'),
        ("[1] | highest(it, -it)", "too much in its brackets"),
        ("[[1]] | map('random')", "only a ruleset"),
        ("[1] | flatten", '"1" is no list'),
        ("([] | first).name", "the list is empty"),
        ("[1] | map(it.__class__)", "has no field"),
    ],
)
def test_mistakes(source, words):
    with pytest.raises(Problem) as raised:
        Expression.bare(source).evaluate({})
    assert words in raised.value.message


@pytest.mark.parametrize(
    "source",
    [
        "many | count(a=many | count(many | count(it > a)))",
        "many | map(many) | flatten",
        "many | sum([it, many], start=[])",
        "many | count(many | top(1))",
    ],
)
def test_a_template_pays_for_each_item(source):
    with pytest.raises(GameError) as raised, budgeted(Span("t.yaml")):
        Expression.bare(source).evaluate({"many": tuple(range(2000))})
    assert [finding.rule for finding in raised.value.findings] == ["limit"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("[1] | slice(10 ** 9)", "past the limit"),
        ("range(9000) | join | replace('1', range(9000) | join)", "past the limit"),
        ("range(9000) | map(['999999'] | gaps(990000) | count)", "limit"),
        ("'%99999d' | format(1)", "padding"),
        ("'1e300' | float", "grown past"),
        ("hand | average(it.cost)", "no numbers"),
        ("deck | sort(attribute=deck.top.name)", "name of a field in quotes"),
        ("deck | signed", "expected a number"),
    ],
)
def test_rules_keep_to_their_limits(tmp_path, source, words):
    rules = f"turn: {json.dumps([{'say': f'{{{{ {source} }}}}'}, 'end_game'])}"
    [finding] = faults(rules_game(tmp_path, rules))
    assert words in finding.message
    assert finding.span.line == 1
