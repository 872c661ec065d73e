from written import rules_game, said, started

import cardgen


def turns(lines):
    return [int(line[-1]) for line in lines if line.startswith("Turn")]


def test_a_player_who_sits_out_takes_no_turn_until_the_next_round(tmp_path):
    rules = """
    rounds: 2
    score: gold
    round: [{turns_until: players | length == 1}, {change: players.gold, by: round}]
    turn: [{sit_out: left}]
    """
    state = started(rules_game(tmp_path, rules, players=3))
    lines = said(state)
    assert (turns(lines), state.scores()) == ([1, 3, 1, 3], [5, 5, 8])
    assert "Seat 2 is out for this round." in lines


def test_with_no_round_of_its_own_the_order_of_turns_is_kept(tmp_path):
    rules = "rounds: 3\nturn: [{sit_out: players, if: round == 1 and seat == 2}]"
    assert turns(said(started(rules_game(tmp_path, rules, players=3)))) == [1, 2, 3, 1, 2, 3, 1, 2]


def test_one_who_sits_out_can_still_win(tmp_path):
    rules = "rounds: 1\nturn: [sit_out: me, lose: left]"
    assert started(rules_game(tmp_path, rules)).outcome == "seat-1"


def test_rules_in_which_nobody_takes_a_turn_are_reported(tmp_path):
    def found(steps):
        game = rules_game(tmp_path, f"rounds: 1\nround: {steps}\nturn: [draw: 1]")
        return [each.message for each in cardgen.check(game, select=["unused-rule"])]

    assert (found("[deal: 1]"), found("[turns: players]")) == (["nobody ever takes a turn"], [])
    assert found("[turns_until: gold]") == ["every sample game ended before its first turn"]
