"""Games, decks and cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.base.findings import Finding, Span
from cardgen.base.shipped_files import ASSETS
from cardgen.model.framing import Framing
from cardgen.model.keywords import Keywords
from cardgen.model.messages import Message
from cardgen.model.reading import Doubt, Reading
from cardgen.model.roles import BUILT_IN_ROLES
from cardgen.model.sizes import Size
from cardgen.model.vocabulary import Effect, EffectKind, Effects, IconAlias, Shared, Table, Term
from cardgen.source import nodes
from cardgen.source.folder import Folder
from cardgen.source.nodes import Node, locate
from cardgen.source.po_files import PoFile
from cardgen.source.records import Field

RULES_PART = "rules"
IGNORE_CHECKS = "ignore_checks"
PLAYS_AS = "plays_as"
ART_FRAMING = "art_framing"
# These fields speak to cardgen, and not to the players.
INSTRUCTIONS = (IGNORE_CHECKS, PLAYS_AS, ART_FRAMING)
_NAMED_ROLES = ("cost", "art", "subtitle", "color")
# In points. Unless its deck says otherwise, a smaller piece is a token, and a larger one a board.
_SMALLEST_CARD = 100
_SMALLEST_ROUND_CARD = 140
_LARGEST_CARD = 400


@dataclass(frozen=True, slots=True, eq=False)
class Card(Shared):
    """Anything that is printed: a card, a token, a board. `fields` has all its values."""

    deck: str
    name: str
    count: int
    fields: Mapping[str, Any]
    source: Node = field(repr=False)
    # False for a card that an expansion has from its base, unchanged.
    is_new: bool = True
    # The empty value that prints in place of an instruction, or of a field that its sheet hides.
    hidden: Mapping[str, Any] = field(default_factory=dict, repr=False)
    framing: Framing | None = field(default=None, repr=False)

    @property
    def span(self) -> Span:
        return locate(self.source, "name")

    def span_of(self, *path: str | int) -> Span:
        """The place of a field's value, or of an item in it: `span_of("effects", 0)`."""
        return locate(self.source, *path)

    def is_given(self, name: str) -> bool:
        """Whether the designer wrote this field. A bare file's card may have a name made for it."""
        return isinstance(self.source, nodes.Mapping) and name in self.source.key_spans

    @property
    def effects(self) -> Iterator[Effect]:
        """The effects in all of its fields, nested ones included."""
        lists = (value for value in self.fields.values() if isinstance(value, Effects))
        return (effect for effects in lists for effect in effects.walk())

    @property
    def exposed(self) -> Mapping[str, Any]:
        """Its values as a template sees them."""
        return {**self.fields, **self.hidden} if self.hidden else self.fields


@dataclass(frozen=True, eq=False)
class Deck(Shared):
    """Cards of one size and design. `front` and `back` name templates, perhaps by Jinja.

    A `net` folds up into a box or tray whose base has this size and shape, and is `depth` high.
    """

    id: str
    title: str
    about: str | None
    size: Size
    front: str
    back: str | None
    declared_total: int | None
    fields: Mapping[str, Field] = field(repr=False)
    cards: tuple[Card, ...] = field(repr=False)
    source: Node = field(repr=False)
    shape: str = "rectangle"
    net: str | None = None
    depth: float = 0.0
    # The sheet or list of a bare file that it was read from, if the file could have others.
    sheet: str = ""
    # What each printed field is for, in the order of the card, where that was guessed or declared.
    field_roles: Mapping[str, str] = field(default_factory=dict)
    # Card, token, board or standee, where the game says which. A standee's size is one side's.
    kind: str | None = None
    # False where `art` is set to none, so that a design looks for no picture or icon either.
    takes_art: bool = True
    # Its own layout of sheets: a shipped one's name, or a file of the game.
    layout: str | None = None
    # Whether text that does not fit on a card's front goes on to its back.
    continues: bool = False

    @cached_property
    def roles(self) -> Mapping[str, str]:
        """The one field that holds the cost, the art and so on."""
        single = {role: name for name, role in self.field_roles.items() if role in _NAMED_ROLES}
        return {role: role for role in BUILT_IN_ROLES if role in self.field_roles} | single

    @property
    def piece_kind(self) -> str:
        """A card, token, board, standee or die."""
        if self.net:
            return "die"
        if self.kind:
            return self.kind
        smallest = _SMALLEST_CARD if self.shape == "rectangle" else _SMALLEST_ROUND_CARD
        if max(self.size) < smallest:
            return "token"
        return "board" if max(self.size) > _LARGEST_CARD else "card"

    @cached_property
    def is_nameless(self) -> bool:
        """Whether its cards are known by their first words, for want of a column of names."""
        return bool(self.cards) and not any(card.is_given("name") for card in self.cards)

    def header(self, name: str) -> str:
        """A field's key or column header, as the designer wrote it."""
        return (self.fields[name].header or name) if name in self.fields else name

    @cached_property
    def copies(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards for _ in range(card.count))

    @cached_property
    def numbers(self) -> Mapping[Card, int]:
        return {card: number for number, card in enumerate(self.cards, 1)}

    @cached_property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @cached_property
    def others(self) -> tuple[str, ...]:
        """The fields that are neither built in nor have a role."""
        known = {
            "name",
            "id",
            "count",
            "type",
            "text",
            "flavor",
            *INSTRUCTIONS,
            *self.roles.values(),
        }
        return tuple(name for name in self.fields if name not in known)

    @cached_property
    def exposed(self) -> Mapping[str, Any]:
        names = "id", "title", "about", "cards", "shape", "others"
        types = dict.fromkeys(filter(None, (card.fields["type"] for card in self.cards)))
        values = {name: getattr(self, name) for name in names} | {"roles": dict(self.roles)}
        values["has_back"] = self.back is not None
        values["types"] = {name: index for index, name in enumerate(types)}
        return {**values, "total": self.total, "width": self.size[0], "height": self.size[1]}


@dataclass(frozen=True, slots=True)
class Rulebook:
    """With no `size`, its pages are those of the paper. A translation keeps its `original`."""

    markdown: str
    file: str
    size: Size | None = None
    columns: int | None = None
    original: str = ""


@dataclass(frozen=True, slots=True)
class RulesetSource:
    """A bundled ruleset's name, a Python file with its `code`, or a ruleset in YAML.

    Those have a `tree`, merged with all that it extends, and the `effects` that they can play.
    """

    name: str
    file: str = ""
    code: str | None = None
    tree: nodes.Mapping | None = None
    effects: Mapping[str, EffectKind] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Game(Shared):
    """A loaded game. `id` is the name of its folder, and of its output."""

    id: str
    title: str
    decks: Mapping[str, Deck]
    findings: tuple[Finding, ...]
    folder: Folder
    source: Node
    subtitle: str | None = None
    credits: str | None = None
    parameters: Mapping[str, Any] = field(default_factory=dict)
    parameter_abouts: Mapping[str, str] = field(default_factory=dict)
    terms: Mapping[str, Mapping[str, Term]] = field(default_factory=dict)
    effects: Mapping[str, EffectKind] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    icons: Mapping[str, IconAlias] = field(default_factory=dict)
    keywords: Keywords = field(default_factory=Keywords)
    # The sign that stands for a card's own name in its text.
    own_name: str | None = None
    themes: tuple[Node, ...] = ()
    rulebook: Rulebook | None = None
    ruleset: RulesetSource | None = None
    language: str | None = None
    languages: tuple[str, ...] = ()
    # The words of its templates in that language, and what has no words in it.
    strings: Mapping[str, str] = field(default_factory=dict)
    untranslated: tuple[Finding, ...] = ()
    # In a translation: its texts, but for those of its templates; and any PO file that has them.
    messages: tuple[Message, ...] = ()
    po_file: PoFile | None = None
    checking: Node | None = None
    # A data file alone, in which nothing has been declared.
    is_bare: bool = False
    doubts: tuple[Doubt, ...] = ()
    # How it was asked for, so that a command can ask for it again.
    named_as: str = ""
    path: Path = Path()
    reading: Reading = field(default_factory=Reading)
    overrides: Mapping[str, object] = field(default_factory=dict)
    version: str | None = None

    @classmethod
    def empty(cls, title: str) -> "Game":
        """For drawing a shipped template that needs no game."""
        return cls(title.lower(), title, {}, (), Folder(ASSETS), nodes.Mapping({}, {}, Span("")))

    def __repr__(self) -> str:
        return f"Game({self.id!r})"

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for deck in self.decks.values() for card in deck.cards)

    @cached_property
    def card_ids(self) -> Mapping[Card, int]:
        """In play, a card is known by its index."""
        return {card: index for index, card in enumerate(self.cards)}

    @cached_property
    def effect_places(self) -> Mapping[tuple[Card, Effect | None], int]:
        """The index of each effect among those of its card."""
        return {(card, e): at for card in self.cards for at, e in enumerate(card.effects)}

    @property
    def exposed(self) -> Mapping[str, Any]:
        names = ("id", "title", "subtitle", "credits", "parameters", "decks", "terms", "tables")
        return {name: getattr(self, name) for name in (*names, "version")}
