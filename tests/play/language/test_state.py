from random import Random

from written import make, offered, rules_game, started

from cardgen.play.match import Episode
from cardgen.play.runs import make_match

SECRET = """
setup: [deal: 2]
rounds: 1
round:
  - at_once: {choose: card in hand, do: [{move: card, to: pile}]}
"""


def test_a_copy_goes_on_by_itself(tmp_path):
    state = make(started(rules_game(tmp_path, SECRET)), "choose Bat")
    twin = make(state.resample(1, Random(1)), "choose Fox")
    assert (twin.outcome, state.outcome, offered(state)) == (
        "draw",
        None,
        ["choose Owl", "choose Fox"],
    )


def test_a_game_that_is_told_has_the_same_dice(tmp_path):
    rules = """
        define: {d: roll(6)}
        rounds: 1
        score: gold
        turn: [{say: '{{ d }}'}, {change: gold, by: roll(100)}]"""
    match = make_match(rules_game(tmp_path, rules), bot="random")
    assert Episode(match, 1, viewers=[None]).play().scores() == match.play(1).scores()
