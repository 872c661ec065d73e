"""filters.md, from the catalogue. Each example is worked out, to show what it gives."""

from collections.abc import Iterator

from cardgen.expressions import Expression
from cardgen.expressions.catalogue import GROUPS, Filter
from reference.markdown import table

_CARDS = (
    {"name": "Fox", "type": "beast", "cost": 0},
    {"name": "Owl", "type": "bird", "cost": 2},
    {"name": "Elk", "type": "beast", "cost": 4},
)
OPENING = f"""# Filters

A *filter* works out a new value from the one before it. You write it after a `|`, and you can write
several in a row. This one takes a list of cards, keeps those that cost more than 1, and counts
them:

```jinja
cards | where(it.cost > 1) | count
```

A filter means the same wherever you can write an expression: in a template, a house rule,
`--where`, an effect's phrase, the rulebook and a ruleset. In the examples on this page, `cards` is
this list, so the one above gives 2.

{table("name | type | cost", (card.values() for card in _CARDS))}

## A value for each item

Many filters work out a value for each item of a list. There are four ways to say which value:

| You write | The value is | Result |
|---|---|---|
| `cards \\| sum(it.cost * 2)` | That expression, in which `it` is the item | 12 |
| `cards \\| sum(c=c.cost * 2)` | The same, with the item named `c` | 12 |
| `cards \\| sum('cost')`, or `sum(attribute='cost')` | That field of the item | 6 |
| `[1, 2] \\| sum` | The item itself | 3 |

Name the item when one filter is inside another. `cards | where(c=cards | any(it.cost > c.cost))`
gives all but the dearest card. If your cards have a field called `it`, write `card.it` for it
inside such brackets.

The tables below list what each filter takes in its brackets. Give those in order, or by name.
*Each* is a value for each item. `attribute` stands in for that, so give one or the other."""
CLOSING = """## Capitals and empty values

- Capitals do not count when texts are put in order. Nor do they count in `unique`, except in texts
  of one or two letters, such as the tiles a and A. `case_sensitive=true` makes them count.
- For an empty list, `first`, `last`, `highest` and `lowest` give `none`, and `sum`, `max` and `min`
  give 0. `default` replaces that `none`, and the 0 of `max` and `min`.
- An empty field counts as 0, or as an empty text, when it is added up or put in order.
- A filter for lists goes through the letters of a text.

## What differs in a ruleset

- In a ruleset, an empty cell is already 0 or an empty text. So `average` counts it, and `default`
  replaces it only if you write `default(1, true)`. Anywhere else an empty cell is no number, so
  compare it like this: `where(it.cost | default(0) > 2)`.
- When a ruleset makes a value into text, it writes yes, no and none, and gives a term's label.
- A ruleset is checked before play. So a field's name, `case_sensitive` and `boolean` must be
  written out, and `select` and its like take only comparisons and
  [these tests](ruleset.md#expressions)."""


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, dict):
        return str(value["name"])
    return repr(value) if isinstance(value, str) else str(value).lower()


def _row(own: Filter) -> tuple[str, ...]:
    about = own.about
    if own.not_in_templates:
        about += f" Only a ruleset has it, since {own.not_in_templates}."
    if own.not_in_rules:
        about += f" A ruleset lacks it, since {own.not_in_rules}."
    takes = ("*each*" if name == "each" else f"`{name}`" for name in own.parameters if name != "*")
    result = ""
    if not own.not_in_templates:
        result = f"`{_shown(Expression.bare(own.example).evaluate({'cards': _CARDS}))}`"
    return f"`{own.name}`", about, f"`{own.example}`", result, ", ".join(takes)


def parts() -> Iterator[str]:
    yield OPENING
    for title, filters in GROUPS.items():
        yield f"## {title}"
        yield table("Filter | Gives | Example | Result | Takes", map(_row, filters))
    yield CLOSING
