"""All that lies face up. The players discuss their hands, so those are here too."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardgen.play.games.critical_care.cards import (
    CRISIS,
    SHORTEST_THERAPY,
    WILD,
    CompiledCard,
    Op,
    Prepared,
)
from cardgen.play.python.described import CardAt

PATIENT = "Patient"


class Patient:
    """`room` is the slots of each row that SD tokens leave. `changes` counts all changes."""

    def __init__(
        self, seat: int, person: CompiledCard, diagnosis: CompiledCard, prepared: Prepared
    ) -> None:
        self.seat = seat
        self.person = person
        self.diagnosis = diagnosis
        self.tokens = [0] * WILD
        self.room = [prepared.injury_slots] * CRISIS + [prepared.crisis_slots]
        self.sd = min(prepared.sdoh, prepared.injury_slots)
        self.room[person.sd] -= self.sd
        self.is_coding = False
        self.has_coded = False
        self.goals = 1
        self.rapport = 0
        self.bonus_day = 0
        self.complications: list[CompiledCard] = []
        self.therapies: list[CompiledCard] = []
        self.exit: str | None = None
        self.changes = 0
        # What the bots have worked out from all this, for one another. The rules never read it.
        self.notes: Any = None

    @property
    def place(self) -> CardAt:
        return CardAt(PATIENT, 0, self.seat)

    @property
    def burden(self) -> int:
        """Crisis and SD tokens together."""
        return self.tokens[CRISIS] + self.sd

    def has(self, needs: Iterable[tuple[int, int]]) -> bool:
        return has(self.tokens, self.sd, needs)

    def rules_out(self, therapy: CompiledCard) -> bool:
        findings = set(self.diagnosis.findings)
        for rule in self.complications + self.therapies:
            findings |= rule.findings
        is_needless = therapy.only_with and therapy.only_with.isdisjoint(findings)
        return bool(is_needless or therapy.not_with & findings)

    def has_had(self, names: tuple[str, ...]) -> bool:
        return not names or any(rule.name in names for rule in self.therapies)

    def is_treated(self, op: Op) -> bool:
        return any(map(op.matches, self.therapies))


class Doctor:
    def __init__(self) -> None:
        self.hand: list[CompiledCard] = []
        self.xp = [0] * (WILD + 1)
        self.has_tucked = False


class Scene(NamedTuple):
    """Whose effect this is, on whom, and for which doctor."""

    source: CompiledCard
    patient: Patient
    seat: int


class Ward:
    """`asking` is the effect that waits on a choice. `on_shift` is a seat, or None."""

    def __init__(self, prepared: Prepared, players: int) -> None:
        self.prepared = prepared
        self.day = 0
        self.patients: list[Patient] = []
        self.present: list[Patient] = []
        self.doctors = [Doctor() for _ in range(players)]
        self.stored: list[CompiledCard] = []
        self.specialists: list[CompiledCard] = []
        self.on_call: list[CompiledCard] = []
        self.acted: list[CompiledCard] = []
        self.on_shift: int | None = None
        self.hours = 0
        self.shift_rules: list[tuple[CompiledCard, Op]] = []
        self.code_blue: list[CompiledCard] = []
        self.asking: tuple[Op, Scene] | None = None

    def passives(self, kind: str) -> Iterator[Op]:
        return (op for rule in self.specialists for op in rule.standing if op.kind == kind)

    def hours_for(self, therapy: CompiledCard) -> int | None:
        """What a Therapy takes this shift, or None if it cannot be played."""
        hours = therapy.hours
        for _, op in self.shift_rules:
            if op.kind == "cost" and op.matches(therapy):
                hours += op.amount
            elif op.kind == "forbid" and op.matches(therapy) and therapy.hours >= op.amount:
                return None
        return max(hours, SHORTEST_THERAPY) if therapy.hours else None

    def pooled_xp(self) -> list[int]:
        return [sum(kind) for kind in zip(*[doctor.xp for doctor in self.doctors], strict=True)]

    def free_slots(self) -> tuple[int, int]:
        """How many more Therapies, and how many more Specialists, the Station would take."""
        settings = self.prepared
        therapies = settings.therapy_slots - len(self.stored)
        specialists = settings.specialist_slots - len(self.specialists)
        shared = settings.shared_slots + min(therapies, 0) + min(specialists, 0)
        return max(therapies, 0) + shared, max(specialists, 0) + shared


def has(chart: list[int], sd: int, needs: Iterable[tuple[int, int]]) -> bool:
    """An SD token stands for a Crisis, but never for an injury."""
    for token, count in needs:  # noqa: SIM110 (a generator here slows a whole game)
        if chart[token] + (sd if token == CRISIS else 0) < count:
            return False
    return True


def shortfall(needs: Iterable[tuple[int, int]], xp: list[int]) -> int:
    """The Wild tokens that a cost would take."""
    return sum([count - xp[token] for token, count in needs if count > xp[token]])
