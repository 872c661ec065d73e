"""Drawing and discarding until a hand is of some size."""

from dataclasses import replace

from cardgen.play.language.building import lists
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.performing import VerbUse, perform
from cardgen.play.language.grammar.english.rules import rule
from cardgen.play.language.grammar.formulas import minus
from cardgen.play.language.grammar.meanings import (
    PLAYERS,
    Amount,
    Description,
    How,
    Want,
)
from cardgen.play.language.grammar.parser import Phrase, Production, Unreadable, always
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.grammar.routines import AMOUNT, roles_of
from cardgen.play.language.tree.nodes import Expr


def _counted_as(draft: Draft, name: str, amount: Amount) -> str:
    """Does the verb for so many cards."""
    if not (entry := draft.lexicon.verbs.get(name)):
        raise Unreadable
    if roles_of(entry):
        return perform(draft, entry, Description(how=How.CHOSEN, count=amount, is_plural=True))
    written = Phrase[Amount](Production("amount", always(amount)), {}, (), 0, 0)
    return VerbUse(draft, entry, {AMOUNT: written}, {}).words


def _hand_size(draft: Draft) -> Expr:
    return lists.length(locating.cards_in(draft, locating.place_in(draft, "your hand")))


@rule(
    "predicate",
    "draw [cards] (until (you|they|he|she) has|up to) {size: amount} [cards] "
    "in [your|their|his] hand",
    "draw [cards] until (you|they|he|she) has {size: amount} cards",
)
def _draws_up_to(draft: Draft, size: Phrase[Amount]) -> str:
    most = size(draft)
    _counted_as(draft, "draw", Amount(minus(most.value, _hand_size(draft)), ""))
    draft.clause.unknowns.clear()
    return f"draw up to {most.words} cards in hand"


@rule(
    "predicate",
    "draw [cards] until you has as many [cards] [in [your] hand] as {other: player} [has|do]",
)
def _draws_as_many(draft: Draft, other: Phrase[Description]) -> str:
    whose = pick(draft, other(draft), Want(Description("player", PLAYERS)))
    if whose.is_plural:
        raise Unreadable
    theirs = lists.length(
        locating.cards_in(draft, replace(locating.place_in(draft, "your hand"), whose=whose))
    )
    _counted_as(draft, "draw", Amount(minus(theirs, _hand_size(draft)), ""))
    draft.clause.unknowns.clear()
    return f"draw up to as many cards in hand as {whose.words} has"


@rule(
    "predicate",
    "discard [cards] (down to|until (you|they|he|she) has) {size: amount} [cards] "
    "[in [your|their|his] hand]",
)
def _discards_down_to(draft: Draft, size: Phrase[Amount]) -> str:
    most = size(draft)
    _counted_as(draft, "discard", Amount(minus(_hand_size(draft), most.value), "X"))
    return f"discard down to {most.words} cards in hand"
