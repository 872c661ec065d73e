"""The course of a game: setup, rounds, turns, events and the end."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.play.breaches import Breach, Endless
from cardgen.play.language.lingering import Lingering
from cardgen.play.language.pieces import Announcement, Piece, Player, Steps, words_for
from cardgen.play.language.table import Table
from cardgen.play.language.tree.definitions import EXPIRY


class TurnOver(Breach):
    """It is a breach only if there is no turn to end."""


class RoundOver(Breach):
    """Likewise."""


class GameOver(Exception):
    """With no `winners`, the scores decide."""

    def __init__(self, winners: Sequence[Player] | None = None) -> None:
        self.winners = winners


class Unfinished(Exception):
    """The game is given up, with no winner."""


class Ending(NamedTuple):
    outcome: str
    winners: Sequence[Player]
    scores: list[float] | None


def play(t: Table, end: Callable[[Ending], None]) -> Steps:
    try:
        yield from _play_out(t, end)
    except Unfinished:
        end(Ending("unfinished", (), _scores(t)))
    t.firings += t.applied


def _play_out(t: Table, end: Callable[[Ending], None]) -> Steps:
    program, first = t.program, t.everyone[0]
    try:
        yield from program.setup(t, first, None) or ()
        if not program.round:
            yield from turns_until(t, t.active, None)
        while program.round:
            yield from _start_round(t)
            try:  # noqa: SIM105 (`suppress` is slow)
                yield from program.round(t, t.players[0], None) or ()
            except RoundOver:
                pass
            yield from _end_round(t)
    except GameOver as over:
        winners = over.winners
    t.bring_back()
    try:
        yield from announce(t, Announcement("game_ends", t.active))
    except GameOver as over:
        winners = over.winners
    end(_ending(t, winners))


def _start_round(t: Table) -> Steps:
    t.round += 1
    if t.round > limits.TURNS:
        raise Endless(f"the game has not ended after {limits.TURNS:,} rounds")
    t.refuel()
    t.program.resets["round"](t)
    if t.watcher and t.program.round:
        t.watcher.began(None)
    if "round_starts" in t.program.heard:
        yield from announce(t, Announcement("round_starts", t.active))


def _end_round(t: Table) -> Steps:
    program = t.program
    t.bring_back()
    if "round_ends" in program.heard:
        yield from announce(t, Announcement("round_ends", t.active))
    if program.rounds and t.round >= program.rounds(t, t.active):
        raise GameOver
    if program.round and program.ends_when and program.ends_when(t, t.active):
        raise GameOver


def turns_until(t: Table, first: Player, is_done: Callable[[], Any] | None) -> Steps:
    """With nothing to wait for, these are the whole game, and a round is a turn for each player."""
    player = first
    owed = 0
    waiting: set[Player] = set()
    while t.players and not (is_done and is_done()):
        if owed <= 0 and not is_done:
            yield from _start_round(t)
            owed, waiting = len(t.players), set(t.players)
        try:
            yield from turn(t, player.left if player.out else player)
        except RoundOver:
            if is_done:
                raise
            owed = 1
        player, owed = t.next_player, owed - 1
        waiting.discard(t.active)
        if len(t.players) < len(t.everyone):
            # Whoever goes out before their turn is no longer owed one.
            gone = waiting.difference(t.players)
            waiting -= gone
            owed -= len(gone)
        if owed <= 0 and not is_done:
            yield from _end_round(t)
            player = t.next_player


def turn(t: Table, me: Player) -> Steps:
    program = t.program
    t.turns += 1
    me.turns += 1
    if t.turns > limits.TURNS:
        raise Endless(f"the game has not ended after {limits.TURNS:,} turns")
    t.active, t.next_player = me, me.left
    t.refuel()
    program.resets["turn"](t)
    if t.watcher:
        t.watcher.began(me)
    try:
        if t.lingering:
            yield from _expire(t, [own for own in t.lingering if own.ends_before(me)])
        if "turn_starts" in program.heard:
            yield from announce(t, Announcement("turn_starts", me))
        yield from program.turn(t, me, None) or ()
    except TurnOver:
        pass
    if "turn_ends" in program.heard:
        with suppress(TurnOver):
            yield from announce(t, Announcement("turn_ends", me))
    if t.lingering:
        yield from _expire(t, [own for own in t.lingering if own.ends_after(me, t.turns)])
    if program.ends_when and program.ends_when(t, me):
        raise GameOver


def _expire(t: Table, ended: Sequence[Lingering]) -> Steps:
    """The last to begin is the first to be undone."""
    for own in reversed(t.pay(ended)):
        if own in t.lingering:
            t.lingering.remove(own)
            for call in own.calls.get(EXPIRY, ()):
                arguments = own.arguments + call.arguments
                yield from (
                    call.run(t, own.player, own.this, arguments, None, call.firing, own) or ()
                )


def announce(t: Table, event: Announcement) -> Steps:
    """The rules' own triggers hear it first, then cards clockwise from the event's player, and last
    the effects that linger."""
    if event.name in t.program.remembered:
        event.turn = t.turns
        t.happened.append(event)
    waiting = [own for own in t.pay(t.lingering) if event.name in own.calls] if t.lingering else ()
    for trigger in t.program.triggers.get(event.name, ()):
        if not event.is_cancelled:
            yield from trigger(t, event.player, None, event) or ()
    names, count = t.program.heard.get(event.name, ()), len(t.everyone)
    zones = [zone for zone in t.zones if zone.name in names]
    zones.sort(
        key=lambda zone: (zone.owner.index - event.player.index) % count if zone.owner else -1
    )
    hearers = [(p, zone) for zone in zones for p in t.pay(zone) if event.name in p.face.lasting]
    if event.card and event.card.zone not in zones:
        hearers.insert(0, (event.card, event.card.zone))
    for piece, zone in hearers:
        for call in piece.face.lasting.get(event.name, ()):
            me = zone.owner or piece.owner or event.player
            if piece.zone is zone and not (event.is_cancelled or me.out or _is_blank(t, piece)):
                yield from call.run(t, me, piece, call.arguments, event, call.firing) or ()
    for own in waiting:
        for call in own.calls[event.name]:
            me, arguments = own.player, own.arguments + call.arguments
            if own in t.lingering and own.has_begun(t.turns) and not (event.is_cancelled or me.out):
                yield from call.run(t, me, own.this, arguments, event, call.firing, own) or ()


def usable(t: Table, piece: Piece) -> list[str]:
    """The words of each of a card's abilities that its owner can use now."""
    if not piece.face.abilities or _is_blank(t, piece):
        return []
    return [
        words
        for words, ability in piece.face.abilities.items()
        if not (ability.is_once_a_turn and t.used.get((piece, words)) == t.turns)
        and ability.can_be_used(t, piece.owner or t.active, piece)
    ]


def use(t: Table, me: Player, piece: Piece, words: str) -> Steps:
    if words not in piece.face.abilities:
        raise Breach(f'{piece} has no ability "{words_for(words)}"')
    call = piece.face.abilities[words].call
    t.used[piece, words] = t.turns
    t.firings.append(call.firing)
    yield from call.run(t, me, piece, call.arguments) or ()


def modified(t: Table, keys: Sequence[tuple[str, str, str]], subject: Any, value: Any) -> Any:
    """While a value is being worked out, its own modifiers see it as it is printed."""
    if keys in t.modifying:
        return value
    t.modifying.append(keys)
    for key in keys:
        sources: Iterable[Piece] = (subject,)
        if key[0] != "this":
            sources = [p for zone in t.in_play for p in t.pay(zone) if key in p.face.lasting]
        for piece in sources:
            if key[1] != "blank" and _is_blank(t, piece):
                continue
            for call in piece.face.lasting.get(key, ()):
                before = value
                value = call.run(t, piece.owner or t.active, piece, call.arguments, subject, value)
                if value != before:
                    t.applied[call.firing] = None
        for own in t.lingering:
            if not own.has_begun(t.turns):
                continue
            for call in own.calls.get(key, ()):
                arguments = own.arguments + call.arguments
                value = call.run(t, own.player, own.this, arguments, subject, value)
    t.modifying.pop()
    return value


def _is_blank(t: Table, piece: Piece) -> bool:
    return bool(t.program.is_blank and t.program.is_blank(t, piece.owner or t.active, piece))


def eliminate(t: Table, losers: Sequence[Player]) -> None:
    if not losers:
        return
    if t.program.is_cooperative:
        raise GameOver(())
    for player in losers:
        is_new = player in t.sitting_out or not player.out
        player.out = True
        t.sitting_out = [other for other in t.sitting_out if other is not player]
        if t.watcher and is_new:
            t.watcher.went_out(player)
    t.close_ranks()
    left = [player for player in t.everyone if not player.out or player in t.sitting_out]
    if len({team_of(t, player) for player in left}) < 2:
        raise GameOver(left)


def team_of(t: Table, player: Player) -> Any:
    return t.program.team(t, player) if t.program.team else player


def rivals(t: Table, me: Player) -> list[Player]:
    others = [player for player in t.around(me) if player is not me]
    return [p for p in others if team_of(t, p) != team_of(t, me)] if t.program.team else others


def _scores(t: Table) -> list[float] | None:
    t.refuel()
    score = t.program.score
    return [score(t, player) for player in t.everyone] if score else None


def _ending(t: Table, winners: Sequence[Player] | None) -> Ending:
    program, scores = t.program, _scores(t)
    if program.is_cooperative:
        outcome = "finished" if winners is None and scores else "win" if winners else "loss"
        return Ending(outcome, t.everyone if winners else (), scores)
    teams: dict[Any, list[Player]] = {}
    for player in t.everyone:
        teams.setdefault(team_of(t, player), []).append(player)
    contenders = t.players if winners is None else winners
    best = list(dict.fromkeys(team_of(t, player) for player in contenders))
    if winners is None:
        sign = -1 if program.lowest_wins else 1
        ranks = {
            team: [
                sum(sign * scores[player.index] for player in teams[team]) if scores else 0,
                *(sum(rule(t, player) for player in teams[team]) for rule in program.tie_breaks),
            ]
            for team in best
        }
        best = [team for team in best if ranks[team] == max(ranks.values())]
    if len(best) == 1:
        return Ending(_label(best[0]), teams[best[0]], scores)
    if winners:
        return Ending("shared", [player for team in best for player in teams[team]], scores)
    return Ending("draw" if len(t.everyone) > 1 else "loss", (), scores)


def _label(team: Any) -> str:
    if isinstance(team, Player):
        return f"seat-{team.seat}"
    return str(team) if isinstance(team, str) else f"team-{words_for(team)}"
