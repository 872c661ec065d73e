"""How good a bot is. Every report of play says so."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cardgen.expressions.filters import listing, plural
from cardgen.model.playtests import Skill, Tournament
from cardgen.report.terminal import printable, table
from cardgen.report.understanding import understanding_json, understanding_lines

# Of what it could gain on chance.
_WEAK = 0.15


def skill_json(skill: Skill | None) -> dict[str, Any]:
    return {"skill": asdict(skill)} if skill else {}


def distrust_text(skill: Skill | None, where: str = "") -> str | None:
    """It comes first in any report."""
    if not (skill and skill.doubts):
        return None
    more, doubts = ", even after more practice" * skill.practised_more, listing(skill.doubts)
    return f"These figures cannot be trusted. The bot plays too badly{where}{more}: {doubts}."


def skill_text(skill: Skill | None) -> str | None:
    return " ".join(_skill_sentences(skill)) if skill else None


def _skill_sentences(skill: Skill) -> Iterator[str]:
    if skill.bot == "random":
        yield "The bots move at random, so this may say little about real play."
    else:
        games = plural(skill.games, "game")
        share, chance = f"{skill.share:.0%}", f"{skill.chance:.0%}"
        yield f"The bot wins {share} of {games} where random play wins {chance}."
    rivals = {f'the strategy "{name}"': share for name, share in skill.strategies.items()}
    if skill.challenger is not None:
        rivals = {"a challenger that was trained to beat it": skill.challenger} | rivals
    if rivals:
        shares = listing(f"{name} wins {share:.0%}" for name, share in rivals.items())
        yield f"Against the bot, {shares}; an equal player would win {skill.even:.0%}."
    if skill.trusted is None:
        yield "The run was too short to train a challenger against it."
    elif skill.challenger is None:
        yield "No challenger can be trained for a ruleset in Python, so the bot may be weak."
    if skill.search is not None:
        rival = "the usual bot" if skill.bot.startswith("search") else "it"
        yield f"Against {rival}, search wins {skill.search:.0%}."
    if skill.went_on:
        yield "It went on from what it had learnt of an earlier version of these cards."
    if skill.practised_more and skill.trusted:
        yield "It needed more practice than usual."
    if skill.bot != "random" and skill.share - skill.chance < _WEAK * (1 - skill.chance):
        yield "Either the game is mostly luck, or the bot has not grasped it."


def tournament_json(result: Tournament) -> dict[str, Any]:
    shares = {bot: dict(own) for bot, own in result.shares.items()}
    facts = {"games": result.games, "players": result.players, "shares": shares}
    return facts | understanding_json(result.understanding)


def tournament_text(result: Tournament) -> str:
    shares = result.shares
    bots = sorted(shares, key=lambda bot: -sum(shares[bot].values()))
    rows = [["", *(f"{place}." for place, _ in enumerate(bots, 1))]]
    for place, bot in enumerate(bots, 1):
        rows.append(
            [
                f"{place}. {bot}",
                *(f"{shares[bot][r]:.0%}" if r in shares[bot] else "" for r in bots),
            ]
        )
    games, players = plural(result.games, "game"), plural(result.players, "player")
    title = f"{result.game.title}: {games} for each cell, {players}"
    meaning = (
        "A cell is how often the row's bot wins when all its rivals are the column's. "
        f"Chance may move it by about {100 / result.games**0.5:.0f} games in 100."
    )
    lines = [printable(title), *table(rows, "<" + ">" * len(bots)), meaning]
    return "\n".join([*understanding_lines(result.understanding), *lines])
