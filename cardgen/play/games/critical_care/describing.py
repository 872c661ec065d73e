"""The table and the moves, described for those who watch."""

from collections.abc import Iterator, Sequence

from cardgen.model.game import Card
from cardgen.play.games.critical_care.agenda import Agenda
from cardgen.play.games.critical_care.cards import CRISIS, CompiledCard
from cardgen.play.games.critical_care.moves import Move
from cardgen.play.games.critical_care.ward import PATIENT, Patient
from cardgen.play.python.described import CardAt, DescribedCounter, DescribedMove, DescribedZone

STORED = "Station's Therapies"
IN_THE_ICU = "Station's Specialists"
ON_CALL = "Specialists on call"
CODE_BLUE = "Code Blue cards to pay for"
COMPLICATIONS = "Complications"
HAND = "hand"

# For each deck: its zone, and that of its discards if it can have any.
_PILES = {
    "patient": ("Patient deck", None),
    "diagnosis": ("Diagnosis deck", None),
    "complication": ("Complication deck", "Complication discards"),
    "therapy": ("Therapy deck", "Therapy discards"),
    "pager": ("Pager deck", "Pager discards"),
    "specialist": ("Specialist deck", "Specialist discards"),
    "code-blue": ("Code Blue deck", "Code Blue discards"),
}
_EXITS = {"stabilized": "stabilized", "hospice": "home on hospice"}
# Each gap takes the next that the move has of its card, patient, token, option and replaced card.
_WORDS = {
    "play": "Play {} on {}",
    "play-stored": "Play {} from the Station on {}",
    "end-shift": "End the shift",
    "store": "Store {}",
    "keep": "Store nothing more",
    "to-xp": "Take {} as XP",
    "to-rapport": "Put {} in Rapport",
    "remove": "Remove {}",
    "lose": "Lose {} XP",
    "cure": "Remove {}",
    "discard": "Discard {}",
    "option": "Choose “{}”",
    "bonus": "Use the Rapport bonus of {}",
    "wait": "Keep the Rapport for now",
    "call": "Call in {}",
    "act": "Have {} act on {}",
    "tuck": "Tuck {} under a badge",
    "tucked": "Tuck no more",
    "end-day": "End the day",
    "pay": "Pay for {} with XP",
    "dismiss": "Pay for {} with a Specialist",
}
_PASSES = ("end-shift", "end-day")


def _cards(rules: Sequence[CompiledCard]) -> list[Card]:
    return [rule.card for rule in rules]


def zones(game: Agenda) -> Iterator[DescribedZone]:
    ward = game.ward
    yield DescribedZone(IN_THE_ICU, _cards(ward.specialists), in_play=True)
    yield DescribedZone(STORED, _cards(ward.stored), in_play=True)
    yield DescribedZone(ON_CALL, _cards(ward.on_call), in_play=True)
    yield DescribedZone("tucked Specialists", _cards(game.tucked), is_stack=True)
    yield DescribedZone(CODE_BLUE, _cards(ward.code_blue), in_play=True)
    resolving = _cards(game.resolving)
    yield DescribedZone("cards being resolved", resolving, in_play=True, is_temporary=True)
    for name, (deck, discards) in _PILES.items():
        yield DescribedZone(deck, game.piles[name].cards, seen_by="nobody", is_stack=True)
        if discards:
            yield DescribedZone(discards, game.piles[name].discards, is_stack=True)
    for seat, doctor in enumerate(ward.doctors):
        yield from _chart(seat, ward.patients[seat] if seat < len(ward.patients) else None)
        yield DescribedZone(HAND, _cards(doctor.hand), seat)
        yield DescribedZone("Pagers", _cards(game.pagers[seat]), seat, seen_by="nobody")


def _chart(seat: int, patient: Patient | None) -> Iterator[DescribedZone]:
    """Its zones are there before its patient is."""
    names = PATIENT, "Diagnosis", COMPLICATIONS, "Therapies"
    held: Sequence[Sequence[CompiledCard]] = [()] * len(names)
    if patient:
        held = [patient.person], [patient.diagnosis], patient.complications, patient.therapies
    for name, rules in zip(names, held, strict=True):
        yield DescribedZone(name, _cards(rules), seat, in_play=True)


def counters(game: Agenda) -> Iterator[DescribedCounter]:
    ward, names = game.ward, game.prepared.token_names
    yield DescribedCounter("day", game.prepared.day_names[ward.day - 1] if ward.day else "")
    yield DescribedCounter("hours", ward.hours)
    if pagers := [rule.card for rule, _ in ward.shift_rules if rule.card.deck == "pager"]:
        yield DescribedCounter("Pagers in force", tuple(dict.fromkeys(pagers)))
    for patient in ward.patients:
        yield from _tracks(patient, names)
    for seat, doctor in enumerate(ward.doctors):
        for name, count in zip(names, doctor.xp, strict=True):
            if count:
                yield DescribedCounter(f"{name} XP", count, seat)
        yield DescribedCounter("badge", "used" if doctor.has_tucked else "unused", seat)


def _tracks(patient: Patient, names: Sequence[str]) -> Iterator[DescribedCounter]:
    place, in_crisis_row = patient.place, int(patient.has_coded)
    for name, count in zip(names, patient.tokens, strict=False):
        yield DescribedCounter(name, count, place)
    yield DescribedCounter(f"SD on {names[patient.person.sd]}", patient.sd - in_crisis_row, place)
    yield DescribedCounter(f"SD on {names[CRISIS]}", in_crisis_row, place)
    yield DescribedCounter("Rapport", patient.rapport, place)
    yield DescribedCounter("Goals of Care", patient.goals, place)
    yield DescribedCounter("in Code Blue", patient.is_coding, place)
    if patient.exit:
        yield DescribedCounter(_EXITS[patient.exit], True, place)


def described(game: Agenda, move: Move) -> DescribedMove:
    kind, rule, patient, token, replaced, ops = move
    words = _WORDS[kind]
    chosen: list[object] = []
    if rule:
        chosen.append(_place_of(game, kind, rule))
    if patient:
        chosen.append(patient.place)
    if kind in ("to-xp", "to-rapport", "remove", "lose"):
        chosen.append(game.prepared.token_names[token])
    elif kind == "option":
        chosen.append(" ".join(op.effect.text for op in ops).rstrip(".") or "Do nothing")
    elif rule and kind in ("play", "play-stored"):
        words += f", in {game.ward.hours_for(rule)} hours"
    if replaced:
        words += ", discarding {}"
        chosen.append(_place_in_the_station(game, replaced))
    return DescribedMove(kind, words, chosen, is_a_pass=kind in _PASSES)


def _place_of(game: Agenda, kind: str, rule: CompiledCard) -> CardAt:
    ward = game.ward
    if kind in ("play", "store", "discard"):
        return CardAt(HAND, ward.doctors[game.seat].hand.index(rule), game.seat)
    if kind in ("call", "tuck"):
        return CardAt(ON_CALL, ward.on_call.index(rule))
    if kind in ("pay", "dismiss"):
        return CardAt(CODE_BLUE, 0)
    if kind == "cure":
        assert ward.asking
        patient = ward.asking[1].patient
        return CardAt(COMPLICATIONS, patient.complications.index(rule), patient.seat)
    return _place_in_the_station(game, rule)


def _place_in_the_station(game: Agenda, rule: CompiledCard) -> CardAt:
    if rule in game.ward.stored:
        return CardAt(STORED, game.ward.stored.index(rule))
    return CardAt(IN_THE_ICU, game.ward.specialists.index(rule))
