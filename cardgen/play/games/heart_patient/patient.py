"""A patient, as everyone at the table can see them."""

from collections.abc import Sequence
from random import Random

from cardgen.model.vocabulary import Effect, Term
from cardgen.play.breaches import Breach
from cardgen.play.games.heart_patient.cards import Chart, CompiledCard, Prepared, Result


class Patient:
    """`scores` holds the risk from each table. `step` is the rolled blood pressure."""

    def __init__(self, prepared: Prepared) -> None:
        self.prepared = prepared
        self.is_alive = True
        self.results: dict[str, Result] = {}
        self.scores: dict[str, int] = {}
        self.step = 0
        self.traits: list[Term] = list(prepared.traits_of_all)
        self.bans: list[str] = []
        self.in_play: list[CompiledCard] = []
        self._modifiers: dict[str, int] = {}

    def roll(self, charts: Sequence[Chart], rng: Random) -> None:
        random, modifiers, results, scores = rng.random, self._modifiers, self.results, self.scores
        for chart in charts:
            name = chart.id
            rolled = int(random() * chart.die) + 1
            if name in modifiers:
                rolled = min(max(rolled + modifiers[name], 1), len(chart.results) - 1)
            result = chart.results[rolled]
            if result is None:
                raise Breach(f"the table {chart.title} has no row for a roll of {rolled}")
            results[name], scores[name] = result, result.risk
            for effect in result.changes:
                self.change(effect, rng)

    def change(self, effect: Effect, rng: Random) -> bool:
        """Apply a lasting change, and say whether it made a difference."""
        kind, fields = effect.kind, effect.fields
        if kind == "gain":
            return self.gain(fields["trait"])
        if kind == "set_pressure":
            self.step = self.prepared.steps.index(fields["step"])
        elif kind == "discontinue":
            self.bans += (*fields["classes"], *fields["drugs"])
        elif kind == "modify_table":
            self._modifiers[fields["table"]] = (
                self._modifiers.get(fields["table"], 0) + fields["by"]
            )
        elif kind == "roll_on":
            self.roll([self.prepared.charts[fields["table"]]], rng)
        else:
            table = fields["table"]
            before = self.scores.get(table, 0)
            worse = (r.risk for r in self.prepared.charts[table].results if r and r.risk > before)
            self.scores[table] = min(before, 0) if kind == "clear" else min(worse, default=before)
            return self.scores[table] != before
        return True

    def gain(self, trait: Term) -> bool:
        if trait in self.traits:
            return False
        self.traits.append(trait)
        self.bans += trait.exposed["bans"]
        return True

    def is_banned(self, rule: CompiledCard) -> bool:
        return rule.type == "drug" and (rule.drug_class in self.bans or rule.name in self.bans)

    def meets(self, rule: CompiledCard) -> bool:
        if rule.requires == "bad_lipids":
            return any(self.scores.get(lipid, 0) > 0 for lipid in self.prepared.lipids)
        return rule.requires is None or rule.requires in self.traits

    def classmate(self, drug: CompiledCard) -> CompiledCard | None:
        if not drug.drug_class:
            return None
        for rule in self.in_play:
            if rule.drug_class == drug.drug_class:
                return rule
        return None

    def risk(self, cards: Sequence[CompiledCard]) -> int:
        """What is added to an attack roll, with these cards counting as in play."""
        total, step = sum(self.scores.values()), self.step
        classes, negations = list[str](), list[tuple[str, ...]]()
        for rule in cards:
            total += rule.risk
            step += rule.pressure
            if rule.drug_class:
                classes.append(rule.drug_class)
            if rule.negates:
                negations += rule.negates
        for trait in self.traits:
            total += trait.exposed["risk"]
            if classes and not set(classes).isdisjoint(trait.exposed["drugs"]):
                total -= 1
        risks = self.prepared.step_risks
        total += risks[min(max(step, 0), len(risks) - 1)]
        return total - self._negated(negations) if negations else total

    def _negated(self, negations: list[tuple[str, ...]]) -> int:
        """The most risk that can be cancelled, with each negation put to one table."""
        used_for: dict[int, str] = {}

        def assign(table: str, tried: set[int]) -> bool:
            for index, tables in enumerate(negations):
                if table in tables and index not in tried:
                    tried.add(index)
                    if index not in used_for or assign(used_for[index], tried):
                        used_for[index] = table
                        return True
            return False

        scores = self.scores
        bad = dict.fromkeys(t for tables in negations for t in tables if scores.get(t, 0) > 0)
        worst_first = sorted(bad, key=scores.__getitem__, reverse=True)
        return sum([scores[table] for table in worst_first if assign(table, set())])
