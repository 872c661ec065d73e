import pytest
from tiny_games import dealt_game, id_of, study_of

from cardgen.play.balance import tuning
from cardgen.play.balance.trials import gains
from cardgen.play.balance.tuning import Tuning

WORTH = "(hand.points | sum) - (hand.cost | sum)"


def tuning_of(folder, points, cost=1, tune="{points: good}", score=WORTH, bot="random"):
    """For an odd card among herbs of 4 points that cost 1."""
    herbs = "".join(f"Herb {n},4,1\n" for n in range(4))
    cards = f"name,points,cost\n{herbs}Odd,{points},{cost}\n"
    game = dealt_game(folder, cards, score, f"tune: {tune}")
    study = study_of(game, bot, 200)
    study.measure_all()
    return Tuning(study, id_of(game, "Odd"))


def change(suggestion):
    return suggestion and (suggestion.field, suggestion.old, suggestion.new)


@pytest.mark.parametrize(
    ("points", "cost", "tune", "cure"),
    [
        (9, 1, "{points: good}", ("points", 9, 4)),
        (1, 1, "{points: good}", ("points", 1, 4)),
        (9, 1, "{cost: bad}", ("cost", 1, 6)),
        (4, 7, "{cost: bad}", ("cost", 7, 1)),
    ],
)
def test_it_finds_the_number_that_makes_a_card_equal(tmp_path, points, cost, tune, cure):
    suggestion = tuning_of(tmp_path, points, cost, tune).suggestion()
    assert (change(suggestion), suggestion.strength) == (cure, 0)


def test_it_takes_the_smallest_change_that_is_enough(tmp_path):
    score = "max((hand.points | sum) - 3 * (hand.cost | sum), 1)"
    found = tuning_of(tmp_path, 10, tune="{points: good, cost: bad}", score=score).suggestion()
    assert change(found) == ("cost", 1, 3)


@pytest.mark.parametrize(
    "score",
    ["2 * (hand.points | sum) + (hand.cost | sum)", "(hand.points | sum) + 9 * (hand.cost | sum)"],
    ids=["overshoots", "too little"],
)
def test_it_suggests_nothing_where_no_change_is_a_cure(tmp_path, score):
    assert tuning_of(tmp_path, 9, cost=2, score=score).suggestion() is None


def test_a_change_that_only_seemed_enough_is_not_suggested(tmp_path, monkeypatch):
    own = tuning_of(tmp_path, 6)

    def misleading(shared, taking, trials):
        """The study's own games show nothing, as if by chance. Fresh ones tell the truth."""
        found = zip(trials, gains(shared, taking, trials), strict=True)
        return [gain if trial.number > 200 else 0 for trial, gain in found]

    monkeypatch.setattr("cardgen.play.balance.study.gains", misleading)
    assert change(own.suggestion()) == ("points", 6, 4)


def test_the_bot_learns_the_changed_game_before_the_confirmation(tmp_path, monkeypatch):
    learn_again, learnt = tuning.learn_again, []

    def watched(workers, game, *rest):
        learnt.append(game.cards[-1].fields["points"])
        return learn_again(workers, game, *rest)

    monkeypatch.setattr(tuning, "learn_again", watched)
    assert change(tuning_of(tmp_path, 9, bot="learned:16").suggestion()) == ("points", 9, 4)
    assert learnt == [4]
