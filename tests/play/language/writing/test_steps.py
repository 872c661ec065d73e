from written import rules_game, said, started, story


def test_counters_keep_their_bounds_and_a_cards_start_afresh_out_of_play(tmp_path):
    rules = """
    turn:
      - {change: gold, by: -9}
      - {draw: 2, to: board}
      - {change: board.wounds, by: 2}
      - {change: board.cost, by: 10}
      - {move: board.top, to: pile}
      - say: "{{ gold }}; {{ board.wounds }} {{ board.cost }}; {{ pile.wounds }} {{ pile.cost }}"
      - end_game
    """
    assert said(started(rules_game(tmp_path, rules)))[-1] == "0; 2 14; 0 3"


def test_what_is_done_secretly_is_told_to_nobody_else(tmp_path):
    rules = """
    setup: [deal: 1]
    rounds: 1
    round:
      - secretly: [{choose: suspect in others, do: [{show: suspect.hand, to: me}]}]
    """
    game = rules_game(tmp_path, rules, players=3)
    told = [story(game, seat=seat) for seat in (0, 2)]
    assert [("choose seat" in each, "Shown" in each) for each in told] == [
        (True, True),
        (False, False),
    ]
