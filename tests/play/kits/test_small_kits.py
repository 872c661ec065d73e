"""Each of these kits plays sentences for which it has no phrase of its own."""

from arranged import sheet_of
from written import kit_game, make, started

import cardgen


def test_draft_scores_what_a_card_is_worth_among_the_others(tmp_path):
    rows = (("Bee", 4, "insect", 1, "Worth 2 more points for each other insect that you have."),)
    game = kit_game(
        tmp_path, "draft", sheet_of(("name", "count", "type", "points", "text"), *rows), hands=1
    )
    result = cardgen.simulate(game, 1, bot="random", players=2)
    assert (result.understanding.unread, result.scores[0].mean) == ((), 2 * (1 + 2))


def test_shedding_makes_the_next_player_draw_for_each_card_that_fits(tmp_path):
    text = "The next player draws a card for each red card in your hand, and skips a turn."
    sheet = sheet_of(("name", "count", "suit", "rank", "text"), ("Burr", 40, "Red", "1", text))
    state = make(
        started(kit_game(tmp_path, "shedding", sheet, hand_size=4), players=3), "play Burr"
    )
    seen = state.observe(None)
    hands = [
        len(view.cards)
        for zone, view in zip(seen.zones, seen.views, strict=True)
        if zone.name == "hand"
    ]
    assert (hands, state.seat) == ([3, 7, 4], 2)


def test_tricks_gives_points_for_what_is_in_the_trick(tmp_path):
    text = "When this wins the trick, gain 2 points for each card in the trick."
    rows = ("Ace", "Red", 9, text), ("Two", "Red", 2, ""), ("Six", "Red", 6, "")
    game = kit_game(tmp_path, "tricks", sheet_of(("name", "suit", "rank", "text"), *rows), hands=1)
    result = cardgen.simulate(game, 1, bot="random", players=3)
    assert sorted(score.mean for score in result.scores) == [0, 0, 1 + 6]


def test_push_your_luck_counts_the_haul(tmp_path):
    text = "If you have at least 2 gems, gain 5 points."
    sheet = sheet_of(("name", "count", "type", "points", "text"), ("Opal", 9, "gem", 1, text))
    state = started(kit_game(tmp_path, "push-your-luck", sheet), players=2)
    loot = [make(state, "turn up a card").observe(0).counters["loot"] for _ in range(2)]
    assert loot == [1, 7]
