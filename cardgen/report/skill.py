"""How good a bot is. Every report of play says so."""

from dataclasses import asdict
from typing import Any

from cardgen.expressions.filters import plural
from cardgen.model.results import Skill, Tournament
from cardgen.report.terminal import printable, table
from cardgen.report.understanding import understanding_json, understanding_lines

# Of what it could gain on chance.
_WEAK = 0.15


def skill_json(skill: Skill | None) -> dict[str, Any]:
    return {"skill": asdict(skill)} if skill else {}


def skill_text(skill: Skill | None, bot: str) -> str | None:
    if skill is None:
        return (
            "The bots move at random, so this says little about real play."
            if bot == "random"
            else None
        )
    text = f"The bot wins {skill.share:.0%} of {plural(skill.games, 'game')}"
    text += f" where random play wins {skill.chance:.0%}."
    if skill.search is not None:
        rival = "the usual bot" if skill.bot.startswith("search") else "it"
        text += f" Against {rival}, search wins {skill.search:.0%}."
    if skill.share - skill.chance < _WEAK * (1 - skill.chance):
        text += " Either the game is mostly luck, or the bot has not grasped it."
    return text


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
        "A cell is the row's share of the wins at a table of the column's, from each seat. "
        f"It is good to about {100 / result.games**0.5:.0f} points."
    )
    lines = [printable(title), *table(rows, "<" + ">" * len(bots)), meaning]
    return "\n".join([*understanding_lines(result.understanding), *lines])
