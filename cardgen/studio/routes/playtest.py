import re
from functools import partial
from typing import Any

from cardgen import api
from cardgen.report import simulation as report
from cardgen.report.simulation_page import length_bars
from cardgen.report.understanding import understanding_lines
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task


@route("GET", "table")
def table(session: Session) -> dict[str, Any]:
    players, bots = api.table_of(session.workspace.snapshot.game, session.allow_code)
    return {"players": list(players), "bots": bots}


def _simulate(**settings: Any) -> dict[str, Any]:
    run = api.simulate(**settings, rate_bot=True)
    return report.simulation_json(run) | {
        "heading": report.heading(run),
        "shares": [report.share_of(run, label)._asdict() for label in run.outcomes],
        "bars": length_bars(run),
        "unit": run.length_unit,
        "notes": [*filter(None, [*report.notes(run), *understanding_lines(run.understanding)])],
        "meaning": report.SHIFT_MEANING,
    }


@route("POST", "simulate")
def simulate(
    session: Session, games: int, players: int, bot: str, seed: int, parameters: dict[str, str]
) -> Task:
    setup = {"games": games, "players": players, "bot": bot, "seed": seed}
    return Task(
        partial(
            _simulate, **(session.game_arguments(parameters) | setup), allow_code=session.allow_code
        ),
        dict,
    )


def _story(**settings: Any) -> list[str]:
    del settings["progress"]
    lines: list[str] = []
    api.narrate(tell=lines.append, **settings)
    return lines


@route("POST", "replay")
def replay(
    session: Session, number: int, players: int, bot: str, seed: int, parameters: dict[str, str]
) -> Task:
    def finish(lines: list[str]) -> dict[str, Any]:
        keys = {card.name: key for key, card in reversed(session.workspace.snapshot.cards.items())}
        names = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
        named = re.compile(rf"(?<!\w)({names})(?!\w)")
        # Rulebooks and tokens share words with the story; only what has a back is dealt.
        game = session.workspace.snapshot.game
        dealt = {card.name for card in game.cards if game.decks[card.deck].back} or keys.keys()
        return {
            "steps": [
                {"text": line, "cards": [keys[n] for n in named.findall(line) if n in dealt]}
                for line in lines
                if line.strip()
            ]
        }

    setup = {"number": number, "players": players, "bot": bot, "seed": seed}
    return Task(
        partial(
            _story, **(session.game_arguments(parameters) | setup), allow_code=session.allow_code
        ),
        finish,
    )
