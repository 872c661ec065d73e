"""kits.md, from the kits' own files."""

import html
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from cardgen.api import kit_names, kit_text
from cardgen.base.findings import Findings
from cardgen.loading.declarations import with_a_ruleset
from cardgen.loading.rules import asked_ruleset
from cardgen.model.game import Game
from cardgen.play.language.grammar.word_keys import ENTRY_KEYS
from cardgen.play.language.grammar.wordings import printed_wordings
from cardgen.play.language.words import Vocabulary
from reference.markdown import bullets, code_list, table, wrapped

OPENING = """# Kits

A *kit* is a ready-made ruleset for a familiar kind of game. If your game is close to one of these,
bots can play your sheet of cards as it is."""
USE = """Name the kit with `--rules`, and change any of its *parameters* with `--set`:

```sh
cardgen replay cards.csv --rules duel --set starting_life=30 --bot random
```

[Playtesting](playtesting.md) goes on from there. If you have no cards yet,
`cardgen new my-game --rules duel` makes a whole game to start from. To go beyond the parameters,
see [Changing a kit](ruleset.md#changing-a-kit).

Every kit reads the columns `name`, `count` and `text`. Below, each lists its further columns, and
the words that it knows in [card text](reading-card-text.md). Its counters and zones are words too.
Last come its *effects*, which a card in YAML may [list by name](game-format.md#effects) in place of
text. `cardgen kit duel` prints a kit, and `cardgen kit duel-effects` prints its effects."""
# The rulings that a designer could not guess from the parameters.
_RULINGS = {
    "deckbuilder": (
        "A turn is to play actions, spend every treasure in your hand, buy cards, and draw a new "
        "hand.",
        "A card of the type Base or Outpost stays in play, and does its text in each of its "
        "player's turns.",
        "Combat that is left after buying is spent on a rival's bases, and then on their "
        "authority.",
        "Cards are allies if they share a `faction`. With no such column, any two cards that were "
        "bought are allies, and a note says so.",
        'A player can be "unaffected" when an attack reaches them. If no card is tagged Attack, '
        "any card that makes others discard, gain or trash is an attack.",
    ),
    "duel": (
        "Each player has a copy of the whole deck. A turn is to gain mana and draw a card, and "
        "then to play cards and attack in any order.",
        "Wounds last, and creatures attack one at a time. For a game in the manner of Magic, set "
        "`blocking`, `tapping` and `wounds_heal`. A card with the type or tag Instant can then "
        "also be played after blockers are chosen, and no other spell can.",
        "Mana has no colours, a player's life has no maximum, and a spell can be played with no "
        "target.",
        "A player chooses where a creature stands only if some card speaks of neighbours. What a "
        "dead creature summons stands last.",
        '"When you play" comes before the card\'s own effects, and "after you play" comes after '
        "them.",
        "Creatures that die together do not see one another die. A creature dies if it loses the "
        "bonus that kept it alive.",
        'A card\'s "owner" is whoever controls it. A token costs 0.',
    ),
}


def _columns(fields: Mapping[str, Mapping[str, Any]]) -> Iterator[tuple[str, ...]]:
    for name, own in fields.items():
        is_needed = own.get("needed") or "default" not in own
        about = own["about"] + (" Required." if is_needed else "")
        yield f"`{name}`", about, ", ".join(own.get("also", ())).replace("_", " ")


def _words(words: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    def said(name: str, entry: Mapping[str, Any]) -> str:
        usual = entry.get("says", name.replace("_", " ")).replace("{amount}", "N")
        return re.sub(r"\{(?:\w+: )?(?:new |only )?([^{}]+)\}", r"*\1*", usual)

    for section in ENTRY_KEYS:
        # An event with no words only adds steps to one that all games have.
        entries = words.get(section, {}).items()
        own = [said(*each) for each in entries if section != "events" or "says" in each[1]]
        if own:
            yield section.title(), "; ".join(dict.fromkeys(own))


def _effects(name: str, keywords: Mapping[str, Mapping[str, Any]]) -> Iterator[str]:
    game = with_a_ruleset(Game.empty(name), asked_ruleset(name, Findings()), {}, Findings())
    phrases = {
        key: html.escape(printed_wordings(kind, game, Vocabulary({}))[0].shown, False)
        for key, kind in game.effects.items()
    }
    explained = {key: own["about"] for key, own in keywords.items() if "about" in own}
    if explained:
        rows = ((f"`{key}`", phrases[key], about) for key, about in explained.items())
        yield table("Keyword | Card text | Meaning", rows)
    others = ((f"`{key}`", phrase) for key, phrase in phrases.items() if key not in explained)
    yield table("Effect | Card text", others)
    for terms in game.terms.values():
        yield wrapped(f"`<whom>` is one of: {'; '.join(term.label for term in terms.values())}.")


def _kit(name: str, rules: Mapping[str, Any]) -> Iterator[str]:
    yield from (f"## `{name}`", wrapped(rules["about"]))
    if name in _RULINGS:
        yield bullets(_RULINGS[name])
    yield table("Column | Meaning | May also be headed", _columns(rules["fields"]))
    settings = (
        (f"`{key}`", f"`{json.dumps(own['default'])}`", own["about"])
        for key, own in rules["parameters"].items()
    )
    yield table("Parameter | Default | Meaning", settings)
    yield table("Words | Such as", _words(rules["words"]))
    yield from _effects(name, rules["effects"])
    yield wrapped(f"Its phases are {code_list(rules['phases'])}.")


def parts() -> Iterator[str]:
    kits = {name: yaml.safe_load(kit_text(name)) for name in kit_names()}
    yield OPENING
    rows = ((f"[`{name}`](#{name})", own["players"], own["about"]) for name, own in kits.items())
    yield table("Kit | Players | The game", rows)
    yield USE
    for name, rules in kits.items():
        yield from _kit(name, rules)
