"""All of a game's text, in passages that know where each word stands in its file."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from cardgen.base.findings import Problem, Span
from cardgen.loading.rules import is_in_a_kit
from cardgen.model.game import IGNORE_CHECKS, Card, Deck, Game
from cardgen.model.vocabulary import Effects
from cardgen.source.nodes import Mapping, Node, Scalar, items_of

TOKEN = re.compile(
    r"(?:https?://|www\.)\S+|[\w./-]{1,200}\.(?:png|jpe?g|svg|webp|com|org)\b"
    r"|</?[a-zA-Z][^<>]{0,60}>|&#?\w+;|\[\[|\]\]|[\[{][\w+/-]+[\]}](?!\])|\\n"
    r"|\w+(?:['’]\w+)*|\*+|[^\w\s]"
)
# Jinja, and the addresses of links and pictures, are not prose.
_NOT_PROSE = re.compile(
    r"\{\{(?:(?!\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}"
    r"|(?<=\])\([^)\]\n]*\)|`[^`]*`",
    re.DOTALL,
)
# What is not printed as it stands: a break of line, and markup.
_MARKUP = re.compile(
    r"(</?(?:br|hr|p|div|blockquote|li|ul|ol)\b[^<>]{0,9}>|\\n)|</?[a-zA-Z][^<>]{0,60}>|\[\[|\]\](?!\])|\*+"
)
_CATEGORY_ITEM = re.compile(
    r"(?:[A-Z]\.){2,}|(?![-–—] )[^.,;/|\s](?:(?! +[-–—] )[^.,;/|\n])*(?<!\s)"
)
_FEWEST_FOR_A_CATEGORY = 8
# On average, a category's value has at most so many words, and is on at least so many cards.
_WORDS_IN_A_CATEGORY, _CARDS_IN_A_CATEGORY = 2.2, 2.5
# A column of a bare file that has one of these roles, or none, prints no words.
_NOT_WORDS = ("section", "id", "back art")


@dataclass(eq=False)
class Passage:
    """`kind` is name, category, prose or rulebook. Text written from effects has no `span`."""

    text: str
    kind: str
    span: Span | None
    card: Card | None = None
    field: str | None = None

    @cached_property
    def tokens(self) -> list[str]:
        return TOKEN.findall(self.text)

    @cached_property
    def starts(self) -> list[int]:
        return [match.start() for match in TOKEN.finditer(self.text)]

    @property
    def is_prose(self) -> bool:
        return self.kind in ("prose", "rulebook")

    @property
    def is_rules(self) -> bool:
        """Flavor may be in dialect or verse."""
        return self.is_prose and self.field != "flavor"

    @cached_property
    def printed(self) -> str:
        """The text without its markup."""
        return _MARKUP.sub(lambda markup: "\n" if markup[1] else "", self.text)

    def stretch_of(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `printed` starts and ends in the text."""
        return self._offsets[start], self._offsets[end - 1] + 1

    @cached_property
    def _offsets(self) -> list[int]:
        hidden = {
            at
            for markup in _MARKUP.finditer(self.text)
            for at in range(markup.start() + 1 if markup[1] else markup.start(), markup.end())
        }
        return [at for at in range(len(self.text)) if at not in hidden]

    def stretch(self, first: int, last: int) -> tuple[int, int]:
        """Where these tokens start and end in the text."""
        return self.starts[first], self.starts[last] + len(self.tokens[last])


def passages_of(game: Game) -> Iterator[Passage]:
    for deck in game.decks.values():
        yield from _of_deck(deck, game.is_bare and bool(deck.field_roles))
    yield Passage(game.title, "name", None)
    for table in game.tables.values():
        yield from _given(table.source, "title", "about")
        for row in table.rows:
            yield from _given(row.source, "result")
    for terms in (terms for name, terms in game.terms.items() if name != "table"):
        for term in (term for term in terms.values() if not is_in_a_kit(term.span)):
            for text in filter(None, (term.label, term.exposed["about"])):
                yield Passage(text, "prose", term.span)
    yield from _given(game.source, "subtitle", "credits")
    for keyword in game.keywords.values():
        for written in _given(keyword.source, "reminder"):
            # One that cannot be worked out is reported where it is printed.
            with suppress(Problem):
                yield replace(written, text=keyword.reminder_for("2") if keyword.reminder else "")
    if game.rulebook:
        # Blanks of the same length keep every word in its place.
        prose = _NOT_PROSE.sub(lambda m: "0" + re.sub(".", " ", m[0][1:]), game.rulebook.markdown)
        line, counted = 1, 0
        for paragraph in re.finditer(r"(?:.*\S.*\n?)+", prose):
            line, counted = line + prose.count("\n", counted, paragraph.start()), paragraph.start()
            yield Passage(paragraph[0], "rulebook", Span(game.rulebook.file, line))


def _given(node: Node, *keys: str) -> Iterator[Passage]:
    for key in keys:
        if isinstance(node, Mapping) and isinstance(value := node.given(key), Scalar):
            yield Passage(value.text, "prose", value.span, None, key)


def _of_deck(deck: Deck, is_bare: bool) -> Iterator[Passage]:
    skipped = "id", IGNORE_CHECKS, deck.roles.get("art"), deck.roles.get("color")
    for name, spec in deck.fields.items():
        if is_bare and deck.field_roles.get(name, "section") in _NOT_WORDS:
            continue
        if spec.type == "effect":
            lists = ((card, card.fields[name]) for card in deck.cards)
            yield from (
                Passage(str(e), "prose", None, c, name) for c, e in lists if isinstance(e, Effects)
            )
        elif spec.type == "text" and name not in skipped:
            found = [(card, node) for card in deck.cards for node in _nodes(card, name)]
            kind = "name" if name == "name" else _kind(name, [node.text for _, node in found])
            yield from (Passage(node.text, kind, node.span, card, name) for card, node in found)


def _nodes(card: Card, name: str) -> list[Scalar]:
    if not isinstance(card.source, Mapping) or not card.is_given(name):
        return []
    return [node for node in items_of(card.source.given(name)) if isinstance(node, Scalar)]


def category_items(text: str) -> Iterator[re.Match[str]]:
    """The values in a cell such as "Item. Weapon.", "Beast, Undead" or "Trap - Fire"."""
    return _CATEGORY_ITEM.finditer(text)


def _kind(field: str, values: list[str]) -> str:
    """A category's values are short, and come again and again."""
    if field in ("text", "flavor") or (field != "type" and len(values) < _FEWEST_FOR_A_CATEGORY):
        return "prose"
    items = Counter(item[0] for value in values for item in category_items(value))
    words = sum(len(item.split()) * count for item, count in items.items())
    is_short = words <= _WORDS_IN_A_CATEGORY * items.total()
    is_repeated = field == "type" or len(items) * _CARDS_IN_A_CATEGORY <= items.total()
    return "category" if is_short and is_repeated else "prose"
