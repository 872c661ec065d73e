"""Heart Patient's bots."""

from collections.abc import Sequence
from itertools import combinations

from cardgen.play.games.heart_patient.cards import ATTACK_DIE, CompiledCard
from cardgen.play.games.heart_patient.patient import Patient
from cardgen.play.games.heart_patient.view import DRAW, HOLD, ROLL, STAND, Attack, Move, View
from cardgen.play.python.ruleset import Bot

# The die shows this or more in most rolls.
_MIDDLING_ROLL = ATTACK_DIE // 2


class Simple(Bot):
    """Plays a drug as it is drawn if its class is free, always cancels, and never spends drugs."""

    def choose(self, view: View, moves: Sequence[Move]) -> Move:
        first, patient = moves[0], view.patients[view.seat]
        if first is DRAW:
            return DRAW
        if first is ROLL:
            return moves[1]
        if first is STAND and view.attack:
            need = view.attack.total - patient.prepared.death_roll + 1
            rescues = [(m.rule.rescue, m) for m in moves if m.rule and m.rule.type != "drug"]
            if 0 < need <= sum([strength for strength, _ in rescues]):
                return max(rescues, key=lambda pair: pair[0])[1]
            return STAND
        if first.kind == "play" and first.rule:
            return HOLD if patient.classmate(first.rule) else first
        chosen: Move = super().choose(view, moves)
        return chosen


class Skilled(Bot):
    """Weighs each drug, saves Monitoring for real danger, and spends no more than it must."""

    def choose(self, view: View, moves: Sequence[Move]) -> Move:
        patient, attack = view.patients[view.seat], view.attack
        if moves[0] is ROLL and attack:
            return moves[1] if _is_dangerous(attack, patient, view.hand) else ROLL
        if moves[0] is STAND and attack:
            return _cheapest_rescue(attack, patient, moves)
        if moves[0].kind == "steal":
            return max(moves, key=lambda move: _harm(view.patients[move.seat], move.rule))
        plays = [(_gain(patient, move.rule), move) for move in moves if move.rule]
        gain, best = max(plays, key=lambda pair: pair[0])
        if gain > 0:
            return best
        return DRAW if DRAW in moves else HOLD


def _gain(patient: Patient, drug: CompiledCard) -> int:
    """A drug that does nothing yet is safer in the hand, where no one can take it."""
    replaced = patient.classmate(drug)
    after = [drug, *(rule for rule in patient.in_play if rule is not replaced)]
    return patient.risk(patient.in_play) - patient.risk(after)


def _harm(patient: Patient, drug: CompiledCard | None) -> tuple[int, int]:
    """Most risk added, and then to the healthiest rival."""
    now = patient.risk(patient.in_play)
    return patient.risk([rule for rule in patient.in_play if rule is not drug]) - now, -now


def _is_dangerous(attack: Attack, patient: Patient, hand: list[CompiledCard]) -> bool:
    """Whether the roll could kill despite all help, or would most likely use help up."""
    safe_up_to = patient.prepared.death_roll - 1
    usable = [rule for rule in hand if rule.counted and not patient.is_banned(rule)]
    could_kill = attack.total_with(patient, usable) + ATTACK_DIE > safe_up_to
    return could_kill or attack.total_with(patient, []) + _MIDDLING_ROLL > safe_up_to


def _cheapest_rescue(attack: Attack, patient: Patient, moves: Sequence[Move]) -> Move:
    fatal = patient.prepared.death_roll
    spends = {move.rule: move for move in moves if move.rule}
    if attack.total < fatal or attack.total_with(patient, list(spends)) >= fatal:
        return STAND
    saving = [
        chosen
        for count in (1, 2)
        for chosen in combinations(spends, count)
        if attack.total_with(patient, list(chosen)) < fatal
    ]
    if saving:
        return spends[min(saving, key=lambda rules: sum(rule.rescue or 1 for rule in rules))[0]]
    return spends[min(spends, key=lambda rule: attack.total_with(patient, [rule]))]
