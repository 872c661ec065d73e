"""What a trigger waits for: an event, or a moment of a turn."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from cardgen.play.language.building import lists
from cardgen.play.language.building.abilities import hearing
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.events import Happening, past_events, test_of
from cardgen.play.language.grammar.english.places import A_PLAYER
from cardgen.play.language.grammar.english.rules import meanings, rule
from cardgen.play.language.grammar.english.tails import THIS_TURN
from cardgen.play.language.grammar.formulas import YES, all_of, among, related
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.meanings import (
    PLAYERS,
    Condition,
    Description,
    Duration,
    How,
    Place,
    Referent,
)
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.selecting import as_wanted, candidates, words_for
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Relation

_FOR_GOOD = Duration("never", "")


@dataclass(frozen=True)
class Cue:
    """`listen` is given the event. With a `duration`, it is awaited from now for so long."""

    events: tuple[str, ...]
    listen: Callable[[Expr], Condition]
    entry: Entry | None = None
    duration: Duration | None = None
    is_once: bool = False
    is_also_now: bool = False


@contextmanager
def listening(draft: Draft, cue: Cue) -> Iterator[Condition]:
    """Within it, steps are built for when the cue has come."""
    outer = draft.scope, draft.event, draft.this_has_left, draft.previous, draft.is_about_this
    draft.scope = hearing(draft.scope, cue.events[0])
    draft.event, draft.depth, draft.previous = draft.scope.own["event"], draft.depth + 1, None
    draft.last_amount, draft.is_about_this = None, False
    with draft.in_a_clause(None):
        found = cue.listen(draft.event)
    steps = (own for own in draft.language.announcements if own.event.kind.named in cue.events)
    draft.this_has_left = draft.is_about_this and any(own.first for own in steps)
    yield found
    draft.depth -= 1
    draft.scope, draft.event, draft.this_has_left, draft.previous, draft.is_about_this = outer


def cue_for(draft: Draft, happening: Happening, lead: str = "when") -> Cue:
    def listen(event: Expr) -> Condition:
        found = test_of(draft, happening, event, is_awaited=True)
        return found._replace(words=f"{lead} {found.words}")

    return Cue(happening.names, listen, happening.entry)


meanings("conjunction", {"when|whenever|each time|every time|once": "when", "after": "after"})


@rule("cue", "{conjunction} {event} [{duration}] [while this is in {place}]")
def _when(
    draft: Draft,
    conjunction: Phrase[str],
    event: Phrase[Happening],
    duration: Phrase[Duration] | None = None,
    place: Phrase[Place] | None = None,
) -> Cue:
    happening = event(draft)
    if happening.conjunction not in ("", conjunction(draft)):
        raise Unreadable
    if draft.cancels and not any(map(draft.language.can_be_stopped, happening.names)):
        raise Unreadable("that cannot be stopped")
    if place and not locating.is_in_play(draft, place(draft).names):
        draft.works_from = frozenset(place(draft).names)
    return replace(cue_for(draft, happening), duration=duration(draft) if duration else None)


@rule("cue", "{conjunction} {event} (on|during) {owner: possessor} turn")
def _in_a_players_turn(
    draft: Draft, conjunction: Phrase[str], event: Phrase[Happening], owner: Phrase[Description]
) -> Cue:
    cue, whose = _when(draft, conjunction, event), _whose_turn(draft, owner(draft))

    def listen(heard: Expr) -> Condition:
        found = cue.listen(heard)
        test = all_of(found.test, among(draft.name("active"), whose.items))
        return Condition(test, f"{found.words} in {whose.possessive} turn")

    return replace(cue, listen=listen)


@rule("cue", "(when|whenever) your turn (start|begin|end)")
def _as_your_turn_starts(draft: Draft, said: Phrase[Cue]) -> Cue:
    return _at(draft, "end" if said.last.stem == "end" else "start", draft.you, "your turn")


@rule(
    "cue",
    "{event}",
    fits=lambda said: [word.stem for word in said.sentence[said.end :][:1]] == [":"],
    cost=0.5,
)
def _before_a_colon(draft: Draft, event: Phrase[Happening]) -> Cue:
    return cue_for(draft, event(draft))


@rule("cue", "while this is in play , {rest: cue}")
def _while_in_play(draft: Draft, rest: Phrase[Cue]) -> Cue:
    return rest(draft)


@rule("cue", "{duration} [,] {rest: cue}")
def _for_a_time(draft: Draft, duration: Phrase[Duration], rest: Phrase[Cue]) -> Cue:
    cue = rest(draft)
    if cue.duration:
        raise Unreadable
    return replace(cue, duration=duration(draft))


meanings("each turn", {"this turn": THIS_TURN, "[in|on] each [of your] turn": None})


def only_the_first(draft: Draft, happening: Happening, cue: Cue) -> Cue:
    def listen(event: Expr) -> Condition:
        earlier, _ = past_events(draft, happening, False)
        found = cue.listen(event)
        return Condition(
            all_of(found.test, related(lists.length(earlier), Relation.EQUAL, constant(1))),
            found.words,
        )

    return replace(cue, listen=listen)


@rule(
    "cue",
    "(first|next) time {event} [{turn: each turn}]",
    "(first|next) time {turn: each turn} {event}",
)
def _the_first_time(
    draft: Draft,
    said: Phrase[Cue],
    event: Phrase[Happening],
    turn: Phrase[Duration | None] | None = None,
) -> Cue:
    happening, duration = event(draft), turn(draft) if turn else _FOR_GOOD
    is_first = said.first.stem == "first"
    if happening.conjunction == "after" or (
        duration is _FOR_GOOD if is_first else duration is None
    ):
        raise Unreadable
    lead = f"the {said.first.stem} time {'in a turn ' * (duration is None)}that"
    cue = replace(cue_for(draft, happening, lead), duration=duration, is_once=duration is not None)
    return only_the_first(draft, happening, cue) if is_first else cue


meanings("moment", {"[at] (start|beginning) of": "start", "[at] end of": "end"})


def _at(draft: Draft, moment: str, whose: Referent | None, words: str) -> Cue:
    """The rules may announce the moment under another name, once they have set the turn up."""
    if not draft.scope.names.has_turns:
        raise Unreadable("this ruleset has no turns")
    name = f"turn_{moment}s"
    entry, known = draft.lexicon.events.get(name), draft.scope.source.events
    names = tuple(own for own in (entry and entry.options["when"]) or () if own in known) or (name,)

    def listen(event: Expr) -> Condition:
        player = draft.value_of(event, "player")
        if whose is not draft.you:
            active = draft.keep(lists.list_with(player))
            draft.mention(Referent(active, PLAYERS, "that player", "that player"))
        return Condition(
            among(player, whose.items) if whose else YES, f"at the {moment} of {words}"
        )

    return Cue(names, listen, entry)


def _moment(said: Phrase[Cue], moment: Phrase[str], draft: Draft) -> str:
    if not (said.has_word("step") or said.has_word("upkeep")):
        return moment(draft)
    if moment(draft) != "start":
        raise Unreadable
    return "end" if said.has_word("step") else "start"


@rule(
    "cue",
    "{moment} [each of] {owner: possessor} (turn|upkeep|end step)",
    "{moment} (each|every) (turn|upkeep|end step)",
)
def _each_turn(
    draft: Draft, said: Phrase[Cue], moment: Phrase[str], owner: Phrase[Description] | None = None
) -> Cue:
    whose = _whose_turn(draft, owner(draft)) if owner else None
    return _at(
        draft,
        _moment(said, moment, draft),
        whose,
        f"{whose.possessive} turn" if whose else "each turn",
    )


def _whose_turn(draft: Draft, what: Description) -> Referent:
    """ "An opponent's turn" is that of any."""
    if what.same_as:
        return as_wanted(draft, what.same_as(PLAYERS), A_PLAYER)
    found = candidates(draft, what, A_PLAYER)
    words = words_for(draft, found, How.ALL, "")
    return Referent(found.items, PLAYERS, words, words)


@rule("later cue", "[now and] {moment} your next (turn|upkeep)")
def _your_next_turn(draft: Draft, said: Phrase[Cue], moment: Phrase[str]) -> Cue:
    cue = _at(draft, moment(draft), draft.you, "your next turn")
    now = draft.keep(draft.name("turns"))

    def listen(event: Expr) -> Condition:
        found = cue.listen(event)
        return found._replace(
            test=all_of(found.test, related(draft.name("turns"), Relation.MORE, now))
        )

    return replace(
        cue, listen=listen, duration=_FOR_GOOD, is_once=True, is_also_now=said.has_word("now")
    )


@rule("later cue", "at end of [this] turn", "at (start|beginning) of next end step")
def _the_end_of_this_turn(draft: Draft) -> Cue:
    return replace(_at(draft, "end", None, "this turn"), duration=THIS_TURN, is_once=True)


@rule("cue", "{part: later cue}")
def _later(draft: Draft, part: Phrase[Cue]) -> Cue:
    return part(draft)


@rule("cue", "{moment} [each|every] round", "(at end of game|at game end|when game end)")
def _of_the_game(draft: Draft, said: Phrase[Cue], moment: Phrase[str] | None = None) -> Cue:
    name = f"round_{moment(draft)}s" if moment else "game_ends"
    words = f"at the {moment(draft)} of each round" if moment else "at the end of the game"
    return Cue((name,), lambda _: Condition(YES, words), draft.lexicon.events.get(name))


def next_turn(draft: Draft) -> Cue:
    return replace(
        _at(draft, "start", draft.you, "your next turn"), duration=_FOR_GOOD, is_once=True
    )
