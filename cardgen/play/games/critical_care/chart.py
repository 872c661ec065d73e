"""Tokens going onto a chart, Code Blue, and leaving the ICU."""

from typing import Any

from cardgen.play.games.critical_care.agenda import Agenda
from cardgen.play.games.critical_care.cards import CRISIS, WILD, CompiledCard
from cardgen.play.games.critical_care.moves import Move
from cardgen.play.games.critical_care.ward import Patient, shortfall


def roll_die(game: Agenda) -> int:
    die = game.prepared.die
    side = int(game.rng.random() * len(die))
    if game.log.is_narrated:
        game.log.rolled(side + 1, sides=len(die), face=game.prepared.token_names[die[side]])
    return die[side]


def add_tokens(game: Agenda, tokens: tuple[int, ...], patient: Patient) -> None:
    """A WILD here is a roll of the die. A Code Blue interrupts, and the rest go on afterwards."""
    if patient.exit:
        return
    chart, room = patient.tokens, patient.room
    patient.changes += 1
    for done, token in enumerate(tokens, 1):
        if token == WILD or (token != CRISIS and chart[token] >= room[token]):
            if game.log.is_narrated and token != WILD:
                game.log.say(f"  The {game.prepared.token_names[token]} row is full.")
            token = roll_die(game)
            if chart[token] >= room[token]:
                game.log.say("  That row is full, so a Crisis is added.")
                token = CRISIS
        chart[token] += 1
        if token == CRISIS and chart[CRISIS] >= room[CRISIS]:
            game.steps += (add_tokens, tokens[done:], patient), (_code_blue, None, patient)
            return


def _code_blue(game: Agenda, _: Any, patient: Patient) -> None:
    patient.is_coding = True
    game.log.say(f"Code Blue for {patient.person.name}!")
    if patient.has_coded:
        game.log.say("  It is their second.")
        game.outcome = "loss"
        return
    game.deal("code-blue", patient.seat, game.ward.code_blue, game.players)
    _offer_payment(game, None, patient)


def _offer_payment(game: Agenda, _: Any, patient: Patient) -> None:
    ward = game.ward
    if not ward.code_blue:
        game.log.say("  The team gets them back.")
        patient.is_coding = False
        patient.has_coded = True
        patient.tokens[CRISIS] = 0
        patient.room[CRISIS] -= 1
        patient.sd += 1
        patient.changes += 1
        return
    rule, xp = ward.code_blue[0], ward.pooled_xp()
    if game.log.is_narrated:
        price = f"{game.prepared.listed(rule.tokens)} XP, or the {rule.specialist}"
        game.log.say(f"  {rule.name} costs {price}.")
    moves = [Move("pay", rule)] if shortfall(rule.needs, xp) <= xp[WILD] else []
    moves += [
        Move("dismiss", rule, replaced=s) for s in ward.specialists if s.name == rule.specialist
    ]
    if moves:
        game.ask(0, moves, _pay_code_blue, patient)
    else:
        game.log.say("  The team cannot pay.")
        game.outcome = "loss"


def _pay_code_blue(game: Agenda, move: Move, patient: Patient) -> None:
    rule = game.ward.code_blue.pop(0)
    if move.replaced:
        dismiss(game, move.replaced)
    else:
        pay(game, rule)
    game.log.played(rule.card)
    game.log.fired(rule.card)
    game.discard(rule)
    game.steps.append((_offer_payment, None, patient))


def dismiss(game: Agenda, specialist: CompiledCard) -> None:
    ward = game.ward
    ward.specialists.remove(specialist)
    ward.shift_rules = [entry for entry in ward.shift_rules if entry[0] is not specialist]
    game.discard(specialist)


def pay(game: Agenda, rule: CompiledCard) -> None:
    """XP is pooled, so the richest badge pays. Wild tokens go last, as they pay for anything."""
    badges = [doctor.xp for doctor in game.ward.doctors]
    for token in rule.tokens:
        kind = token if any(xp[token] for xp in badges) else WILD
        max(badges, key=lambda xp: xp[kind])[kind] -= 1


def move_goals(game: Agenda, patient: Patient, spaces: int) -> bool:
    before, end = patient.goals, game.prepared.goals_length
    patient.goals = min(max(before + spaces, 1), end)
    patient.changes += 1
    if patient.goals == end:
        _leave(game, patient, "hospice")
    return patient.goals != before


def change_rapport(game: Agenda, patient: Patient, by: int) -> bool:
    before = patient.rapport
    patient.rapport = min(max(before + by, 0), game.prepared.rapport_slots)
    if game.prepared.rapport_slots in (before, patient.rapport):
        find_ready(game)
    return patient.rapport != before


def find_ready(game: Agenda) -> None:
    ward, full = game.ward, game.prepared.rapport_slots
    game.ready = [p for p in ward.present if p.rapport == full and p.bonus_day != ward.day]


def check_stability(game: Agenda, _: Any, __: Any) -> None:
    for patient in game.ward.present:
        if not any(patient.tokens):
            _leave(game, patient, "stabilized")


def _leave(game: Agenda, patient: Patient, way: str) -> None:
    ward = game.ward
    patient.exit = way
    game.log.catch_up()
    ward.present = [other for other in ward.present if other is not patient]
    for rule in patient.complications + patient.therapies:
        game.discard(rule)
    patient.complications = []
    patient.therapies = []
    find_ready(game)
    if not ward.present:
        game.outcome = "win"
