"""Which cards a print is of, and what it leaves a person with on paper."""

from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.findings import Conflict, UsageError
from cardgen.model.game import Game
from cardgen.output.printing import printed_cards
from cardgen.output.printing.printed_cards import Copies, read_printed, reprints, write_printed
from cardgen.studio.prints import Made, Survey
from cardgen.studio.workspace import Workspace

SCOPES = ("all", "new", "changed", "ticked")


class Paper(NamedTuple):
    """The cards that have been printed. They are noted in the game's `folder` of output."""

    folder: Path

    @property
    def held(self) -> list[Copies]:
        return read_printed(self.folder) or []

    def hold(self, cards: list[Copies]) -> None:
        write_printed(self.folder, cards)

    def changes_json(self, survey: Survey, keys: list[str]) -> dict[str, Any]:
        held, wanted = self.held, survey.cards
        return {
            "reprints": [r._asdict() | {"key": keys[r.card]} for r in reprints(held, wanted)],
            "left_over": [each._asdict() for each in printed_cards.left_over(held, wanted)],
        }


class Choice(NamedTuple):
    """Cards are known by their indices in the game.

    `copies` is None for all that are `in_decks`. A print of what has changed has its `survey`.
    """

    decks: list[str]
    in_decks: list[int]
    copies: dict[int, int] | None
    survey: Survey | None

    def to_look_at(self, game: Game) -> list[int]:
        """Those whose looks `held_after` needs: the printed ones, and any of the same names."""
        if self.survey:
            return []
        names = [(card.deck, card.name) for card in game.cards]
        printed = {names[index] for index in self.copies or self.in_decks}
        return [index for index, name in enumerate(names) if name in printed]

    def held_after(self, made: Made, held: list[Copies]) -> list[Copies]:
        if self.copies and not self.survey:
            printed = [made.looks[index]._replace(copies=n) for index, n in self.copies.items()]
            return printed_cards.with_some_cards(held, printed, list(made.looks.values()))
        looks = self.survey.cards if self.survey else made.looks
        return printed_cards.with_whole_decks(held, [looks[i] for i in self.in_decks], self.decks)


def choose(
    workspace: Workspace,
    paper: Paper,
    survey: Survey | None,
    deck: str,
    scope: str,
    ticked: list[str],
) -> Choice:
    """`scope` says which cards of the `deck`, or with no deck of the whole game."""
    cards, decks = workspace.snapshot.game.cards, [deck] if deck else []
    in_decks = [index for index, card in enumerate(cards) if card.deck == deck or not deck]
    if scope == "all":
        return Choice(decks, in_decks, None, None)
    if scope == "changed":
        if not (survey and survey.origin.is_current(workspace)):
            raise Conflict("the game has changed since these cards were listed")
        copies = {each.card: each.copies for each in reprints(paper.held, survey.cards)}
    elif scope == "ticked":
        wanted = set(map(workspace.snapshot.card, ticked))
        copies = {i: card.count or 1 for i, card in enumerate(cards) if card in wanted}
    else:
        copies = {i: card.count for i, card in enumerate(cards) if card.is_new and card.count}
    if not (chosen := {index: copies[index] for index in in_decks if index in copies}):
        raise UsageError("no card is chosen")
    return Choice(decks, in_decks, chosen, survey if scope == "changed" else None)
