import pytest
from tiny_games import TABLE, id_of, plays_from_now, shares_of_moves, tiny_game

from cardgen.play.learning.curiosity import Curiosity, card_used_by
from cardgen.play.plain.moves import Action, Move
from cardgen.play.plain.observations import Zone
from cardgen.play.plain.values import CardRef
from cardgen.play.runs import make_match


@pytest.mark.parametrize(
    ("action", "owner", "used"), [("play", 0, 7), ("choose", 0, None), ("buy", None, None)]
)
def test_only_a_held_card_is_used(action, owner, used):
    assert card_used_by(Move(Action(action), (CardRef(7, 0),)), [Zone("there", owner)]) == used


def test_a_card_that_is_always_passed_over_gets_a_chance():
    curiosity, uses = Curiosity(), [(0, 1), (0, 2), None]
    seen = []
    for _ in range(40):
        seen.append(curiosity.widened(uses, [1, 0, 0]))
        curiosity.note(uses[0])
    assert (seen[0], seen[-1]) == ([1, 0, 0], [0.9, 0.1, 0])


def test_a_bad_card_is_still_tried_late_in_training_but_not_in_play(tmp_path, monkeypatch):
    rules = """
    rounds: 2
    turn: [one_of: {use: {choose: card in hand, do: [{change: fame, by: card.points}]}}]
    score: fame
    """
    table = TABLE.replace("seen_by: owner", "seen_by: owner, starts_with: all")
    game = tiny_game(tmp_path, rules, "name,points\nGold,9\nRust,-9\n", table=table)
    plays = plays_from_now(monkeypatch)
    match = make_match(game, bot="learned:1200")
    late = plays[-len(plays) // 4 :]
    assert late.count(id_of(game, "Rust")) > 0.025 * len(late)
    assert shares_of_moves(match, 50) == {"use Gold": 1}
