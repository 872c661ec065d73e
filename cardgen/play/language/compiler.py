"""A game's rules and cards, from YAML and card text to a tree, to Python, and to a program."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from cardgen.base.findings import Findings
from cardgen.loading.rules import is_in_a_kit
from cardgen.model.game import Game
from cardgen.model.vocabulary import Effects
from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.analysis.strange_words import strange_words
from cardgen.play.language.analysis.unused import report_unused_rules
from cardgen.play.language.card_effects import CardEffects
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.fields import PlayableCards
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Lexicon
from cardgen.play.language.grammar.routines import Routines
from cardgen.play.language.linking import Linker
from cardgen.play.language.mistakes import reporting
from cardgen.play.language.playable import PlayableCard
from cardgen.play.language.program import Program
from cardgen.play.language.reading.card_fields import CardFields
from cardgen.play.language.reading.names import check_names, names_of
from cardgen.play.language.reading.rules import RulesReader
from cardgen.play.language.reading.strategies import StrategyReader
from cardgen.play.language.tree.expressions import Constant
from cardgen.play.language.tree.nodes import Reference, walk
from cardgen.play.language.writing.definitions import write_rules

if TYPE_CHECKING:
    from cardgen.play.language.grammar.reader import TextReader


def compile_rules(game: Game, declaration: Declaration) -> Program:
    """Raises GameError, with every mistake that can be found before play."""
    findings = declaration.findings
    effects = game.ruleset.effects if game.ruleset else {}
    cards, lexicon = PlayableCards(game, declaration, findings), Lexicon(declaration)
    findings.raise_errors()
    check_names(declaration)
    fields = CardFields(game, declaration, cards, effects, lexicon.verbs, lexicon.marks)
    names = names_of(game, declaration, fields, effects)
    findings.raise_errors()

    reader = RulesReader(declaration, names, effects)
    routines = Routines(lexicon, reader.written, names)
    reader.finish()
    findings.raise_errors()
    rules = RuleFacts(reader.tree(()))
    language = Language(
        game,
        declaration,
        lexicon,
        cards.labels,
        reader.scope(),
        rules,
        lambda: reader.written.definitions,
        routines.phases,
    )
    has_words = declaration.tree.given("words") is not None
    text_reader = cache(lambda: _text_reader(language))
    if has_words and not _is_a_plain_kit(game, declaration):
        # Making it finds the mistakes in the game's own words, though no card may use them yet.
        text_reader()
    findings.raise_errors()
    reads_text = bool(effects) or has_words or rules.resolves_effects
    read = CardEffects(game, declaration, cards, text_reader, reads_text)

    tokens = _tokens_of(cards.playable, language, len(game.cards))
    fields.add_tokens(tokens)
    every = [*cards.playable, *tokens]
    on_cards = [own.kind for card in every for own in Effects(card.effects).walk()]
    rows = (row for table in game.tables.values() for row in table.rows)
    lists = (
        *(row.effects for row in rows),
        *(v for card in every for v in card.values.values() if isinstance(v, Effects)),
    )
    reader.use(on_cards, [own.kind for each in lists for own in each.walk()], language.definitions)

    facts = RuleFacts(reader.tree(on_cards), fields.values())
    _report_strange_words(facts, findings)
    if not findings.errors_since(0):
        report_unused_rules(facts, declaration)
    if strategies := StrategyReader(game, declaration, reader.written, facts).strategies():
        # They may have been the first to read what some term means.
        facts = RuleFacts(replace(reader.tree(on_cards), strategies=strategies), fields.values())
        _report_strange_words(facts, findings)
    findings.raise_errors()

    with reporting(findings):
        source = write_rules(facts)
    findings.raise_errors()
    program = Linker(game, declaration, cards, read, fields, source).program(tokens)
    findings.raise_errors()
    return program


def _text_reader(language: Language) -> "TextReader":
    """The grammar is slow to import, and cards with no text do not need it."""
    from cardgen.play.language.grammar.reader import TextReader

    return TextReader(language)


def _is_a_plain_kit(game: Game, declaration: Declaration) -> bool:
    """Whether the game adds no step, word or wording to a kit."""
    spans = (
        declaration.tree.span,
        *(kind.source.span for kind in game.effects.values()),
        *(term.span for terms in game.terms.values() for term in terms.values()),
    )
    return all(map(is_in_a_kit, spans))


def _tokens_of(cards: list[PlayableCard], language: Language, first_id: int) -> list[PlayableCard]:
    """Those that the cards' effects can make, and that those can. Each is given its id."""
    tokens: list[PlayableCard] = []
    makers = [*cards] if language.tokens else []
    for maker in makers:
        lists = (
            Effects(maker.effects),
            *(value for value in maker.values.values() if isinstance(value, Effects)),
        )
        roots = [Reference("effect", own.kind) for each in lists for own in each.walk()]
        for node in walk(roots, language.definitions):
            if (
                isinstance(node, Constant)
                and isinstance(token := node.value, PlayableCard)
                and token.id < 0
            ):
                token.id = first_id + len(tokens)
                tokens.append(token)
                makers.append(token)
    return tokens


def _report_strange_words(facts: RuleFacts, findings: Findings) -> None:
    for mistake in strange_words(facts.nodes, facts.changed_fields):
        mistake.report(findings)
