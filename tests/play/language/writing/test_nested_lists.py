"""A value that doubles again and again is refused before it is used."""

import pytest
from written import faults, rules_game, said, started

TABLE = """
zones: {deck: {starts_with: all}}
counters: {bag: {start: none}, sack: {start: none}, own: {for: player, start: none}, pot: }
"""


def game_with(folder, start, step, use, times=60):
    rules = f"""
    turn:
      - {{set: bag, to: "{start}"}}
      - {{repeat: {times}, do: [{{set: players.own, to: bag}}, {{set: bag, to: "{step}"}}]}}
      - {use}
      - end_game
    """
    return rules_game(folder, rules, table=TABLE)


@pytest.mark.parametrize(
    ("start", "step", "use"),
    [
        ("[1]", "[bag, bag]", "say: '{{ bag }}'"),
        ("[1]", "[bag, bag]", "{if: 'bag[0] == bag[1]', then: [end_game]}"),
        ("[1]", "[1, 2] | map(bag)", "say: '{{ bag | join }}'"),
        ("[1]", "players | map(it.own)", "{set: pot, to: bag | flatten | count}"),
        ("[1]", "players.own", "{set: sack, to: bag | sort}"),
        ("[1]", "[bag] + [bag]", "say: '{{ bag }}'"),
        ("[1]", "(bag | list) + bag", "{set: pot, to: bag | count}"),
        ("[1]", "[bag, bag] | flatten", "{set: pot, to: bag | count}"),
        ("'a' ~ 'b'", "bag ~ bag", "say: '{{ bag }}'"),
        ("2", "bag * 2", "say: '{{ bag }}'"),
    ],
)
def test_doubling_ends_at_a_limit(tmp_path, start, step, use):
    [finding] = faults(game_with(tmp_path, start, step, use))
    assert (finding.rule, finding.span.line) == ("limit", 3)


def test_a_long_text_is_not_said_many_times_over(tmp_path):
    use = "say: '{{ range(9999) | map(range(9) | map(bag)) }}'"
    [finding] = faults(game_with(tmp_path, "'a' ~ 'b'", "bag ~ bag", use, times=14))
    assert (finding.rule, finding.span.line) == ("limit", 4)


def test_lists_are_not_nested_without_end(tmp_path):
    [finding] = faults(game_with(tmp_path, "[1]", "[bag]", "say: '{{ bag }}'", times=5000))
    assert (finding.rule, "60 deep" in finding.message) == ("limit", True)


def test_large_lists_are_not_compared_for_nothing(tmp_path):
    use = "{repeat: 9999, do: [{if: bag == sack, then: []}]}"
    assert faults(game_with(tmp_path, "[1]", "[bag, bag]", use, times=14))[0].rule == "limit"


def test_a_small_nested_list_is_said(tmp_path):
    game = game_with(tmp_path, "[1]", "[bag, bag]", "say: '{{ bag }}'", times=2)
    assert said(started(game))[-1] == "1, 1, 1, 1"
