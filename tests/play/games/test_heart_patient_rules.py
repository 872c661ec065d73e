import math
import re
import shutil
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, permutations, product
from random import Random

import pytest
from support import ROOT, run, write
from written import make, offered, started

import cardgen
from cardgen.play.contract import Decision

GAME = cardgen.load("heart-patient")
# Rolls that add no risk.
HEALTHY = {
    **dict.fromkeys(GAME.tables, 1),
    "sex": 6,
    "hdl": 3,
    "activity": 6,
    "race": 1,
}


class Loaded(Random):
    """Gives these rolls, each a number and its die's sides, and then the lowest."""

    def __init__(self, rolls=()):
        self.rolls = list(rolls)

    def random(self):
        rolled, sides = self.rolls.pop(0) if self.rolls else (1, 10)
        return (rolled - 0.5) / sides


class Clinic:
    """A game whose first patient has rolled these, and is otherwise healthy."""

    def __init__(self, game=GAME, **rolls):
        self.state = started(game, players=2)
        self.table, self.me = self.state.table, self.state.table.everyone[0]
        order = [name for name in game.tables if name != "complications" or name in rolls]
        self.roll_up(
            (rolls.get(name, HEALTHY.get(name, 1)), game.tables[name].die) for name in order
        )

    def roll_up(self, rolls):
        self.table.rng = Loaded(rolls)
        self.table.program.resets["game"](self.table)
        list(self.table.program.setup(self.table, self.me, None) or ())
        return self

    def zone(self, name, seat=0):
        owners = (None, self.table.everyone[seat])
        return next(z for z in self.table.zones if z.name == name and z.owner in owners)

    def put(self, name, zone, seat=0):
        pieces = (piece for zone in self.table.zones for piece in zone)
        self.table.move(next(p for p in pieces if p.face.name == name), self.zone(zone, seat))
        return self

    def does(self, *steps):
        """Seat 1 draws each named card, or makes each move. A number after a card is its d10."""
        for step, following in pairwise([*steps, None]):
            if isinstance(following, int):
                self.table.rng = Loaded([(following, 10)])
            if isinstance(step, int):
                continue
            if step[0].isupper():
                if self.state.seat == 1:
                    make(self.put("Lidocaine", "deck").state, "draw a card")
                self.put(step, "deck")
                step = "draw"
            [move] = [move for move in offered(self.state) if move.startswith(step)]
            make(self.state, move)
        self.state.check()
        return self

    def __getitem__(self, name):
        seen = self.state.observe(0)
        return {**seen.counters, **seen.counters_of(0)}[name]

    def in_play(self, seat=0):
        return [piece.face.name for piece in self.zone("cards_in_play", seat)]

    def move_of(self, bot):
        agent = self.state.rules.bots[bot](Random(0), self.state)
        return offered(self.state)[agent.choose(Decision(self.state))]


def risk(*steps, **rolls):
    return Clinic(**rolls).does(*steps)["risk"]


def total(*steps, **rolls):
    """Oxygen in the hand keeps the attack open."""
    return Clinic(**rolls).put("Oxygen", "hand").does(*steps)["attack_total"]


def chances(tables):
    """The exact chance of each risk, with or without s/p MI, by trying every roll."""
    found = Counter()
    dice = [GAME.tables[name].die for name in tables]
    for values in product(*(range(1, die + 1) for die in dice)):
        rolls = dict(zip(tables, values, strict=True))
        if rolls.get("clinical_history", 1) + (rolls.get("alcohol") == 6) < 6:
            rolls.pop("complications", None)
        found[rolled(**rolls)] += Fraction(1, math.prod(dice))
    return found


@cache
def rolled(**rolls):
    clinic = Clinic(**rolls)
    return clinic["risk"], "s/p MI" in clinic["traits"]


def test_the_exact_reference_figures():
    linked = ["alcohol", "clinical_history", "complications", "diabetes"]
    risks = Counter({(0, False): Fraction(1)})
    for more in map(chances, [linked, *([name] for name in GAME.tables if name not in linked)]):
        before, risks = risks, Counter()
        for ((a, had), chance), ((b, has), other) in product(before.items(), more.items()):
            risks[a + b, had or has] += chance * other
    assert sum(value * chance for (value, _), chance in risks.items()) == Fraction(1757, 216)
    attacks = [
        (effect.fields["amount"], card.fields["requires"])
        for card in GAME.cards
        for effect in card.effects
        if effect.kind == "attack"
    ]
    deaths = sum(
        chance * (die + value + added >= 10)
        for ((value, has_mi), chance), (added, requires), die in product(
            risks.items(), attacks, range(1, 11)
        )
        if has_mi or not requires
    )
    assert round(float(deaths) / 10 / len(attacks), 4) == 0.9135


@pytest.mark.parametrize(("players", "games", "mean"), [(2, 600, 6.87), (4, 300, 23.87)])
def test_the_reference_lengths(players, games, mean):
    length = cardgen.simulate(GAME, games, players=players, bot="simple").length
    assert abs(length.mean - mean) < 3 * length.sd / math.sqrt(games)


def test_diabetes_scores_once_and_bans():
    clinic = Clinic(clinical_history=6, complications=4, diabetes=6)
    assert clinic["risk"] == 2
    clinic.does("Atenolol", "Maxzide", "Captopril", "pass", "Stent")
    make(clinic.put("Lidocaine", "deck").state, "draw a card")
    assert offered(clinic.state) == ["draw a card", "put Captopril in play"]


def test_drugs_of_choice_count_for_each_condition():
    assert risk("Atenolol", "put", race=1) == -2


def test_one_drug_of_a_class_and_a_spent_one_counts_beside_it():
    steps = "Aspirin", "put", "Plavix", "put", "Warfarin", "pass", "Stroke", 5
    assert Clinic().does(*steps).in_play() == ["Plavix"]
    assert (total(*steps), total(*steps, "discard Warfarin")) == (8, 7)


def test_an_unmet_condition_does_nothing():
    assert risk("Cardiogenic Shock", "Coronary Atherosclerosis", blood_pressure=3) == 1


def test_a_negated_lipid_is_still_bad():
    assert risk("Zocor", "put", "Coronary Atherosclerosis", blood_pressure=3, ldl=6) == 2


def test_ten_kills_and_the_last_alive_wins():
    assert Clinic().does("Stroke", 6).state.outcome == "seat-2"
    assert risk("Stroke", 5, "Aneurysm", 1) == 1


def test_negation_is_the_best_that_the_cards_allow():
    lipids = ["ldl", "hdl", "triglycerides", "cholesterol"]
    covers = {
        "Zocor": lipids,
        "Niacin": lipids[1:],
        "Colestipol": lipids[1:],
        "Registered Dietician": [*lipids, "weight"],
    }
    worst = {"ldl": 6, "hdl": 1, "triglycerides": 6, "weight": 6}
    for count, size in product((1, 2, 3), (2, 3)):
        for bad, cards in product(combinations(worst, count), permutations(covers, size)):
            clinic = Clinic(**{name: worst[name] for name in bad})
            for card in cards:
                clinic.put(card, "cards_in_play")
            best = max(len({*picks} & {*bad}) for picks in product(*map(covers.get, cards)))
            assert clinic["risk"] == count - best, (bad, cards)


BAD_LIPIDS = {"ldl": 6, "hdl": 1, "weight": 6}
EFFECTS = {
    "risk": (lambda: risk("Endocarditis", "Mitral Stenosis", "Mineral Supplements"), 1),
    "attack": (lambda: total("Plaque Rupture", 3, sex=1), 6),
    "rescue": (lambda: total("Stent", "Stroke", 9, "discard Stent"), 7),
    "cancel_attack": (lambda: risk("Cardiac Imaging", "Stroke", "discard Cardiac"), 0),
    "pressure": (lambda: risk("Essential Hypertension", "Nifedipine", "put", blood_pressure=10), 3),
    "negate_lipid": (
        lambda: [
            risk("Registered Dietician", "Zocor", "put", "Niacin", "put", **BAD_LIPIDS),
            risk("Niacin", "put", ldl=6),
        ],
        [0, 1],
    ),
    "clear": (lambda: risk("Smoking Cessation Program", sex=1, smoking=6), 1),
    "worsen": (lambda: [risk("Dyslipidemia", ldl=roll) for roll in (1, 6)], [1, 1]),
    "discontinue": (
        lambda: [
            risk(drug, "put", "Constipation, Bloating", blood_pressure=3)
            for drug in ("Verapamil", "Diltiazem")
        ],
        [1, 0],
    ),
    "gain": (lambda: risk("Renal Insufficiency", "Losartan", "put", race=6), 1),
    "discard_opponent_drug": (
        lambda: [
            Clinic()
            .put("Aspirin", "cards_in_play", 1)
            .does("Noncompliant", "discard")
            .in_play(seat)
            for seat in (0, 1)
        ],
        [[], []],
    ),
    "set_pressure": (lambda: risk(blood_pressure=8), 2),
    "roll_on": (lambda: risk(clinical_history=6, complications=9), 3),
    "modify_table": (lambda: risk(alcohol=6, clinical_history=5, complications=1), 3),
}


@pytest.mark.parametrize("kind", GAME.effects)
def test_effect(kind):
    result, expected = EFFECTS[kind]
    assert result() == expected


@pytest.mark.parametrize(
    ("hand", "steps", "simple", "skilled"),
    [
        ([], ["Zocor"], "put Zocor in play", "pass"),
        (["Cardiac Imaging"], ["Vasospastic Angina"], "discard Cardiac", "discard Cardiac"),
        (["Cardiac Imaging", "Stent"], ["Vasospastic Angina"], "discard Cardiac", "pass"),
        (["Stent", "Oxygen"], ["Stroke", 6], "discard Stent", "discard Oxygen"),
        (["Aspirin"], ["Stroke", 6], "pass", "discard Aspirin"),
        (["Oxygen"], ["Stroke", 9], "pass", "pass"),
        (["Oxygen"], ["Stroke", 5], "pass", "pass"),
    ],
)
def test_the_bots(hand, steps, simple, skilled):
    clinic = Clinic()
    for card in hand:
        clinic.put(card, "hand")
    clinic.does(*steps)
    assert clinic.move_of("simple").startswith(simple)
    assert clinic.move_of("skilled").startswith(skilled)


def test_a_game_that_nobody_can_lose_is_unfinished():
    game = cardgen.load("heart-patient", parameters={"death_roll": 99})
    result = cardgen.simulate(game, 1, players=2, bot="simple")
    assert (result.outcomes["unfinished"], result.length.mean) == (1, 2000)


def test_a_copy_that_names_the_ruleset_plays_by_the_bundled_rules(tmp_path):
    """Its effects have fields and phrases, and say nothing of what they do."""
    copy = shutil.copytree(ROOT / "decks/heart-patient", tmp_path / "mine")
    (copy / "rules.yaml").unlink()
    for file, old, new in [
        ("game.yaml", "ruleset: rules.yaml", "ruleset: heart-patient"),
        ("effects.yaml", "Roll a d10 and add your risk", "Tempt fate"),
    ]:
        text = (copy / file).read_text("utf-8")
        assert old in text
        (copy / file).write_text(text.replace(old, new), "utf-8")
    ours, theirs = (cardgen.simulate(game, 10, players=3) for game in (GAME, copy))
    assert theirs.length.counts == ours.length.counts
    assert "Tempt fate" in run("replay", copy, "--rules", "heart-patient").stdout


def expansion_in_the_manual():
    manual = (ROOT / "docs/ruleset.md").read_text("utf-8")
    return re.search(r"```yaml\n(format: 1\nextends: heart-patient.*?)```", manual, re.DOTALL)[1]


def test_an_expansion_declares_effects_with_no_code(tmp_path):
    write(tmp_path, {"game.yaml": expansion_in_the_manual()})
    game = cardgen.load(tmp_path)
    assert Clinic(game).does("Dry Cough", "Second Opinion")["bans"] == ()
    clinic = Clinic(game).does("Pill Organizer", "Zocor", "put", "Niacin", "put")
    assert clinic["risk"] == -2


def test_an_expansion_adds_a_class_a_trait_and_a_table_and_is_translated(tmp_path):
    game = """
format: 1
extends: heart-patient
terms:
  drug_class: {hypnotic: {label: Hypnotic, plural: hypnotics}}
  trait: {sleepless: {risk: 2, drugs: [hypnotic]}}
tables:
  sleep: {die: 2, rows: [{roll: 1-2, result: Poor, effects: [risk: 1, gain: sleepless]}]}
effects:
  clear: {phrase: "Forget {{ table.label }}."}
translations:
  fr:
    effects: {risk: "Risque {{ amount }}."}
    terms: {card_type: {drug: Médicament}}
    decks: {main: {cards: {Verapamil: Vérapamil}}}
decks:
  main:
    total: 130
    cards:
      - {name: Doze, type: drug, art: pill, drug_class: hypnotic, effects: [clear: sleep]}
"""
    write(tmp_path, {"game.yaml": game})
    clinic = Clinic(cardgen.load(tmp_path, reading=cardgen.Reading(language="fr")))
    assert (clinic["risk"], clinic.does("Doze", "put")["risk"]) == (3, 1)
    assert clinic.does("Vérapamil", "put", "Constipation, Bloating").in_play() == [
        "Doze",
        "Constipation, Bloating",
    ]
