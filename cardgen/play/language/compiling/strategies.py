"""Named strategies: lists of what a bot wants, and when."""

from cardgen.base.findings import Problem, unknown
from cardgen.model.game import Game
from cardgen.play.language.compiling.code import Mistake
from cardgen.play.language.compiling.compiler import Compiler
from cardgen.play.language.compiling.events import word_of
from cardgen.play.language.compiling.kinds import ANYTHING, CARD, NUMBER, Value
from cardgen.play.language.compiling.step import check_keys
from cardgen.play.plain.moves import Action
from cardgen.source.nodes import Mapping, as_mapping, items_of, long_form

WISH_KEYS = ["card", "action", "if", "best"]


def write_strategies(compiler: Compiler, game: Game) -> dict[str, list[dict[int, str]]]:
    """For each wish, a function for each action that it may mean."""
    declaration = compiler.declaration
    own = as_mapping(
        as_mapping(game.source, declaration.findings).given("strategies"), declaration.findings
    )
    strategies: dict[str, list[dict[int, str]]] = {}
    for name, node in (declaration.section("strategies").values | own.values).items():
        strategies[name] = []
        for item in items_of(node):
            with compiler.reporting():
                strategies[name].append(_wish(long_form(item, "card"), compiler, game))
    return strategies


def _wish(node: Mapping, compiler: Compiler, game: Game) -> dict[int, str]:
    check_keys(node, WISH_KEYS, [], "a wish")
    card, named = node.given("card"), node.given("action")
    known = {"card": [c.name for c in game.cards], "action": [a.name for a in compiler.actions]}
    for key, given in (("card", card), ("action", named)):
        if given and word_of(given) not in known[key]:
            names = dict.fromkeys(known[key])
            raise Mistake(unknown(key, word_of(given), names, "undefined-name"), given.span)
    if not (card or named):
        problem = Problem(
            "missing-field", "this wish says nothing", 'give it a "card" or an "action"'
        )
        raise Mistake(problem, node.span)
    functions, mistakes = {}, []
    for action in compiler.actions:
        takes_a_card = any(k in (CARD, ANYTHING) for _, k in compiler.choices.get(action, [])[:1])
        if (not named or action.name == word_of(named)) and (not card or takes_a_card):
            try:
                functions[action.number] = _wanting(node, action, compiler)
            except Mistake as mistake:
                mistakes.append(mistake)
    # Actions of one name may choose different things, so a wish need not suit them all.
    if mistakes and not functions:
        raise mistakes[0]
    return functions


def _wanting(node: Mapping, action: Action, compiler: Compiler) -> str:
    names, chosen = compiler.names, enumerate(compiler.choices.get(action, []), 1)
    scope = names.scope(**{name: Value(f"move[{at}]", kind) for at, (name, kind) in chosen})
    tests = [scope.read(own).code for own in filter(None, [node.given("if")])]
    if card := node.given("card"):
        name = names.source.constant(word_of(card))
        tests.insert(0, f"isinstance(move[1], Piece) and move[1].face.name == {name}")
    best = scope.read_as(node.values["best"], NUMBER) if node.given("best") else "0"
    with names.source.function("t, me, move", node.span) as function:
        function.add(f"if {' and '.join(tests) or True}: return {best}")
    return function.name
