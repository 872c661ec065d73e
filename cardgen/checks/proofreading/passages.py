"""All of a game's text, in passages that know where each word stands in its file."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from cardgen.base.findings import Problem, Span
from cardgen.loading.rules import is_in_a_kit
from cardgen.model.game import INSTRUCTIONS, Card, Deck, Game
from cardgen.model.vocabulary import Effects
from cardgen.source.nodes import Mapping, Node, Scalar, items_of
from cardgen.text.card_text import CardText
from cardgen.text.comments import with_blank_comments
from cardgen.text.directives import DIRECTIVE
from cardgen.text.jinja import JINJA
from cardgen.text.tokens import Kind, Token

# Jinja, code, the marks of footnotes, and the addresses of links and pictures are not prose.
_NOT_PROSE = re.compile(
    JINJA.pattern + r"|(?<=\])\([^)\]\n]*\)|`[^`]*`|\[\^[^\s\]]{1,40}\]:?",
    re.DOTALL,
)
_CATEGORY_ITEM = re.compile(
    r"(?:[A-Z]\.){2,}|(?![-–—] )[^.,;/|\s](?:(?! +[-–—] )[^.,;/|\n])*(?<!\s)"
)
_FEWEST_FOR_A_CATEGORY = 8
# On average, a category's value has at most so many words.
_WORDS_IN_A_CATEGORY = 2.2
# And it is on at least so many cards.
_CARDS_IN_A_CATEGORY = 2.5
# A column of a bare file that has one of these roles, or none, prints no words.
_NOT_WORDS = ("section", "id", "back art")


@dataclass(eq=False)
class Passage:
    """`kind` is name, category, prose, rulebook or template. What effects write has no `span`."""

    text: str
    kind: str
    span: Span | None
    card: Card | None = None
    field: str | None = None

    @cached_property
    def parsed(self) -> CardText:
        return CardText(self.text)

    @cached_property
    def tokens(self) -> list[str]:
        """Its words, numbers, signs and icons."""
        return [spelling for spelling in self.parsed.spellings if spelling != "\n"]

    @cached_property
    def placed(self) -> list[Token]:
        """The same tokens, with their places and styles."""
        return [token for token in self.parsed.tokens if token.kind is not Kind.BREAK]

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
        return self.parsed.printed

    def stretch_of(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `printed` starts and ends in the text."""
        return self.parsed.typed_at(start, end)

    def stretch(self, first: int, last: int) -> tuple[int, int]:
        """Where these tokens start and end in the text."""
        return self.placed[first].start, self.placed[last].end


def passages_of(game: Game) -> Iterator[Passage]:
    for deck in game.decks.values():
        yield from _of_deck(deck, game.is_bare and bool(deck.field_roles))
    yield Passage(game.title, "name", None)
    for table in game.tables.values():
        yield from _given(table.source, "title", "about")
        for row in table.rows:
            yield from _given(row.source, "result")
    yield from _of_terms(game)
    yield from _given(game.source, "subtitle", "credits")
    yield from _of_reminders(game)
    if game.rulebook:
        yield from _of_rulebook(game.rulebook.markdown, game.rulebook.file)


def _of_terms(game: Game) -> Iterator[Passage]:
    for name, terms in game.terms.items():
        for term in terms.values():
            if name != "table" and not is_in_a_kit(term.span):
                for text in filter(None, (term.label, term.exposed["about"])):
                    yield Passage(text, "prose", term.span)


def _of_reminders(game: Game) -> Iterator[Passage]:
    for keyword in game.keywords.values():
        for written in _given(keyword.source, "reminder"):
            # One that cannot be worked out is reported where it is printed.
            with suppress(Problem):
                yield replace(written, text=keyword.reminder_for("2") if keyword.reminder else "")


def _of_rulebook(markdown: str, file: str) -> Iterator[Passage]:
    # Blanks of the same length keep every word in its place.
    prose = DIRECTIVE.sub(lambda line: " " * len(line[0]), with_blank_comments(markdown))
    return paragraphs_of(_NOT_PROSE.sub(_blanked, prose), file)


def paragraphs_of(prose: str, file: str) -> Iterator[Passage]:
    line = 1
    counted = 0
    for paragraph in re.finditer(r"(?:.*\S.*\n?)+", prose):
        line += prose.count("\n", counted, paragraph.start())
        counted = paragraph.start()
        yield Passage(paragraph[0], "rulebook", Span(file, line))


def _blanked(code: re.Match[str]) -> str:
    """It reads as a number, which touches any stars on either side."""
    fills = code.string.startswith("*", code.end()) and "\n" not in code[0]
    return "0" + re.sub(".", "0" if fills else " ", code[0][1:])


def _given(node: Node, *keys: str) -> Iterator[Passage]:
    for key in keys:
        if isinstance(node, Mapping) and isinstance(value := node.given(key), Scalar):
            yield Passage(value.text, "prose", value.span, None, key)


def _of_deck(deck: Deck, is_bare: bool) -> Iterator[Passage]:
    skipped = "id", *INSTRUCTIONS, deck.roles.get("art"), deck.roles.get("color")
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
