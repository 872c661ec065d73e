"""The game's cards, in the form that is quickest to play. A token is its index in TOKENS."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from cardgen.expressions.filters import listing
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect, Effects, Shared

TOKENS = ("blood", "brain", "heart", "inflammation", "lung", "crisis", "wild")
CRISIS = 5
WILD = 6
SHORTEST_THERAPY = 3

DECKS = ("patient", "diagnosis", "complication", "therapy", "pager", "specialist", "code-blue")


def tokens_of(terms: Iterable[str]) -> tuple[int, ...]:
    return tuple(map(TOKENS.index, terms))


class Op(Shared):
    """An effect. Whichever of these fields its kind lacks is empty."""

    def __init__(self, effect: Effect, card: Card, game: Game) -> None:
        fields = effect.fields
        listed = fields.get("tokens", fields.get("faces", ()))
        self.kind = effect.kind
        self.effect = effect
        self.firing = card, effect
        self.tokens = tokens_of(listed) if isinstance(listed, tuple) else ()
        self.needs = tuple(Counter(self.tokens).items())
        counts = (
            fields[key] for key in ("by", "cards", "times", "hours", "tokens") if key in fields
        )
        self.amount: int = next((n for n in counts if isinstance(n, int)), 0)
        self.type: str | None = fields.get("type")
        self.specialty: str | None = fields.get("specialty")
        self.names: tuple[str, ...] = fields.get("names", ())
        self.days = tuple(list(game.terms["day"]).index(day) + 1 for day in fields.get("days", ()))
        self.players = range(fields.get("fewest", 0), fields.get("most", 0) + 1)
        self.then = ops_of(fields.get("then", fields.get("this")), card, game)
        self.otherwise = ops_of(fields.get("otherwise", fields.get("that")), card, game)

    def already_says(self, inner: "Op") -> bool:
        """Whether this effect's words, and any choice of it, leave only that one to follow."""
        if self.kind == "either":
            return (inner,) in (self.then, self.otherwise)
        is_conditional = self.kind.startswith("if_") or self.kind == "on_play"
        return is_conditional and self.then + self.otherwise == (inner,)

    def matches(self, therapy: "CompiledCard") -> bool:
        return (
            (self.type is None or self.type == therapy.type)
            and (self.specialty is None or self.specialty == therapy.specialty)
            and (not self.names or therapy.name in self.names)
        )


def ops_of(effects: Effects | None, card: Card, game: Game) -> tuple[Op, ...]:
    return tuple(Op(effect, card, game) for effect in effects) if effects else ()


class CompiledCard(Shared):
    """What one card of any deck does. `now` is also a patient's bonus and a Specialist's action."""

    def __init__(self, card: Card, game: Game) -> None:
        fields = card.fields

        def first(*keys: str) -> Any:
            return next((fields[key] for key in keys if key in fields), ())

        self.card = card
        self.name = card.name
        self.type: str | None = fields["type"]
        self.hours: int = fields.get("hours") or 0
        self.specialty: str | None = fields.get("specialty")
        self.specialist: str | None = fields.get("specialist")
        # What is true of a patient with this card, what rules a Therapy out, and what calls for it.
        self.findings = frozenset(first("findings"))
        self.not_with = frozenset(first("not_with"))
        self.only_with = frozenset(first("only_with"))
        self.is_limited = bool(self.not_with or self.only_with)
        # The Therapies of which a Complication needs one beside the chart.
        self.after: tuple[str, ...] = tuple(first("after"))
        self.is_marked = bool(first("history", "starts"))
        self.sd = TOKENS.index(fields["sd"]) if "sd" in fields else 0
        # A starting chart, a condition or a cost.
        self.tokens = tokens_of(first("start", "condition", "cost"))
        self.needs = tuple(Counter(self.tokens).items())
        self.now = ops_of(first("now", "bonus", "action"), card, game)
        self.rounding = ops_of(fields.get("rounding"), card, game)
        # The questions that it asks, each Rounding, about what is beside the chart.
        self.treatments = tuple(_treatments(self.rounding))
        self.standing = ops_of(first("shift", "passive"), card, game)
        self.beeps = tuple(op for op in self.now if op.kind == "beep" and not self.hours)


def _treatments(ops: tuple[Op, ...]) -> Iterator[Op]:
    for op in ops:
        if op.kind == "if_treated":
            yield op
        yield from _treatments(op.then + op.otherwise)


class Prepared(Shared):
    def __init__(self, game: Game) -> None:
        settings = game.parameters
        self.sdoh: int = settings["sdoh"]
        self.injury_slots: int = settings["injury_slots"]
        self.crisis_slots: int = settings["crisis_slots"]
        self.goals_length: int = settings["goals_length"]
        self.rapport_slots: int = settings["rapport_slots"]
        self.hand: int = settings["hand"]
        self.shift_hours: int = settings["shift_hours"]
        self.days: int = settings["days"]
        self.on_call: int = settings["on_call"]
        self.therapy_slots: int = settings["therapy_slots"]
        self.specialist_slots: int = settings["specialist_slots"]
        self.shared_slots: int = settings["shared_slots"]
        self.badge_tucks: int = settings["badge_tucks"]
        terms = game.terms["token"]
        self.token_names = [terms[token].label for token in TOKENS]
        self.die = tokens_of(token for token in terms.values() if token.exposed["face"])
        self.day_names = [day.label for day in game.terms["day"].values()]
        self.rules = {
            card: CompiledCard(card, game) for name in DECKS for card in game.decks[name].cards
        }

    def listed(self, tokens: Iterable[int]) -> str:
        return counted(self.token_names[token] for token in tokens)


def counted(names: Iterable[str]) -> str:
    """Such as "2 Heart and 1 Lung"."""
    return listing(f"{count} {name}" for name, count in Counter(names).items()) or "nothing"
