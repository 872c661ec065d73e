import pytest
from tiny_games import (
    HERBS,
    dealt_game,
    favorite_game,
    id_of,
    market_game,
    study_of,
    tiny_game,
    weighed,
)
from written import kit_game

import cardgen


def test_it_counts_what_was_offered_and_taken_in_games_without_gifts(tmp_path):
    game = market_game(tmp_path, rounds=2)
    habits = study_of(game, "prefer:Herb,prefer:Gold", 50).survey.habits
    herb, gold = id_of(game, "Herb"), id_of(game, "Gold")
    assert habits.offers == dict.fromkeys(range(4), 80)
    assert habits.takes == {herb: 40, gold: 40}
    assert habits.copies == {(herb, 2): 20, (gold, 2): 20}


def test_a_dealt_card_is_got_but_not_offered(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,1\n")
    survey, gold = study_of(game).survey, id_of(game, "Gold")
    decided = [record for record in survey.records if 1 in record.results]
    assert decided and all(("deck", gold, own.results.index(1)) in own.gains for own in decided)
    assert not survey.habits.offers


def test_a_card_whose_player_may_choose_among_cards_is_known(tmp_path):
    rows = (
        "Penny,60,treasure,0,7,1,",
        "Kiln,9,action,0,1,,Trash up to 2 cards.",
        "Gift,9,action,0,1,,Gain a card.",
    )
    sheet = "\n".join(["name,count,type,cost,start,coins,text", *rows])
    game = kit_game(tmp_path, "deckbuilder", sheet, most_turns=4)
    assert study_of(game, games=5).with_open_choices() == {id_of(game, "Kiln")}


@pytest.mark.parametrize(("spurt", "holds"), [(0, 1), (3, 0)])
@pytest.mark.parametrize(
    "end", ["score: fame", "score: -fame\n    lowest_wins: true"], ids=["highest", "lowest"]
)
def test_the_early_leader_is_ahead_after_a_third_of_the_game(tmp_path, spurt, holds, end):
    rules = f"""
    rounds: 6
    turn:
      - {{choose: n in range(2), do: [{{set: gold, to: n}}]}}
      - {{change: fame, by: 1 if me.seat == 1 else ({spurt} if round > 2)}}
    {end}
    """
    result = weighed(tiny_game(tmp_path, rules), 10)
    assert (result.early_leader.share, result.first_seat.share) == (holds, holds)


def test_draws_and_level_starts_count_for_nobody(tmp_path):
    rules = """
    rounds: 6
    turn: [{choose: n in range(2), do: [{set: fame, to: n, if: round == 6 and me.seat == 1}]}]
    score: fame
    """
    result = weighed(tiny_game(tmp_path, rules), 30)
    assert (result.early_leader, result.first_seat.share) == (None, 1)


def test_a_better_bot_is_not_taken_for_a_better_seat(tmp_path):
    result = cardgen.balance(favorite_game(tmp_path), 5, bot="prefer:Fox,prefer:Owl")
    assert (result.first_seat, result.skill) == (None, None)
    assert "none was tested" in result.limits[0]
