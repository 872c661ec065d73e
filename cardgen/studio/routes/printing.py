import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from cardgen.api.printing import home_of
from cardgen.base.files import safe_name
from cardgen.base.findings import Conflict, UsageError
from cardgen.model.game import Game
from cardgen.output.printing import printed_cards
from cardgen.output.printing.printed_cards import Copies, read_printed, write_printed
from cardgen.studio import prints
from cardgen.studio.faults import fault_json
from cardgen.studio.print_offers import offers, offers_json
from cardgen.studio.prints import Made, Survey
from cardgen.studio.routes.printed import summary_of
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task
from cardgen.studio.versions import Version

_SCOPES = ("all", "new", "changed", "ticked")


def _home(session: Session) -> Path:
    return home_of(session.output, session.workspace.snapshot.game)


@route("GET", "print-offers")
def print_offers(session: Session) -> dict[str, Any]:
    game = session.workspace.snapshot.game
    new_cards = [card for card in game.cards if card.is_new]
    is_an_expansion = len(new_cards) < len(game.cards)
    return {
        "targets": offers_json(offers(game)),
        "has_printed": read_printed(_home(session)) is not None,
        "decks_with_new_cards": list({c.deck for c in new_cards if c.count and is_an_expansion}),
        "is_broken": bool(session.workspace.errors),
    }


@route("POST", "print-changes")
def print_changes(session: Session) -> Task | dict[str, Any]:
    """What differs from the cards on paper. The cards are drawn only if the game has changed."""
    log, keys = session.prints, list(session.workspace.snapshot.cards)
    version = Version.of(session.workspace)

    def finish(survey: Survey) -> dict[str, Any]:
        log.survey, held = survey, read_printed(_home(session)) or []
        reprints = printed_cards.reprints(held, survey.cards)
        return {
            "reprints": [each._asdict() | {"key": keys[each.card]} for each in reprints],
            "left_over": [each._asdict() for each in printed_cards.left_over(held, survey.cards)],
        }

    if log.survey and log.survey.origin.is_current(session.workspace):
        return finish(log.survey)
    return Task(partial(prints.survey, version), finish)


@route("POST", "print")
def make(
    session: Session, to: str, deck: str, scope: str, ticked: list[str], options: dict[str, Any]
) -> Task:
    """`scope` says which cards of the `deck` are made, or with no deck of the game."""
    log, home, game = session.prints, _home(session), session.workspace.snapshot.game
    version, decks = Version.of(session.workspace), [deck] if deck else []
    _require_on_offer(game, to, deck, scope, options)
    in_decks = [i for i, card in enumerate(game.cards) if card.deck == deck or not deck]
    cards = _chosen_cards(session, scope, in_decks, ticked)
    surveyed = log.survey.cards if log.survey and scope == "changed" else None
    # Only a print at home gives a person the cards there and then.
    looked_at = [] if to != "pdf" or surveyed else _with_namesakes(game, cards or in_decks)

    def held_after(made: Made, held: list[Copies]) -> list[Copies]:
        if cards and not surveyed:
            printed = [made.looks[index]._replace(copies=copies) for index, copies in cards.items()]
            return printed_cards.with_some_cards(held, printed, list(made.looks.values()))
        whole = [(surveyed or made.looks)[index] for index in in_decks]
        return printed_cards.with_whole_decks(held, whole, decks)

    def finish(made: Made) -> dict[str, Any]:
        log.made, log.summary, log.held_before = made, summary_of(made), None
        if to == "pdf" and in_decks:
            try:
                write_printed(home, held_after(made, held := read_printed(home) or []))
                log.held_before = held
            except OSError as error:
                log.summary["not_counted"] = fault_json(error)["error"]
        return {}

    settings = options | {"output": _output(session, to, deck, scope)}
    settings |= {"decks": decks} if decks else {}
    if to == "release":
        settings["allow_code"] = session.allow_code
    if to == "tts" and not options.get("base_url"):
        # What is downloaded must not depend on the output folder, which the next export changes.
        settings["folder"] = saved_objects() / game.id
    return Task(partial(prints.make, version, to, cards, looked_at, **settings), finish)


def _require_on_offer(game: Game, to: str, deck: str, scope: str, options: dict[str, Any]) -> None:
    offer = offers(game).get(to)
    choices = {option.name: option.choices for option in offer.options} if offer else {}
    if not (
        offer
        and deck in ("", *offer.parts)
        and scope in (_SCOPES if offer.picks_cards else ["all"])
        and all(n in choices and (v in choices[n] or not choices[n]) for n, v in options.items())
    ):
        raise UsageError("that choice is not on offer")


def _chosen_cards(
    session: Session, scope: str, among: list[int], ticked: list[str]
) -> dict[int, int] | None:
    """The copies of each, by its index in the game. None is for all of them."""
    snapshot, survey = session.workspace.snapshot, session.prints.survey
    cards = snapshot.game.cards
    if scope == "all":
        return None
    if scope == "changed":
        if not (survey and survey.origin.is_current(session.workspace)):
            raise Conflict("the game has changed since these cards were listed")
        reprints = printed_cards.reprints(read_printed(_home(session)) or [], survey.cards)
        copies = {each.card: each.copies for each in reprints}
    elif scope == "ticked":
        wanted = set(map(snapshot.card, ticked))
        copies = {i: card.count or 1 for i, card in enumerate(cards) if card in wanted}
    else:
        copies = {i: card.count for i, card in enumerate(cards) if card.is_new and card.count}
    if not (chosen := {index: copies[index] for index in among if index in copies}):
        raise UsageError("no card is chosen")
    return chosen


def _with_namesakes(game: Game, indices: Iterable[int]) -> list[int]:
    cards = game.cards
    names = {(cards[index].deck, cards[index].name) for index in indices}
    return [index for index, card in enumerate(cards) if (card.deck, card.name) in names]


def _output(session: Session, to: str, deck: str, scope: str) -> Path:
    """A run replaces all that the last one made in its folder, so a part has its own folder."""
    part = "booklet" if to == "booklet" else deck if scope == "all" else scope
    return session.output / f"only-{safe_name(part)}" if part else session.output


@route("POST", "uncount-print")
def uncount(session: Session) -> None:
    """For a PDF that was only looked at: its cards are not on paper after all."""
    if (held := session.prints.held_before) is not None:
        write_printed(_home(session), held)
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
