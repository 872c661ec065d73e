"""Which cards a house rule is about, and what its expressions see of them."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from cardgen.base.budget import spend
from cardgen.base.findings import Findings, GameError, Problem, Span, unknown
from cardgen.checks.house_rule import HouseRule
from cardgen.expressions import Expression
from cardgen.expressions.cells import BLANK, Column
from cardgen.model.card_values import CardValues, field_names, values_of
from cardgen.model.game import Card, Deck, Game

Scope = dict[str, Any]

_OF_A_CARD = ("card", "deck", "game", "all", "play")
_OF_A_GROUP = ("cards", "copies", "deck", "game", "all")


class Cards:
    """A game's cards as house rules read them, worked out once for all the rules."""

    def __init__(self, game: Game, measure: Callable[[Card], object]) -> None:
        self.game, self._measure = game, measure
        self.names = {deck: field_names(deck, game) for deck in game.decks.values()}
        self.of = {deck: values_of(deck, game) for deck in game.decks.values()}

    @cached_property
    def all(self) -> "Columns":
        names = {name for names in self.names.values() for name in names}
        return Columns([card for cards in self.of.values() for card in cards], names)

    def card_scope(self, card: CardValues, reads: tuple[str, ...]) -> Scope:
        deck = self.game.decks[card.card.deck]
        scope = {"card": card, "deck": deck, "game": self.game, **card.exposed}
        if "play" in reads and "play" not in scope:
            scope["play"] = self._measure(card.card)
        return {"all": self.all, **scope} if "all" in reads else scope

    def group_scope(self, deck: Deck, cards: list[CardValues], reads: tuple[str, ...]) -> Scope:
        """Each field stands for all its values in the group."""
        fields = [name for name in reads if name in self.names[deck]]
        scope: Scope = {name: Column(card.exposed[name] for card in cards) for name in fields}
        scope |= {"cards": tuple(cards), "deck": deck, "game": self.game}
        if "copies" in reads:
            spend(sum(card.card.count for card in cards))
            scope["copies"] = tuple(card for card in cards for _ in range(card.card.count))
        return {"all": self.all, **scope} if "all" in reads else scope

    def cell_of(self, card: CardValues, name: str | None) -> Span:
        """An empty cell has no place of its own, but in a sheet its neighbours give its column."""
        deck = self.game.decks[card.card.deck]
        field = self.names[deck].get(name or "", "name")
        if card.card.is_given(field):
            return card.card.span_of(field)
        span = card.card.span
        filled = self._first_cells.get((deck.id, field)) if span.sheet else None
        return span._replace(column=filled.column) if filled else span

    @cached_property
    def _first_cells(self) -> dict[tuple[str, str], Span]:
        return {
            (card.deck, field): card.span_of(field)
            for card in self.game.cards
            for field in card.fields
            if card.is_given(field)
        }


class Columns:
    """`all.name` is every card's name."""

    def __init__(self, cards: list[CardValues], names: set[str]) -> None:
        self.exposed = {
            name: Column(card.exposed.get(name, BLANK) for card in cards) for name in sorted(names)
        }


def faulty(
    rule: HouseRule, key: str, problem: Problem, card: CardValues | None = None
) -> GameError:
    findings = Findings()
    related = (("first met by this card", card.card.span),) if card else ()
    problem.message = f'in the house rule "{rule.name}": {problem.message}'
    findings.add(problem, rule.span_of(key), related=related)
    return GameError(findings)


def decks_of(rule: HouseRule, cards: Cards) -> list[Deck]:
    """The decks that it names, or else those that have all the fields that it reads."""
    game = cards.game
    decks = list(game.decks.values())
    # A bare file's one deck has no name that its owner chose.
    if rule.deck and not (game.is_bare and len(decks) == 1):
        known = {deck.sheet: deck for deck in decks if deck.sheet} | dict(game.decks)
        for name in rule.deck:
            if name not in known:
                raise faulty(rule, "deck", unknown("deck", name, game.decks, "unknown-value"))
        decks = list(dict.fromkeys(known[name] for name in rule.deck))
    needs = list(_fields_read(rule))
    fitting = [deck for deck in decks if all(name in cards.names[deck] for _, name in needs)]
    is_enough = len(fitting) == len(decks) if rule.deck else bool(fitting or not decks)
    if not is_enough:
        unfit = (deck for deck in decks if deck not in fitting)
        closest = max(unfit, key=lambda deck: sum(name in cards.names[deck] for _, name in needs))
        key, name = next(need for need in needs if need[1] not in cards.names[closest])
        known_names = [own for own in cards.names[closest] if own.isidentifier() and own.islower()]
        raise faulty(rule, key, unknown("field", name, known_names, "undefined-name"))
    return fitting


def _fields_read(rule: HouseRule) -> Iterator[tuple[str, str]]:
    """Each name that must be a field, with the key that has it."""
    is_of_a_card = rule.each == "card" or rule.unique is not None
    for key in ("where", "require", "unique", "message", "hint"):
        expression: Expression | None = getattr(rule, key)
        given = _OF_A_CARD if is_of_a_card or key == "where" else _OF_A_GROUP
        if expression:
            yield from ((key, name) for name in expression.needs if name not in given)
    if rule.each not in ("card", "deck"):
        yield "each", rule.each
    yield from (("field", name) for name in rule.field)


class Unjudged(Exception):
    """An expression cannot be worked out for a card, because of what is in this field."""

    def __init__(self, field: str) -> None:
        self.field = field


class CardJudge:
    """Evaluates one expression for card after card. Cards with the same values share a result."""

    def __init__(self, rule: HouseRule, key: str, cards: Cards) -> None:
        self._rule, self._key, self._cards = rule, key, cards
        self._expression: Expression = getattr(rule, key)
        self._results: dict[tuple[Any, ...], Any] = {}

    def __call__(self, card: CardValues) -> Any:
        reads = self._expression.reads
        values = [
            card.exposed.get(name, card if name in ("card", "play") else None) for name in reads
        ]
        known = (card.card.deck, *values, *map(type, values))
        if known not in self._results:
            self._results[known] = self._evaluate(card)
        return self._results[known]

    def _evaluate(self, card: CardValues) -> Any:
        try:
            return self._expression.evaluate(self._cards.card_scope(card, self._expression.reads))
        except Problem as problem:
            if problem.rule == "expression-failed" and (field := self._culprit(card)):
                raise Unjudged(field) from None
            raise faulty(self._rule, self._key, problem, card) from None

    def _culprit(self, card: CardValues) -> str | None:
        """A field that is empty here, or holds text such as X where other cards have numbers."""
        for name in self._expression.fields_of_a_card:
            value = card.exposed.get(name)
            if value is BLANK or (type(value) is str and name in self._numeric):
                return name
        return None

    @cached_property
    def _numeric(self) -> set[str]:
        return {
            name
            for cards in self._cards.of.values()
            for card in cards
            for name in self._expression.fields_of_a_card
            if isinstance(card.exposed.get(name), int | float)
        }


def chosen_cards(rule: HouseRule, cards: Cards) -> dict[Deck, list[CardValues]]:
    """A card for which `where` cannot be worked out, as when its cost is empty, is not chosen."""
    decks = decks_of(rule, cards)
    if rule.where is None:
        return {deck: cards.of[deck] for deck in decks}
    judge = CardJudge(rule, "where", cards)

    def is_chosen(card: CardValues) -> bool:
        try:
            return bool(judge(card))
        except Unjudged:
            return False

    return {deck: list(filter(is_chosen, cards.of[deck])) for deck in decks}
