import pytest
from tiny_games import HERBS, dealt_game, id_of, market_game, study_of, tiny_game

import cardgen


def test_it_records_what_each_seat_was_offered_and_took(tmp_path):
    game = market_game(tmp_path, rounds=2)
    # More games than one worker's job, so that the parts must be added up.
    survey = study_of(game, "prefer:Herb,prefer:Gold", 120).survey
    herb, gold = id_of(game, "Herb"), id_of(game, "Gold")
    record = survey.records[-1]
    assert [each.number for each in survey.records] == list(range(1, 121))
    assert (record.results, record.winner) == ([0, 1], 1)
    assert record.got == record.taken == [{herb}, {gold}]
    assert record.offered == [{0, 1, 2, 3}] * 2
    assert survey.offers == dict.fromkeys(range(4), 480)
    assert survey.takes == {herb: 240, gold: 240}
    assert survey.copies == {(herb, 2): 120, (gold, 2): 120}
    assert survey.tally.outcomes == {"seat-2": 120}


def test_a_dealt_card_is_got_but_not_offered(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,1\n")
    survey, gold = study_of(game).survey, id_of(game, "Gold")
    decided = [record for record in survey.records if record.winner is not None]
    assert decided and all(record.got[record.winner] == {gold} for record in decided)
    assert not survey.offers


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
    result = cardgen.balance(tiny_game(tmp_path, rules), 10, bot="random")
    assert (result.early_leader.share, result.first_seat.share) == (holds, holds)


def test_draws_and_level_starts_count_for_nobody(tmp_path):
    rules = """
    rounds: 6
    turn: [{choose: n in range(2), do: [{set: fame, to: n, if: round == 6 and me.seat == 1}]}]
    score: fame
    """
    result = cardgen.balance(tiny_game(tmp_path, rules), 30, bot="random")
    assert (result.early_leader, result.first_seat.share) == (None, 1)
