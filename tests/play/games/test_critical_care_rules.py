"""The rulebook's examples, the rulings, and each kind of effect."""

from random import Random

import pytest

import cardgen
from cardgen.base.findings import Findings
from cardgen.loading.cards import read_card
from cardgen.loading.values import ValueReader
from cardgen.play.games.critical_care import chart, day, effects, shift
from cardgen.play.games.critical_care.cards import TOKENS, CompiledCard, Prepared
from cardgen.play.games.critical_care.ruleset import CriticalCare
from cardgen.play.games.critical_care.ward import Scene
from cardgen.play.python.log import Log
from cardgen.source.yaml_reader import parse_yaml

GAME = cardgen.load("critical-care")
PREPARED = Prepared(GAME)
CARDS = {rule.name: rule for rule in PREPARED.rules.values()}


def invent(deck, yaml):
    """A card that a designer might add."""
    findings = Findings()
    reader = ValueReader(dict(GAME.parameters), dict(GAME.terms), dict(GAME.effects))
    node = parse_yaml(f"{{name: Invented, art: star, {yaml}}}", "test", findings)
    card = read_card(node, deck, GAME.decks[deck].fields, reader, findings)
    assert list(findings) == []
    return CompiledCard(card, GAME)


class Loaded(Random):
    """Dice that show what the test says, and then 0."""

    faces = ()

    def random(self):
        face, *self.faces = self.faces or [None]
        return (TOKENS.index(face) + 0.5) / 6 if face else 0.0


class Table:
    """A game stopped on Monday, with nothing on it but what the test lays out."""

    def __init__(self, tokens="", players=1, sd=None):
        game = self.game = CriticalCare(GAME, PREPARED, players, Random(0), Log())
        game.rng = Loaded()
        game.log = Log()
        game.steps = []
        game.choices = ()
        game.ready = []
        ward = self.ward = game.ward
        ward.specialists = []
        ward.shift_rules = []
        ward.on_shift = None
        game.pagers, game.outcome, ward.present = [[] for _ in range(players)], None, ward.patients
        for patient, doctor in zip(ward.patients, ward.doctors, strict=True):
            patient.tokens = [tokens.split().count(token) for token in TOKENS[:6]]
            patient.room, patient.sd = [3] * 5 + [5], int(bool(sd))
            patient.room[TOKENS.index(sd or "blood")] -= patient.sd
            patient.complications = []
            patient.rapport = 0
            doctor.hand = []
        self.patient, self.doctor = ward.patients[0], ward.doctors[0]

    def do(self, step, first=None, second=None):
        self.game.steps.append((step, first, second))
        self.game.run()
        return self

    def stack(self, deck, *names):
        """Make these the only cards in a deck, in this order."""
        pile = self.game.piles[deck]
        pile.cards, pile.discards = [CARDS[name].card for name in reversed(names)], []
        pile._rng = type("Last", (), {"random": lambda _: 0.999})()
        return pile

    def worded(self, move):
        zones = {(zone.name, zone.owner): zone.cards for zone in self.game.describe_zones()}
        _, words, chosen, *_ = self.game.describe_move(move)
        return words.format(
            *(c if isinstance(c, str) else zones[c.zone, c.owner][c.position].name for c in chosen)
        )

    def choose(self, *moves):
        for words in moves:
            [move] = [move for move in self.game.moves() if self.worded(move).startswith(words)]
            self.game.apply(move)
        return self

    def start_shift(self, *hand):
        self.doctor.hand = [CARDS.get(card, card) for card in hand]
        return self.do(shift.begin_shift, 0)

    def resolve(self, now):
        rule = invent("therapy", f"now: {now}")
        effects.schedule(self.game, rule.now, Scene(rule, self.patient, 0))
        self.game.run()
        return self

    @property
    def chart(self):
        return " ".join(
            t for t, n in zip(TOKENS, self.patient.tokens, strict=False) for _ in range(n)
        )

    @property
    def offered(self):
        return [self.worded(move) for move in self.game.moves()]


def test_example_1_rounding():
    table = Table("lung inflammation", sd="inflammation")
    table.patient.diagnosis = invent("diagnosis", "rounding: [add: [heart, blood, crisis]]")
    table.patient.complications = [invent("complication", "rounding: [add: [lung, inflammation]]")]
    table.game.rng.faces = ["brain"]
    table.do(day.begin_rounding, None, table.patient)
    assert table.chart == "blood heart inflammation inflammation lung lung crisis"
    assert table.game.rng.faces == ["brain"]


def test_example_2_complications():
    table = Table("blood heart inflammation inflammation lung lung crisis", sd="inflammation")
    pile = table.stack("complication", "Pulmonary Edema", "Shock", "Hypernatremia")
    table.game.rng.faces = ["crisis"]
    table.do(day.begin_complications)
    assert table.patient.tokens == [1, 0, 3, 2, 3, 2]
    assert table.patient.complications == [CARDS["Shock"]]
    assert [card.name for card in pile] == ["Hypernatremia", "Pulmonary Edema"]


def test_example_3_an_unmet_condition():
    table = Table("heart", sd="brain")
    pile = table.stack("complication", "Hypernatremia")
    table.do(day.begin_complications)
    assert (table.chart, [card.name for card in pile.discards]) == ("heart", ["Hypernatremia"])


def test_example_4_beeps():
    table = Table("heart", players=3)
    for doctor, beeps in zip(table.ward.doctors, (0, 1, 1), strict=True):
        doctor.hand = [CARDS["BEEP BEEP!"]] * beeps + [CARDS["POCUS"]] * (6 - beeps)
    table.do(day.take_pagers)
    assert list(map(len, table.game.pagers)) == [2, 2, 2]
    assert [len(doctor.hand) for doctor in table.ward.doctors] == [6, 5, 5]


def test_example_5_a_shift():
    table = Table("heart heart heart lung crisis")
    pile = table.stack("complication", "Hypernatremia", "Shock")
    table.start_shift("POCUS", "Cardioversion", "Chest X-Ray")
    table.choose("Play POCUS", "Put Crisis in Rapport", "Play Cardioversion", *["Take Heart"] * 3)
    assert (table.chart, table.patient.rapport, table.doctor.xp[2]) == ("lung", 1, 3)
    assert (table.ward.hours, len(pile.cards)) == (0, 1)
    assert table.offered == ["Store nothing more", "Store Chest X-Ray"]


def test_example_6_goals_of_care():
    table = Table("crisis crisis crisis", sd="lung").start_shift("Social Worker")
    assert table.choose("Play Social Worker").patient.goals == 5


@pytest.mark.parametrize("by_xp", [True, False])
def test_example_7_code_blue(by_xp):
    table = Table("heart crisis crisis crisis crisis")
    table.stack("code-blue", "Myocardial Infarction")
    table.ward.specialists = [CARDS["Cardiologist"]]
    for token in CARDS["Myocardial Infarction"].tokens:
        table.doctor.xp[token] += 1
    table.resolve("[add: [crisis, lung]]")
    table.choose(f"Pay for Myocardial Infarction with {'XP' if by_xp else 'a Specialist'}")
    assert (any(table.doctor.xp), bool(table.ward.specialists)) == (not by_xp, by_xp)
    assert (table.chart, table.patient.sd, table.game.outcome) == ("heart lung", 1, None)
    table.doctor.xp[6] = 9
    assert table.resolve("[add: [crisis, crisis, crisis, crisis]]").game.outcome == "loss"


def test_an_unpaid_code_blue_loses():
    assert Table("crisis crisis crisis crisis").resolve("[add: crisis]").game.outcome == "loss"


def test_a_full_row_costs_one_roll_and_then_a_crisis():
    table = Table("lung lung lung blood blood blood")
    table.game.rng.faces = ["brain", "blood"]
    assert table.resolve("[add: [lung, lung]]").patient.tokens == [3, 1, 0, 0, 3, 1]


def test_an_absent_token_earns_nothing():
    table = Table("lung").resolve("[heal: heart]")
    assert (table.chart, sum(table.doctor.xp), table.game.log.firings) == ("lung", 0, [])


def test_rapport_is_offered_between_effects_once_a_day():
    table = Table("heart heart lung")
    table.patient.person = CARDS["Marguerite Okafor"]
    table.resolve("[rapport: 3, add: blood, rapport: 3, add: brain]").choose("Use")
    assert (table.chart, table.patient.rapport, table.offered) == ("blood brain lung", 3, [])


def test_both_ways_out_and_the_end():
    table = Table("lung", players=2)
    first, second = table.ward.patients
    first.complications = [CARDS["Shock"]]
    table.resolve("[remove: lung]").do(chart.check_stability)
    assert (first.exit, first.complications, table.game.outcome) == ("stabilized", [], None)
    chart.move_goals(table.game, second, 20)
    assert (second.exit, table.game.outcome) == ("hospice", "win")


def test_hours_that_are_gained_outside_a_shift_are_lost():
    table = Table("lung")
    table.ward.hours = 0
    assert (table.resolve("[hours: 3]").ward.hours, table.game.log.firings) == (0, [])


def test_sunday_night_is_a_draw():
    table = Table("lung")
    table.ward.day = 7
    assert table.do(day.begin_day).game.outcome == "draw"


def test_a_doctor_with_no_patient_ignores_what_a_pager_does_to_them():
    table = Table("", players=2)
    table.patient.exit = "stabilized"
    table.game.pagers[0] = [invent("pager", "now: [add: lung, xp: wild]")]
    assert (table.start_shift("POCUS").chart, table.doctor.xp[6]) == ("", 1)


def test_a_beep_drawn_on_shift_is_one_of_the_next_six():
    table = Table("lung").start_shift("BEEP BEEP!")
    assert (len(table.doctor.hand), table.doctor.hand[0].name) == (6, "BEEP BEEP!")


def test_consulting_pools_xp_and_the_shared_slot_takes_either():
    table = Table("heart heart heart", players=2)
    table.ward.specialists = [CARDS["Intensivist"], CARDS["Unit Clerk"]]
    table.ward.stored = [CARDS["POCUS"]] * 3
    table.ward.on_call = [CARDS["Cardiologist"]]
    table.ward.doctors[0].xp[2] = 2
    table.ward.doctors[1].xp[6] = 2
    table.do(day.begin_consulting).choose("Call in Cardiologist, discarding POCUS")
    assert (sum(table.ward.pooled_xp()), table.ward.free_slots()) == (0, (0, 0))
    table.choose(f"Have Cardiologist act on {table.patient.person.name}", "Choose “Remove 2 Heart")
    assert (table.chart, any("Have" in move for move in table.offered)) == ("heart", False)


def test_the_badge_works_once():
    table = Table("lung")
    first, second, *_ = table.ward.on_call
    table.do(day.begin_consulting).choose(f"Tuck {first.name}", f"Tuck {second.name}")
    assert (table.game.tucked, len(table.ward.on_call)) == ([first, second], 5)
    assert table.offered == []


def beside(table, *names):
    for rule in map(CARDS.get, names):
        (table.patient.therapies if rule.type else table.patient.complications).append(rule)
    return table


def with_pager(rules, *hand):
    table = Table("lung lung heart")
    table.game.pagers[0] = [invent("pager", f"shift: {rules}")]
    return table.start_shift(*hand)


def with_specialist(passive, tokens="lung", **more):
    table = Table(tokens, **more)
    table.ward.specialists = [invent("specialist", f"passive: {passive}")]
    return table


def rolling(table, *faces):
    table.game.rng.faces = faces
    return table


def stacked(table, *names):
    table.stack("complication", *names)
    return table


def holding(table, *names):
    table.doctor.hand = [CARDS[name] for name in names]
    return table


def rounded(table):
    table.patient.diagnosis = invent("diagnosis", "rounding: []")
    return table.do(day.begin_rounding, None, table.patient)


def names(rules):
    return [rule.name for rule in rules]


# For each kind of effect: something that it does, and what must come of that.
def worked_up(*deck):
    table = Table()
    table.patient.diagnosis = CARDS["Urosepsis"]
    table.stack("therapy", *deck)
    return table.resolve("[work_up, work_up]").doctor.hand


EFFECTS = {
    "add": (lambda: Table().resolve("[add: [lung, crisis]]").chart, "lung crisis"),
    "roll": (lambda: rolling(Table(), "brain", "lung").resolve("[roll: 2]").chart, "brain lung"),
    "heal": (
        lambda: Table("lung crisis").resolve("[heal: wild]").choose("Take Crisis").doctor.xp,
        [0, 0, 0, 0, 0, 1, 0],
    ),
    "remove": (
        lambda: [(t := Table("lung lung").resolve("[remove: lung]")).chart, sum(t.doctor.xp)],
        ["lung", 0],
    ),
    "complication": (
        lambda: stacked(Table("heart"), "Pulmonary Edema").resolve("[complication: 1]").chart,
        "heart heart lung",
    ),
    "crisis_complications": (
        lambda: len(
            stacked(Table("heart crisis", sd="brain"), *["Pulmonary Edema"] * 3)
            .resolve("[crisis_complications]")
            .game.log.plays
        ),
        2,
    ),
    "cure": (
        lambda: names(
            beside(Table(), "Shock", "Bacteremia").resolve("[cure: Shock]").patient.complications
        ),
        ["Bacteremia"],
    ),
    "stop_therapy": (
        lambda: names(
            beside(Table(), "Dialysis", "Intubation", "IV Antibiotics")
            .resolve("[stop_therapy: invasive]")
            .patient.therapies
        ),
        ["Dialysis", "IV Antibiotics"],
    ),
    "resolve": (
        lambda: rounded(beside(Table("lung"), "Delirium", "Delirium")).patient.complications,
        [],
    ),
    "goals": (lambda: Table("crisis crisis").resolve("[goals]").patient.goals, 3),
    "goals_spaces": (
        lambda: Table().resolve("[goals_spaces: -2, goals_spaces: 3]").patient.goals,
        4,
    ),
    "rapport": (lambda: Table().resolve("[rapport: 2, rapport: -1]").patient.rapport, 1),
    "xp": (lambda: Table().resolve("[xp: [blood, wild]]").doctor.xp, [1, 0, 0, 0, 0, 0, 1]),
    "lose_xp": (
        lambda: Table().resolve("[xp: [blood, wild], lose_xp: 1]").choose("Lose Blood").doctor.xp,
        [0, 0, 0, 0, 0, 0, 1],
    ),
    "draw": (lambda: len(Table().resolve("[draw: 2]").doctor.hand), 2),
    "work_up": (lambda: names(worked_up("POCUS", "Meropenem", "Benzos")), ["Meropenem"]),
    "discard": (
        lambda: names(holding(Table(), "BEEP BEEP!", "POCUS").resolve("[discard: 2]").doctor.hand),
        ["BEEP BEEP!"],
    ),
    "hours": (lambda: with_pager("[hours: -3]", "POCUS").ward.hours, 9),
    "beep": (lambda: list(map(len, Table(players=2).resolve("[beep]").game.pagers)), [1, 1]),
    "cost": (
        lambda: [
            with_pager("[cost: {by: -6, type: invasive}, cost: -3]", "POCUS").ward.hours_for(card)
            for card in (CARDS["Emergency Surgery"], CARDS["One-to-One Nursing"], CARDS["POCUS"])
        ],
        [3, 9, 3],
    ),
    "forbid": (
        lambda: [m[:10] for m in with_pager("[forbid: {hours: 9}]", "POCUS", "Dialysis").offered],
        ["End the sh", "Play POCUS"],
    ),
    "on_play": (
        lambda: (
            with_pager("[on_play: {specialty: radiology, then: [add: brain]}]", "POCUS")
            .choose("Play POCUS", "Take Heart")
            .chart
        ),
        "brain lung lung",
    ),
    "hand": (lambda: len(with_specialist("[hand: 2]").start_shift().doctor.hand), 8),
    "fewer_pagers": (
        lambda: len(
            holding(with_specialist("[fewer_pagers]"), *["BEEP BEEP!"] * 3)
            .do(day.take_pagers)
            .game.pagers[0]
        ),
        2,
    ),
    "fewer_complications": (
        lambda: len(
            stacked(
                with_specialist("[fewer_complications]", "heart crisis crisis"),
                *["Pulmonary Edema"] * 2,
            )
            .do(day.begin_complications)
            .game.log.plays
        ),
        1,
    ),
    "if_has": (
        lambda: [
            Table(sd="lung").resolve(f"[if_has: {{tokens: {t}, then: [add: blood]}}]").chart
            for t in ("crisis", "lung")
        ],
        ["blood", ""],
    ),
    "if_day": (
        lambda: [
            Table().resolve(f"[if_day: {{days: {name}, then: [add: blood]}}]").chart
            for name in ("monday", "tuesday")
        ],
        ["blood", ""],
    ),
    "if_treated": (
        lambda: [
            beside(Table(), name)
            .resolve("[if_treated: {names: Dialysis, otherwise: [add: blood]}]")
            .chart
            for name in ("Dialysis", "Intubation")
        ],
        ["", "blood"],
    ),
    "if_roll": (
        lambda: [
            rolling(Table(), face).resolve("[if_roll: {faces: lung, then: [add: blood]}]").chart
            for face in ("lung", "brain")
        ],
        ["blood", ""],
    ),
    "if_players": (
        lambda: [
            Table(players=n).resolve("[if_players: {fewest: 3, then: [add: blood]}]").chart
            for n in (2, 3)
        ],
        ["", "blood"],
    ),
    "each_patient": (
        lambda: [
            p.tokens[0]
            for p in Table(players=2).resolve("[each_patient: [add: blood]]").ward.patients
        ],
        [1, 1],
    ),
    "either": (
        lambda: (
            Table()
            .resolve("[either: {this: [add: blood], that: [add: lung]}]")
            .choose("Choose “Add 1 Lung")
            .chart
        ),
        "lung",
    ),
}


@pytest.mark.parametrize("kind", GAME.effects)
def test_effect(kind):
    result, expected = EFFECTS[kind]
    assert result() == expected


@pytest.mark.parametrize(
    ("diagnosis", "complications", "is_offered"),
    [
        ("Ischemic Stroke", [], True),
        ("Subarachnoid Hemorrhage", [], False),
        ("Ischemic Stroke", ["Internal Bleeding"], False),
        ("Urosepsis", [], False),
        ("Urosepsis", ["Deep Vein Thrombosis"], True),
    ],
)
def test_a_finding_rules_a_therapy_out(diagnosis, complications, is_offered):
    table = Table("brain brain")
    table.patient.diagnosis = CARDS[diagnosis]
    table.patient.complications = [CARDS[name] for name in complications]
    offered = table.start_shift("Thrombolytics", "POCUS").offered
    assert any(move.startswith("Play Thrombolytics") for move in offered) == is_offered


@pytest.mark.parametrize(
    ("given", "chart"), [("Dialysis", "brain"), ("Intubation", "brain lung crisis")]
)
def test_only_a_patient_with_a_tube_can_pull_it_out(given, chart):
    table = Table("brain", sd="blood")
    table.patient.therapies = [CARDS[given], CARDS["Central Line"]]
    table.stack("complication", "Self-Extubation")
    table.resolve("[complication: 1]")
    assert table.chart == chart
    assert {rule.name for rule in table.patient.therapies} == {given, "Central Line"} - {
        "Intubation"
    }


def test_a_therapy_beside_the_chart_has_its_findings_too():
    table = Table("brain")
    table.patient.diagnosis = CARDS["Bacterial Meningitis"]
    assert not table.patient.rules_out(CARDS["Lumbar Puncture"])
    table.patient.therapies = [CARDS["Heparin Drip"]]
    assert table.patient.rules_out(CARDS["Lumbar Puncture"])
