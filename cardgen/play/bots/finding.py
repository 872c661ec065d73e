"""Bots by name."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from cardgen.base.findings import UsageError, require_known
from cardgen.play.bots.prefer import Prefer, ranks_in
from cardgen.play.bots.search import USUAL_PLAYOUTS, Search
from cardgen.play.contract import Agent, AgentMaker, Rules

if TYPE_CHECKING:
    from cardgen.play.bots.weights import Weights

RANDOM_BOT = "random"
LEARNED = "learned"
SEARCH = "search"
PREFER = "prefer:"


def bot_names(rules: Rules) -> list[str]:
    """The first is the default."""
    learned = LEARNED if rules.digest else None
    search = None if rules.cannot_resample else SEARCH
    names = rules.usual_bot, learned, *rules.bots, RANDOM_BOT, search
    return list(dict.fromkeys(filter(None, names)))


def split(name: str) -> tuple[str, int | None]:
    """`learned:500` and `search:50` say how many games they may play."""
    sized = re.fullmatch(rf"({LEARNED}|{SEARCH}):([1-9]\d{{0,6}})", name)
    return (sized[1], int(sized[2])) if sized else (name, None)


def any_is_learned(names: Iterable[str]) -> bool:
    return any(split(name)[0] == LEARNED for name in names)


def names_in(text: str, known: list[str]) -> tuple[str, ...]:
    """Commas divide them, but a card in a list of favourites may have one in its name."""
    names: list[str] = []
    for part in text.split(","):
        is_new = split(part.strip())[0] in known or part.strip().startswith(PREFER)
        if names and names[-1].startswith(PREFER) and not is_new:
            names[-1] += f",{part}"
        else:
            names.append(part.strip())
    return tuple(names)


def check_bot(name: str, rules: Rules) -> None:
    kind, known, title = split(name)[0], bot_names(rules), rules.game.title
    if name.startswith(PREFER):
        ranks_in(name.removeprefix(PREFER), rules.game)
    elif kind == SEARCH and kind not in known:
        raise UsageError(f"search cannot play {title}: {rules.cannot_resample}")
    elif kind == LEARNED and kind not in known:
        raise UsageError(f"learned needs a ruleset in YAML; for {title}, try {known[0]}")
    else:
        require_known("bot", kind, [*known, f"{PREFER}A+B"])


def find_bot(name: str, rules: Rules, weights: "Weights | None") -> AgentMaker:
    check_bot(name, rules)
    kind, size = split(name)
    if kind in rules.bots:
        return rules.bots[kind]
    if name.startswith(PREFER):
        return stateless(partial(Prefer, ranks_in(name.removeprefix(PREFER), rules.game)))
    if kind == SEARCH:
        usual = find_bot(bot_names(rules)[0], rules, weights)
        return partial(Search, usual, size or USUAL_PLAYOUTS)
    if kind == LEARNED:
        from cardgen.play.bots.policy import Learned, Policy

        assert weights
        return stateless(partial(Learned, Policy(rules.cards, weights)))
    return stateless(Agent)


def adviser(name: str, rules: Rules, weights: "Weights | None") -> AgentMaker | None:
    """That bot, unless it moves at random: then the best that needs no practice, if any."""
    names = name, rules.usual_bot, *rules.bots
    own = next((each for each in names if each not in (None, RANDOM_BOT)), None)
    if own:
        return find_bot(own, rules, weights)
    return None if rules.cannot_resample else partial(Search, stateless(Agent), USUAL_PLAYOUTS)


def stateless(make: Callable[[Random], Agent]) -> AgentMaker:
    """A bot that plays any game is never given the state."""
    return lambda rng, _: make(rng)
