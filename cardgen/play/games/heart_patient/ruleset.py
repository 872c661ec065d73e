"""Heart Patient's turn."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from cardgen.model.game import Card, Game
from cardgen.play.breaches import Breach
from cardgen.play.games.heart_patient import cards
from cardgen.play.games.heart_patient.bots import Simple, Skilled
from cardgen.play.games.heart_patient.cards import ATTACK_DIE, HELD_TYPES, CompiledCard, Prepared
from cardgen.play.games.heart_patient.patient import Patient
from cardgen.play.games.heart_patient.view import DRAW, HOLD, ROLL, STAND, Attack, Move, View
from cardgen.play.python.ruleset import Bot, Ruleset

MOST_DRAWS = 2000


class HeartPatient(Ruleset):
    player_counts = range(2, 13)
    effects = cards.STANDING | cards.OF_THE_TURN | cards.CHANGES
    bots: ClassVar[dict[str, type[Bot]]] = {"skilled": Skilled, "simple": Simple}
    length_unit = "draw"

    prepared: Prepared

    @classmethod
    def prepare(cls, game: Game) -> Prepared:
        return Prepared(game)

    def setup(self) -> None:
        self.deck = self.pile("main")
        self.patients = [Patient(self.prepared) for _ in range(self.players)]
        self.hands: list[list[CompiledCard]] = [[] for _ in self.patients]
        self.attack: Attack | None = None
        for seat, patient in enumerate(self.patients, 1):
            patient.roll(self.prepared.rolled_by_all, self.rng)
            if self.log.is_narrated:
                charts = self.prepared.charts
                rolled = (f"{charts[n].title}: {r.row.result}" for n, r in patient.results.items())
                self.log.say(
                    f"Seat {seat} has a risk of {patient.risk([]):+}. {'; '.join(rolled)}."
                )
        self._begin_turn()

    def moves(self) -> Sequence[Move]:
        return self._moves

    def view(self, seat: int) -> View:
        return View(seat, self.patients, self.hands[seat], self.attack)

    def cards(self) -> Iterator[Card]:
        yield from self.deck
        held = [*self.hands, *(patient.in_play for patient in self.patients)]
        held += [[self.attack.rule], self.attack.spent] if self.attack else []
        yield from (rule.card for rules in held for rule in rules)

    def check(self) -> None:
        for patient in self.patients:
            for rule in patient.in_play:
                if patient.is_banned(rule) or patient.classmate(rule) not in (None, rule):
                    raise Breach("it is in play while banned, or beside its class", rule.card)

    def apply(self, move: Move) -> None:
        kind, rule, seat = move
        if kind == "draw":
            self._draw()
        elif kind == "roll":
            self._roll()
        elif kind == "stand":
            self._settle()
        elif rule is None:
            self._end_turn()
        elif kind == "play":
            self._play_drug(rule)
        elif kind == "steal":
            self.patients[seat].in_play.remove(rule)
            self.deck.discard(rule.card)
            self.log.say(f"  Seat {seat + 1} loses {rule.name}.")
            self._end_turn()
        else:
            self._spend(rule, cancels=kind == "cancel")

    def _begin_turn(self) -> None:
        patient = self.patients[self.seat]
        self._moves = [DRAW]
        for rule in self.hands[self.seat]:
            if rule.type == "drug" and not patient.is_banned(rule):
                self._moves.append(Move("play", rule))

    def _end_turn(self) -> None:
        if self.length >= MOST_DRAWS:
            self.outcome = "unfinished"
            return
        self.seat = (self.seat + 1) % self.players
        while not self.patients[self.seat].is_alive:
            self.seat = (self.seat + 1) % self.players
        self._begin_turn()

    def _draw(self) -> None:
        seat, log = self.seat, self.log
        card = self.deck.draw(seat)
        if card is None:
            self.outcome = "unfinished"
            return
        self.length += 1
        rule, patient = self.prepared.rules[card], self.patients[seat]
        is_held = rule.type == "drug" or rule.type in HELD_TYPES
        if log.is_narrated:
            log.say(f"Seat {seat + 1} draws {'a card' if is_held else f'{rule.name}: {rule.text}'}")
            if is_held:
                log.say(f"  It is {rule.name}: {rule.text}", only_to=seat)
        if rule.requires and not patient.meets(rule):
            log.say(f"  {rule.requires.label}: {rule.name} is discarded.")
            self.deck.discard(card)
            self._end_turn()
        elif not is_held:
            self._put_in_play(rule, ends_turn=True)
        else:
            self.hands[seat].append(rule)
            if rule.type == "drug" and not patient.is_banned(rule):
                self._moves = [Move("play", rule), HOLD]
            else:
                self._end_turn()

    def _play_drug(self, rule: CompiledCard) -> None:
        patient = self.patients[self.seat]
        self.hands[self.seat].remove(rule)
        if replaced := patient.classmate(rule):
            patient.in_play.remove(replaced)
            self.deck.discard(replaced.card)
        if self.log.is_narrated:
            instead = f", in place of {replaced.name}" if replaced else ""
            self.log.say(f"  Seat {self.seat + 1} puts {rule.name} in play{instead}.")
        self._put_in_play(rule, ends_turn=self._moves[-1] is HOLD)

    def _put_in_play(self, rule: CompiledCard, ends_turn: bool) -> None:
        self.log.played(rule.card)
        if rule.attacks:
            self.attack = Attack(rule)
        elif rule.steals:
            self.deck.discard(rule.card)
        else:
            self.patients[self.seat].in_play.append(rule)
        if rule.changes:
            self._change(rule)
        if rule.attacks:
            self._moves = [ROLL, *[Move("cancel", r) for r in self._at_hand() if r.cancels]]
        elif rule.steals and (steals := self._steals()):
            self.log.fired(rule.card, rule.steals)
            self._moves = steals
        elif ends_turn:
            self._end_turn()
        else:
            self._begin_turn()

    def _steals(self) -> list[Move]:
        others = ((seat, p) for seat, p in enumerate(self.patients) if seat != self.seat)
        return [Move("steal", r, seat) for seat, p in others for r in p.in_play if r.type == "drug"]

    def _change(self, rule: CompiledCard) -> None:
        patient = self.patients[self.seat]
        for effect in rule.changes:
            if patient.change(effect, self.rng):
                self.log.fired(rule.card, effect)
        for drug in [drug for drug in patient.in_play if patient.is_banned(drug)]:
            patient.in_play.remove(drug)
            self.deck.discard(drug.card)
            self.log.say(f"  {drug.name} is discontinued.")

    def _at_hand(self) -> list[CompiledCard]:
        """The cards that could be discarded for this attack."""
        patient = self.patients[self.seat]
        usable = [r for r in self.hands[self.seat] if r.type != "drug" or not patient.is_banned(r)]
        return usable + [rule for rule in patient.in_play if rule.rescue or rule.cancels]

    def _roll(self) -> None:
        attack = self.attack
        assert attack
        attack.die = int(self.rng.random() * ATTACK_DIE) + 1
        self.log.fired(attack.rule.card, attack.rule.attacks)
        self._reckon(attack)
        if self.log.is_narrated:
            card = attack.rule.modifier
            risk = f"the seat's risk is now {attack.total - attack.die - card:+}"
            self.log.say(
                f"  The die shows {attack.die}, the card adds {card} and {risk}: {attack.total}."
            )

    def _reckon(self, attack: Attack) -> None:
        attack.total = attack.total_with(self.patients[self.seat], [])
        self._moves = [
            STAND,
            *[Move("spend", r) for r in self._at_hand() if r.counted or r.changes],
        ]

    def _spend(self, rule: CompiledCard, cancels: bool) -> None:
        attack, hand = self.attack, self.hands[self.seat]
        assert attack
        if rule in hand:
            hand.remove(rule)
            self.log.played(rule.card)
            attack.spent.append(rule)
            if rule.changes:
                self._change(rule)
        else:
            self.patients[self.seat].in_play.remove(rule)
            attack.spent.append(rule)
        if cancels:
            self.log.fired(rule.card, rule.cancels)
            self.log.say(f"  {rule.name} cancels the attack.")
            self._close(attack)
            self._end_turn()
        else:
            self._reckon(attack)
            self.log.say(f"  {rule.name} brings it to {attack.total}.")

    def _settle(self) -> None:
        attack, seat = self.attack, self.seat
        assert attack
        patient = self.patients[seat]
        for rule in (attack.rule, *patient.in_play, *attack.spent):
            self.log.firings += rule.counted
        self._close(attack)
        verdict = f"with {attack.total} where {self.prepared.death_roll} is fatal"
        if attack.total < self.prepared.death_roll:
            patient.gain(self.prepared.survivor)
            self.log.say(f"  Seat {seat + 1} survives, {verdict}.")
            self._end_turn()
            return
        patient.is_alive = False
        self.deck.discard(*[rule.card for rule in patient.in_play + self.hands[seat]])
        patient.in_play, self.hands[seat] = [], []
        self.log.say(f"  Seat {seat + 1} dies, {verdict}.")
        living = [number for number, other in enumerate(self.patients, 1) if other.is_alive]
        if len(living) == 1:
            self.outcome = f"seat-{living[0]}"
        else:
            self._end_turn()

    def _close(self, attack: Attack) -> None:
        self.deck.discard(attack.rule.card, *[rule.card for rule in attack.spent])
        self.attack = None
