"""What a clause leaves to happen later."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.draft import UNKNOWN, Draft
from cardgen.play.language.grammar.english.cues import (
    Cue,
    cue_for,
    listening,
    next_turn,
    only_the_first,
)
from cardgen.play.language.grammar.english.events import Happening
from cardgen.play.language.grammar.english.joining import capitalized
from cardgen.play.language.grammar.english.pronouns import exactly
from cardgen.play.language.grammar.english.rules import rule
from cardgen.play.language.grammar.finishing import as_a_sentence
from cardgen.play.language.grammar.formulas import YES
from cardgen.play.language.grammar.lasting import boundary, linger
from cardgen.play.language.grammar.meanings import CARDS, Amount, Description, Duration, How
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.tree.definitions import CardEffect, Delayed, Proviso
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.steps import Cancel, StepList


def await_cue(draft: Draft, cue: Cue, body: Callable[[], str], *, host: Expr | None = None) -> str:
    """With a `host`, it is an ability that the host is given.

    With no duration, it must be about a card that was picked, and lasts while that is in play.
    """
    since, recalled, named, loop = boundary(draft), len(draft.recalled), [*draft.named], draft.loop
    works_from = draft.works_from
    if not (cue.duration or host or any(own.picked_in is not None for own in named)):
        raise Unreadable
    with draft.within([[]]) as items, listening(draft, cue) as found:
        words = f"{found.words}, {body()}"
        draft.run(cue.entry, "then", {})
    if draft.loop is not loop:
        draft.close_loop(loop)
    earlier = [
        own for own in named if own.picked_in is not None and own in draft.recalled[recalled:]
    ]
    about = (
        earlier[-1]
        if len(earlier) == 1 and earlier[0].holders == CARDS and not earlier[0].is_plural
        else None
    )
    is_hosted = about and about.zones and locating.is_in_play(draft, about.zones)
    if works_from != draft.works_from or not (cue.duration or host or is_hosted):
        raise Unreadable
    # "At the start of your turn, destroy it" cannot be meant for every turn.
    is_once = cue.is_once or (not (cue.duration or host) and "turn" in cue.events[0])
    proviso = None if found.test is YES else Proviso(draft.span, found.test)

    def make(steps: StepList) -> list[CardEffect]:
        return [Delayed(draft.span, (), proviso, event, is_once, steps) for event in cue.events]

    def start(card: Expr | None) -> None:
        expiry = cue.duration.expiry if cue.duration else "never"
        linger(
            draft,
            since,
            make,
            items,
            expiry,
            as_a_sentence(words),
            host=card,
            is_the_hosts=bool(host),
            is_theirs=bool(host),
        )

    draft.named, draft.is_built = [*named, UNKNOWN], True
    if about and is_hosted and not host:
        draft.for_each(about, start)
    else:
        start(host)
    lasting = cue.duration.words if cue.duration and cue.duration.words not in words else ""
    return f"{lasting}, {words}" if lasting else words


@rule("series", "{cue} [,|:] {series}", cost=-0.5)
@rule("deeds", "{cue: later cue} [,|:] {series: run}")
def _later(draft: Draft, cue: Phrase[Cue], series: Phrase[str]) -> str:
    with draft.statement():
        found = cue(draft)
        if not found.duration:
            draft.has_looked_back = True
        now = f"{series(draft)}. Again " if found.is_also_now else ""
        later = await_cue(
            draft, found, lambda: ". ".join([series(draft), *map(capitalized, draft.go_on(False))])
        )
    draft.previous = None
    return now + later


@rule("delay", "{cue: later cue}")
def _at_a_later_time(draft: Draft, do: Callable[[], str], cue: Phrase[Cue]) -> str:
    found = cue(draft)
    if found.is_also_now:
        raise Unreadable
    return await_cue(draft, found, do)


@rule("delay", "next turn")
def _next_turn(draft: Draft, do: Callable[[], str]) -> str:
    if draft.actor is not draft.you:
        raise Unreadable("it is not clear whose next turn is meant")
    draft.clause.is_delayed = True
    return await_cue(draft, next_turn(draft), do)


@rule("simple selector", "(next|first) {kind} [that] {relative} [{turn: each turn}]")
@rule("simple selector", "{implied}")
def _awaited(draft: Draft, **parts: Phrase[object]) -> Description:
    """The sentence that it stands in is a trigger, which has been set up for it."""
    if draft.awaited is None:
        raise Unreadable
    return exactly(draft.recall(draft.awaited))


def awaited_in(draft: Draft, phrase: Phrase[Description]) -> tuple[Happening, Cue]:
    """For the phrase of `_awaited`."""
    parts = phrase.parts
    if "implied" in parts:
        happening = parts["implied"](draft)
        return happening, cue_for(draft, happening)
    kind = replace(parts["kind"](draft), how=How.CHOSEN, count=Amount.of(1))
    happening, is_first = parts["relative"](draft).about(kind), phrase.first.stem == "first"
    duration = parts["turn"](draft) if "turn" in parts else Duration("never", "")
    if is_first != (duration is None or (duration.expiry == "turn" and is_first)):
        raise Unreadable
    cue = cue_for(
        draft, happening, f"the {phrase.first.stem} time {'in a turn ' * (duration is None)}that"
    )
    cue = replace(cue, duration=duration, is_once=duration is not None)
    return happening, only_the_first(draft, happening, cue) if is_first else cue


def awaits(said: Phrase[str]) -> bool:
    """What a card costs is settled before it is played, so that is no trigger."""
    return bool(said.find("awaited")) and not said.find("costs_now")


def about_the_awaited(draft: Draft, run: Phrase[str]) -> str:
    draft.awaited = next(
        own for own in reversed(draft.named) if own.when_recalled and "card" in own.holders
    )
    words, draft.awaited = run(draft), None
    return words


@rule("series", "{run}", fits=awaits, cost=0.1)
def _for_the_next(draft: Draft, run: Phrase[str]) -> str:
    """As in "put the next ship that you gain this turn on your deck"."""
    phrase = run.find("awaited")
    assert phrase
    _, cue = awaited_in(draft, phrase)
    if not cue.duration:
        raise Unreadable
    return await_cue(draft, cue, lambda: about_the_awaited(draft, run))


@rule(
    "predicate",
    "(prevent|counter|cancel|ignore|negate) (it|that [damage|spell|attack])",
    "(is|be) unaffected [by (it|that [attack])]",
    "[is|be] not affected",
    "it do not affect you",
)
def _cancels(draft: Draft) -> str:
    if not (draft.event and draft.language.can_be_stopped(draft.event.kind.named)):
        raise Unreadable("there is nothing here that can be stopped")
    draft.emit(Cancel(draft.span, draft.event))
    draft.does("cancel")
    return "stop that from happening"
