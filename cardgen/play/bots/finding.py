"""Bots by name."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from cardgen.base.findings import require_known
from cardgen.play.bots.prefer import Prefer, ranks_in
from cardgen.play.contract import Bot, Ruleset

if TYPE_CHECKING:
    from cardgen.play.match import Match

RANDOM_BOT = "random"
_PREFER = "prefer:"

# Makes a bot for one game.
BotMaker = Callable[[Random, Ruleset], Bot]


def bot_names(rules: type[Ruleset]) -> list[str]:
    """The first is the default."""
    return [*rules.bots, RANDOM_BOT]


def names_in(text: str, known: list[str]) -> tuple[str, ...]:
    """Commas divide them, but a card in a list of favourites may have one in its name."""
    names: list[str] = []
    for part in re.split(",", text):
        is_new = part.strip() in known or part.strip().startswith(_PREFER)
        if names and names[-1].startswith(_PREFER) and not is_new:
            names[-1] += f",{part}"
        else:
            names.append(part.strip())
    return tuple(names)


def find_bot(name: str, match: "Match") -> BotMaker:
    if name.startswith(_PREFER):
        return partial(Prefer, ranks_in(name.removeprefix(_PREFER), match.game))
    require_known("bot", name, [*bot_names(match.rules), f"{_PREFER}A+B"])
    kind = match.rules.bots.get(name, Bot)
    return lambda rng, state: kind(rng)
