from dataclasses import replace
from functools import partial
from typing import Any

from cardgen import api
from cardgen.base.findings import require_known
from cardgen.studio.playtest_log import Result
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task
from cardgen.studio.versions import Version
from cardgen.studio.workspace import Workspace
from cardgen.studio.workspace.locks import Locks
from cardgen.studio.workspace.settings import set_kit
from cardgen.studio.workspace.sheet import read_again


@route("GET", "table")
def table(session: Session) -> dict[str, Any]:
    from cardgen.report.understanding import understanding_json

    game = session.workspace.snapshot.game
    players, bots = api.table_of(game, session.allow_code)
    understanding = api.understanding_of(game, session.allow_code)
    facts = {"players": list(players), "bots": bots, "is_broken": bool(session.workspace.errors)}
    return facts | understanding_json(understanding)


@route("POST", "allow-code", changes_files=True)
def allow_code(session: Session) -> None:
    session.allow_code = True


@route("GET", "kits")
def kits(session: Session) -> dict[str, Any]:
    """None are offered to a game that has rules of its own."""
    kit, names = _kit(session.workspace), api.kit_names()
    is_open = not session.workspace.is_bundled and kit in ("", *names)
    return {"kits": names if is_open else [], "kit": kit}


def _kit(workspace: Workspace) -> str:
    ruleset = workspace.snapshot.game.ruleset
    return ruleset.name if ruleset else ""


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
    from cardgen.studio.playtests import run_json

    log, start = session.playtests, _result_to_be(session.workspace)
    version, baseline = start.version.with_parameters(parameters), log.baseline
    earlier = log.earlier_than(version)
    setup = {"games": games, "players": players, "bot": bot, "seed": seed, "jobs": None}

    def finish(run: dict[str, Any]) -> dict[str, Any]:
        numbers = {"version": log.note(version, start.kit), "baseline": earlier and baseline}
        log.run = start._replace(figures=run | numbers)
        return {}

    return Task(partial(run_json, version, earlier, allow_code=session.allow_code, **setup), finish)


@route("POST", "balance")
def balance(
    session: Session, games: int, players: int, bot: str, seed: int, parameters: dict[str, str]
) -> Task:
    from cardgen.studio.playtests import study_json

    log, start = session.playtests, _result_to_be(session.workspace)
    version = start.version.with_parameters(parameters)
    setup = {"games": games, "players": players, "bot": bot, "seed": seed, "jobs": None}

    def finish(study: dict[str, Any]) -> dict[str, Any]:
        log.study = start._replace(figures=study)
        return {}

    return Task(partial(study_json, version, allow_code=session.allow_code, **setup), finish)


def _result_to_be(workspace: Workspace) -> Result:
    return Result({}, Version.of(workspace), _kit(workspace), list(workspace.snapshot.cards))


@route("POST", "compare-with")
def compare_with(session: Session, version: int) -> None:
    """0 is for none."""
    session.playtests.compare_with(version or None)


@route("GET", "playtests")
def playtests(session: Session) -> dict[str, Any]:
    """The last results, as they stand to the game now. Those of another kit are held back."""
    log, workspace = session.playtests, session.workspace
    versions = [{"number": n, "kit": own.kit, "time": own.time} for n, own in log.versions.items()]
    answer: dict[str, Any] = {"versions": versions, "baseline": log.baseline or 0}
    for name, result in ("run", log.run), ("study", log.study):
        if result and result.kit == _kit(workspace):
            is_stale = not result.version.is_current(workspace)
            answer[name] = result.figures | {"keys": result.keys, "is_stale": is_stale}
    if study := answer.get("study"):
        study["verdicts"] = [
            {"text": each["text"]} | _offer(workspace, study["keys"], each.get("suggestion"))
            for each in study["verdicts"]
        ]
    return answer


def _offer(
    workspace: Workspace, keys: list[str], suggestion: dict[str, Any] | None
) -> dict[str, Any]:
    """Whether a suggestion `is_applied`, or else the `edit` that would follow it."""
    key = keys[suggestion["card"]] if suggestion else ""
    if not (suggestion and (card := workspace.snapshot.cards.get(key))):
        return {}
    values, field = workspace.snapshot.values[card], suggestion["field"]
    if values.get(field) == suggestion["new"]:
        return {"is_applied": True}
    is_locked = Locks(workspace).on_field(card, field) or workspace.errors
    if is_locked or values.get(field) != suggestion["old"]:
        return {}
    changes = {field: suggestion["new"]}
    return {
        "edit": {
            "deck": card.deck,
            "key": key,
            "name": card.name,
            "was": values,
            "changes": changes,
        }
    }
