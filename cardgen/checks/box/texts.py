"""What is typed in the rulebook, the templates and the reference cards, with its Jinja."""

import re
from collections.abc import Iterator

from cardgen.base.findings import Findings
from cardgen.checks.proofreading.passages import Passage, paragraphs_of
from cardgen.layout.template.files import TemplateFiles
from cardgen.model.game import Card, Game
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence
from cardgen.text.comments import with_blank_comments

_AN_AID = re.compile(r"(?i)\b(reference|aid|summary|rules|help|board|mat|overview|setup)s?\b")
_AN_EXAMPLE = re.compile(r"(?i)\s*>|\W*(for )?example\b")
_CODE = "if", "for", "extends", "theme", "styles", "style"


def box_texts(game: Game, written: list[Passage]) -> list[Passage]:
    """`written` has the words of the cards."""
    texts = list[Passage]()
    if game.rulebook:
        texts += paragraphs_of(with_blank_comments(game.rulebook.markdown), game.rulebook.file)
    texts += template_texts(game)
    return texts + [
        own for own in written if own.card and own.is_rules and _is_an_aid(own.card, game)
    ]


def template_texts(game: Game) -> Iterator[Passage]:
    """Those of the game's own templates. A faulty one is reported where it is used."""
    for root in () if game.is_bare else TemplateFiles(game.folder, Findings()).all_own():
        yield from (
            Passage(own.text, "template", own.span, None, key) for key, own in _scalars_in(root)
        )


def _scalars_in(node: Node, key: str = "") -> Iterator[tuple[str, Scalar]]:
    """Those of a template that may be printed, each with its key."""
    if isinstance(node, Scalar):
        yield key, node
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _scalars_in(item, key)
    elif isinstance(node, Mapping):
        for name, value in node.values.items():
            if name not in _CODE:
                yield from _scalars_in(value, name)


def _is_an_aid(card: Card, game: Game) -> bool:
    deck = game.decks[card.deck]
    return deck.kind == "board" or bool(_AN_AID.search(f"{deck.id} {card.fields['type']}"))


def is_an_example(passage: Passage) -> bool:
    return passage.kind == "rulebook" and bool(_AN_EXAMPLE.match(passage.text))
