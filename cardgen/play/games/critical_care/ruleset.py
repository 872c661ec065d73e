"""Setting up Critical Care, and what must always hold in it."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import ClassVar

from cardgen.model.game import Card, Game
from cardgen.play.breaches import Breach
from cardgen.play.games.critical_care import describing
from cardgen.play.games.critical_care.agenda import Agenda
from cardgen.play.games.critical_care.bot import Skilled
from cardgen.play.games.critical_care.cards import CRISIS, DECKS, CompiledCard, Prepared
from cardgen.play.games.critical_care.chart import add_tokens
from cardgen.play.games.critical_care.consulting import fill_on_call
from cardgen.play.games.critical_care.day import begin_day
from cardgen.play.games.critical_care.effects import EFFECTS
from cardgen.play.games.critical_care.moves import Move
from cardgen.play.games.critical_care.summaries import summary_of
from cardgen.play.games.critical_care.ward import Patient, Ward
from cardgen.play.python.described import DescribedCounter, DescribedMove, DescribedZone
from cardgen.play.python.pile import Pile
from cardgen.play.python.ruleset import Bot


class CriticalCare(Agenda):
    player_counts = range(1, 5)
    effects = frozenset(EFFECTS)
    bots: ClassVar[dict[str, type[Bot]]] = {"skilled": Skilled}
    length_unit = "day"

    @classmethod
    def prepare(cls, game: Game) -> Prepared:
        return Prepared(game)

    @classmethod
    def objections(cls, game: Game) -> Iterator[tuple[Card, str, str]]:
        prepared = Prepared(game)
        # A patient who survives a Code Blue gains an SD token, but loses a Crisis slot.
        most = [prepared.injury_slots] * CRISIS + [prepared.crisis_slots - 1 + prepared.sdoh]
        for card, rule in prepared.rules.items():
            if card.deck == "therapy" and not (rule.hours or rule.beeps):
                yield card, "hours", "it has no hours, so it can never be played"
            if card.deck != "complication":
                continue
            for token, count in rule.needs:
                if count > most[token]:
                    name = prepared.token_names[token]
                    yield (
                        card,
                        "condition",
                        f"it needs {count} {name}, and a chart holds {most[token]}",
                    )

    def setup(self) -> None:
        ward = self.ward = Ward(self.prepared, self.players)
        self.piles = {name: self.pile(name) for name in DECKS}
        self.pagers = [[] for _ in ward.doctors]
        self.resolving = []
        self.tucked = []
        self.ready = []
        self.steps = [(begin_day, None, None)]
        self.log.say("Setting up")
        starting = self._set_aside("specialist", "starting specialist")
        while ward.free_slots()[1] and (card := starting.draw(0)):
            ward.specialists.append(self.prepared.rules[card])
            self.log.played(card)
        self._put_back("specialist", starting)
        fill_on_call(self)
        histories = self._set_aside("complication", "history")
        for seat, doctor in enumerate(ward.doctors):
            self._admit(seat, histories)
            self.deal("therapy", seat, doctor.hand, self.prepared.hand)
        self._put_back("complication", histories)
        self.run()

    def _set_aside(self, deck: str, name: str) -> Pile:
        self.log.catch_up()
        pile, rules = self.piles[deck], self.prepared.rules
        marked = [card for card in pile.cards if rules[card].is_marked]
        pile.cards = [card for card in pile.cards if not rules[card].is_marked]
        return self.pile(name, marked)

    def _put_back(self, deck: str, aside: Pile) -> None:
        self.log.catch_up()
        self.piles[deck].cards += aside.cards

    def _admit(self, seat: int, histories: Pile) -> None:
        self.deal("patient", seat, self.resolving, 1)
        self.deal("diagnosis", seat, self.resolving, 1)
        if len(self.resolving) < 2:
            raise Breach(f"there are too few Patients or Diagnoses for {self.players} players")
        self.log.catch_up()
        (person, diagnosis), self.resolving = self.resolving, []
        patient = Patient(seat, person, diagnosis, self.prepared)
        self.ward.patients.append(patient)
        self.ward.present.append(patient)
        card = histories.draw(seat)
        patient.complications += [self.prepared.rules[card]] if card else []
        dealt = [person, diagnosis, *patient.complications]
        self.log.plays += [rule.card for rule in dealt]
        if self.log.is_narrated:
            for rule in dealt[1:]:
                self.log.say(f"  {rule.name} starts with {self.prepared.listed(rule.tokens)}.")
        add_tokens(self, tuple([token for rule in dealt for token in rule.tokens]), patient)

    def view(self, seat: int) -> Ward:
        return self.ward

    def describe_zones(self) -> Iterable[DescribedZone]:
        return describing.zones(self)

    def describe_counters(self) -> Iterable[DescribedCounter]:
        return describing.counters(self)

    def describe_move(self, move: Move) -> DescribedMove:
        return describing.described(self, move)

    @classmethod
    def describe_card(cls, card: Card, game: Game) -> str:
        return summary_of(card, game)

    def cards(self) -> Iterable[Card]:
        ward = self.ward
        places: list[list[CompiledCard]] = [
            ward.stored,
            ward.specialists,
            ward.on_call,
            ward.code_blue,
        ]
        places += [self.resolving, self.tucked, *self.pagers, *(d.hand for d in ward.doctors)]
        for patient in ward.patients:
            places += [patient.person, patient.diagnosis], patient.complications, patient.therapies
        return chain([rule.card for rules in places for rule in rules], *self.piles.values())

    def check(self) -> None:
        ward, settings = self.ward, self.prepared
        for patient in ward.patients:
            tracks = [
                *zip(settings.token_names, patient.tokens, patient.room, strict=False),
                ("Rapport", patient.rapport, settings.rapport_slots),
                ("Goals of Care", patient.goals, settings.goals_length),
            ]
            for name, count, room in tracks:
                if not 0 <= count <= room:
                    raise Breach(f"{patient.person.name}'s {name} track holds {count} of {room}")
            is_coding = ward.code_blue or self.outcome
            if patient.tokens[CRISIS] == patient.room[CRISIS] and not is_coding:
                raise Breach(f"{patient.person.name}'s Code Blue was never called")
        if min(ward.free_slots()) < 0:
            raise Breach("the Nursing Station holds more cards than it has slots")
        if ward.hours < 0 or any(min(doctor.xp) < 0 for doctor in ward.doctors):
            raise Breach("a doctor has spent hours or XP that they did not have")
