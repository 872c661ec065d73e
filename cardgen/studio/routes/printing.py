import sys
from functools import partial
from pathlib import Path
from typing import Any

from cardgen.api.printing import home_of
from cardgen.base.files import safe_name
from cardgen.base.findings import UsageError
from cardgen.model.game import Game
from cardgen.studio import prints
from cardgen.studio.faults import fault_json
from cardgen.studio.print_choice import SCOPES, Paper, choose
from cardgen.studio.print_offers import offers, offers_json
from cardgen.studio.prints import Made, Survey
from cardgen.studio.routes.printed import summary_of
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task
from cardgen.studio.versions import Version


def _paper(session: Session) -> Paper:
    return Paper(home_of(session.output, session.workspace.snapshot.game))


@route("GET", "print-offers")
def print_offers(session: Session) -> dict[str, Any]:
    game = session.workspace.snapshot.game
    new_cards = [card for card in game.cards if card.is_new]
    is_an_expansion = len(new_cards) < len(game.cards)
    return {
        "targets": offers_json(offers(game)),
        "output": str(home_of(session.output, game)),
        "has_printed": bool(_paper(session).held),
        "decks_with_new_cards": list({c.deck for c in new_cards if c.count and is_an_expansion}),
        "is_broken": bool(session.workspace.errors),
    }


@route("POST", "print-changes")
def print_changes(session: Session) -> Task | dict[str, Any]:
    """What differs from the cards on paper. The cards are drawn only if the game has changed."""
    log, keys = session.prints, list(session.workspace.snapshot.cards)
    version = Version.of(session.workspace)

    def finish(survey: Survey) -> dict[str, Any]:
        log.survey = survey
        return _paper(session).changes_json(survey, keys)

    if log.survey and log.survey.origin.is_current(session.workspace):
        return finish(log.survey)
    return Task(partial(prints.survey, version), finish)


@route("POST", "print")
def make(
    session: Session, to: str, deck: str, scope: str, ticked: list[str], options: dict[str, Any]
) -> Task:
    log, paper, game = session.prints, _paper(session), session.workspace.snapshot.game
    version = Version.of(session.workspace)
    _require_on_offer(game, to, deck, scope, options)
    choice = choose(session.workspace, paper, log.survey, deck, scope, ticked)
    # Only a print at home gives a person the cards there and then.
    is_counted = to == "pdf" and bool(choice.in_decks)

    def finish(made: Made) -> dict[str, Any]:
        log.made, log.summary, log.held_before = made, summary_of(made), None
        if is_counted:
            try:
                paper.hold(choice.held_after(made, held := paper.held))
                log.held_before = held
            except OSError as error:
                log.summary["not_counted"] = fault_json(error)["error"]
        return {}

    settings = options | {"output": _output(session, to, deck, scope)}
    settings |= {"decks": [deck]} if deck else {}
    if to == "release":
        settings["allow_code"] = session.allow_code
    if to == "tts" and not options.get("base_url"):
        # What is downloaded must not depend on the output folder, which the next export changes.
        settings["folder"] = saved_objects() / game.id
    looked_at = choice.to_look_at(game) if is_counted else []
    return Task(partial(prints.make, version, to, choice.copies, looked_at, **settings), finish)


def _require_on_offer(game: Game, to: str, deck: str, scope: str, options: dict[str, Any]) -> None:
    offer = offers(game).get(to)
    choices = {option.name: option.choices for option in offer.options} if offer else {}
    if not (
        offer
        and deck in ("", *offer.parts)
        and scope in (SCOPES if offer.picks_cards else ["all"])
        and all(n in choices and (v in choices[n] or not choices[n]) for n, v in options.items())
    ):
        raise UsageError("that choice is not on offer")


def _output(session: Session, to: str, deck: str, scope: str) -> Path:
    """A run replaces all that the last one made in its folder, so a part has its own folder."""
    part = "booklet" if to == "booklet" else deck if scope == "all" else scope
    return session.output / f"only-{safe_name(part)}" if part else session.output


@route("POST", "uncount-print")
def uncount(session: Session) -> None:
    """For a PDF that was only looked at: its cards are not on paper after all."""
    if (held := session.prints.held_before) is not None:
        _paper(session).hold(held)
        session.prints.held_before = None


def saved_objects() -> Path:
    import platformdirs

    # OneDrive moves the Documents folder, so Windows must be asked where it is.
    homes = {
        "win32": platformdirs.user_documents_path() / "My Games",
        "darwin": Path.home() / "Library",
    }
    home = homes.get(sys.platform) or platformdirs.user_data_path()
    return home / "Tabletop Simulator/Saves/Saved Objects"
