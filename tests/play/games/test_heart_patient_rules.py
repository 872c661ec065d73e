import math
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from cardgen.play.games.heart_patient.cards import Prepared
from cardgen.play.games.heart_patient.patient import Patient
from cardgen.play.games.heart_patient.ruleset import HeartPatient

import cardgen
from cardgen.play.python.log import Log

GAME = cardgen.load("heart-patient")
PREPARED = Prepared(GAME)
CARDS = {rule.name: rule for rule in PREPARED.rules.values()}


class Loaded(Random):
    """Gives these rolls, each a number and its die's sides."""

    def __init__(self, rolls):
        self.rolls = list(rolls)

    def random(self):
        rolled, sides = self.rolls.pop(0)
        return (rolled - 0.5) / sides


def rolled(**rolls):
    """A patient who has rolled only these tables."""
    patient = Patient(PREPARED)
    rng = Loaded((roll, PREPARED.charts[table].die) for table, roll in rolls.items())
    patient.roll([chart for chart in PREPARED.rolled_by_all if chart.id in rolls], rng)
    return patient


def draws(patient, *steps, players=2):
    """Seat 1 draws each named card, or makes each described move. A number is its next d10."""
    game = HeartPatient(GAME, PREPARED, players, Random(0), Log())
    game.patients[0] = patient
    game.patients[1].in_play = [CARDS["Aspirin"]]
    for step in steps:
        if isinstance(step, int):
            game.rng = Loaded([(step, 10)])
            step = "Roll"
        elif step in CARDS:
            game.seat, game.deck.cards, step = 0, [CARDS[step].card], "Draw"
            game._begin_turn()
        [move] = [move for move in game.moves() if str(move).startswith(step)]
        game.apply(move)
    return game


def risk(patient, *steps):
    draws(patient, *steps)
    return patient.risk(patient.in_play)


def chances(tables):
    """The exact chance of each risk, with or without s/p MI, by trying every roll."""
    found, pending = Counter(), [[]]
    while pending:
        sequence, patient = pending.pop(), Patient(PREPARED)
        rng = Loaded((roll, 30) for roll in sequence)
        try:
            patient.roll([PREPARED.charts[table] for table in tables], rng)
            found[patient.risk([]), "previous_mi" in patient.traits] += Fraction(
                1, 30 ** len(sequence)
            )
        except IndexError:
            pending += ([*sequence, roll] for roll in range(1, 31))
    return found


def test_the_exact_reference_figures():
    linked = ["alcohol", "clinical_history", "diabetes"]
    groups = [linked, *([chart.id] for chart in PREPARED.rolled_by_all if chart.id not in linked)]
    risks = Counter({(0, False): Fraction(1)})
    for more in map(chances, groups):
        before, risks = risks, Counter()
        for ((a, had), chance), ((b, has), other) in product(before.items(), more.items()):
            risks[a + b, had or has] += chance * other
    assert sum(value * chance for (value, _), chance in risks.items()) == Fraction(1757, 216)
    attacks = [rule for rule in CARDS.values() if rule.attacks]
    deaths = sum(
        chance * (die + value + rule.modifier >= 10)
        for ((value, has_mi), chance), rule, die in product(risks.items(), attacks, range(1, 11))
        if has_mi or not rule.requires
    )
    assert round(float(deaths) / 10 / len(attacks), 4) == 0.9135


@pytest.mark.parametrize(("players", "mean", "error"), [(2, 6.87, 0.02), (4, 23.87, 0.05)])
def test_the_reference_lengths(players, mean, error):
    length = cardgen.simulate(GAME, 6000, players=players, bot="simple").length
    assert abs(length.mean - mean) < 3 * math.hypot(error, length.sd / math.sqrt(6000))


def test_diabetes_scores_once_and_bans():
    patient = rolled(clinical_history=6, complications=4, diabetes=6)
    assert patient.risk([]) == 2
    assert [patient.is_banned(CARDS[n]) for n in ("Atenolol", "Maxzide", "Captopril")] == [1, 1, 0]


def test_drugs_of_choice_count_for_each_condition():
    patient = rolled(race=1, blood_pressure=1)
    assert risk(patient, "Atenolol", "Put") == -2


def test_one_drug_of_a_class_and_a_spent_one_counts_beside_it():
    patient = rolled()
    game = draws(patient, "Aspirin", "Put", "Plavix", "Put", "Warfarin", "Hold", "Stroke", 5)
    assert ([rule.name for rule in patient.in_play], game.attack.total) == (["Plavix"], 8)
    assert draws(patient, "Warfarin", "Hold", "Stroke", 5, "Discard Warfarin").attack.total == 7


def test_an_unmet_condition_does_nothing():
    assert risk(rolled(), "Cardiogenic Shock", "Coronary Atherosclerosis") == 0


def test_ten_kills_and_the_last_alive_wins():
    assert draws(rolled(), "Stroke", 6, "Take").outcome == "seat-2"
    assert risk(rolled(), "Stroke", 5, "Take", "Stroke", 1, "Take") == 1


BAD_LIPIDS = {"ldl": 6, "hdl": 1, "weight": 6}
EFFECTS = {
    "risk": (lambda: risk(rolled(), "Endocarditis", "Mitral Stenosis", "Mineral Supplements"), 1),
    "attack": (lambda: draws(rolled(sex=1), "Plaque Rupture", 3).attack.total, 6),
    "rescue": (lambda: draws(rolled(), "Stent", "Stroke", 9, "Discard Stent").attack.total, 7),
    "cancel_attack": (lambda: risk(rolled(), "Cardiac Imaging", "Stroke", "Discard Cardiac"), 0),
    "pressure": (
        lambda: risk(rolled(blood_pressure=10), "Essential Hypertension", "Nifedipine", "Put"),
        3,
    ),
    "negate_lipid": (
        lambda: [
            risk(rolled(**BAD_LIPIDS), "Registered Dietician", "Zocor", "Put", "Niacin", "Put"),
            risk(rolled(ldl=6), "Niacin", "Put"),
        ],
        [0, 1],
    ),
    "clear": (lambda: risk(rolled(sex=1, smoking=6), "Smoking Cessation Program"), 1),
    "worsen": (lambda: [risk(rolled(ldl=roll), "Dyslipidemia") for roll in (1, 6)], [1, 1]),
    "discontinue": (
        lambda: [
            risk(rolled(blood_pressure=3), drug, "Put", "Constipation, Bloating")
            for drug in ("Verapamil", "Diltiazem")
        ],
        [1, 0],
    ),
    "gain": (lambda: risk(rolled(), "Renal Insufficiency", "Losartan", "Put"), 1),
    "discard_opponent_drug": (
        lambda: [p.in_play for p in draws(rolled(), "Noncompliant", "Discard seat 2").patients],
        [[], []],
    ),
    "set_pressure": (lambda: rolled(blood_pressure=8).risk([]), 2),
    "roll_on": (lambda: rolled(clinical_history=6, complications=9).risk([]), 3),
    "modify_table": (lambda: rolled(alcohol=6, clinical_history=5, complications=1).risk([]), 3),
}


@pytest.mark.parametrize("kind", GAME.effects)
def test_effect(kind):
    result, expected = EFFECTS[kind]
    assert result() == expected
