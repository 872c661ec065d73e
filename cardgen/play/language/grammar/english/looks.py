"""Clauses that reveal cards, look at them, search for them or only choose them."""

from dataclasses import replace

from cardgen.play.language.building import cards, lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.names import CARDS as CARD_LIST
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.blocks import KEPT
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.rules import meanings, rule
from cardgen.play.language.grammar.formulas import all_of, plus, related
from cardgen.play.language.grammar.meanings import (
    CARDS,
    Amount,
    Description,
    How,
    Place,
    Referent,
    Want,
)
from cardgen.play.language.grammar.moving import done_to
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import choose, pick
from cardgen.play.language.grammar.selecting import matches, with_article
from cardgen.play.language.tree.expressions import Operation
from cardgen.play.language.tree.kinds import NUMBER
from cardgen.play.language.tree.operators import Operator, Relation
from cardgen.play.language.tree.steps import Uncover, While

_A_CARD = Description()


def _shown(draft: Draft, what: Description, verb: str) -> str:
    source = None if what.same_as or what.among else locating.place_in(draft, "your hand")
    whom = pick(draft, what, Want(_A_CARD, source, verb=verb, is_anywhere=True))
    if draft.clause.destination:
        raise Unreadable
    draft.begin_doing()
    draft.emit(
        cards.show(
            draft.scope, whom.items, draft.name("everyone") if verb == "reveal" else draft.me
        )
    )
    if not what.same_as and whom.taken is None:
        whom.taken = []
    draft.clause.object = whom
    done_to(draft, whom, verb)
    draft.does(verb, {"amount": what.count and what.count.fixed})
    return f"{verb} {whom.words}"


def reveal(draft: Draft, what: Description) -> str:
    return _shown(draft, what, "reveal")


meanings("bare verb", {"reveal|show": reveal})


@rule("predicate", "(reveal|show) {what: selector}", cost=0.1)
def _reveals(draft: Draft, what: Phrase[Description]) -> str:
    return reveal(draft, what(draft))


@rule("predicate", "(look at|look through|peek at) {what: selector}", cost=0.1)
def _looks_at(draft: Draft, what: Phrase[Description]) -> str:
    return _shown(draft, what(draft), "look at")


@rule(
    "predicate",
    "reveal cards [from ({place: one place}|top of {place: one place})] "
    "until ((you|they|he|she) reveal|revealing) {what: selector}",
)
def _reveals_until(
    draft: Draft, what: Phrase[Description], place: Phrase[Place] | None = None
) -> str:
    """The cards stay on the deck until a later clause moves them."""
    sought = replace(what(draft), is_a_bare_number=False)
    where = locating.owned(draft, place(draft) if place else locating.place_in(draft, "your deck"))
    if sought.how is not How.CHOSEN or not (sought.count and where.whose and where.whose.one):
        raise Unreadable
    zone, count = locating.zone_of(draft, where, where.whose.one), sought.count
    seen, found = draft.variable(CARD_LIST, KEPT), draft.variable(CARD_LIST, KEPT)
    depth = draft.variable(NUMBER, KEPT)
    each_time = (
        draft.assign(depth, plus(depth, constant(1))),
        Uncover(draft.span, zone, depth),
        draft.assign(seen, lists.taken(Operator.LAST, zone, depth)),
        draft.assign(found, draft.where(seen, lambda card: matches(draft, sought, card))),
    )
    goes_on = all_of(
        related(lists.length(found), Relation.LESS, count.value),
        related(lists.length(seen), Relation.EQUAL, depth),
    )
    draft.begin_doing()
    draft.emit(
        While(draft.span, goes_on, each_time), cards.show(draft.scope, seen, draft.name("everyone"))
    )
    pool = Referent(
        seen,
        CARDS,
        "those cards",
        "those cards",
        is_plural=True,
        zones=frozenset(where.names),
        taken=[],
        sought=(found,),
        place=where,
    )
    is_plural = count.fixed != 1
    again = f"those {sought.noun_for(True)}" if is_plural else f"that {sought.noun}"
    done_to(draft, draft.mention(pool), "reveal")
    draft.mention(
        replace(
            pool,
            items=found,
            words=again,
            again=again,
            is_plural=is_plural,
            noun=sought.noun,
            taken=None,
            participles=set(),
            origin=None,
        )
    )
    draft.does("reveal", {"amount": count.fixed})
    kind = sought.kind_words(is_plural)
    wanted = f"{count.words} {kind}" if is_plural else with_article(kind)
    return f"reveal cards from {locating.place_words(draft, where)} until that shows {wanted}"


@rule("predicate", "name a card")
def _names_a_card(draft: Draft) -> str:
    """Nothing comes of it until a later clause speaks of "the named card"."""
    chosen = choose(draft, Operation(CARD_LIST, Operator.BOX, ()), Amount.of(1), Want(verb="name"))
    # It is no card on the table, so "it" passes over it.
    done_to(draft, draft.mention(Referent(chosen, frozenset(), "that name", "that name")), "name")
    return "name a card"


@rule("predicate", "search {place} for {what: selector}")
def _searches(draft: Draft, place: Phrase[Place], what: Phrase[Description]) -> str:
    asked = replace(what(draft), place=place(draft))
    if asked.same_as or asked.make or asked.joined:
        raise Unreadable
    want = Want(_A_CARD, verb="find", can_look=True, is_anywhere=True)
    return f"search for {pick(draft, asked, want).words}"


@rule("predicate", "(choose|pick|select) {what: selector}", cost=0.2)
@rule(
    "predicate",
    "take {what: selector}",
    cost=0.2,
    fits=lambda said: [word.stem for word in said.sentence[said.end :][:2]] == ["and", "put"],
)
def _chooses(draft: Draft, what: Phrase[Description]) -> str:
    """Nothing comes of it until a later clause speaks of what was chosen."""
    asked = what(draft)
    if asked.same_as or asked.how not in (How.CHOSEN, How.UP_TO):
        raise Unreadable
    whom = pick(draft, asked, Want(is_anywhere=True))
    done_to(draft, whom, "choose")
    return f"choose {whom.words}"
