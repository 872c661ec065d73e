"""With so many cards, the learner can do well only by what they have in common."""

import pytest
from tiny_games import learned_score, tiny_game

from cardgen.play.bots.card_features import kinds_of
from cardgen.play.plain.cards import CardFacts

CARDS = 400


def pick_of_four(folder, header, cells, steps, more=""):
    """Of the four cards that are offered, the best brings a point and the worst none."""
    rules = f"""
    rounds: 1
    turn: [draw: 4, {{choose: card in hand, do: [{steps}]}}]
    score: fame
    {more}
    """
    rows = "".join(f"Card {n},{cells(n)}\n" for n in range(CARDS))
    return tiny_game(folder, rules, f"name,{header}\n{rows}")


def test_it_values_a_card_by_its_numbers(tmp_path):
    steps = "{set: fame, to: 1, if: card.power > 500}"
    game = pick_of_four(tmp_path, "power", lambda n: n % 2 * 1000 + n, steps)
    assert learned_score(game, 200) > 0.8


def test_it_values_a_card_by_its_category(tmp_path):
    steps = "{set: fame, to: 1, if: card.suit == 'red'}"
    game = pick_of_four(tmp_path, "suit", lambda n: ("red", "blue")[n % 2], steps)
    assert learned_score(game, 200) > 0.8


@pytest.mark.parametrize(
    "text",
    [lambda n: f"Gain {n % 2 * 1000 + n}.", lambda n: f"{('Gain', 'Waste')[n % 2]} {1000 + n}."],
    ids=["amount", "kind"],
)
def test_it_values_a_card_by_its_effects(tmp_path, text):
    effects = """effects:
      gain:
        fields: {amount: integer}
        phrase: Gain {{ amount }}.
        does: [{set: fame, to: 1, if: amount > 500}]
      waste:
        fields: {amount: integer}
        phrase: Waste {{ amount }}.
        does: [{change: gold, by: -amount}]
    """
    assert learned_score(pick_of_four(tmp_path, "text", text, "resolve: card", effects), 200) > 0.8


def test_cards_that_play_alike_are_one_kind_unless_they_have_only_names():
    cards = [
        CardFacts(name, values={"power": n})
        for name, n in zip("ABCDE", (1, 2, 1, 0, 0), strict=True)
    ]
    assert kinds_of(cards) == list("ABADE")
