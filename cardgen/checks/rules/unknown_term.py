import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from jinja2 import nodes as jinja

from cardgen.base.findings import Finding, Findings, Problem, Span, nearest, unknown
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.expressions import Expression
from cardgen.expressions.comparisons import compared_texts, name_in
from cardgen.expressions.expression import parse
from cardgen.loading.rules import is_in_a_kit
from cardgen.model.game import Game
from cardgen.source.nodes import Mapping, Node, Scalar, items_of
from cardgen.source.yaml_reader import read_yaml
from cardgen.text.comments import with_blank_comments

_CONDITIONS = ("if", "where", "require")
_LOOP = re.compile(r"\s*(?:\{\{)?(.+?)(?:\}\})?\s*", re.DOTALL)


@rule("unknown-term", "data", "error")
def check(subject: Subject) -> Iterator[Finding]:
    """A condition compares a field with a value that the field can never have.

    Example: a template has `if: type == 'spel'`, but the types are `spell` and `creature`. That
    part of the template is never printed.

    It reads templates, phrases, house rules and the rulebook. It needs a field with declared terms
    or choices.
    """
    values = _possible_values(subject.game)
    if not values:
        return
    for trees in _expressions_by_file(subject):
        stands_for = _bound_names([tree for tree, _ in trees])
        for tree, span in trees:
            for name, text, line in compared_texts(tree):
                known = values.get(stands_for.get(name, name))
                # A template may give a name such as `type` to a value of its own.
                if known and text not in known and (nearest(text, known) or name not in stands_for):
                    problem = unknown(name, text, known, "unknown-term")
                    place = span._replace(line=line) if span.file.endswith(".md") else span
                    message = f"{problem.message}: no card can have it"
                    yield subject.about(
                        None, None, message, problem.hint, problem.suggestion, place
                    )


def _possible_values(game: Game) -> dict[str, dict[str, None]]:
    """By a field's name, unless some field of that name takes any text."""
    records = [deck.fields for deck in game.decks.values()]
    records += [kind.fields for kind in game.effects.values()]
    values: dict[str, dict[str, None]] = defaultdict(dict)
    free = {key for terms in game.terms.values() for term in terms.values() for key in term.exposed}
    for spec in (spec for record in records for spec in record.values()):
        choices = game.terms.get(spec.type) or spec.choices
        if spec.type != "effect" and choices and all(isinstance(own, str) for own in choices):
            values[spec.name] |= dict.fromkeys(choices)
        elif spec.name != "type":
            free.add(spec.name)
    if "type" in values:
        # Every deck has a `type`, declared or not.
        values["type"] |= dict.fromkeys(filter(None, (card.fields["type"] for card in game.cards)))
    if game.effects:
        values["kind"] |= dict.fromkeys(game.effects)
    return {name: known for name, known in values.items() if name not in free}


def _expressions_by_file(subject: Subject) -> Iterator[list[tuple[jinja.Template, Span]]]:
    """An expansion answers only for its own files: it may have fewer terms than its base."""
    game, folder = subject.game, subject.game.folder.layers[0]
    roots: list[Node | None] = [
        kind.source for kind in game.effects.values() if not is_in_a_kit(kind.source.span)
    ]
    roots += (own.source for own in subject.settings.house_rules.values() if own)
    roots = [r for r in roots if r and game.folder.owner(r.span).path == game.folder.path]
    for name in folder.names("templates", "*.y*ml"):
        roots.append(read_yaml(folder, f"templates/{name}", game.source.span, Findings()))
    yield from (list(_expressions(root, "")) for root in roots if root)
    if game.rulebook and Path(game.rulebook.file).parent == folder.path:
        with suppress(Problem):
            yield [(parse(with_blank_comments(game.rulebook.markdown)), Span(game.rulebook.file))]


def _expressions(node: Node, key: str) -> Iterator[tuple[jinja.Template, Span]]:
    """Jinja that cannot be read is reported by whatever uses it."""
    if isinstance(node, Mapping):
        for name, value in node.values.items():
            if key in ("let", "params", "with"):
                yield jinja.Template([jinja.Name(name, "store")]), value.span
            yield from _expressions(value, name)
    elif not isinstance(node, Scalar):
        for item in items_of(node):
            yield from _expressions(item, key)
    else:
        with suppress(Problem):
            if key == "for" and (loop := _LOOP.fullmatch(node.text)):
                yield parse(f"{{% for {loop[1]} %}}{{% endfor %}}"), node.span
            elif key in _CONDITIONS:
                yield parse(Expression.bare(node.text).source), node.span
            elif "'" in node.text or '"' in node.text:
                yield parse(node.text), node.span


def _bound_names(trees: list[jinja.Template]) -> dict[str, str]:
    """The names that a file binds by itself, each with the field that it stands for."""
    names: dict[str, str] = {}
    for tree in trees:
        for bound in tree.find_all(jinja.Name):
            if bound.ctx != "load":
                names.setdefault(bound.name, bound.name)
        for loop in tree.find_all(jinja.For):
            if isinstance(loop.target, jinja.Name) and (field := name_in(loop.iter)):
                names[loop.target.name] = field
    return names
