from collections import defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Game
from cardgen.model.vocabulary import Table
from cardgen.source.nodes import locate


@rule("dice-table", "data")
def check(subject: Subject) -> Iterator[Finding]:
    """A dice table has a roll with no row, a roll with two rows, or a row that no roll can reach.

    Example: the rows are for 1–2 and 4–6, so nothing happens on a 3.

    If an effect names the table and a whole number, that number is taken to be added to the roll.
    """
    modifiers = _modifiers(subject.game)
    for table in subject.game.tables.values():
        low = 1 + sum(amount for amount in modifiers[table.id] if amount < 0)
        high = table.die + sum(amount for amount in modifiers[table.id] if amount > 0)
        yield from _faults(table, low, high, subject)


def _modifiers(game: Game) -> dict[str, list[int]]:
    found: dict[str, list[int]] = defaultdict(list)
    effects = [
        e for table in game.tables.values() for row in table.rows for e in row.effects.walk()
    ]
    for effect in (*effects, *(effect for card in game.cards for effect in card.effects)):
        specs = game.effects[effect.kind].fields
        for name, spec in specs.items():
            if spec.type == "table":
                found[effect.fields[name]] += (v for v in effect.fields.values() if type(v) is int)
    return found


def _faults(table: Table, low: int, high: int, subject: Subject) -> Iterator[Finding]:
    reached = 0
    for row in sorted(table.rows, key=lambda row: (row.low, row.high)):
        span, roll = locate(row.source, "roll"), row.exposed["roll"]
        if row.high < low or row.low > high:
            message = (
                f'"{row.result}" can never be rolled: a d{table.die} here gives {low} to {high}'
            )
            yield subject.about(
                None, "roll", message, "remove the row, or mend its roll", span=span
            )
        elif row.low < low or row.high > high:
            message = f'"{roll}" goes beyond what a d{table.die} here gives: {low} to {high}'
            yield subject.about(
                None, "roll", message, None, _range(max(row.low, low), min(row.high, high)), span
            )
        elif reached and row.low <= reached:
            message = f'a roll of {row.low} has two rows in "{table.title}"'
            right = _range(reached + 1, row.high) if row.high > reached else None
            yield subject.about(None, "roll", message, None if right else "remove one", right, span)
        elif row.low > reached + 1:
            message = f'a roll of {_range(reached + 1, row.low - 1)} has no row in "{table.title}"'
            yield subject.about(None, "roll", message, None, _range(reached + 1, row.high), span)
        reached = max(reached, row.high if row.low <= high else 0)
    if table.rows and reached < table.die:
        last = max(table.rows, key=lambda row: row.high * (row.low <= high))
        message = f'a roll of {_range(reached + 1, table.die)} has no row in "{table.title}"'
        yield subject.about(
            None, "roll", message, None, _range(last.low, table.die), locate(last.source, "roll")
        )


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
