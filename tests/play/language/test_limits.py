"""A rules file is untrusted data, and what it may make the engine do is bounded."""

import pytest
from support import make_game
from written import faults, rules_game, said, started

import cardgen

DOUBLING = "\n".join("  - let: {x: x + x}" for _ in range(40))


CALLS = "\n".join(f"  p{n}: [p{n + 1}, p{n + 1}]" for n in range(40))

EFFECTS = "\n".join(f"  e{n}: {{phrase: E{n}., does: [e{n + 1}, e{n + 1}]}}" for n in range(40))


@pytest.mark.parametrize(
    "rules",
    [
        "turn: [say: '{{ me.__class__ }}']",
        "turn: [say: \"{{ deck.top['face'] }}\"]",
        "turn: [say: '{{ deck.pop() }}']",
        "turn: [say: \"{{ __import__('os') }}\"]",
        "turn: [say: \"{{ 'a' * 10 ** 9 }}\"]",
        "turn: [say: '{% include \"cards.csv\" %}']",
        "turn: [{set: pot, to: 9 ** 9 ** 9}]",
        "turn: [{set: pot, to: 0.5 ** -9999}, end_game]",
        "turn: [{set: pot, to: range(10001) | count}, end_game]",
        "turn: [{while: true, do: [{set: pot, to: pot * pot + 2}]}]",
        "turn: [{repeat: 999999999999, do: []}]",
        "turn: [{draw: 999999999999, to: deck}]",
        "turn: [draw: range(9999) | sum(range(9999) | sum(range(9999) | sum))]",
        "turn: [{choose: [a in range(9999), b in range(9999)], do: []}]",
        'turn: [{set: pot, to: "roll(6, 10 ** 12)"}]',
        f"turn:\n  - let: {{x: deck | list}}\n{DOUBLING}",
        f"turn: p0\nphases:\n{CALLS}\n  p40: []",
        f"turn: e0\neffects:\n{EFFECTS}\n  e40: {{phrase: End., does: []}}",
        f"turn: [draw: {' + '.join('1' * 280)}]",
        f"turn: [draw: me{'.left' * 3000}.gold]",
        "turn: [draw: a]\ndefine: {a: b, b: a}",
        "turn: [one_of: [a]]\nactions: {a: [one_of: [a]]}",
        f"turn: [draw: {'(' * 300}1{')' * 300}]",
        f"turn: {'[{repeat: 1, do: ' * 25}[]{'}]' * 25}",
    ],
    ids=lambda rules: rules[:40],
)
def test_it_is_refused_with_a_finding_in_its_file(tmp_path, rules):
    assert faults(rules_game(tmp_path, rules))[0].span.file.endswith("rules.yaml")


def test_too_many_cards_are_refused(tmp_path):
    game = rules_game(tmp_path, "turn: [end_game]", table="zones: {deck: {starts_with: 10 ** 9}}")
    assert "limit" in faults(game)[0].message


@pytest.mark.parametrize(
    ("name", "rule"), [("../x.yaml", "outside-folder"), ("rules.yaml", "limit")]
)
def test_extends_stays_in_the_folder_and_ends(tmp_path, name, rule):
    (tmp_path / "x.yaml").write_text("turn: [end_game]")
    game = make_game(tmp_path, top="ruleset: rules.yaml", files={"rules.yaml": f"extends: {name}"})
    assert [finding.rule for finding in cardgen.check(game)] == [rule]


def test_rules_that_are_long_but_within_the_limits_play(tmp_path):
    chain = ", ".join(f"p{n}: [p{n + 1}]" for n in range(60))
    rules = f"""
        turn: [{{repeat: 50000, do: [{{change: pot, by: 1}}]}}, p0, say: '{{{{ pot }}}}', end_game]
        phases: {{{chain}, p60: [{{change: pot, by: {" + ".join("1" * 180)}}}]}}"""
    assert said(started(rules_game(tmp_path, rules)))[-1] == "50180"
