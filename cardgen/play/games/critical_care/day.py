"""The order of a day, and the phases that need no plan: Rounding, Complications and Pagers."""

from typing import Any

from cardgen.play.games.critical_care.agenda import Agenda
from cardgen.play.games.critical_care.cards import CompiledCard
from cardgen.play.games.critical_care.chart import check_stability, find_ready
from cardgen.play.games.critical_care.consulting import begin_consulting
from cardgen.play.games.critical_care.effects import draw_complications, schedule
from cardgen.play.games.critical_care.shift import begin_shift
from cardgen.play.games.critical_care.ward import Patient, Scene


def begin_day(game: Agenda, _: Any, __: Any) -> None:
    ward = game.ward
    if ward.day == game.prepared.days:
        game.outcome = "draw"
        return
    game.log.round_began()
    game.length = ward.day = ward.day + 1
    find_ready(game)
    plan: list[Any] = [(begin_rounding, None, patient) for patient in ward.present]
    plan += [(check_stability, None, None), (begin_complications, None, None)]
    plan += [(check_stability, None, None), (take_pagers, None, None)]
    plan += [(begin_shift, seat, None) for seat in range(game.players)]
    plan += [(begin_consulting, None, None), (begin_day, None, None)]
    game.steps += reversed(plan)


def begin_rounding(game: Agenda, _: Any, patient: Patient) -> None:
    if game.log.is_narrated and not patient.exit:
        game.log.say(f"Rounding on {patient.person.name}")
    cards = [patient.diagnosis, *patient.complications, *patient.therapies]
    for index in range(len(cards) - 1, -1, -1):
        rule = cards[index]
        # A copy acts only if enough copies are left for it and for those still to come.
        game.steps.append((_round, (rule, cards[index:].count(rule)), patient))


def _round(game: Agenda, entry: tuple[CompiledCard, int], patient: Patient) -> None:
    rule, copies_to_come = entry
    there = patient.complications.count(rule) + patient.therapies.count(rule)
    if rule is patient.diagnosis or there >= copies_to_come:
        schedule(game, rule.rounding, Scene(rule, patient, patient.seat))


def _reduced(game: Agenda, kind: str, count: int, patient: Patient | None = None) -> int:
    for op in game.ward.passives(kind):
        if count > 0:
            count -= op.amount
            game.bring_to_bear(op, patient)
    return max(count, 0)


def begin_complications(game: Agenda, _: Any, __: Any) -> None:
    present = game.ward.present
    if game.log.is_narrated and any(patient.burden for patient in present):
        game.log.say("Complications")
    for patient in reversed(present):
        count = _reduced(game, "fewer_complications", patient.burden, patient)
        draw_complications(game, count, patient)


def take_pagers(game: Agenda, _: Any, __: Any) -> None:
    beeps = 0
    if game.log.is_narrated and any(r.beeps for d in game.ward.doctors for r in d.hand):
        game.log.say("Pagers")
    for doctor in game.ward.doctors:
        held = [rule for rule in doctor.hand if rule.beeps]
        for rule in held:
            doctor.hand.remove(rule)
            game.discard(rule)
            game.log.played(rule.card)
            game.log.firings += [op.firing for op in rule.beeps]
            beeps += len(rule.beeps)
    count = _reduced(game, "fewer_pagers", beeps)
    if beeps:
        for seat, pagers in enumerate(game.pagers):
            game.deal("pager", seat, pagers, count)
