"""In each game, the right move can be told only by one kind of feature."""

import pytest
from tiny_games import TABLE, learned_score, tiny_game

pytestmark = pytest.mark.usefixtures("short_exams")
SUITS = "name,suit,rank\n" + "".join(
    f"{suit} {rank},{suit},{rank}\n" for suit in ("red", "blue", "green") for rank in range(1, 11)
)
BEASTS = "name,attack,health\n" + "".join(
    f"B{a}{h},{a},{h}\n" for a in range(1, 6) for h in range(1, 6)
)
GAMES = {
    "a counter": ("{set: pot, to: roll(2)}", "n in [1, 2]", "n == pot"),
    "a word": ("{set: word, to: \"['ash', 'elm'] | random\"}", "n in ['ash', 'elm']", "n == word"),
    "whose": ("{set: pot, to: 0}", "who in players", "who != me"),
    "its suit in a zone": (
        "{draw: 1, to: row}, {draw: 12}",
        "card in hand",
        # Once ranks are read too, the cards are too many to be learnt one by one.
        "card.rank and (card.suit == row.top.suit or row.top.suit not in hand.suit)",
    ),
    "its rank in a zone": ("{draw: 5}", "card in hand", "card.rank == hand | max(it.rank)"),
    "the top of a zone": (
        "{draw: 3, to: row}",
        "n in [0, 1]",
        "n == (1 if row.top.rank > 5 else 0)",
    ),
}
# Those that take longer to learn.
EPISODES = {"its suit in a zone": 800, "its rank in a zone": 800, "the top of a zone": 800}


@pytest.mark.parametrize("name", GAMES)
def test_it_notices(tmp_path, name):
    before, choice, is_right = GAMES[name]
    rules = f"""
    rounds: 1
    turn:
      - {{move: row, to: deck}}
      - shuffle: deck
      - do: prepare
      - choose: {choice}
        do:
          - if: {is_right}
            then: [{{change: fame, by: 1}}]
    phases: {{prepare: [{before}]}}
    score: fame
    """
    table = TABLE + "  word: {start: \"''\"}\n"
    assert (
        learned_score(tiny_game(tmp_path, rules, SUITS, table=table), EPISODES.get(name, 300))
        > 0.85
    )


def test_it_compares_one_card_with_another_as_they_now_are(tmp_path):
    rules = """
    rounds: 1
    turn:
      - {move: row, to: deck}
      - shuffle: deck
      - draw: 1
      - {draw: 1, to: row}
      - {set: row.top.wounds, to: roll(3) - 1}
      - one_of:
          strike:
            choose: [card in hand, other in row]
            do: [{set: fame, to: 1, if: card.attack >= other.health - other.wounds}]
          wait: [{set: fame, to: 1, if: hand.top.attack < row.top.health - row.top.wounds}]
    score: fame
    """
    table = TABLE + "  wounds: {for: card}\n"
    assert learned_score(tiny_game(tmp_path, rules, BEASTS, table=table), 1000) > 0.82
