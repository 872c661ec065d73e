"""What bots have learnt, kept as JSON in the user's cache, by all that decides it."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from cardgen.base.staging import staging
from cardgen.base.version import __version__
from cardgen.model.game import Game
from cardgen.play.bots.policy import Lesson
from cardgen.play.language.program import Program
from cardgen.play.match import Setup
from cardgen.source.nodes import Mapping, Node, Scalar, every_node


def _folder() -> Path:
    import platformdirs

    return (
        Path(os.environ.get("CARDGEN_CACHE") or platformdirs.user_cache_dir("cardgen")) / "learned"
    )


def _content(node: Node) -> object:
    if isinstance(node, Scalar):
        return node.text, node.quoted
    return list(node.values) if isinstance(node, Mapping) else len(node.items)


def key_for(game: Game, program: Program, setup: Setup, games: int) -> str:
    """Flavor, art and comments are no part of it."""
    assert game.ruleset and game.ruleset.tree
    trees: list[Node] = [
        game.ruleset.tree,
        *(kind.source for kind in game.ruleset.effects.values()),
    ]
    trees += (table.source for table in game.tables.values())
    facts = (
        (__version__, setup.players, setup.seed, setup.decks, games, game.parameters),
        [_content(node) for tree in trees for node in every_node(tree)],
        [[term.exposed for term in terms.values()] for terms in game.terms.values()],
        [
            (
                f.name,
                f.card.count,
                [str(v) for v in f.read.values()],
                [(e.kind, e.text) for e in f.effects],
            )
            for f in program.faces
        ],
    )
    return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()


def recalled(key: str, faces: int) -> Lesson | None:
    """A file that is damaged is as good as none."""
    with suppress(OSError, ValueError, TypeError):
        lesson = Lesson(**json.loads((_folder() / f"{key}.json").read_bytes()))
        if len(lesson.likenesses) == faces:
            return lesson
    return None


def remember(key: str, lesson: Lesson) -> None:
    """With no cache to write to, it is learnt again next time."""
    name = f"{key}.json"
    with suppress(OSError), staging(_folder()) as own:
        own.move([(own.stage(name, json.dumps(vars(lesson)).encode()), own.folder / name)])
