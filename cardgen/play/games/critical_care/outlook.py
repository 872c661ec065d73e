"""The skilled bot's judgement: what effects are worth to a patient, in tokens healed."""

from functools import lru_cache

from cardgen.play.games.critical_care.cards import CRISIS, WILD, CompiledCard, Op
from cardgen.play.games.critical_care.ward import Patient, Ward, has

# Fitted by playing: each was moved up and down for as long as more games were won.
WEIGHTS = {
    "crisis": 2.0,
    "near_code_blue": 2.2,
    "spill": 1.0,
    "shared_danger": 0.5,
    "full_row": 0.9,
    "focus": 1.0,
    "exit": 4.2,
    "goals": 1.0,
    "lasting": 1.3,
    "treatment": 0.7,
    "work_up": 0.8,
    "complication": 1.0,
    "cure": 1.0,
    "passive": 1.0,
    "call": 0.5,
    "reserve": 5.0,
    "near": 3.0,
}
# Effects worth the same to any patient, for each card, hour or token.
FLAT = {"draw": 0.35, "discard": -0.35, "hours": 0.45, "xp": 0.2, "lose_xp": -0.2, "rapport": 0.2}
_NO_FLOW = (0.0,) * (WILD + 1)
# The odds of a card's conditions, where no ward is at hand to ask.
_DIE_FACES = 6
_DAYS_A_WEEK = 7
_TREATED_CHANCE = 0.1
# The tokens in five full injury rows.
_FULL_CHART = 15
# A patient's stay is judged from their tokens, and counted on for only so many days.
_TOKENS_A_DAY = 4
_LONGEST_STAY = 1.5
# Daily healing is worth a little even for an empty row, and more if it can heal any row.
_LEAST_NEED = 0.1
_WILD_WORTH = 1.2
# The Goals of Care track counts as this many spaces longer, as it may never be finished.
_GOALS_DOUBT = 3
# With this many kinds of token on the chart, a Complication drawn costs about one token.
_KINDS_A_STRIKE = 3


@lru_cache(maxsize=4096)
def flow(ops: tuple[Op, ...]) -> tuple[float, ...]:
    """The tokens of each kind that these effects add, on average. Removing counts below zero."""
    total = list(_NO_FLOW)
    for op in ops:
        if op.kind in ("add", "heal", "remove"):
            for token in op.tokens:
                total[token] += 1 if op.kind == "add" else -1
        elif op.kind in ("roll", "complication"):
            total[WILD] += op.amount
        elif op.then or op.otherwise:
            chances = {
                "if_roll": len(op.tokens) / _DIE_FACES,
                "if_day": len(op.days) / _DAYS_A_WEEK,
                "if_treated": _TREATED_CHANCE,
            }
            chance = 1.0 if op.kind == "each_patient" else chances.get(op.kind, 0.5)
            for token, (a, b) in enumerate(zip(flow(op.then), flow(op.otherwise), strict=True)):
                total[token] += chance * a + (1 - chance) * b
    return tuple(total)


def harm(rule: CompiledCard) -> float:
    """What a card beside the chart adds in a day."""
    daily = flow(rule.rounding)
    return sum(daily) + daily[CRISIS] * WEIGHTS["crisis"]


@lru_cache(maxsize=4096)
def _course(cards: tuple[CompiledCard, ...]) -> tuple[list[float], list[Op]]:
    """What these cards add in a day, and those of their effects that still want a treatment."""
    therapies = [rule for rule in cards if rule.card.deck == "therapy"]
    ops, untreated = [], []
    for op in (op for rule in cards for op in rule.rounding):
        if op.kind != "if_treated":
            ops.append(op)
        elif any(map(op.matches, therapies)):
            ops += op.then
        else:
            ops += op.otherwise
            untreated.append(op)
    return list(flow(tuple(ops))), untreated


class Outlook:
    """One patient's needs, as they stand."""

    def __init__(self, patient: Patient, ward: Ward) -> None:
        weights, tokens, room = WEIGHTS, patient.tokens, patient.room
        self.patient, self.ward, self.changes = patient, ward, patient.changes
        self.total = total = sum(tokens)
        cards = patient.diagnosis, *patient.complications, *patient.therapies
        self.inflow, self.untreated = _course(cards)
        self.day = ward.day
        self.spaces_left = ward.prepared.goals_length - patient.goals
        # The nearer a patient is to leaving, the more it pays to finish the job.
        self.focus = focus = 1 + weights["focus"] / (total + 1)
        # What overflows tomorrow may become Crisis, and the fuller the chart, the likelier that is.
        spills = [
            held + more - slots
            for held, more, slots in zip(tokens, self.inflow, room, strict=False)
        ]
        coming = sum([spill for spill in spills[:CRISIS] if spill > 0]) + patient.burden
        # The Crisis slots that are likely to be empty after tomorrow's Complications.
        self.margin = margin = -spills[CRISIS] - coming * weights["spill"] * total / _FULL_CHART
        stakes = 2 if patient.has_coded else 1
        danger = weights["near_code_blue"] * stakes / max(margin, 1) ** 2
        plain = focus + danger * weights["shared_danger"]
        self.token = [plain + weights["full_row"] if spill > 0 else plain for spill in spills]
        self.token[CRISIS] = focus * weights["crisis"] + danger
        self.exit = weights["exit"]
        self.horizon = min(
            ward.prepared.days - ward.day,
            weights["lasting"] * min(total / _TOKENS_A_DAY, _LONGEST_STAY),
        )
        self.known: dict[CompiledCard, float] = {}

    def of_therapy(self, rule: CompiledCard) -> float:
        chart = self.patient.tokens[:]
        worth = self.of(rule.now, chart)
        if rule.is_limited and self.patient.rules_out(rule):
            worth = 0.0
        elif not any(chart):
            worth += self.exit
        elif rule.rounding:
            worth += self._lasting(rule, chart)
        self.known[rule] = worth
        return worth

    def _lasting(self, rule: CompiledCard, chart: list[int]) -> float:
        daily, worth = flow(rule.rounding), 0.0
        for token in range(WILD):
            if daily[token]:
                need = self.inflow[token] + chart[token] / 2
                worth -= daily[token] * min(max(need, _LEAST_NEED), 1)
        worth -= daily[WILD] * _WILD_WORTH
        worth += sum([self._spared(op) for op in self.untreated if op.matches(rule)])
        return worth * self.horizon

    def _spared(self, op: Op) -> float:
        """What it is worth each day to give a treatment that a card names."""
        tokens = map(float.__sub__, flow(op.otherwise), flow(op.then))
        return WEIGHTS["treatment"] * sum(map(float.__mul__, tokens, [*self.token, self.focus]))

    def of_all(self, ops: tuple[Op, ...]) -> float:
        chart = self.patient.tokens[:]
        return self.of(ops, chart) + (0 if any(chart) else self.exit)

    def of(self, ops: tuple[Op, ...], chart: list[int]) -> float:
        """The worth of these effects. `chart` is changed as they would change it."""
        worth, values = 0.0, self.token
        for op in ops:
            kind = op.kind
            if kind == "heal" or kind == "remove":
                for token in op.tokens:
                    if token == WILD:
                        token = CRISIS if chart[CRISIS] else chart.index(max(chart))
                    if chart[token]:
                        chart[token] -= 1
                        worth += values[token]
            elif kind == "add":
                for token in op.tokens:
                    chart[token] += 1
                    worth -= values[token]
            elif kind in FLAT:
                worth += FLAT[kind] * (op.amount or len(op.tokens))
            elif op.then or op.otherwise:
                worth += self._branching(op, chart)
            else:
                worth += self._other(op, chart)
        return worth

    def _branching(self, op: Op, chart: list[int]) -> float:
        kind, patient, ward = op.kind, self.patient, self.ward
        if kind == "either":
            other = chart[:]
            worth, other_worth = self.of(op.then, chart), self.of(op.otherwise, other)
            if other_worth > worth:
                worth, chart[:] = other_worth, other
            return worth
        if kind == "if_roll":
            chance = len(op.tokens) / len(ward.prepared.die)
            worth = chance * self.of(op.then, chart[:])
            return worth + (1 - chance) * self.of(op.otherwise, chart[:]) if op.otherwise else worth
        if kind == "each_patient":
            charts = [chart if each is patient else each.tokens[:] for each in ward.present]
            return sum([self.of(op.then, each) for each in charts])
        if kind == "if_has":
            holds = has(chart, patient.sd, op.needs)
        elif kind == "if_treated":
            holds = patient.is_treated(op)
        else:
            holds = ward.day in op.days or len(ward.doctors) in op.players
        return self.of(op.then if holds else op.otherwise, chart)

    def _other(self, op: Op, chart: list[int]) -> float:
        kind, patient, weights = op.kind, self.patient, WEIGHTS
        burden = chart[CRISIS] + patient.sd
        if kind == "cure":
            named = [r for r in patient.complications if not op.names or r.name in op.names]
            return max(map(harm, named)) * self.horizon * weights["cure"] if named else 0.0
        if kind in ("goals", "goals_spaces"):
            spaces = burden if kind == "goals" else max(op.amount, 1 - patient.goals)
            if spaces >= self.spaces_left:
                worth = sum(map(float.__mul__, self.token, map(float, chart)))
                chart[:] = [0] * WILD
                return worth
            return (
                weights["goals"]
                * (self.total + self.exit)
                * spaces
                / (self.spaces_left + _GOALS_DOUBT)
            )
        if kind in ("complication", "crisis_complications"):
            # The more kinds of token there are on the chart, the likelier a draw is to strike.
            strikes = (WILD - chart.count(0)) / _KINDS_A_STRIKE
            return -weights["complication"] * strikes * (op.amount or burden)
        if kind == "work_up":
            wanted = [op for op in patient.diagnosis.treatments if op in self.untreated]
            return weights["work_up"] * max(map(self._spared, wanted), default=0.0) * self.horizon
        if kind == "roll":
            return -self.focus * op.amount
        if kind == "stop_therapy":
            newest = next(filter(op.matches, reversed(patient.therapies)), None)
            return harm(newest) * self.horizon if newest else 0.0
        return 0.0
