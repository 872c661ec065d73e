"""Comparisons and changes, as JSON and as text."""

from collections.abc import Sequence
from typing import Any

from cardgen.expressions import to_text
from cardgen.model.changes import RULES, RULESET, Change
from cardgen.model.playtests import Comparison, Difference
from cardgen.report.cards import as_json
from cardgen.report.simulation import heading, points, simulation_json
from cardgen.report.skill import distrust_text, skill_text
from cardgen.report.terminal import printable, table
from cardgen.report.understanding import understanding_lines


def changes_json(changes: Sequence[Change]) -> list[dict[str, Any]]:
    keys = "deck", "card", "kind", "field", "old", "new"
    return [{key: as_json(getattr(change, key)) for key in keys} for change in changes]


def change_text(change: Change) -> str:
    subject = f"{change.card} ({change.deck})" if change.card else "Parameter"
    subject = {RULES: "Rulebook", RULESET: "Ruleset"}.get(change.kind, subject)
    if change.kind == RULESET and change.old is change.new is None:
        return f"{subject}: {change.field} has changed"
    if change.field is None:
        return f"{subject}: {change.kind}"
    old, new = (
        f'"{text}"' if (text := to_text(v)) else "nothing" for v in (change.old, change.new)
    )
    return f"{subject}: {change.field} was {old}, is now {new}"


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    def figures(difference: Difference) -> dict[str, Any]:
        old, new, margin = difference.old, difference.new, difference.margin
        return {"old": old, "new": new, "margin": margin, "noise": difference.is_noise}

    return {
        "changes": changes_json(comparison.changes),
        "outcomes": {difference.name: figures(difference) for difference in comparison.outcomes},
        "length": figures(comparison.length),
        "old": simulation_json(comparison.old),
        "new": simulation_json(comparison.new),
    }


def comparison_text(comparison: Comparison) -> str:
    def verdict(difference: Difference) -> str:
        return "within chance" if difference.is_noise else "beyond chance"

    lines = [f"  {printable(change_text(change))}" for change in comparison.changes]
    lines = (
        ["Changes:", *lines]
        if lines
        else ["The cards, the parameters and the ruleset are the same."]
    )
    rows: list[tuple[object, ...]] = [("", "Old", "New", "Change", "")]
    for each in comparison.outcomes:
        change = f"{points(each.new - each.old)} ± {each.margin * 100:.1f}"
        rows.append((each.name, f"{each.old:.1%}", f"{each.new:.1%}", change, verdict(each)))
    each, unit = comparison.length, comparison.new.length_unit
    change = f"{each.new - each.old:+z.2f} ± {each.margin:.2f}"
    rows.append((f"{unit}s", f"{each.old:.2f}", f"{each.new:.2f}", change, verdict(each)))
    new = comparison.new
    lines += (
        "",
        *understanding_lines(new.understanding),
        printable(heading(new)),
        *table(rows, "<>>><"),
    )
    doubt = distrust_text(new.skill) or distrust_text(comparison.old.skill, " in the old version")
    first, last = filter(None, [doubt]), filter(None, [skill_text(new.skill)])
    return "\n".join([*map(printable, first), *lines, *map(printable, last)])
