"""What each kind of effect does. Each returns whether it did anything."""

from collections.abc import Callable
from typing import Any

from cardgen.play.games.critical_care import chart
from cardgen.play.games.critical_care.agenda import Agenda
from cardgen.play.games.critical_care.cards import WILD, CompiledCard, Op
from cardgen.play.games.critical_care.moves import LOSE, REMOVE, TO_RAPPORT, TO_XP, WAIT, Move
from cardgen.play.games.critical_care.ward import Patient, Scene

Run = Callable[[Agenda, Op, Scene], bool]


def schedule(game: Agenda, ops: tuple[Op, ...], scene: Scene) -> bool:
    steps = game.steps
    for op in reversed(ops):
        steps.append((_offer_bonus_then_perform, op, scene))
    return bool(ops)


def _offer_bonus_then_perform(game: Agenda, op: Op, scene: Scene) -> None:
    if game.ready:
        moves = [WAIT, *[Move("bonus", patient=patient) for patient in game.ready]]
        game.ask(game.ward.on_shift or 0, moves, _answer_bonus, (op, scene))
    else:
        _perform(game, op, scene)


def _answer_bonus(game: Agenda, move: Move, waiting: tuple[Op, Scene]) -> None:
    if move.patient:
        game.steps.append((_offer_bonus_then_perform, *waiting))
        use_bonus(game, move.patient)
    else:
        _perform(game, *waiting)


def use_bonus(game: Agenda, patient: Patient) -> None:
    ward = game.ward
    patient.rapport, patient.bonus_day = 0, ward.day
    chart.find_ready(game)
    seat = patient.seat if ward.on_shift is None else ward.on_shift
    schedule(game, patient.person.now, Scene(patient.person, patient, seat))


def _perform(game: Agenda, op: Op, scene: Scene) -> None:
    run, needs_patient = EFFECTS[op.kind]
    if game.log.is_narrated:
        _tell(game, op, scene)
    if not (needs_patient and scene.patient.exit) and run(game, op, scene):
        game.log.firings.append(op.firing)
    elif game.log.is_narrated and not (run is _stand and game.ward.on_shift is not None):
        game.log.did_nothing(*op.firing)


def _tell(game: Agenda, op: Op, scene: Scene) -> None:
    if game.last_told and game.last_told.already_says(op):
        game.last_told = op
        return
    source = scene.source
    is_played = source in game.resolving or source.card.deck == "pager"
    game.tell(op, scene.patient if _acts_on_the_patient(op) else None, not is_played)


def _acts_on_the_patient(op: Op) -> bool:
    if op.kind in ("each_patient", "on_play"):
        return False
    return op.kind in _ON_A_PATIENT or any(map(_acts_on_the_patient, op.then + op.otherwise))


def _add(game: Agenda, op: Op, scene: Scene) -> bool:
    chart.add_tokens(game, op.tokens or (WILD,) * op.amount, scene.patient)
    return bool(op.tokens or op.amount)


def _take(game: Agenda, op: Op, scene: Scene) -> bool:
    tokens = scene.patient.tokens
    does_anything = any(tokens) if WILD in op.tokens else any(map(tokens.__getitem__, op.tokens))
    if does_anything:
        _take_from(game, 0, (op, scene))
    return does_anything


def _take_from(game: Agenda, start: int, about: tuple[Op, Scene]) -> None:
    """Heal or remove the tokens from `start` on, until one needs a choice."""
    op, scene = about
    patient = scene.patient
    tokens = patient.tokens
    for index in range(start, len(op.tokens)):
        token = op.tokens[index]
        if token == WILD:
            kinds = [kind for kind in range(WILD) if tokens[kind]]
        elif tokens[token]:
            kinds = [token]
        else:
            continue
        moves = [(TO_XP if op.kind == "heal" else REMOVE)[kind] for kind in kinds]
        if op.kind == "heal" and patient.rapport < game.prepared.rapport_slots:
            moves += [TO_RAPPORT[kind] for kind in kinds]
        if len(moves) == 1:
            _taken(game, moves[0], scene)
        elif moves:
            if index + 1 < len(op.tokens):
                game.steps.append((_take_from, index + 1, about))
            game.ward.asking = about
            game.ask(scene.seat, moves, _taken, scene)
            return


def _taken(game: Agenda, move: Move, scene: Scene) -> None:
    patient = scene.patient
    patient.tokens[move.token] -= 1
    patient.changes += 1
    if move.kind == "to-xp":
        game.ward.doctors[scene.seat].xp[move.token] += 1
    elif move.kind == "to-rapport":
        chart.change_rapport(game, patient, 1)


def draw_complications(game: Agenda, count: int, patient: Patient) -> bool:
    game.steps += [(_draw_complication, None, patient)] * count
    return count > 0


def _draw_complication(game: Agenda, _: Any, patient: Patient) -> None:
    rule = None if patient.exit else game.draw("complication", patient.seat)
    if rule is None:
        return
    strikes = patient.has(rule.needs) and patient.has_had(rule.after)
    if game.log.is_narrated:
        needs = filter(None, [game.prepared.listed(rule.tokens), " or ".join(rule.after)])
        drawn = f"{patient.person.name} draws {rule.name}, which needs {', with '.join(needs)}"
        game.log.say(f"  {drawn}. It {'strikes' if strikes else 'does not strike'}.")
    if strikes:
        resolve_card(game, Scene(rule, patient, patient.seat))
    else:
        game.discard(rule)


def resolve_card(game: Agenda, scene: Scene) -> None:
    """A Therapy or Complication does what it says now. Then it stays, or is discarded."""
    game.log.plays.append(scene.source.card)
    game.resolving.append(scene.source)
    game.steps.append((_put_away, None, scene))
    schedule(game, scene.source.now, scene)


def _put_away(game: Agenda, _: Any, scene: Scene) -> None:
    rule, patient, _ = scene
    if game.log.is_narrated:
        game.log.catch_up()
    game.resolving.remove(rule)
    if rule.rounding and not patient.exit:
        _beside(patient, rule).append(rule)
        patient.changes += 1
    else:
        game.discard(rule)


def _beside(patient: Patient, rule: CompiledCard) -> list[CompiledCard]:
    return patient.therapies if rule.card.deck == "therapy" else patient.complications


def _detach(game: Agenda, rule: CompiledCard, patient: Patient) -> bool:
    beside = _beside(patient, rule)
    if rule not in beside:
        return False
    del beside[len(beside) - 1 - beside[::-1].index(rule)]
    patient.changes += 1
    game.discard(rule)
    return True


def _cure(game: Agenda, op: Op, scene: Scene) -> bool:
    rules = dict.fromkeys(scene.patient.complications)
    moves = [Move("cure", rule) for rule in rules if not op.names or rule.name in op.names]
    if moves:
        game.ward.asking = op, scene
        game.ask(scene.seat, moves, _cured, scene.patient)
    return bool(moves)


def _cured(game: Agenda, move: Move, patient: Patient) -> None:
    assert move.rule
    _detach(game, move.rule, patient)


def _stop_therapy(game: Agenda, op: Op, scene: Scene) -> bool:
    newest = next(filter(op.matches, reversed(scene.patient.therapies)), None)
    return newest is not None and _detach(game, newest, scene.patient)


def _gain_xp(game: Agenda, op: Op, scene: Scene) -> bool:
    for token in op.tokens:
        game.ward.doctors[scene.seat].xp[token] += 1
    return bool(op.tokens)


def _give_up(game: Agenda, op: Op, scene: Scene) -> bool:
    game.steps += [(_give_up_one, op, scene)] * op.amount
    return bool(_things_to_give_up(game, op, scene))


def _things_to_give_up(game: Agenda, op: Op, scene: Scene) -> list[Move]:
    doctor = game.ward.doctors[scene.seat]
    if op.kind == "lose_xp":
        return [LOSE[token] for token, count in enumerate(doctor.xp) if count]
    return [Move("discard", rule) for rule in dict.fromkeys(doctor.hand) if not rule.beeps]


def _give_up_one(game: Agenda, op: Op, scene: Scene) -> None:
    if moves := _things_to_give_up(game, op, scene):
        game.ward.asking = op, scene
        game.ask(scene.seat, moves, _given_up, scene.seat)


def _given_up(game: Agenda, move: Move, seat: int) -> None:
    doctor = game.ward.doctors[seat]
    if move.rule:
        doctor.hand.remove(move.rule)
        game.discard(move.rule)
    else:
        doctor.xp[move.token] -= 1


def _draw(game: Agenda, op: Op, scene: Scene) -> bool:
    hand = game.ward.doctors[scene.seat].hand
    before = len(hand)
    game.deal("therapy", scene.seat, hand, op.amount)
    return len(hand) > before


def _work_up(game: Agenda, _: Op, scene: Scene) -> bool:
    """The deck is in no order, so its topmost card of a kind is any one of them."""
    named = {name for op in scene.patient.diagnosis.treatments for name in op.names}
    deck = game.piles["therapy"]
    found = [card for card in deck.cards if card.name in named]
    if found:
        card = game.rng.choice(found)
        deck.cards.remove(card)
        deck.top.insert(0, card)
        game.deal("therapy", scene.seat, game.ward.doctors[scene.seat].hand, 1)
    return bool(found)


def _hours(game: Agenda, op: Op, scene: Scene) -> bool:
    ward = game.ward
    if ward.on_shift is None:
        return False
    if op.amount < 0 and not ward.hours:
        game.log.did_nothing(*op.firing)
    ward.hours = max(ward.hours + op.amount, 0)
    return True


def _beep(game: Agenda, op: Op, scene: Scene) -> bool:
    for seat, pagers in enumerate(game.pagers):
        game.deal("pager", seat, pagers, 1)
    return True


def _stand(game: Agenda, op: Op, scene: Scene) -> bool:
    """A standing rule fires later, when it comes to bear."""
    if game.ward.on_shift is not None:
        game.ward.shift_rules.append((scene.source, op))
    return False


def _branch(test: Callable[[Agenda, Op, Patient], bool]) -> Run:
    def run(game: Agenda, op: Op, scene: Scene) -> bool:
        return schedule(game, op.then if test(game, op, scene.patient) else op.otherwise, scene)

    return run


def _each_patient(game: Agenda, op: Op, scene: Scene) -> bool:
    for patient in reversed(game.ward.present):
        schedule(game, op.then, scene._replace(patient=patient))
    return bool(op.then)


def _either(game: Agenda, op: Op, scene: Scene) -> bool:
    game.ward.asking = op, scene
    moves = [Move("option", ops=op.then), Move("option", ops=op.otherwise)]
    game.ask(scene.seat, moves, _chosen, scene)
    return True


def _chosen(game: Agenda, move: Move, scene: Scene) -> None:
    schedule(game, move.ops, scene)


_ON_A_PATIENT: dict[str, Run] = {
    "add": _add,
    "roll": _add,
    "heal": _take,
    "remove": _take,
    "complication": lambda game, op, scene: draw_complications(game, op.amount, scene.patient),
    "crisis_complications": lambda game, _, s: draw_complications(
        game, s.patient.burden, s.patient
    ),
    "cure": _cure,
    "work_up": _work_up,
    "stop_therapy": _stop_therapy,
    "resolve": lambda game, _, scene: _detach(game, scene.source, scene.patient),
    "goals": lambda game, _, scene: chart.move_goals(game, scene.patient, scene.patient.burden),
    "goals_spaces": lambda game, op, scene: chart.move_goals(game, scene.patient, op.amount),
    "rapport": lambda game, op, scene: chart.change_rapport(game, scene.patient, op.amount),
    "if_has": _branch(lambda _, op, patient: patient.has(op.needs)),
    "if_treated": _branch(lambda _, op, patient: patient.is_treated(op)),
}
_ON_THE_WARD: dict[str, Run] = {
    "xp": _gain_xp,
    "lose_xp": _give_up,
    "discard": _give_up,
    "draw": _draw,
    "hours": _hours,
    "beep": _beep,
    "if_day": _branch(lambda game, op, _: game.ward.day in op.days),
    "if_roll": _branch(lambda game, op, _: chart.roll_die(game) in op.tokens),
    "if_players": _branch(lambda game, op, _: game.players in op.players),
    "each_patient": _each_patient,
    "either": _either,
    **dict.fromkeys(
        ("cost", "forbid", "on_play", "hand", "fewer_pagers", "fewer_complications"), _stand
    ),
}
# Each kind's function, and whether it needs a patient who is still in the ICU.
EFFECTS = {
    kind: (run, kind in _ON_A_PATIENT) for kind, run in (_ON_A_PATIENT | _ON_THE_WARD).items()
}
