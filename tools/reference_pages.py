"""Write the manual's reference pages from the code's own descriptions.

usage: python tools/reference_pages.py [--check]
"""

import html
import inspect
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from cardgen.api import kit_names, kit_text
from cardgen.base.findings import Findings
from cardgen.checks.rule import GROUPS, all_rules
from cardgen.expressions.catalogue import CATALOGUE, Filter
from cardgen.layout import properties
from cardgen.layout.elements import element_kinds
from cardgen.layout.properties import Properties
from cardgen.loading.declarations import with_a_ruleset
from cardgen.loading.rules import asked_ruleset
from cardgen.model.game import Game
from cardgen.play.language.building.names import BUILT_IN
from cardgen.play.language.declaration import COUNTER_KEYS, FIELD_KEYS, RULES_KEYS, ZONE_KEYS
from cardgen.play.language.grammar.lexicon import ENTRY_KEYS, WORDS_KEYS
from cardgen.play.language.grammar.wordings import printed_wordings
from cardgen.play.language.reading import verbs
from cardgen.play.language.reading.effects import TRIGGER_KEYS
from cardgen.play.language.reading.steps import VERBS
from cardgen.play.language.words import Vocabulary
from cardgen.source.records import Field

DOCS = Path(__file__).parent.parent / "docs"
CHECKS = """# The checks

`tools/reference_pages.py` writes this page from each rule's own file. Each grade is the usual
one: a fault that stops a command is an error there, and one that it can work round is a warning."""
PROPERTIES = """# Properties

`tools/reference_pages.py` writes this page from the code. [Templates](templates.md) says how they
fit together. One with no default does nothing unless it is given, or as its meaning says."""
LANGUAGE = """# The rules language: reference

`tools/reference_pages.py` writes this page from the code. [Writing rules](ruleset.md) says how the
parts fit together."""
FILTERS = """# Filters

A filter follows a `|`, and works on the value before it: `cards | where(it.cost > 2) | count`.
It means the same in a template, a house rule, `--where`, a phrase, the rulebook and the rules of
play. `tools/reference_pages.py` writes this page from the code.

## A value for each item

Many filters work out a value for each item of a list. There are four ways to say which:

| You write | The value is |
|---|---|
| `cards \\| sum(it.cost * 2)` | That expression, in which `it` is the item |
| `cards \\| where(c=cards \\| any(it.cost > c.cost))` | The same, with the item named `c` |
| `cards \\| sum('cost')`, `cards \\| sum(attribute='cost')` | That field of the item |
| `[1, 2] \\| sum` | The item itself |

Naming the item lets filters nest. `it` is the item only inside such brackets. If your cards have a
field called `it`, write `card.it` there.

## Capitals and empty values

- Capitals do not count when texts are put in order. Nor do they in `unique`, except in texts of
  one or two letters, such as the tiles a and A. `case_sensitive=true` makes them count.
- An empty list has none for its `first`, `last`, `highest` and `lowest`, and 0 for its `sum`,
  `max` and `min`. `default` replaces that none, and the 0 of `max` and `min`.
- An item's empty field counts as 0, or as an empty text, when it is added up or put in order.
- A filter for lists goes through the letters of a text.

## What differs in the rules of play

The filters are the same, but some of the values that they are given are not.

- An empty cell is already 0 or an empty text. So `average` counts it, and `default` replaces it
  only when written as `default(1, true)`. Elsewhere it is no number, so compare it as
  `where(it.cost | default(0) > 2)`.
- A filter that makes text words a value as `{{ }}` does. Rules say yes, no and none, and give a
  term's label.
- Rules are checked before play. So a field's name, `case_sensitive` and `boolean` are written out,
  and `select` and its kin take only comparisons and [the tests of rules](ruleset.md#expressions).

## The filters

Arguments are given in the order of the last column, or by name. `attribute` stands in for a value
for each item, so give one or the other."""
KITS = """# Kits

A kit is the rules of a familiar kind of game. [Playtesting](playtesting.md) says how to use one,
and `cardgen kit NAME` prints its rules. Each kit reads [card text](reading-card-text.md) with the same
grammar, and with the words that are listed here. Its counters and zones are words too. A card in
YAML may instead list the kit's effects by name. `cardgen kit duel-effects` prints those of `duel`.
`tools/reference_pages.py` writes this page from the kits."""
SHARED = {
    "Every element": properties.PLACEMENT | properties.COLOR,
    "Text styles": properties.TEXT_STYLE,
    "Containers": properties.CONTAINER,
}


def checks_page() -> str:
    parts = [CHECKS]
    for group in GROUPS:
        rules = [rule for rule in all_rules().values() if rule.group == group]
        long = [rule for rule in rules if rule.check or "\n\n" in rule.explanation]
        parts.append(f"## {group.title()}")
        parts += (f"### {rule.name} ({rule.severity})\n\n{rule.explanation}" for rule in long)
        if rows := [f"| {r.name} | {r.severity} | {r.summary} |" for r in rules if r not in long]:
            parts.append("### Reported by every command")
            parts.append("\n".join(["| Rule | Grade | Meaning |", "|---|---|---|", *rows]))
    return "\n\n".join(parts) + "\n"


def table(described: Properties, pictured: set[str]) -> str:
    rows = ["| Property | Meaning | Takes | Default | Example |", "|---|---|---|---|---|"]
    for name, own in described.items():
        default = "" if own.default is None else f"`{own.default}`"
        example, picture = f"`{own.example}`", f"pictures/features/{name}.png"
        # Some names, such as `align`, mean other things to other elements.
        if (DOCS / picture).exists() and name not in pictured:
            pictured.add(name)
            example += f"<br>![]({picture})"
        rows.append(f"| `{name}` | {own.meaning} | {own.type.name} | {default} | {example} |")
    return "\n".join(rows)


def properties_page() -> str:
    parts, pictured = [PROPERTIES], set[str]()
    for title, shared in SHARED.items():
        parts += f"## {title}", table(shared, pictured)
    for name, kind in sorted(element_kinds().items()):
        about, own = " ".join((inspect.getdoc(kind) or "").split()), kind.properties
        if kind.holds_children:
            about += f" `{name}` lists its children, and it takes a container's properties."
            own = {key: each for key, each in own.items() if key not in properties.CONTAINER}
        if kind.sets_text:
            about += " It takes the text styles."
        parts += f"## `{name}`", about
        if own:
            parts.append(table(own, pictured))
    return "\n\n".join(parts) + "\n"


def rows(head: str, cells: Iterable[Iterable[object]]) -> str:
    lines = (" | ".join(str(cell).replace("|", "\\|") for cell in row) for row in cells)
    return "\n".join(
        [f"| {head} |", "|---" * (head.count("|") + 1) + "|", *(f"| {x} |" for x in lines)]
    )


def keys_table(fields: Mapping[str, Field]) -> str:
    def meaning(field: Field) -> str:
        choices = f" One of {', '.join(f'`{c}`' for c in field.choices)}." if field.choices else ""
        return f"{field.about}{choices}" + (
            f" By default `{field.default}`." if field.default else ""
        )

    return rows("Key | Meaning", ((f"`{name}`", meaning(field)) for name, field in fields.items()))


def language_page() -> str:
    parts = [LANGUAGE, "## The file", keys_table(RULES_KEYS)]
    for title, keys in {
        "A zone": ZONE_KEYS,
        "A counter": COUNTER_KEYS,
        "A field": FIELD_KEYS,
    }.items():
        parts += f"## {title}", keys_table(keys)

    def further(keys: Mapping[str, str]) -> str:
        return "<br>".join(
            f"`{key.rstrip('!')}`: {about.rstrip('.')}." for key, about in keys.items()
        )

    steps = ((f"`{verb.name}`", verb.about, further(verb.keys)) for verb in VERBS.values())
    parts += "## Steps", rows("Step | What it does | Its other keys", steps)
    for title, own in {"An action": verbs.choices.ACTION_KEYS, "A trigger": TRIGGER_KEYS}.items():
        parts += (
            f"## {title}",
            rows("Key | Meaning", ((f"`{k}`", about) for k, about in own.items())),
        )
    parts += (
        "## Words",
        "[Card text](reading-card-text.md#teaching-it-words) explains these.",
        keys_table(WORDS_KEYS),
    )
    for section, keys in ENTRY_KEYS.items():
        parts += f"### One of the `{section}`", keys_table(keys)
    names = (
        (f"`{name if holder == 'game' else f'{holder}.{name}'}`", about)
        for holder, own in BUILT_IN.items()
        for name, (_, about) in own.items()
    )
    parts += "## Names", rows("Name | Meaning", names)
    parts += "## Filters", "Rules have [the same filters](filters.md) as templates."
    return "\n\n".join(parts) + "\n"


def filters_page() -> str:
    def row(own: Filter) -> tuple[str, str, str, str]:
        about = own.about.rstrip(".") + "."
        if own.not_in_templates:
            about += f" Only rules have it, since {own.not_in_templates}."
        if own.not_in_rules:
            about += f" Rules lack it, since {own.not_in_rules}."
        named = (f"`{name}`" for name in own.parameters if name not in ("each", "*"))
        takes = ["a value for each item"] * ("each" in own.parameters) + list(named)
        return f"`{own.name}`", f"`{own.example}`", about, ", ".join(takes)

    listed = rows("Filter | Example | Gives | Takes", map(row, CATALOGUE.values()))
    return f"{FILTERS}\n\n{listed}\n"


def words_of(words: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    def said(name: str, entry: Mapping[str, Any]) -> str:
        usual = entry.get("says", name.replace("_", " ")).replace("{amount}", "N")
        return re.sub(r"\{(?:\w+: )?(?:new |only )?([^{}]+)\}", r"*\1*", usual)

    for section in ENTRY_KEYS:
        # An event with no words only adds steps to one that all games have.
        entries = words.get(section, {}).items()
        own = [said(*each) for each in entries if section != "events" or "says" in each[1]]
        if own:
            yield section.title(), "; ".join(dict.fromkeys(own))


def kits_page() -> str:
    parts = [KITS]
    for name in kit_names():
        game = with_a_ruleset(Game.empty(name), asked_ruleset(name, Findings()), {}, Findings())
        rules = yaml.safe_load(kit_text(name))
        parts += f"## `{name}`", f"{rules['about']} It is for {rules['players']} players."
        columns = (
            f"`{key}`"
            + (f" ({', '.join(own['reads'])})" if own["type"] == "text" and "reads" in own else "")
            for key, own in rules["fields"].items()
        )
        parts.append(f"It reads the columns `name`, `count`, `text`, {', '.join(columns)}.")
        settings = (
            (f"`{k}`", f"`{json.dumps(v['default'])}`", v["about"])
            for k, v in rules["parameters"].items()
        )
        parts.append(rows("Parameter | Default | Meaning", settings))
        parts.append(rows("Words | Such as", words_of(rules["words"])))
        phrases = (
            (
                f"`{key}`",
                html.escape(printed_wordings(kind, game, Vocabulary({}))[0].shown, False),
                rules["effects"].get(key, {}).get("about", ""),
            )
            for key, kind in game.effects.items()
        )
        parts.append(
            rows(
                "Effect | Phrase",
                (
                    (key, f"{phrase} {about and f'({about})'}".strip())
                    for key, phrase, about in phrases
                ),
            )
        )
        for terms in game.terms.values():
            parts.append(f"`<whom>` is one of: {'; '.join(term.label for term in terms.values())}.")
        parts.append(f"Its phases are {', '.join(f'`{phase}`' for phase in rules['phases'])}.")
    return "\n\n".join(parts) + "\n"


PAGES = {
    "checks.md": checks_page,
    "properties.md": properties_page,
    "ruleset-reference.md": language_page,
    "filters.md": filters_page,
    "kits.md": kits_page,
}

if __name__ == "__main__":
    for file, text in ((file, page()) for file, page in PAGES.items()):
        if "--check" not in sys.argv:
            (DOCS / file).write_text(text, "utf-8")
        elif (DOCS / file).read_text("utf-8") != text:
            sys.exit(f"docs/{file} is out of date: run python tools/reference_pages.py")
