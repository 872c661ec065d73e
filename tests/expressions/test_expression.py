import contextlib

import pytest
from generating import made_of, thorough
from hypothesis import example, given
from support import (
    errors,
    front_of,
    make_game,
    only_error,
    printed,
    texts,
)

import cardgen
from cardgen.base.budget import budgeted
from cardgen.base.findings import Problem, Span
from cardgen.expressions import Expression, to_text


def test_conditions(tmp_path):
    game = make_game(tmp_path, "- {name: Fox, text: draw one}\n- {name: Owl, text: redraw}")
    edges = r"[text] | select('matching', '\bdraw\b') | list"
    assert [piece["name"] for piece in printed(game, where=edges).sides()] == ["Fox"]
    with pytest.raises(cardgen.UsageError, match="always true"):
        printed(game, where="{{ name == 'Fox' }} and {{ count > 5 }}")


def test_a_field_may_be_named_range(tmp_path):
    front = "draw: \"{{ range ~ ':' }} {{ range(range) | join }}\""
    game = make_game(tmp_path, "- {name: Bow, range: 3}", "fields: {range: integer}", front=front)
    assert texts(front_of(game))[0][0] == "3: 012"
    assert only_error(make_game(tmp_path, front=front)).rule == "undefined-name"


def test_single_braces_and_text_used_as_a_number_are_explained(tmp_path):
    game = make_game(tmp_path, front="draw: ['{ name }', '{{ name + 1 }}']")
    braces, number = errors(game)
    assert (braces.severity, braces.suggestion) == ("warning", "{{ name }}")
    assert "integer" in number.hint


JINJA = ["a", "b", "1", "'x'", "[a]", "{a: b}", ".", "(", ")", " ", "|", "~", "*", "%", "+", "[1:]"]
JINJA += [" if ", " else ", " in ", " is ", "join", "map", "sum", "plural", "range(3)", ",", "odd"]
JINJA += [" }}{{ ", " }}{% for a in b %}{{ ", " }}{% endfor %}{{ ", " }}{% set a, c = b %}{{ "]


@thorough
@given(made_of(*JINJA))
@example("unknown,")
@example("{1: unknown}")
@example("range ~ 1")
def test_an_expression_gives_text_or_a_problem(source):
    with contextlib.suppress(Problem, cardgen.GameError), budgeted(Span("")):
        text = to_text(Expression(f"{{{{ {source} }}}}").evaluate({"a": "z", "b": (1, 2)}))
        assert " at 0x" not in text
