"""A game's rules and cards, from YAML to a tree, to Python, and to a program."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from cardgen.base.findings import Findings
from cardgen.model.game import Game
from cardgen.model.vocabulary import Effects
from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.analysis.strange_words import strange_words
from cardgen.play.language.analysis.unused import report_unused_rules
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.fields import PlayableCards
from cardgen.play.language.linking import Linker
from cardgen.play.language.mistakes import reporting
from cardgen.play.language.program import Program
from cardgen.play.language.reading.card_fields import CardFields
from cardgen.play.language.reading.names import check_names, names_of
from cardgen.play.language.reading.rules import RulesReader
from cardgen.play.language.reading.strategies import StrategyReader
from cardgen.play.language.tree.definitions import Ability
from cardgen.play.language.writing.definitions import write_rules

# Given the scope of the rules, it builds further effects for the cards.
AbilityBuilder = Callable[[Scope], Iterable[Ability]]


def compile_rules(
    game: Game, declaration: Declaration, build_abilities: AbilityBuilder | None = None
) -> Program:
    """Raises GameError, with every mistake that can be found before play."""
    findings = declaration.findings
    effects = game.ruleset.effects if game.ruleset else {}
    cards = PlayableCards(game, declaration, findings)
    findings.raise_errors()
    check_names(declaration)
    fields = CardFields(game, declaration, cards, effects)
    names = names_of(game, declaration, fields, effects)
    findings.raise_errors()

    on_cards = (own.kind for card in cards.playable for own in Effects(card.effects).walk())
    reader = RulesReader(declaration, names, effects, on_cards)
    abilities = list(build_abilities(reader.scope())) if build_abilities else []
    facts = RuleFacts(reader.tree().with_abilities(abilities))
    _report_strange_words(facts, findings)
    if not findings.errors_since(0):
        report_unused_rules(facts, declaration)
    if strategies := StrategyReader(game, declaration, reader.written, facts).strategies():
        # They may have been the first to read what some term means.
        facts = RuleFacts(replace(reader.tree(), strategies=strategies).with_abilities(abilities))
        _report_strange_words(facts, findings)
    findings.raise_errors()

    with reporting(findings):
        source = write_rules(facts)
    findings.raise_errors()
    program = Linker(game, declaration, cards, fields, source).program()
    findings.raise_errors()
    return program


def _report_strange_words(facts: RuleFacts, findings: Findings) -> None:
    for mistake in strange_words(facts.nodes, facts.changed_fields):
        mistake.report(findings)
