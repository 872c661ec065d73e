"""In each game the right move depends on how its card stands to another."""

import pytest
from tiny_games import TABLE, learned_score, tiny_game

SUITS = "name,suit,count\n" + "".join(
    f"{suit} card,{suit},1\n" for suit in ("red", "blue", "green")
)
SPELLS = """
zones:
  deck: {starts_with: card.type == 'spell', seen_by: nobody}
  camp: {starts_with: card.type == 'beast', for: player, in_play: true}
  hand: {for: player, seen_by: owner}
  spent: {for: player}
counters:
  fame: {for: player}
  wounds: {for: card}
"""


def casting(folder, cards, aim):
    """A spell is played, and leaves the table before it is aimed."""
    rules = f"""
    rounds: 1
    turn:
      - draw: 1
      - one_of: {{cast: {{choose: spell in hand, do: [{{move: spell, to: spent}}, {aim}]}}}}
    score: fame
    """
    return tiny_game(folder, rules, f"name,type,power,count\n{cards}", table=SPELLS)


def test_it_aims_at_the_largest_target_that_its_card_can_beat(tmp_path):
    cards = "Spark,spell,2,4\nBolt,spell,4,4\nRat,beast,1,1\nBear,beast,3,1\nGiant,beast,5,1\n"
    hit = "{set: fame, to: 1, if: spell.power - beast.power == 1}"
    game = casting(tmp_path, cards, f"{{choose: beast in rival.camp, do: [{hit}]}}")
    assert learned_score(game, 1200) > 0.8


def test_it_aims_one_spell_at_itself_and_another_at_its_rival(tmp_path):
    hit = "{set: fame, to: 1, if: (whom == me) == (spell.power < 0)}"
    aim = f"{{choose: whom in players, do: [{hit}]}}"
    cards = "Salve,spell,-3,4\nBolt,spell,3,4\nRat,beast,1,1\n"
    assert learned_score(casting(tmp_path, cards, aim)) > 0.85


def test_it_tells_copies_apart_by_their_counters(tmp_path):
    aim = (
        "{let: {hurt: rival.camp | random}}, {set: hurt.wounds, to: 9}, "
        "{choose: beast in rival.camp, do: [{set: fame, to: 1, if: beast.wounds}]}"
    )
    assert learned_score(casting(tmp_path, "Bolt,spell,3,4\nRat,beast,3,3\n", aim), 800) > 0.85


def test_it_tells_rivals_apart_by_their_counters(tmp_path):
    rules = """
    rounds: 1
    turn:
      - {set: players.gold, to: 0}
      - {let: {rich: others | random}}
      - {set: rich.gold, to: 9}
      - {choose: victim in others, do: [{set: fame, to: 1, if: victim.gold}]}
    score: fame
    """
    assert learned_score(tiny_game(tmp_path, rules, players=3)) > 0.85


def test_it_follows_the_suit_in_the_open_row(tmp_path):
    rules = """
    rounds: 1
    turn:
      - {draw: 1, to: row}
      - {choose: card in hand, do: [{set: fame, to: 1, if: card.suit == row.top.suit}]}
      - {move: row, to: deck}
      - shuffle: deck
    score: fame
    """
    table = TABLE.replace("seen_by: owner", "seen_by: owner, starts_with: all")
    assert learned_score(tiny_game(tmp_path, rules, SUITS, table=table)) > 0.85


@pytest.mark.parametrize(("held", "alike"), [("spent", "name"), ("hand", "suit")])
def test_it_collects_more_of_what_it_has(tmp_path, held, alike):
    rules = f"""
    rounds: 1
    turn:
      - {{draw: 1, to: {held}}}
      - choose: card in shop
        do: [{{set: fame, to: 1, if: card.{alike} == {held}.top.{alike}}}]
    score: fame
    """
    # Suits are matched among cards of which no two are the same.
    shop = "all" if alike == "name" else "card.name in ['Card 0', 'Card 1', 'Card 2']"
    table = TABLE.replace("row:", f'shop: {{starts_with: "{shop}"}}')
    rows = "".join(f"Card {n},suit {n % 3}\n" for n in range(3 if alike == "name" else 150))
    assert learned_score(tiny_game(tmp_path, rules, f"name,suit\n{rows}", table=table)) > 0.85


def test_it_tells_its_own_cards_from_a_rivals(tmp_path):
    aim = "{choose: beast in camp + rival.camp, do: [{set: fame, to: 1, if: beast.zone != camp}]}"
    assert learned_score(casting(tmp_path, "Bolt,spell,3,4\nRat,beast,1,1\n", aim)) > 0.85


def test_it_beats_the_top_of_the_open_row_as_cheaply_as_it_can(tmp_path):
    rules = """
    rounds: 1
    turn:
      - {draw: 12, to: row}
      - {choose: card in hand, do: [{set: fame, to: 1, if: card.rank == row.top.rank + 1}]}
    score: fame
    """
    table = TABLE.replace("starts_with: all", "starts_with: card.rank is odd")
    table = table.replace("seen_by: owner", "seen_by: owner, starts_with: card.rank is even")
    cards = "name,rank,count\nOne,1,30\nTwo,2,1\nThree,3,30\nFour,4,1\n"
    assert learned_score(tiny_game(tmp_path, rules, cards, 1, table), 1000) > 0.85
