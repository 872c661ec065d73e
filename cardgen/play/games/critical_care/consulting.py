"""The Consulting phase, in which the first seat decides for the team."""

from typing import Any

from cardgen.play.games.critical_care.agenda import Agenda
from cardgen.play.games.critical_care.cards import WILD, CompiledCard
from cardgen.play.games.critical_care.chart import check_stability, dismiss, pay
from cardgen.play.games.critical_care.effects import schedule, use_bonus
from cardgen.play.games.critical_care.moves import END_DAY, TUCKED, Move
from cardgen.play.games.critical_care.ward import Scene, Ward, shortfall


def begin_consulting(game: Agenda, _: Any, __: Any) -> None:
    game.ward.acted = []
    game.log.say("Consulting")
    _offer(game, None, None)


def fill_on_call(game: Agenda) -> None:
    on_call = game.ward.on_call
    game.deal("specialist", 0, on_call, game.prepared.on_call - len(on_call))


def _displaceable(ward: Ward) -> list[CompiledCard | None]:
    if ward.free_slots()[1]:
        return [None]
    in_shared_slot = len(ward.stored) > ward.prepared.therapy_slots
    return [*ward.specialists, *(dict.fromkeys(ward.stored) if in_shared_slot else ())]


def _offer(game: Agenda, _: Any, __: Any) -> None:
    ward = game.ward
    moves, xp = [END_DAY], ward.pooled_xp()
    for rule in ward.specialists:
        if rule.now and ward.acted.count(rule) < ward.specialists.count(rule):
            moves += game.plays("act", rule, ward.present)
    for rule in ward.on_call:
        if shortfall(rule.needs, xp) <= xp[WILD]:
            moves += [Move("call", rule, None, 0, other) for other in _displaceable(ward)]
    if game.prepared.badge_tucks and not all(doctor.has_tucked for doctor in ward.doctors):
        moves += [Move("tuck", rule) for rule in ward.on_call]
    moves += [Move("bonus", patient=patient) for patient in game.ready]
    game.ask(0, moves, _answer)


def _answer(game: Agenda, move: Move, _: Any) -> None:
    ward, rule, patient = game.ward, move.rule, move.patient
    if move.kind == "end-day":
        return
    game.steps += (_offer, None, None), (check_stability, None, None)
    if rule and patient:
        ward.acted.append(rule)
        schedule(game, rule.now, Scene(rule, patient, patient.seat))
    elif patient:
        use_bonus(game, patient)
    elif rule and move.kind == "call":
        _call(game, rule, move.replaced)
    else:
        next(doctor for doctor in ward.doctors if not doctor.has_tucked).has_tucked = True
        _tuck(game, move, game.prepared.badge_tucks)


def _call(game: Agenda, rule: CompiledCard, replaced: CompiledCard | None) -> None:
    ward = game.ward
    pay(game, rule)
    if replaced in ward.stored:
        ward.stored.remove(replaced)
        game.discard(replaced)
    elif replaced:
        dismiss(game, replaced)
    ward.on_call.remove(rule)
    ward.specialists.append(rule)
    game.log.played(rule.card)
    fill_on_call(game)


def _tuck(game: Agenda, move: Move, allowed: int) -> None:
    on_call = game.ward.on_call
    if move.rule is None:
        fill_on_call(game)
        return
    on_call.remove(move.rule)
    game.tucked.append(move.rule)
    more = [Move("tuck", rule) for rule in on_call] if allowed > 1 else []
    game.ask(0, [TUCKED, *more], _tuck, allowed - 1)
