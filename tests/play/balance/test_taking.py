import pytest
from tiny_games import HERBS, market_game, tiny_game

from cardgen.play.balance.taking import taking_actions
from cardgen.play.runs import make_match


def names_of_taking_actions(game):
    return {action.name for action in taking_actions(make_match(game, bot="random"))}


def test_to_buy_a_card_takes_it_and_to_use_it_does_not(tmp_path):
    assert names_of_taking_actions(market_game(tmp_path, rounds=6)) == {"buy"}


@pytest.mark.parametrize(
    ("action", "is_taking"),
    [
        ("{choose: card in row, do: [{move: card, to: hand}]}", True),
        ("{choose: card in rival.hand, do: [{move: card, to: hand}]}", True),
        ("{choose: card in row, do: [pay, {move: card, to: hand}]}", True),
        ("{choose: card in row, do: [{move: card, to: rival.hand}]}", False),
        ("{choose: card in row, do: [draw: 1]}", False),
        ("{choose: card in row, do: [take_any]}", False),
        ("{choose: card in hand, do: [{move: card, to: spent}]}", False),
    ],
    ids=["draft", "steal", "pay first", "give", "draw", "take later", "play"],
)
def test_an_action_takes_a_card_if_the_chooser_gains_that_card(tmp_path, action, is_taking):
    rules = f"""
    setup: [deal: 4, {{draw: 12, to: row}}]
    rounds: 2
    turn: [one_of: {{act: {action}}}]
    phases:
      pay: [{{choose: price in hand, do: [{{move: price, to: spent}}]}}]
      take_any: [{{choose: other in row, do: [{{move: other, to: hand}}]}}]
    score: fame
    """
    game = tiny_game(tmp_path, rules, HERBS.replace(",2,2", ",2,4"))
    assert ("act" in names_of_taking_actions(game)) == is_taking
