"""The changes between two versions that can be seen in print. Errata go to other people."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.base.findings import Findings
from cardgen.expressions import to_text
from cardgen.layout.printed_values import PrintedValues, is_among
from cardgen.model.changes import Change, card_changes, paired_cards, parameter_changes
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Term
from cardgen.output.printing.rulebook_changes import rulebook_changes
from cardgen.output.printing.versions import Versions


class PrintedChanges:
    """`values` has what is printed on each changed card, old and new."""

    def __init__(self, old: Game, new: Game, versions: Versions, findings: Findings) -> None:
        self._printed = PrintedValues(old), PrintedValues(new)
        self.values: dict[Card, dict[str, Any]] = {}
        self.reprints: dict[Card, int] = {}
        of_cards, redrawn = list[Change](), list[Change]()
        for pair in paired_cards(old, new):
            # A card with no copies is not in the game, and may be a draft.
            was, card = (own if own and own.count else None for own in pair)
            if not (was or card):
                continue
            changes = list(self._of_a_card(was, card))
            of_cards += changes
            if card is None:
                continue
            looks_new = was is None or bool(versions.side_changed(was, card))
            if looks_new and not changes:
                self._note_values(was, card)
                redrawn.append(Change(card.deck, card.name, "redrawn", cards=(was, card)))
            copies = card.count - (0 if looks_new or was is None else was.count)
            self.reprints |= {card: copies} if copies > 0 else {}
        self.rules = rulebook_changes(old, new, findings)
        of_parameters = filter(self._may_be_told, parameter_changes(old, new))
        self.changes = [*of_parameters, *of_cards, *redrawn]

    def _note_values(self, was: Card | None, card: Card | None) -> list[dict[str, Any]]:
        for own, printed in zip((was, card), self._printed, strict=True):
            if own:
                self.values[own] = printed.of(own) | {"count": own.count}
        return [self.values[own] if own else {} for own in (was, card)]

    def _of_a_card(self, was: Card | None, card: Card | None) -> Iterator[Change]:
        changes = list(card_changes(was, card))
        old, new = self._note_values(was, card) if changes else ({}, {})
        for change in changes:
            if change.field is None:
                yield change
            elif change.field in old or change.field in new:
                yield replace(change, old=old.get(change.field), new=new.get(change.field))

    def _may_be_told(self, change: Change) -> bool:
        """A number or a choice is a rule of the game. Free text may be a note."""
        texts = [v for v in (change.old, change.new) if isinstance(v, str | tuple)]
        if all(isinstance(text, Term) for text in texts):
            return True
        is_in_the_rulebook = is_among(change.new, (to_text(each.new) for each in self.rules))
        is_on_a_card = (self._printed[1].has_words(card, change.new) for card in self.reprints)
        return bool(change.new) and (is_in_the_rulebook or any(is_on_a_card))
