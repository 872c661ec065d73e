from dataclasses import replace
from functools import partial
from typing import Any

from cardgen import api
from cardgen.base.findings import require_known
from cardgen.report.understanding import understanding_json
from cardgen.studio.playtests import Version, run_json, study_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task
from cardgen.studio.workspace.settings import set_kit
from cardgen.studio.workspace.sheet import read_again
from cardgen.studio.workspace.snapshot import Snapshot


@route("GET", "table")
def table(session: Session) -> dict[str, Any]:
    game = session.workspace.snapshot.game
    players, bots = api.table_of(game, session.allow_code)
    understanding = api.understanding_of(game, session.allow_code)
    facts = {"players": list(players), "bots": bots}
    return facts | understanding_json(understanding)


@route("GET", "kits")
def kits(session: Session) -> dict[str, Any]:
    """None are offered to a game that has rules of its own."""
    ruleset, names = session.workspace.snapshot.game.ruleset, api.kit_names()
    is_open = not session.workspace.is_bundled and (not ruleset or ruleset.name in names)
    return {"kits": names if is_open else [], "kit": ruleset.name if ruleset else ""}


@route("POST", "set-kit", changes_files=True)
def choose_kit(session: Session, kit: str) -> None:
    """For a bare file nothing is written, and no `kit` means no rules."""
    workspace = session.workspace
    require_known("kit", kit, ["", *api.kit_names()])
    if workspace.snapshot.game.is_bare:
        read_again(workspace, replace(workspace.reading, rules=kit or None))
    else:
        set_kit(workspace, kit)


@route("POST", "simulate")
def simulate(
    session: Session, games: int, players: int, bot: str, seed: int, parameters: dict[str, str]
) -> Task:
    version, last = _version(session, parameters), session.last_played
    setup = {"games": games, "players": players, "bot": bot, "seed": seed, "jobs": None}
    revision = session.revision

    def finish(run: dict[str, Any]) -> dict[str, Any]:
        session.last_played, session.results["run"] = version, run | {"revision": revision}
        return session.results["run"]

    earlier = last if last != version else None
    return Task(partial(run_json, version, earlier, allow_code=session.allow_code, **setup), finish)


def _version(session: Session, parameters: dict[str, str]) -> Version:
    return Version(**session.game_arguments(parameters), files=session.workspace.snapshot.files)


@route("POST", "balance")
def balance(
    session: Session, games: int, players: int, bot: str, seed: int, parameters: dict[str, str]
) -> Task:
    setup = {"games": games, "players": players, "bot": bot, "seed": seed, "jobs": None}
    version, revision = _version(session, parameters), session.revision

    def finish(study: dict[str, Any]) -> dict[str, Any]:
        session.results["study"] = study | {"revision": revision}
        return session.results["study"]

    return Task(partial(study_json, version, allow_code=session.allow_code, **setup), finish)


@route("GET", "last-playtests")
def last_playtests(session: Session) -> dict[str, Any]:
    return dict(session.results)


def _story(**settings: Any) -> list[dict[str, Any]]:
    del settings["progress"]
    sitting = api.sit(**settings)
    keys = {card: key for key, card in Snapshot(sitting.game, {}).cards.items()}
    return [
        {"text": text, "cards": [keys[sitting.game.cards[card]] for card in cards]}
        for text, cards in sitting.go_on()
        if text
    ]


@route("POST", "replay")
def replay(
    session: Session, number: int, players: int, bot: str, seed: int, parameters: dict[str, str]
) -> Task:
    setup = {"number": number, "players": players, "bot": bot, "seed": seed}
    settings = session.game_arguments(parameters) | setup
    story = partial(_story, **settings, allow_code=session.allow_code)
    return Task(story, lambda steps: {"steps": steps})
