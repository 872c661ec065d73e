"""Bots by name."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from cardgen.base.findings import UsageError, require_known
from cardgen.model.game import Game
from cardgen.play.bots.prefer import Prefer, ranks_in
from cardgen.play.bots.search import USUAL_PLAYOUTS, Search
from cardgen.play.contract import Bot, Ruleset

if TYPE_CHECKING:
    from cardgen.play.match import Match

RANDOM_BOT, LEARNED, SEARCH = "random", "learned", "search"
_PREFER = "prefer:"

# Makes a bot for one game.
BotMaker = Callable[[Random, Ruleset], Bot]


def bot_names(rules: type[Ruleset]) -> list[str]:
    """The first is the default."""
    program = getattr(rules, "program", None)
    own = [LEARNED, *program.strategies] if program else list(rules.bots)
    searching = [] if rules.cannot_look_ahead() else [SEARCH]
    return list(dict.fromkeys([*own, RANDOM_BOT, *searching]))


def split(name: str) -> tuple[str, int | None]:
    """`learned:500` and `search:50` say how many games they may play."""
    sized = re.fullmatch(rf"({LEARNED}|{SEARCH}):([1-9]\d{{0,6}})", name)
    return (sized[1], int(sized[2])) if sized else (name, None)


def names_in(text: str, known: list[str]) -> tuple[str, ...]:
    """Commas divide them, but a card in a list of favourites may have one in its name."""
    names: list[str] = []
    for part in text.split(","):
        is_new = split(part.strip())[0] in known or part.strip().startswith(_PREFER)
        if names and names[-1].startswith(_PREFER) and not is_new:
            names[-1] += f",{part}"
        else:
            names.append(part.strip())
    return tuple(names)


def check_bot(name: str, game: Game, rules: type[Ruleset]) -> None:
    kind = split(name)[0]
    if name.startswith(_PREFER):
        ranks_in(name.removeprefix(_PREFER), game)
    elif kind == SEARCH and kind not in bot_names(rules):
        raise UsageError(f"search cannot play {game.title}: {rules.cannot_look_ahead()}")
    elif kind == LEARNED and kind not in bot_names(rules):
        raise UsageError(
            f"learned plays rules in YAML; for {game.title}, try {bot_names(rules)[0]}"
        )
    else:
        require_known("bot", kind, [*bot_names(rules), f"{_PREFER}A+B"])


def find_bot(name: str, match: "Match") -> BotMaker:
    check_bot(name, match.game, match.rules)
    (kind, size), program = split(name), getattr(match.rules, "program", None)
    if name.startswith(_PREFER):
        return partial(Prefer, ranks_in(name.removeprefix(_PREFER), match.game))
    if own := match.rules.bots.get(kind, Bot if kind == RANDOM_BOT else None):
        return lambda rng, state: own(rng)
    if kind == SEARCH:
        usual = find_bot(bot_names(match.rules)[0], match)
        return partial(Search, usual, size or USUAL_PLAYOUTS)
    assert program
    if kind == LEARNED:
        from cardgen.play.bots.policy import Learned, Policy

        policy = Policy(program, match.setup.lesson)
        return lambda rng, state: Learned(policy, rng)
    from cardgen.play.bots.strategy import Strategy

    return partial(Strategy, program.strategies[kind])
