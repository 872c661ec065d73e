"""One doctor's shift."""

from typing import Any

from cardgen.play.games.critical_care.agenda import Agenda
from cardgen.play.games.critical_care.cards import SHORTEST_THERAPY, CompiledCard
from cardgen.play.games.critical_care.chart import check_stability
from cardgen.play.games.critical_care.effects import resolve_card, schedule, use_bonus
from cardgen.play.games.critical_care.moves import END_SHIFT, KEEP, Move, make_move
from cardgen.play.games.critical_care.ward import Scene

_CHECK = check_stability, None, None


def begin_shift(game: Agenda, seat: int, _: Any) -> None:
    ward = game.ward
    game.log.turn_began(seat)
    ward.on_shift, ward.hours = seat, game.prepared.shift_hours
    game.steps += (offer_plays, seat, None), (_next_pager, seat, None)
    for rule in ward.specialists:
        for op in rule.standing:
            if op.kind == "hours":
                game.bring_to_bear(op)
                ward.hours += op.amount
            else:
                ward.shift_rules.append((rule, op))


def _next_pager(game: Agenda, seat: int, _: Any) -> None:
    if game.pagers[seat]:
        game.log.catch_up()
        rule = game.pagers[seat].pop(0)
        game.log.played(rule.card)
        game.discard(rule)
        game.steps += (_next_pager, seat, None), _CHECK
        schedule(game, rule.now + rule.standing, Scene(rule, game.ward.patients[seat], seat))


def is_resolving_a_pager(game: Agenda) -> bool:
    return any(step is _next_pager for step, _, _ in game.steps)


def offer_plays(game: Agenda, seat: int, _: Any) -> None:
    ward = game.ward
    moves = [END_SHIFT]
    if ward.hours >= SHORTEST_THERAPY:
        present, limit = ward.present, ward.hours
        limits = [op for _, op in ward.shift_rules if op.kind in ("cost", "forbid")]
        for kind, rules in (("play", ward.doctors[seat].hand), ("play-stored", ward.stored)):
            for rule in dict.fromkeys(rules):
                hours = ward.hours_for(rule) if limits else rule.hours
                if hours and hours <= limit:
                    suited = (
                        [p for p in present if not p.rules_out(rule)]
                        if rule.is_limited
                        else present
                    )
                    moves += game.plays(kind, rule, suited)
                elif hours is None and rule.hours:
                    game.log.firings += [
                        op.firing for op in limits if op.kind == "forbid" and op.matches(rule)
                    ]
    if game.ready:
        moves += [Move("bonus", patient=patient) for patient in game.ready]
    game.ask(seat, moves, _answer_play, seat)


def _answer_play(game: Agenda, move: Move, seat: int) -> None:
    ward, rule, patient = game.ward, move.rule, move.patient
    if patient is None:
        _offer_storage(game, seat, None)
        return
    game.steps += (offer_plays, seat, None), _CHECK
    if rule is None:
        use_bonus(game, patient)
        return
    (ward.doctors[seat].hand if move.kind == "play" else ward.stored).remove(rule)
    hours = (ward.hours_for(rule) or 0) if ward.shift_rules else rule.hours
    for source, op in reversed(ward.shift_rules):
        if op.kind == "cost" and op.matches(rule):
            game.bring_to_bear(op)
        elif op.kind == "on_play" and op.matches(rule):
            game.log.firings.append(op.firing)
            schedule(game, op.then, Scene(source, patient, seat))
            if game.log.is_narrated:
                game.steps.append((Agenda.tell, op, patient))
            game.steps.append(_CHECK)
    ward.hours -= hours
    resolve_card(game, Scene(rule, patient, seat))


def _offer_storage(game: Agenda, seat: int, _: Any) -> None:
    ward = game.ward
    displaced: list[CompiledCard | None] = (
        [None] if ward.free_slots()[0] else [*dict.fromkeys(ward.stored)]
    )
    storable = [rule for rule in dict.fromkeys(ward.doctors[seat].hand) if not rule.beeps]
    moves = [make_move(("store", r, None, 0, other, ())) for r in storable for other in displaced]
    game.ask(seat, [KEEP, *moves], _answer_storage, seat)


def _answer_storage(game: Agenda, move: Move, seat: int) -> None:
    ward = game.ward
    if move.rule is None:
        _end_shift(game, seat)
        return
    if move.replaced:
        ward.stored.remove(move.replaced)
        game.discard(move.replaced)
    ward.doctors[seat].hand.remove(move.rule)
    ward.stored.append(move.rule)
    game.steps.append((_offer_storage, seat, None))


def _end_shift(game: Agenda, seat: int) -> None:
    ward = game.ward
    doctor, size = ward.doctors[seat], game.prepared.hand
    for _, op in ward.shift_rules:
        if op.kind == "hand":
            size += op.amount
            game.bring_to_bear(op)
    game.piles["therapy"].discards += [rule.card for rule in doctor.hand if not rule.beeps]
    doctor.hand = [rule for rule in doctor.hand if rule.beeps]
    game.deal("therapy", seat, doctor.hand, size - len(doctor.hand))
    game.log.catch_up()
    ward.on_shift = None
    ward.hours = 0
    ward.shift_rules = []
