"""The skilled bot. It judges every card by its effects."""

from collections.abc import Callable, Sequence
from itertools import product
from random import Random

from cardgen.play.games.critical_care.cards import CRISIS, SHORTEST_THERAPY, WILD, CompiledCard, Op
from cardgen.play.games.critical_care.moves import REMOVE, TO_RAPPORT, TO_XP, Move
from cardgen.play.games.critical_care.outlook import FLAT, WEIGHTS, Outlook, flow, harm
from cardgen.play.games.critical_care.ward import Patient, Ward, shortfall
from cardgen.play.python.ruleset import Bot

# The share of a shift's Therapies that a rule about one type, or one specialty, is likely to meet.
_THERAPIES_A_SHIFT = 3.0
_SHARES = {"type": 0.25, "specialty": 0.12}
# Healing at hand counts up to a full injury row, and for less than a row's being full.
_MOST_HELP = 3
_HELP_WEIGHT = 0.2
# With this many Rapport slots empty, filling them costs too little to weigh.
_RAPPORT_NEARLY_FULL = 1
# A Specialist is counted on for so many more days, and so many tokens healed on each.
_SPECIALIST_DAYS = 2
_MOST_SPECIALIST_DAILY = 3.0
# With this much XP and nobody worth calling, a badge is spent on new Specialists.
_XP_WORTH_A_TUCK = 4
# In tokens healed: what it is worth to draw one Pager, or one Complication, fewer.
_PAGER_SPARED = 0.7
_COMPLICATION_SPARED = 0.8


class Skilled(Bot):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._promises: dict[CompiledCard, float] = {}
        self._specialists: dict[CompiledCard, tuple[float, float]] = {}
        self._day = 0

    def choose(self, view: Ward, moves: Sequence[Move]) -> Move:
        if view.day != self._day:
            self._day = view.day
            self._promises = {}
            self._specialists = {}
        self.ward = view
        return _DECISIONS[moves[0].kind](self, moves)

    def _outlook(self, patient: Patient) -> Outlook:
        outlook: Outlook | None = patient.notes
        if outlook is None or outlook.changes != patient.changes or outlook.day != self._day:
            outlook = patient.notes = Outlook(patient, self.ward)
        return outlook

    def _bonus(self, moves: Sequence[Move]) -> Move | None:
        for move in reversed(moves):
            if move.kind != "bonus" or not move.patient:
                break
            if _is_bonus_useful(move.patient):
                return move
        return None

    def _bonus_or_wait(self, moves: Sequence[Move]) -> Move:
        return self._bonus(moves) or moves[0]

    def _play(self, moves: Sequence[Move]) -> Move:
        """Plan the best use of the hours left, and make the plan's most efficient play."""
        if bonus := self._bonus(moves):
            return bonus
        ward = self.ward
        outlooks = {patient: self._outlook(patient) for patient in ward.present}
        best: dict[CompiledCard, tuple[float, Move]] = {}
        for move in moves:
            _, rule, patient, _, _, _ = move
            if rule and patient:
                outlook = outlooks[patient]
                worth = outlook.known.get(rule)
                if worth is None:
                    worth = outlook.of_therapy(rule)
                if rule not in best or worth > best[rule][0]:
                    best[rule] = worth, move
        triggers = [op for _, op in ward.shift_rules if op.kind == "on_play"]
        units = ward.hours // SHORTEST_THERAPY
        # For each number of time units: a plan's worth, and its best rate with that rate's move.
        plans = [(0.0, 0.0, moves[0])] * (units + 1)
        for rule, (worth, move) in best.items():
            for op in triggers:
                if op.matches(rule) and move.patient:
                    worth += outlooks[move.patient].of(op.then, move.patient.tokens[:])
            if worth <= 0:
                continue
            hours = (ward.hours_for(rule) or 0) if ward.shift_rules else rule.hours
            size, rate = -(-hours // SHORTEST_THERAPY), worth / hours
            for used in range(units, size - 1, -1):
                total, top_rate, top = plans[used - size]
                if total + worth > plans[used][0]:
                    plans[used] = (
                        (total + worth, rate, move)
                        if rate > top_rate
                        else (total + worth, top_rate, top)
                    )
            if size > units and not plans[-1][0]:
                plans[-1] = worth, rate, move
        return plans[-1][2]

    def _promise(self, rule: CompiledCard) -> float:
        """A card's worth for its hours, to whoever needs it most, as first judged today."""
        if rule not in self._promises:
            outlooks = map(self._outlook, self.ward.present)
            worth = max(
                [o.known[rule] if rule in o.known else o.of_therapy(rule) for o in outlooks]
            )
            self._promises[rule] = max(worth, 0.0) / (rule.hours + SHORTEST_THERAPY)
        return self._promises[rule]

    def _store(self, moves: Sequence[Move]) -> Move:
        held, stored = self.ward.doctors[self.ward.on_shift or 0].hand, self.ward.stored
        best = max([rule for rule in held if not rule.beeps], key=self._promise)
        worst = min(stored, key=self._promise) if moves[1].replaced else None
        if self._promise(best) > (self._promise(worst) if worst else 0.0):
            return Move("store", best, None, 0, worst)
        return moves[0]

    def _discard(self, moves: Sequence[Move]) -> Move:
        return min(moves, key=lambda move: self._promise(move.rule) if move.rule else 0.0)

    def _take(self, moves: Sequence[Move]) -> Move:
        """Which token, and whether it goes to Rapport."""
        ward = self.ward
        assert ward.asking
        op, (_, patient, seat) = ward.asking
        token = moves[0].token
        if moves[-1].token != token:
            token = self._hardest_token(patient, seat)
        if op.kind == "remove":
            return REMOVE[token]
        if self._is_wanted_for_a_code_blue(token, ward.pooled_xp()[token] + 1):
            return TO_XP[token]
        return (
            TO_RAPPORT[token]
            if moves[-1].kind == "to-rapport" and self._wants_rapport(patient)
            else TO_XP[token]
        )

    def _hardest_token(self, patient: Patient, seat: int) -> int:
        """The token that matters most, and that the cards at hand can least deal with."""
        tokens, room = patient.tokens, patient.room
        if tokens[CRISIS]:
            return CRISIS
        cards = [flow(rule.now) for rule in self.ward.doctors[seat].hand + self.ward.stored]
        help_at_hand = [max(sum(kind), -_MOST_HELP) for kind in zip(*cards, strict=True)] or [
            0.0
        ] * WILD
        present = [token for token in range(CRISIS) if tokens[token]]

        def hardness(token: int) -> float:
            fullness = 1 if tokens[token] >= room[token] else 0
            return fullness + _HELP_WEIGHT * help_at_hand[token]

        return max(present, key=hardness)

    def _wants_rapport(self, patient: Patient) -> bool:
        """It pays if the patient will stay long enough to fill it, and the bonus will be of use."""
        missing = self.ward.prepared.rapport_slots - patient.rapport
        if sum(patient.tokens) <= missing:
            return False
        daily = flow(patient.person.now)
        if not any(daily[:CRISIS]):
            return True
        return (
            any(daily[token] and patient.tokens[token] for token in range(WILD))
            or missing <= _RAPPORT_NEARLY_FULL
        )

    def _lose(self, moves: Sequence[Move]) -> Move:
        xp = self.ward.pooled_xp()
        return max(moves, key=lambda move: (move.token != WILD, xp[move.token]))

    def _cure(self, moves: Sequence[Move]) -> Move:
        return max(moves, key=lambda move: harm(move.rule) if move.rule else 0.0)

    def _option(self, moves: Sequence[Move]) -> Move:
        assert self.ward.asking
        outlook = self._outlook(self.ward.asking[1].patient)
        return max(moves, key=lambda move: outlook.of_all(move.ops))

    def _pay(self, moves: Sequence[Move]) -> Move:
        """Keep the Specialist, if the other cards can still be paid for."""
        ward = self.ward
        present = [rule.name for rule in ward.specialists]
        first, *rest = ward.code_blue
        xp = ward.pooled_xp()
        for by_xp in product(
            *[(True, False) if r.specialist in present else (True,) for r in rest]
        ):
            tokens = [t for r, paid in zip(rest, by_xp, strict=True) if paid for t in r.tokens]
            tokens += first.tokens
            if shortfall({token: tokens.count(token) for token in tokens}.items(), xp) <= xp[WILD]:
                return moves[0]
        return moves[-1]

    def _consult(self, moves: Sequence[Move]) -> Move:
        """Those in the ICU act first, since one of them may then be replaced."""
        if bonus := self._bonus(moves):
            return bonus
        acts = [
            (self._outlook(move.patient).of_all(move.rule.now), index)
            for index, move in enumerate(moves)
            if move.rule and move.patient
        ]
        if acts and max(acts)[0] > 0:
            return moves[max(acts)[1]]
        ward = self.ward
        days_left = ward.prepared.days - ward.day
        best, best_gain = moves[0], 0.0
        for move in moves:
            if move.kind == "call" and move.rule:
                today, daily = self._of_specialist(move.rule)
                gone = move.replaced
                lost = self._of_specialist(gone)[1] if gone and gone in ward.specialists else 0.0
                gain = today + (daily - lost) * min(days_left, _SPECIALIST_DAYS)
                gain -= self._price_of(move.rule)
                if gain > best_gain:
                    best, best_gain = move, gain
        if best is moves[0] and sum(ward.pooled_xp()) >= _XP_WORTH_A_TUCK:
            return self._tuck(moves)
        return best

    def _price_of(self, specialist: CompiledCard) -> float:
        xp, price = self.ward.pooled_xp(), 0.0
        for token in specialist.tokens:
            kind = token if xp[token] else WILD
            price += WEIGHTS["call"]
            price += WEIGHTS["reserve"] * self._is_wanted_for_a_code_blue(kind, xp[kind])
            xp[kind] -= 1
        return price

    def _is_wanted_for_a_code_blue(self, token: int, place: int) -> bool:
        """`place` counts the team's XP of that kind, up to this token."""
        if token == CRISIS or (token != WILD and 2 * place > len(self.ward.doctors) + 1):
            return False
        return any(self._outlook(p).margin <= WEIGHTS["near"] for p in self.ward.present)

    def _tuck(self, moves: Sequence[Move]) -> Move:
        tucks = [
            (self._of_specialist(m.rule)[1], i)
            for i, m in enumerate(moves)
            if m.kind == "tuck" and m.rule
        ]
        return moves[min(tucks)[1]] if tucks else moves[0]

    def _of_specialist(self, rule: CompiledCard) -> tuple[float, float]:
        """What it would do today, and on each day after, as first judged today."""
        if rule in self._specialists:
            return self._specialists[rule]
        ward = self.ward
        today = 0.0
        if rule.now:
            for patient in ward.present:
                outlook = self._outlook(patient)
                known = outlook.known.get(rule)
                today = max(today, outlook.of_therapy(rule) if known is None else known)
        passive = sum([self._of_passive(op) for op in rule.standing]) * WEIGHTS["passive"]
        self._specialists[rule] = today, min(today, _MOST_SPECIALIST_DAILY) + passive
        return self._specialists[rule]

    def _of_passive(self, op: Op) -> float:
        ward = self.ward
        shifts = len(ward.doctors)
        meets = shifts * _THERAPIES_A_SHIFT * (_SHARES["type"] if op.type else 1)
        meets *= _SHARES["specialty"] if op.specialty else 1
        if op.kind == "on_play":
            outlook = self._outlook(ward.present[0])
            return meets * outlook.of(op.then, [1] * CRISIS + [0])
        each = {
            "hours": shifts * FLAT["hours"],
            "cost": -meets * FLAT["hours"],
            "hand": shifts * FLAT["draw"],
            "fewer_pagers": shifts * _PAGER_SPARED,
            "fewer_complications": sum([p.burden > 0 for p in ward.present]) * _COMPLICATION_SPARED,
        }
        return each.get(op.kind, 0.0) * op.amount


def _is_bonus_useful(patient: Patient) -> bool:
    """One that removes tokens waits until there are some to remove, as does one that only cures."""
    ops = patient.person.now
    daily = flow(ops)
    if any(daily) and not any(op.kind in FLAT for op in ops):
        removed = map(min, patient.tokens, map(abs, daily))
        wild = daily[WILD] if any(patient.tokens) else 0.0
        return sum(removed) - wild > 0
    return bool(patient.complications) or any(op.kind != "cure" for op in ops)


# A decision is known by the kind of its first move.
_DECISIONS: dict[str, Callable[[Skilled, Sequence[Move]], Move]] = {
    "end-shift": Skilled._play,
    "keep": Skilled._store,
    "discard": Skilled._discard,
    "to-xp": Skilled._take,
    "remove": Skilled._take,
    "lose": Skilled._lose,
    "cure": Skilled._cure,
    "option": Skilled._option,
    "wait": Skilled._bonus_or_wait,
    "pay": Skilled._pay,
    "dismiss": Skilled._pay,
    "end-day": Skilled._consult,
    "tucked": Skilled._tuck,
}
