from written import make, offered, rules_game, started, story, table_of


def test_a_move_may_have_several_parts_and_another_player_may_decide(tmp_path):
    rules = """
    turn:
      - choose: [card in deck if card.cost < 3, amount in range(card.cost)]
        do:
          - choose: cards in deck
            by: rival
            up_to: 2
            do: [{move: cards, to: hand}]
    """
    state = started(rules_game(tmp_path, rules))
    assert offered(state) == ["choose Fox, 0", "choose Owl, 0", "choose Owl, 1"]
    assert make(state, "choose Owl, 1", "choose Elk").seat == 1
    assert offered(state) == ["choose Fox", "choose Owl", "choose Bat", "pass"]
    assert "hand: Elk" in table_of(make(state, "pass"), 0)


SECRET = """
setup: [deal: 2]
rounds: 1
round:
  - at_once: {choose: card in hand, do: [{move: card, to: pile}]}
"""


def test_choices_made_at_once_stay_secret_until_all_are_made(tmp_path):
    game = rules_game(tmp_path, SECRET)
    state = make(started(game), "choose Bat")
    assert "Bat" not in table_of(state, 1)
    told = story(game, seat=1)
    assert "seat 1's hand: 2 cards" in told
    assert ("Seat 2: choose" in told, "Seat 1: choose" in told) == (True, False)
