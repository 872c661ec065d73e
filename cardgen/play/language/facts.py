"""A game's cards as its rules read them, for bots and people."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import islice

from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effects
from cardgen.play.language.pieces import Face, words_for
from cardgen.play.language.playable import BuiltEffect, deeds_of
from cardgen.play.language.program import Program
from cardgen.play.language.sight import printed_value
from cardgen.play.plain.cards import CardFacts, EffectFacts
from cardgen.source.nodes import Mapping, Node, Scalar, every_node

# They name or describe a card, and are no quality of it.
_UNTELLING = ("name", "labels", "count", "deck", "text", "effects")


def facts_of(card: Card, face: Face | None, program: Program) -> CardFacts:
    if face is None:
        return CardFacts(card.name, is_in_the_game=False)
    cost = face.values.get("cost")
    cost = len(cost) if isinstance(cost, tuple) else cost
    starts = zip(program.marks, face.fresh, strict=True)
    return CardFacts(
        name=card.name,
        summary=_summary(face),
        cost=cost if isinstance(cost, int | float) else None,
        values={n: printed_value(v) for n, v in face.read.items() if n not in _UNTELLING},
        counters={name: printed_value(start) for (name, _), (_, start) in starts},
        effects=tuple(_effect_facts(face)),
    )


def _effect_facts(face: Face) -> Iterator[EffectFacts]:
    for effect in Effects(face.effects).walk():
        deeds = effect.deeds if isinstance(effect, BuiltEffect) else islice(deeds_of([effect]), 1)
        yield from (EffectFacts(deed.kind, deed.amounts, effect.text) for deed in deeds)


def _summary(face: Face) -> str:
    facts = [str(face.card.fields["type"] or "")]
    for name, value in face.read.items():
        if name not in face.values or name in (*_UNTELLING, "type") or isinstance(value, tuple):
            continue
        if isinstance(value, str):
            facts.append(words_for(value) if value else "")
        elif value:
            facts.append(name.replace("_", " ") + ("" if value is True else f" {words_for(value)}"))
    parts = ", ".join(filter(None, facts)), " ".join(effect.text for effect in face.effects)
    return ". ".join(filter(None, parts))


def digest_of(game: Game, faces: Iterable[Face]) -> str:
    """Flavor, art and comments are no part of it."""
    assert game.ruleset and game.ruleset.tree
    trees: list[Node] = [
        game.ruleset.tree,
        *(kind.source for kind in game.ruleset.effects.values()),
    ]
    trees += (table.source for table in game.tables.values())
    if isinstance(game.source, Mapping):
        trees += filter(None, [game.source.given("strategies")])
    cards = [
        (f.id, f.name, f.card.count, printed_value([*f.read.values()]), [e.text for e in f.effects])
        for f in faces
    ]
    terms = [[term.exposed for term in terms.values()] for terms in game.terms.values()]
    rules = [_content(node) for tree in trees for node in every_node(tree)]
    played = json.dumps([game.parameters, rules, terms, cards], default=str)
    return hashlib.sha256(played.encode()).hexdigest()


def _content(node: Node) -> object:
    if isinstance(node, Scalar):
        return node.text, node.quoted
    return list(node.values) if isinstance(node, Mapping) else len(node.items)
