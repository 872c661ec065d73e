"""What a learner notices of a card. It knows nothing of any game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.model.vocabulary import Effects
from cardgen.play.language.pieces import Face, Piece
from cardgen.play.language.program import Program

Features = list[tuple[str, float]]
_UNTELLING = ("name", "labels", "count", "deck", "text", "effects")
# A field with more values than this is no category.
_MOST_CATEGORIES = 16


def is_a_number(value: Any) -> bool:
    return isinstance(value, int | float)


def likenesses(program: Program) -> list[str]:
    """For each face, the name of the first that plays the same, so that they are valued alike."""
    firsts: dict[str, str] = {}
    names = []
    for face in program.faces:
        facts = [(name, value) for name, value in face.read.items() if name not in _UNTELLING]
        is_plain = not (face.effects or any(is_a_number(value) and value for _, value in facts))
        key = face.name if is_plain else repr((facts, [effect.text for effect in face.effects]))
        names.append(firsts.setdefault(key, face.name))
    return names


class Looks:
    """Numbers are scaled by their greatest value among the cards."""

    def __init__(self, program: Program, names: Sequence[str]) -> None:
        self.names = dict(zip(program.faces, names, strict=True))
        self.numbers = {face: dict(_numbers(face)) for face in program.faces}
        self.scales = Counter[str]()
        for own in self.numbers.values():
            self.scales |= Counter({name: abs(value) for name, value in own.items()})
        read = dict.fromkeys(name for face in program.faces for name in face.read)
        values = {
            name: [face.read[name] for face in program.faces]
            for name in read
            if name not in _UNTELLING
        }
        texts = {
            name: set(own) for name, own in values.items() if all(isinstance(v, str) for v in own)
        }
        self.categories = [name for name, own in texts.items() if 1 < len(own) <= _MOST_CATEGORIES]
        # Keywords and other truths are no amounts.
        self.amounts = [
            name
            for name, own in values.items()
            if all(map(is_a_number, own)) and len(set(own)) > 1 and not set(own) <= {0, 1}
        ]
        counters = [
            (c.name, at)
            for c, at in program.counters
            if c.holder == "card" and c.options["seen_by"] == "everyone"
        ]
        self.marks = [*program.changed, *counters]

    def of_a_face(self, face: Face) -> Features:
        return [(f"name {self.names[face]}", 1.0), *self.in_general(face)]

    def in_general(self, face: Face) -> Features:
        numbers = [
            (name, value / self.scales[name]) for name, value in self.numbers[face].items() if value
        ]
        return [
            ("any", 1.0),
            *numbers,
            *((f"{name} {face.read[name]}", 1.0) for name in self.categories),
        ]

    def state(self, piece: Piece) -> tuple[Any, ...]:
        values = [getattr(piece, attribute) for _, attribute in self.marks]
        return tuple([v if isinstance(v, (int, float)) else bool(v) for v in values])

    def in_a_state(self, face: Face, state: tuple[Any, ...]) -> dict[str, float]:
        """Its amounts as they are now, and each less its first counter, as health less wounds."""
        marks = {name: value for (name, _), value in zip(self.marks, state, strict=True)}
        amounts = {name: marks.get(name, face.read[name]) for name in self.amounts}
        counted = [
            name
            for name, value in marks.items()
            if name not in face.read and type(value) is not bool
        ]
        left = {f"{a} less {c}": amounts[a] - marks[c] for a in amounts for c in counted[:1]}
        does = {
            n: v
            for n, v in self.numbers[face].items()
            if n not in face.read and not n.startswith("does ")
        }
        return amounts | left | does


def _numbers(face: Face) -> Iterator[tuple[str, float]]:
    yield from ((n, v) for n, v in face.read.items() if is_a_number(v) and n not in _UNTELLING)
    totals = Counter[str]()
    for effect in Effects(face.effects).walk():
        totals[f"does {effect.kind}"] = 1
        for name, value in effect.fields.items():
            if is_a_number(value):
                totals[f"{effect.kind} {name}"] += value
    yield from totals.items()
