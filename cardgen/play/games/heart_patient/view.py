"""Moves, and what a seat sees."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.play.games.heart_patient.cards import CompiledCard
from cardgen.play.games.heart_patient.patient import Patient

_WORDS = {
    "draw": "Draw a card",
    "play": "Put {name} in play",
    "hold": "Hold it",
    "cancel": "Discard {name} to cancel the attack",
    "roll": "Roll the die",
    "spend": "Discard {name} to lower the total",
    "stand": "Take the total as it stands",
    "steal": "Discard seat {seat}'s {name}",
}


class Move(NamedTuple):
    kind: str
    rule: CompiledCard | None = None
    seat: int = 0

    def __str__(self) -> str:
        return _WORDS[self.kind].format(name=self.rule and self.rule.name, seat=self.seat + 1)


DRAW, HOLD, ROLL, STAND = map(Move, ("draw", "hold", "roll", "stand"))


@dataclass(slots=True)
class Attack:
    """`die` is 0 until it is rolled. `spent` holds the cards discarded since."""

    rule: CompiledCard
    die: int = 0
    spent: list[CompiledCard] = field(default_factory=list)
    total: int = 0

    def total_with(self, patient: Patient, more: list[CompiledCard]) -> int:
        spent = self.spent + more
        standing = [self.rule, *spent, *(rule for rule in patient.in_play if rule not in more)]
        rescued = sum([rule.rescue for rule in spent])
        return self.die + self.rule.modifier + patient.risk(standing) - rescued


class View(NamedTuple):
    """Only this seat's own hand is here."""

    seat: int
    patients: list[Patient]
    hand: list[CompiledCard]
    attack: Attack | None

    def __str__(self) -> str:
        lines = []
        for seat, patient in enumerate(self.patients):
            who = "You" if seat == self.seat else f"Seat {seat + 1}"
            if patient.is_alive:
                cards = ", ".join(rule.name for rule in patient.in_play) or "nothing"
                lines.append(f"{who}: risk {patient.risk(patient.in_play):+}; in play: {cards}")
        own = self.patients[self.seat]
        for rule in self.hand:
            ban = " (banned)" if own.is_banned(rule) else ""
            lines.append(f"  {rule.name}{ban}: {rule.text}")
        if self.attack and self.attack.die:
            lines.append(f"Your total is {self.attack.total}; {own.prepared.death_roll} is fatal.")
        return "\n".join(lines)
