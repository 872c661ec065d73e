import pytest
from tiny_games import HERBS, dealt_game, id_of, study_of

from cardgen.play.balance.trials import gains
from cardgen.play.balance.verdicts import verdicts_of


@pytest.mark.parametrize(
    ("points", "gain", "trials", "stands"),
    [
        pytest.param(9, 1, 14, "strong", id="narrow and true"),
        pytest.param(-9, -1, 14, "weak", id="narrow, weak and true"),
        pytest.param(2, 1, 14, None, id="narrow and false"),
        pytest.param(-9, 1, 14, None, id="narrow and the reverse"),
        pytest.param(2, 1, 60, None, id="wide, with no shift behind it"),
    ],
)
def test_a_doubtful_verdict_stands_only_if_fresh_games_agree(
    tmp_path, points, gain, trials, stands
):
    game = dealt_game(tmp_path, f"{HERBS}Odd,{points},1\n")
    study, odd = study_of(game, games=500), id_of(game, "Odd")
    study.measure(study.cards, 0)
    # As if chance had made so many trials of 150 go one way.
    study.measures[odd].gains = [gain] * trials + [0] * (150 - trials)
    assert study.verdict(odd) and study.is_doubtful(odd)
    assert verdicts_of(study).get(odd) == stands


def test_a_clear_verdict_is_not_doubted(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,1\n")
    study, gold = study_of(game, games=400), id_of(game, "Gold")
    study.measure_all()
    assert (study.is_doubtful(gold), verdicts_of(study)) == (False, {gold: "strong"})


def test_the_games_that_raised_a_doubt_do_not_settle_it(tmp_path, monkeypatch):
    def lucky(shared, taking, trials):
        """The first card does well in the study's own games, as if by chance."""
        found = zip(trials, gains(shared, taking, trials), strict=True)
        return [gain + (trial.card == 0 and trial.number <= 200) for trial, gain in found]

    monkeypatch.setattr("cardgen.play.balance.study.gains", lucky)
    study = study_of(dealt_game(tmp_path, HERBS), games=200)
    study.measure_all()
    assert (study.verdict(0), verdicts_of(study)) == ("strong", {})
