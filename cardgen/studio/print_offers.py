"""What the Print view offers for a game: only what can be made of it, in the user's words."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen import api
from cardgen.base.findings import GameError
from cardgen.model.game import RULES_PART, Game
from cardgen.model.sizes import BACKS, PAPER_SIZES
from cardgen.output.export.options import INK, Option
from cardgen.output.export.takes import parts_taken
from cardgen.output.printing.printers import saved_printers
from cardgen.output.sheets.marks import MARKS

# In the order in which they are offered. A target that is not here comes last, under its name.
_TITLES = {
    "pdf": "PDF to print at home",
    "booklet": "Rulebook as a folded booklet",
    "release": "Release: every PDF for players, in a zip",
    "tuckbox": "Tuck boxes",
    "dividers": "Dividers",
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "drivethru": "DriveThruCards",
    "press": "Any press",
    "tts": "Tabletop Simulator",
    "vtt": "VirtualTabletop.io",
    "sheets": "Image sheets",
    "png": "PNG images",
    "jpeg": "JPEG images",
    "webp": "WebP images",
    "csv": "Card list (CSV)",
    "html": "Web gallery",
    "hand": "A sample hand, as a picture",
}
# These are made for a whole deck, whichever of its cards are printed.
_OF_WHOLE_DECKS = ("tuckbox", "dividers")
_CHOICES = {
    "backs": {
        "long-edge": "Both sides, long edge",
        "short-edge": "Both sides, short edge",
        "none": "Fronts only",
    },
    "ink": {"color": "Full colour", "low": "Little ink", "grey": "Greys only"},
    "marks": {
        "both": "Ticks and crosses",
        "ticks": "Ticks in the margin",
        "crosses": "Crosses at the corners",
        "lines": "Full lines",
    },
    "layout": {
        "grid": "Cards touching",
        "gaps": "Gaps between cards",
        "single": "One card to a page",
        "fold": "Backs beside the fronts, to fold",
        "fold-across": "Backs below the fronts, to fold",
    },
    "color": {"rgb": "RGB", "cmyk": "CMYK"},
}
# Round corners would cut into a picture's bleed.
_EXCLUDES = {"bleed": "corners", "corners": "bleed"}

_PAPER = Option("paper", "The paper in your printer.", choices=tuple(PAPER_SIZES), label="Paper")
_BACKS = Option(
    "backs", "The edge on which your printer turns a sheet.", choices=BACKS, label="Backs"
)
_MARKS = Option("marks", "What shows where to cut.", choices=MARKS, label="Cutting marks")
_CORNERS = Option("corners", "Mark round corners.", example="3mm", label="Corner radius")
_PACK = Option("pack", "Decks share sheets, to save paper.", label="Pack decks together")


class Offer(NamedTuple):
    """`parts` may each be made alone. If it `picks_cards`, so may any choice of their cards."""

    parts: list[str]
    picks_cards: bool
    options: list[Option]


def offers(game: Game) -> dict[str, Offer]:
    decks = [deck.id for deck in game.decks.values() if deck.total]
    rules = [RULES_PART] if game.rulebook else []
    layouts = tuple(dict.fromkeys(["grid", *api.layout_names()]))
    layout = Option("layout", "How cards lie on a sheet.", choices=layouts, label="Layout")
    pack = [_PACK] if len(decks) > 1 else []
    found = {}
    if decks or rules:
        options = [_PAPER, _BACKS, INK, layout, _MARKS, _CORNERS, *_printer(), *pack]
        found["pdf"] = Offer([*decks, *rules], bool(decks), options)
    if rules:
        found["booklet"] = Offer([], False, [_PAPER, INK])
    if decks and not game.reading.language:
        found["release"] = Offer([], False, [_BACKS, *pack])
    known = api.target_options() | {"paper": _PAPER}
    for name, own in api.targets().items():
        if parts := parts_taken(game, name):
            picks_cards = parts != [RULES_PART] and name not in _OF_WHOLE_DECKS
            # Paper is for a box, or for rules. An option that names a file has no control.
            has_paper = RULES_PART in parts or name in _OF_WHOLE_DECKS
            options = [
                known[n] for n in own if not known[n].is_file and (n != "paper" or has_paper)
            ]
            found[name] = Offer(parts, picks_cards, options)
    return {name: found[name] for name in {**_TITLES, **found} if name in found}


def _printer() -> list[Option]:
    with suppress(GameError):
        if printers := saved_printers():
            about = "It moves the backs by what was measured."
            return [Option("printer", about, choices=("", *printers), label="Calibrated printer")]
    return []


def offers_json(found: Mapping[str, Offer]) -> list[dict[str, Any]]:
    return [
        {"name": name, "title": _TITLES.get(name, name)}
        | offer._asdict()
        | {"options": [_option_json(option) for option in offer.options]}
        for name, offer in found.items()
    ]


def _option_json(option: Option) -> dict[str, Any]:
    name = option.name
    facts = {
        "name": name,
        "label": option.label or name.replace("_", " ").capitalize(),
        "help": option.help,
        "example": option.example,
        "choices": _labelled(name, option.choices),
        "is_switch": option is _PACK,
        "excludes": _EXCLUDES.get(name),
    }
    if name == "printer":
        # Its measures hold only for the way that it turned the sheet then.
        facts["backs"] = {printer: drift.flip for printer, drift in saved_printers().items()}
    return facts


def _labelled(option: str, choices: Iterable[str]) -> list[tuple[str, str]]:
    words = _CHOICES.get(option, {})
    return [
        (choice, words.get(choice) or choice.replace("-", " ").capitalize() or "None")
        for choice in choices
    ]
