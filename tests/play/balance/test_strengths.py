import math

from tiny_games import HERBS, dealt_game, id_of, market_game, study_of

from cardgen.play.balance.strengths import strengths_of


def test_ordinary_games_sharpen_the_figures_of_cards_with_few_trials(tmp_path):
    rows = "".join(f"Find {n},{n},1\n" for n in range(20))
    study = study_of(dealt_game(tmp_path, f"name,points,count\n{rows}"), games=1200)
    study.measure(study.cards, 4)
    # A card wins against each lower one, and its stand-in half of the time.
    truth = [n / 19 - 0.5 for n in range(20)]
    from_trials = [own.mean for own in study.measures.values()]
    assert math.dist(strengths_of(study, ()).values(), truth) < math.dist(from_trials, truth) / 2


def test_an_outlier_has_its_figure_from_trials_and_does_not_lower_the_others(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,4\n")
    study, gold = study_of(game, games=600), id_of(game, "Gold")
    study.measure_all()
    strengths = strengths_of(study, [gold])
    assert strengths.pop(gold) == 0.5
    assert max(map(abs, strengths.values())) < 0.04


def test_a_chosen_card_has_its_figure_from_trials(tmp_path):
    study = study_of(market_game(tmp_path))
    study.measure(study.cards, 10)
    assert strengths_of(study, ()) == {card: own.mean for card, own in study.measures.items()}


def test_a_shift_counts_only_as_far_as_it_differs_from_those_of_the_peers(tmp_path):
    rows = "".join(f"Find {n},{2 + n % 2}\n" for n in range(8))
    game = dealt_game(tmp_path, f"name,points\n{rows}", more="peers: card.points")
    study = study_of(game, games=800)
    study.measure(study.cards, 2)
    assert max(map(abs, strengths_of(study, ()).values())) < 0.1
