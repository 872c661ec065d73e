"""The game's cards and tables, in the form that is quickest to play."""

from dataclasses import dataclass

from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect, Effects, Row, Shared, Table, Term
from cardgen.play.breaches import Breach

# These count in an attack roll, for as long as their card is in play or was spent on the roll.
STANDING = frozenset(("risk", "pressure", "negate_lipid", "rescue"))
# The turn itself deals with these. The rest change the patient once.
OF_THE_TURN = frozenset(("attack", "cancel_attack", "discard_opponent_drug"))
CHANGES = frozenset(
    ("clear", "worsen", "discontinue", "gain", "set_pressure", "roll_on", "modify_table")
)
HELD_TYPES = ("intervention", "surgery")
# A heart attack is rolled on a ten-sided die.
ATTACK_DIE = 10


def _total(effects: Effects, kind: str, field: str) -> int:
    return sum(effect.fields[field] for effect in effects if effect.kind == kind)


class CompiledCard(Shared):
    """What one card does."""

    def __init__(self, card: Card, lipids: tuple[str, ...]) -> None:
        effects: Effects = card.fields["effects"]
        by_kind = {effect.kind: effect for effect in effects}
        self.card = card
        self.name = card.name
        self.type = str(card.fields["type"])
        self.drug_class: Term | None = card.fields["drug_class"]
        self.requires: Term | None = card.fields["requires"]
        self.risk = _total(effects, "risk", "amount")
        self.pressure = _total(effects, "pressure", "steps")
        self.rescue = _total(effects, "rescue", "amount")
        self.modifier = _total(effects, "attack", "amount")
        self.attacks = by_kind.get("attack")
        self.cancels = by_kind.get("cancel_attack")
        self.steals = by_kind.get("discard_opponent_drug")
        self.changes = tuple(effect for effect in effects if effect.kind in CHANGES)
        self.counted = tuple((card, effect) for effect in effects if effect.kind in STANDING)
        # For each negation, the tables whose risk it may cancel.
        self.negates = tuple(
            (
                *(lipid for lipid in lipids if lipid not in effect.fields["except"]),
                *filter(None, [effect.fields["instead"]]),
            )
            for effect in effects
            if effect.kind == "negate_lipid"
        )
        self.text = card.fields["text"] or str(effects)


@dataclass(frozen=True, slots=True)
class Result(Shared):
    row: Row
    risk: int
    changes: tuple[Effect, ...]


class Chart(Shared):
    """A dice table. `results[n]` is that of rolling n, or None where the table has a gap."""

    def __init__(self, table: Table) -> None:
        self.id, self.title, self.die = table.id, table.title, table.die
        highest = max([table.die, *(row.high for row in table.rows)])
        self.results: list[Result | None] = [None] * (highest + 1)
        for row in table.rows:
            for effect in row.effects:
                if effect.kind not in CHANGES and effect.kind != "risk":
                    raise Breach(f'a table cannot have the effect "{effect.kind}": {table.title}')
            changes = tuple(effect for effect in row.effects if effect.kind in CHANGES)
            result = Result(row, _total(row.effects, "risk", "amount"), changes)
            self.results[row.low : row.high + 1] = [result] * (row.high + 1 - row.low)


class Prepared(Shared):
    def __init__(self, game: Game) -> None:
        self.death_roll: int = game.parameters["death_roll"]
        self.lipids = tuple(map(str, game.terms["lipid"]))
        self.rules = {card: CompiledCard(card, self.lipids) for card in game.decks["main"].cards}
        self.charts = {name: Chart(table) for name, table in game.tables.items()}
        rows = (row for table in game.tables.values() for row in table.rows)
        led_to = {e.fields["table"] for row in rows for e in row.effects if e.kind == "roll_on"}
        self.rolled_by_all = [chart for name, chart in self.charts.items() if name not in led_to]
        self.steps = list(game.terms["pressure_step"].values())
        self.step_risks: list[int] = [step.exposed["risk"] for step in self.steps]
        traits = game.terms["trait"]
        self.traits_of_all = [trait for trait in traits.values() if trait.exposed["everyone"]]
        self.survivor = traits["previous_mi"]
