"""What one side of a card has to show, by the roles of its fields."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from cardgen.expressions import to_text
from cardgen.model.game import Card, Deck, Game
from cardgen.model.roles import BACK
from cardgen.text.card_text import printed
from cardgen.text.markup import MARKUPS

# Headers that say only that a column holds rules, or that were made up for it.
_SAYS_NOTHING = re.compile(
    r"(?i)((main|sub|card|game|rules?|front|back|type) ?)*"
    r"(text|desc|description|rules?|effects?|abilit(y|ies)|body|line|texte|texto|effet|wirkung)"
    r"( ?(\d+|main|front|back))?|column [a-z]+|main|\d*"
)
_NUMBERED = re.compile(r"(\D+?) ?(\d+)(.*)")
_LONG_RUN = re.compile(r"\b(?:[^\W_]++_){3,}[^\W_]+")
_NO_VALUE = ("", "-", "–", "—", "/", "n/a", "N/A")
_YES = ("x", "✓", "✔", "y", "yes", "true")
_NO = ("n", "no", "false")
_UNNAMED_SHEET = re.compile(r"(?i)(sheet|tabelle|feuille|hoja|cards|deck)? ?\d*")
# A longer value does not fit a badge.
_LONGEST_FIGURE = 7
_LONGEST_COST = 12
_LONGEST_ABBREVIATION = 3
_MOST_STATS = 12
_ROLES_OF_TYPES = {"image": "art", "integer": "stat", "number": "stat", "effect": "text"}

Labelled = tuple[str, str]


class CardContent(NamedTuple):
    """`corner` and `stats` keep their places on every card, with "" where it has no value."""

    card: Card
    title: str
    kinds: tuple[str, ...]
    corner: Labelled
    stats: tuple[Labelled, ...]
    facts: tuple[Labelled, ...]
    paragraphs: tuple[Labelled, ...]
    flavor: tuple[str, ...]
    art: str
    footer: str

    @property
    def letters(self) -> int:
        """How wordy it is. A line break counts as half a line."""
        texts = [*self.flavor, *(f"{a}{b}\n" for a, b in (*self.paragraphs, *self.facts))]
        return sum(len(text) + 25 * text.count("\n") for text in texts)


def as_printed(text: str) -> str:
    """Without the markup that the design reads."""
    return printed(text, MARKUPS["tags"])


def label_of(header: str) -> str:
    """A header such as build_cost or InTop, as words."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", as_printed(header)).strip(" :@*")
    if len(words) <= _LONGEST_ABBREVIATION and words.islower():
        return words.upper()
    return words[:1].upper() + words[1:]


def value_of(card: Card, field: str | None) -> str:
    if field is None or (field == "name" and not card.is_given("name")):
        return ""
    value = card.exposed[field]
    # Text from a workbook keeps its bold and italic only as it is.
    return value if isinstance(value, str) else to_text(getattr(value, "label", value))


def _figure_of(card: Card, field: str | None) -> str:
    """A badge has a style of its own, and is sized by the letters that it prints."""
    value = as_printed(value_of(card, field))
    return "" if value in _NO_VALUE else value


def _breakable(text: str) -> str:
    """A run of words with underscores between them may be wider than any card."""
    if "_" not in text or not _LONG_RUN.search(text):
        return text
    return _LONG_RUN.sub(lambda run: run[0].replace("_", "_\u200b"), text)


def _roles_by_type(deck: Deck) -> dict[str, str]:
    """For a deck that declares no roles."""
    own = {name: name for name in ("name", "type", "text", "flavor", "id", "cost")}
    roles = {name: _ROLES_OF_TYPES.get(deck.fields[name].type, "fact") for name in deck.others}
    return {name: own.get(name) or roles[name] for name in deck.fields if name in own | roles}


class Contents:
    """Gives each card's content. Whatever is decided here holds for the whole deck."""

    def __init__(self, game: Game, deck: Deck, side: str) -> None:
        self._deck = deck
        self.roles = {
            field: role.removeprefix(BACK)
            for field, role in (deck.field_roles or _roles_by_type(deck)).items()
            if role.startswith(BACK) == (side == "back")
        }
        self._labels = {field: label_of(deck.header(field)) for field in self.roles}
        self._said = {
            f: "" if _SAYS_NOTHING.fullmatch(label) else label for f, label in self._labels.items()
        }
        if any(role.startswith(BACK) for role in deck.field_roles.values()):
            self._said |= {f: "" for f, label in self._labels.items() if label in ("Front", "Back")}
        self._ticks = [field for field in self.having("stat", "fact") if self._is_ticked(field)]
        self.roles |= dict.fromkeys(self._ticks, "tick")
        numbers = self.having("cost", "rank", "stat")
        most = {self.first("cost"): _LONGEST_COST}
        figures = [f for f in numbers if 0 < self._longest(f) <= most.get(f, _LONGEST_FIGURE)]
        self._name, self._art = self.first("name"), self.first("art")
        first = [field for field in (self.first("cost"), self.first("rank")) if field in figures]
        is_any_will_do = not self._name or len(figures) == 1
        corners = first or (figures if is_any_will_do else [])
        self._corner = next(iter(corners), None)
        self._stats = [field for field in figures if field != self._corner][:_MOST_STATS]
        self.is_ranked = self._corner is not None and self.roles[self._corner] != "cost"
        self.is_ranked &= not self._name or self._corner == self.first("rank")
        filled = sum(bool(_figure_of(card, f)) for card in deck.cards for f in self._stats)
        # Gaps keep a number in its place, but a row of gaps is only waste.
        self._are_stats_sparse = filled * 2 < len(deck.cards) * len(self._stats)
        badges = {self._corner, *self._stats}
        facts = [
            field for field in self.having("cost", "rank", "stat", "fact") if field not in badges
        ]
        self._facts = self._families(facts)
        self._paragraphs = self._with_leads()
        self._kinds = [f for role in ("suit", "type", "subtitle", "tag") for f in self.having(role)]
        self._kinds += [field for field in self.having("color") if self._has_words(field)]
        is_one_of_several = len(game.decks) > 1 and not _UNNAMED_SHEET.fullmatch(deck.title)
        self._deck_name = (
            deck.title if is_one_of_several and not self.having("type", "suit") else ""
        )
        self._flavors, self._ids = self.having("flavor"), self.having("id")

    def having(self, *roles: str) -> list[str]:
        return [field for field, role in self.roles.items() if role in roles]

    def first(self, role: str) -> str | None:
        return next(iter(self.having(role)), None)

    def _longest(self, field: str) -> int:
        return max((len(_figure_of(card, field)) for card in self._deck.cards), default=0)

    def _is_ticked(self, field: str) -> bool:
        """Whether the column only says yes or no, so that its header is the thing to print."""
        values = {value_of(card, field).casefold() for card in self._deck.cards}
        is_a_choice = len(values) > 1 and not values.isdisjoint(_YES)
        return bool(self._said[field]) and is_a_choice and values <= {*_YES, *_NO, *_NO_VALUE}

    def _has_words(self, field: str) -> bool:
        return any(value_of(card, field).isalpha() for card in self._deck.cards)

    def _families(self, fields: list[str]) -> list[tuple[str, str, list[str]]]:
        """Each line's label, joint and fields. Bonus1 joins Bonus2, and slot1_a joins slot1_b."""
        families: dict[tuple[str, str], list[str]] = {}
        for field in fields:
            numbered = _NUMBERED.fullmatch(self._labels[field])
            if not numbered:
                key = self._labels[field], ", "
            elif numbered[3]:
                key = f"{numbered[1]} {numbered[2]}", " "
            else:
                key = numbered[1], ", "
            families.setdefault(key, []).append(field)
        return [
            (label if len(own) > 1 else self._said[own[0]], joint, own)
            for (label, joint), own in families.items()
        ]

    def _with_leads(self) -> list[tuple[str | None, str, str | None]]:
        """For each paragraph: the field that names it, or else its label; and its own field."""
        paragraphs: list[tuple[str | None, str, str | None]] = []
        texts, lead = self.having("text"), None
        # Word 1 and Word 2 are equals, and need no labels.
        are_unlike = len({re.sub(r"[\d ]+$", "", self._labels[field]) for field in texts}) > 1
        are_unlike = are_unlike or (len(texts) > 1 and self._name is not None)
        for field in self.having("lead", "text"):
            if self.roles[field] == "lead":
                paragraphs += [(lead, "", None)] if lead else []
                lead = field
            else:
                paragraphs.append((lead, self._said[field] if are_unlike else "", field))
                lead = None
        return [*paragraphs, (lead, "", None)] if lead else paragraphs

    def of(self, card: Card) -> CardContent:
        def given(fields: Iterable[str | None]) -> tuple[str, ...]:
            values = (value_of(card, field) for field in fields)
            return tuple(_breakable(value) for value in values if value not in _NO_VALUE)

        facts = ((label, joint.join(given(own))) for label, joint, own in self._facts)
        paragraphs = []
        for lead, label, field in self._paragraphs:
            name, text = given([lead]), given([field])
            if name or text:
                unnamed = "" if lead else label
                paragraphs.append((name[0] if name else unnamed, text[0] if text else ""))
        ticked = (self._said[f] for f in self._ticks if value_of(card, f).casefold() in _YES)
        kinds = filter(None, (self._deck_name, *given(self._kinds), *ticked))
        corner = self._said[self._corner] if self._corner else ""
        stats = [(self._said[f], _figure_of(card, f).replace("\n", " ")) for f in self._stats]
        return CardContent(
            card=card,
            title=value_of(card, self._name),
            kinds=tuple({kind.casefold(): kind for kind in kinds}.values()),
            corner=(
                "" if corner == "Rank" and self._kinds else corner,
                _figure_of(card, self._corner),
            ),
            stats=tuple(stat for stat in stats if stat[1] or not self._are_stats_sparse),
            facts=tuple((label, value) for label, value in facts if value),
            paragraphs=tuple(paragraphs),
            flavor=given(self._flavors),
            art=value_of(card, self._art),
            footer=as_printed(" · ".join(given(self._ids))),
        )


def name_from_file(art: str) -> str:
    """What to call a card that has nothing but a picture, and no such file."""
    return label_of(PurePosixPath(art.replace("\\", "/")).stem.replace("-", " "))
