"""The numbers of a card that the rules let `balance` change."""

from collections.abc import Iterator, Mapping
from string import ascii_letters

from cardgen.model.game import PLAYS_AS, Card
from cardgen.model.vocabulary import EffectKind, Effects
from cardgen.play.language.pieces import Face
from cardgen.play.language.playable import deeds_of
from cardgen.play.language.program import Program
from cardgen.play.tunables import Tunable
from cardgen.text.card_text import CardText
from cardgen.text.tokens import Kind


def tunables_of(face: Face, program: Program, kinds: Mapping[str, EffectKind]) -> Iterator[Tunable]:
    """In the order in which the rules list them."""
    card, columns = face.card, program.columns[face.card.deck]
    # A number that a card does not have would make it another kind of card, unless it is a cost.
    first = next((name for name, worth in list(program.tunable.items())[:1] if worth < 0), None)
    for name, worth in program.tunable.items():
        value = face.values.get(name)
        if name == "text" and not card.fields[PLAYS_AS]:
            yield from _in_the_text(card, Effects(face.effects), kinds)
        elif isinstance(value, int) and name in columns and (value or name == first):
            yield Tunable(columns[name], value, worth, name=name)


def _in_the_text(
    card: Card, effects: Effects, kinds: Mapping[str, EffectKind]
) -> Iterator[Tunable]:
    """Those of effects that say their `worth`."""
    for token in CardText(str(card.fields["text"] or "")).tokens:
        is_an_icon = token.kind is Kind.ICON
        digits = token.icon_name if is_an_icon else token.text.rstrip(ascii_letters)
        if digits.isdecimal():
            own = (deed for deed in deeds_of(effects) if int(digits) in deed.amounts.values())
            if worth := next(
                (deed.worth or getattr(kinds.get(deed.kind), "worth", 0) for deed in own), 0
            ):
                start = token.start + is_an_icon
                yield Tunable("text", int(digits), worth, (start, start + len(digits)))
