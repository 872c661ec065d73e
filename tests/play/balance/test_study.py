import statistics

import pytest
from support import write
from tiny_games import HERBS, dealt_game, id_of, market_game, study_of

import cardgen
from cardgen.play.balance.study import Measure, distance_out_of_line
from cardgen.play.balance.trials import Trial

WITH_DICE = "(hand.points | sum) + roll(6)"
KINDS = "name,points,count,type\n" + "".join(
    f"{kind} {n},{points},1,{kind}\n"
    for kind, points in [("ore", 6), ("herb", 2)]
    for n in range(4)
)
PILES = "name,points,bonus,count\n" + "".join(f"Herb {n},2,0,9\n" for n in range(4))


def measured(game, bot="random", games=400):
    study = study_of(game, bot, games)
    study.measure_all()
    return study


def verdicts(study):
    cards = study.match.game.cards
    return {cards[card].name: study.verdict(card) for card in study.cards if study.verdict(card)}


@pytest.mark.parametrize(("points", "verdict"), [(6, "strong"), (-2, "weak")])
def test_a_suspect_among_many_gets_more_trials_and_a_verdict(tmp_path, points, verdict):
    herbs = "".join(f"Herb {n},2,1\n" for n in range(24))
    game = dealt_game(tmp_path, f"name,points,count\n{herbs}Odd,{points},1\n", WITH_DICE, hand=5)
    study = measured(game, games=300)
    counts = [len(own.gains) for own in study.measures.values()]
    assert counts[-1] > 5 * statistics.median(counts) > 0
    assert verdicts(study) == {"Odd": verdict}


def test_equal_cards_get_no_verdict(tmp_path):
    assert verdicts(measured(dealt_game(tmp_path, HERBS, WITH_DICE))) == {}


def test_no_card_looks_weak_for_having_been_swapped_for_an_outlier(tmp_path):
    study = measured(dealt_game(tmp_path, f"{HERBS}Gold,9,3\n"))
    assert [own.mean for own in study.measures.values()] == [0] * 6 + [0.5]


def test_a_card_is_still_held_against_an_outlier_if_it_has_no_other_peer():
    alone = Measure([Trial(1, (0,), 0, "swap", 3, 0)], [-1])
    alone.leave_out(3)
    assert alone.mean == -1


def test_a_card_is_held_against_its_own_kind(tmp_path):
    study = measured(dealt_game(tmp_path, KINDS, more="peers: card.type"))
    assert {own.mean for own in study.measures.values()} == {0}


def test_a_card_with_too_few_of_its_kind_is_held_against_all(tmp_path):
    game = dealt_game(tmp_path, f"{KINDS}Gem,9,1,gem\nJade,9,1,gem\n", more="peers: card.type")
    assert study_of(game).peers_of(id_of(game, "Gem")) == [*range(8), id_of(game, "Jade")]


def test_a_card_is_never_held_against_one_of_another_deck(tmp_path):
    dealt_game(tmp_path, "name,points\nHerb,2\nSage,2\n")
    fields = "fields: {points: integer}"
    decks = f"{{finds: {{cards: cards.csv, {fields}}}, relics: {{cards: relics.csv, {fields}}}}}"
    game = f"format: 1\nruleset: rules.yaml\ndecks: {decks}"
    write(tmp_path, {"game.yaml": game, "relics.csv": "name,points\nCrown,9\nOrb,9\n"})
    study = study_of(cardgen.load(tmp_path))
    assert [study.peers_of(card) for card in study.cards] == [[1], [0], [3], [2]]


def test_margins_are_wider_where_more_cards_could_be_lucky(tmp_path):
    def margin(cards):
        rows = "".join(f"Herb {n},2\n" for n in range(cards))
        study = study_of(dealt_game(tmp_path / str(cards), f"name,points\n{rows}"))
        study.measures[0] = Measure([], [1, -1] * 50)
        return study.margin(0)

    assert margin(20) > 1.2 * margin(2)


def test_a_common_card_stands_in_more_often(tmp_path):
    study = study_of(dealt_game(tmp_path, "name,points,count\nHerb,2,3\nOre,4,1\nGem,9,1\n"))
    assert study.stand_ins(2) == [0, 0, 0, 1]


def test_a_card_with_no_label_is_not_judged(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,1\n", more="peers: card.points < 9")
    study = study_of(game, games=400)
    study.measure(study.cards, 100)
    assert (study.measures[id_of(game, "Gold")].mean, verdicts(study)) == (0.5, {})


def test_a_few_trials_give_no_verdict(tmp_path):
    study = study_of(dealt_game(tmp_path, f"{HERBS}Gold,9,1\n"), games=400)
    study.measure(study.cards, 20)
    assert verdicts(study) == {}
    study.measure(study.cards, 40)
    assert verdicts(study) == {"Gold": "strong"}


def test_a_lead_within_the_margin_gives_no_verdict(tmp_path):
    study = study_of(dealt_game(tmp_path, HERBS))
    study.measure(study.cards, 0)
    for repeats, verdict in (8, None), (80, "strong"):
        study.measures[0].gains = [1, 1, 1, -1, -1] * repeats
        assert study.verdict(0) == verdict


def test_the_ends_of_an_even_spread_are_not_out_of_line(tmp_path):
    rows = "".join(f"Find {n},{n},1\n" for n in range(8))
    study = study_of(dealt_game(tmp_path, f"name,points,count\n{rows}"), games=600)
    study.measure(study.cards, 150)
    assert (study.measures[7].mean > 2 * study.margin(7), verdicts(study)) == (True, {})


@pytest.mark.parametrize(
    ("bot", "found"), [("prefer:Herb 0+Herb 1", {"Rust": "weak"}), ("prefer:Myth", {})]
)
def test_a_card_that_is_passed_over_is_weak_only_if_others_are_wanted(tmp_path, bot, found):
    end = "score: min(hand.points | sum, 0)"
    game = market_game(tmp_path, f"{PILES}Rust,-9,0,9\nMyth,0,0,0\n", end=end)
    assert verdicts(measured(game, bot, 100)) == found


def test_a_card_that_is_worth_buying_is_not_strong_if_its_peers_are_too(tmp_path):
    study = study_of(market_game(tmp_path, f"{PILES}Myth,0,0,0\n"), "prefer:Myth")
    study.measure(study.cards, 60)
    assert ({own.mean for own in study.measures.values()}, verdicts(study)) == ({0.5}, {})


@pytest.mark.parametrize(
    ("strength", "peers", "distance"),
    [(-26, -30, 0), (-40, -30, -10), (10, -30, 10), (5, 20, 0), (30, 20, 10), (-5, 20, -5)],
)
def test_a_card_between_zero_and_its_peers_is_in_line(strength, peers, distance):
    assert distance_out_of_line(strength, peers) == distance
