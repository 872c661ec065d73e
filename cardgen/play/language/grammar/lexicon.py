"""What a game's rules say under `words`. The manual's tables are made from these keys."""

from collections import abc
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgen.base.findings import Findings, Span
from cardgen.base.shipped_files import KITS
from cardgen.loading.layers import merged
from cardgen.loading.rules import is_in_a_kit
from cardgen.play.language.declaration import Declaration
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, as_mapping, long_form
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.yaml_reader import read_yaml

_COMMON = "common.yaml"


def _text(name: str, about: str, **more: Any) -> Field:
    return Field(name, "text", about=about, **more)


def _flag(name: str, about: str) -> Field:
    return Field(name, "boolean", about=about, default=False)


def _any(name: str, about: str) -> Field:
    return Field(name, "unchecked", about=about)


_SAYS = _text("says", "Its usual words, which are otherwise its name.")
_ALSO = _text("also", "Other ways to say it.", many=True, default=())
_NEEDS = _text("needs", "A condition on the parameters, without which it is not read.")
_WORTH = _text("worth", "Whether more is better, for `balance`.", choices=("good", "bad"))

ENTRY_KEYS = {
    "nouns": declared(
        _SAYS,
        _ALSO,
        _any("is", "A condition on `it`."),
        _text("of", "What it is a kind of.", choices=("card", "player"), default="card"),
        _text("in", "The zone in which such cards are meant, if no other is named."),
        _text("means", "Other nouns that it is short for, such as `creature or player`."),
        _flag("single", "A player has one at most, so none is chosen."),
        _any("token", "The fields of such a card, when a text makes one."),
    ),
    "adjectives": declared(
        _SAYS,
        _text("also", "Other words, or whole conditions with `{it}`.", many=True, default=()),
        _any("is", "A condition on `it`."),
        _NEEDS,
    ),
    "places": declared(
        _SAYS,
        _ALSO,
        _text("put", "The verb that puts a card there, or the zone that it then goes to."),
    ),
    "numbers": declared(
        _SAYS,
        _text("also", "Other words, or whole amounts with `{it}`.", many=True, default=()),
        _text("of", "The nouns for the cards that have it."),
        _any("is", "How it is read of `it`, if not as it stands."),
        _any("change", "Steps that add `amount` to that of `it`."),
        _any("set", "Steps that make it `amount`."),
        Field("least", "integer", about="No card takes it below this."),
        _text("lasts", "The rules start it afresh with each.", choices=("turn",)),
        _text("in", "The zone in which lasting effects change it."),
        _text("unit", "The number that it is paid in, as a cost is."),
        _text("icons", "Icons that each stand for 1 of it.", many=True, default=()),
        _any(
            "printed", "What a column of `it` already gives. Text that repeats that adds nothing."
        ),
        _WORTH,
    ),
    "verbs": declared(
        _text("says", "Its usual words, with slots such as `{amount}` and `{victim: creature}`."),
        _ALSO,
        _any("does", "Steps, which know the slots by name. They are done for each card or player."),
        _any("undo", "Steps that take it back, so that it can be done `this turn`."),
        _any("if", "A condition on its first card or player, or on `this`."),
        _text("from", "Where its card is taken from, if the text does not say."),
        _text("to", "Where its card is moved, before its steps."),
        _text("into", "The zone to which it brings cards, which a text may then call `them`."),
        _any("default", "Words for its first slot, or for each by name, if they are left out."),
        _any("plus", "What is added to its `amount`, unless another card does it."),
        Field("offers", "integer", about="The choice is among so many at random.", minimum=1),
        _flag("by_a_card", "Another card may do it, and is then `this`."),
        _flag("removes", "Its card is as good as gone, so its numbers are read as they were."),
        _flag("keyword", "It stands by itself, and words in brackets after it are a reminder."),
        _NEEDS,
        _WORTH,
    ),
    "events": declared(
        _text("says", "Its usual words, with a slot for any of the event's values."),
        _ALSO,
        _text("when", "The events that it stands for, which are otherwise its name.", many=True),
        _any("if", "A condition on the `event`."),
        _any("heard_if", "A further one, for when `this` waits for it and does not look back."),
        _any("for", "A condition on `it`, for the cards that can wait for it."),
        _any("then", "Steps that follow each trigger."),
        _text("implied", "Words that name one of its values, and so make a trigger of a sentence."),
        _flag("others_only", "`A card` is never the one whose text it is."),
        _NEEDS,
    ),
    "labels": declared(
        _SAYS,
        _ALSO,
        _text("means", "The trigger, condition or cost that it is short for."),
        _flag("aims_at_others", "The card cannot choose itself."),
        _text("from", "With no `means`, it comes before a trigger, which works from this zone."),
        _any("if", "A further condition for that trigger."),
        _any("does", "Steps that come before that trigger's."),
        _any("assumes", "A note, `that`, for a deck whose cards all meet a condition, `if`."),
    ),
}
WORDS_KEYS = declared(
    _any("nouns", "Kinds of card or player."),
    _any("adjectives", "What a card or a player can be."),
    _any("places", "Words for zones, or for lists of cards that are defined."),
    _any("numbers", "Words for counters, fields and numbers that are defined."),
    _any("verbs", "What cards can do."),
    _any("events", "What cards can wait for, or look back on."),
    _any("labels", "Words before a colon, such as `Battlecry`."),
    _text("usually_in", "Where cards are meant, if the text does not say."),
    _text("pair", "The two numbers of `+1/+2` and `a 3/3 Wolf`.", many=True, default=()),
    _any("is_played", "A condition on `it`. Other cards can do nothing when played."),
    _any("enters_play", "A condition on `it`. Other cards can have nothing that lasts."),
    _any("is_present", "A condition on `it`. Other cards in play are passed over."),
    _any("can_be_chosen", "A condition on `it`, for a card in play that `this` would choose."),
    _any("when_chosen", "Steps for when `this` has chosen `it`."),
    _any(
        "attacks",
        "The `event` that each other player may cancel, when a card with this `label` makes them "
        "act. If no card has it, these `verbs` are attacks.",
    ),
)
ATTACK_KEYS = declared(
    _text("event", "", required=True), _text("label", ""), _text("verbs", "", many=True, default=())
)


@dataclass(frozen=True, eq=False)
class Entry:
    """A noun, a verb or the like. A word that the rules imply has an empty `source`."""

    name: str
    options: abc.Mapping[str, Any]
    source: Mapping

    @property
    def says(self) -> str:
        return str(self.options["says"] or self.name.replace("_", " "))

    @property
    def wordings(self) -> tuple[str, ...]:
        return self.says, *self.options["also"]

    @property
    def is_shipped(self) -> bool:
        """Such a one is passed over in rules that it does not fit."""
        return not self.source.span.file or is_in_a_kit(self.source.span)

    @property
    def worth(self) -> int:
        return {"good": 1, "bad": -1}.get(self.options["worth"], 0)

    def given(self, key: str) -> Node | None:
        return self.source.given(key)


def mark_field(name: str) -> str:
    return f"has_{name.replace(' ', '_')}"


def implied_entry(section: str, name: str, **options: Any) -> Entry:
    defaults = {key: field.default for key, field in ENTRY_KEYS[section].items()}
    return Entry(name, defaults | options, Mapping({}, {}, Span("")))


class Lexicon:
    """The rules' own words, over those that all rules have."""

    def __init__(self, declaration: Declaration) -> None:
        self._findings = findings = declaration.findings
        own = declaration.section("words")
        common = read_yaml(Folder(KITS), _COMMON, own.span, Findings())
        self.source = as_mapping(merged(common, own), findings)
        self.options = RecordReader().record(self.source, WORDS_KEYS, findings, "key")
        self.nouns, self.adjectives, self.places, self.numbers = map(
            self._entries, ("nouns", "adjectives", "places", "numbers")
        )
        self.verbs, self.events, self.labels = map(self._entries, ("verbs", "events", "labels"))

    def _entries(self, section: str) -> dict[str, Entry]:
        found, keys = {}, ENTRY_KEYS[section]
        for name, node in as_mapping(self.source.given(section), self._findings).values.items():
            source = long_form(node, "is" if section in ("nouns", "adjectives") else "says")
            options = RecordReader().record(source, keys, self._findings, "key")
            found[name] = Entry(name, options, source)
        return found

    @property
    def marks(self) -> dict[str, str]:
        """The labels and keyword verbs, each by the field that says whether a card has it."""
        verbs = (name for name, verb in self.verbs.items() if verb.options["keyword"])
        return {mark_field(name): name for name in (*self.labels, *verbs)}

    @cached_property
    def attacks(self) -> abc.Mapping[str, Any] | None:
        node = self.source.given("attacks")
        if node is None:
            return None
        given = as_mapping(node, self._findings)
        return RecordReader().record(given, ATTACK_KEYS, self._findings, "key")
