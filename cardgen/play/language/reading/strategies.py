"""Named strategies: lists of what a bot wants, and when."""

from collections.abc import Collection

from cardgen.base.findings import Problem, unknown
from cardgen.model.game import Game
from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.analysis.strange_words import strange_words
from cardgen.play.language.building.choices import after_choosing
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.keys import by_name, section
from cardgen.play.language.mistakes import Mistake, reporting
from cardgen.play.language.reading.definitions import WrittenDefinitions
from cardgen.play.language.reading.expressions import read, read_as
from cardgen.play.language.reading.steps import check_keys, word_of
from cardgen.play.language.tree.definitions import Preference
from cardgen.play.language.tree.kinds import ANYTHING, CARD, NUMBER
from cardgen.play.language.tree.nodes import walk
from cardgen.play.language.tree.steps import ActionOffer
from cardgen.source.nodes import Mapping, as_mapping, items_of, locate, long_form

WISH = by_name(
    section(
        "card",
        "A move with the card of this name. You may give the name alone.",
        "hunter: [card: Wolf]",
    ),
    section("action", "A move of the action with this name.", "worker: [action: work]"),
    section(
        "if",
        "A condition, which knows the names that the action chooses.",
        "thrifty: [{action: build, if: card.cost < 3}]",
    ),
    section(
        "best",
        "Among several moves, it takes the one for which this is highest.",
        "greedy: [{action: build, best: card.value}]",
    ),
)
# The actions that card text offers, if the deck has any such text.
_OF_CARD_TEXT = ("choose", "accept", "first option", "second option")


class StrategyReader:
    """A wish is about the actions of the finished rules, so strategies are read last."""

    def __init__(
        self, game: Game, declaration: Declaration, written: WrittenDefinitions, facts: RuleFacts
    ) -> None:
        self._game, self._declaration = game, declaration
        self._written, self._facts = written, facts
        self._findings = declaration.findings
        self._rules_are_faulty = self._findings.errors_since(0)

    def strategies(self) -> dict[str, tuple[tuple[Preference, ...], ...]]:
        findings = self._findings
        own = as_mapping(as_mapping(self._game.source, findings).given("strategies"), findings)
        found = {}
        for name, node in (self._declaration.section("strategies").values | own.values).items():
            wishes = []
            for item in items_of(node):
                with reporting(findings):
                    wishes.append(self._wish(long_form(item, "card")))
            found[name] = tuple(wishes)
        if (usual := self._declaration.options["usual_bot"]) and usual not in found:
            problem = unknown("strategy", usual, found, "undefined-name", 'add it to "strategies"')
            findings.add(problem, locate(self._declaration.tree, "usual_bot"))
        return found

    def _wish(self, node: Mapping) -> tuple[Preference, ...]:
        check_keys(node, list(WISH), [], "a wish")
        offers = self._facts.offers
        card = self._name(node, "card", dict.fromkeys(card.name for card in self._game.cards))
        action = self._name(
            node, "action", dict.fromkeys((*(offer.name for offer in offers), *_OF_CARD_TEXT))
        )
        if card is None and action is None:
            hint = 'give it a "card" or an "action"'
            raise Mistake(Problem("missing-field", "this wish says nothing", hint), node.span)
        preferences = []
        mistakes = []
        for number, offer in enumerate(offers):
            if action in (None, offer.name) and (card is None or _takes_a_card(offer)):
                try:
                    preferences.append(self._preference(node, number, offer, card))
                except Mistake as mistake:
                    mistakes.append(mistake)
        # Actions of one name may choose different things, so a wish need not suit them all.
        if mistakes and not preferences:
            raise mistakes[0]
        return tuple(preferences)

    def _name(self, node: Mapping, key: str, known: Collection[str]) -> str | None:
        if (given := node.given(key)) is None:
            return None
        if word_of(given) in known:
            return word_of(given)
        if key == "action" and self._rules_are_faulty:
            # The step that offers it may be the faulty one.
            raise Mistake(None, given.span)
        raise Mistake(unknown(key, word_of(given), known, "undefined-name"), given.span)

    def _preference(
        self, node: Mapping, number: int, offer: ActionOffer, card: str | None
    ) -> Preference:
        scope = after_choosing(self._written.scope(node.span), offer)
        condition, best = node.given("if"), node.given("best")
        preference = Preference(
            span=node.span,
            action=number,
            chosen=tuple(taking.variable for taking in offer.takings),
            card=card,
            condition=read(condition, scope) if condition else None,
            worth=read_as(best, scope, NUMBER) if best else constant(0),
        )
        if mistakes := strange_words(walk([preference]), self._facts.changed_fields):
            raise mistakes[0]
        self._written.state.grow(node.span)
        return preference


def _takes_a_card(offer: ActionOffer) -> bool:
    return bool(offer.takings) and offer.takings[0].variable.kind in (CARD, ANYTHING)
