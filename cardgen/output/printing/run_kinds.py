"""Which runs are of one kind, so that the later may replace the files of the earlier."""

import dataclasses
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.base.record import RunKind, digest_of, recorded_options
from cardgen.base.shipped_files import GAMES
from cardgen.model.game import Game
from cardgen.model.selection import Selection
from cardgen.model.sizes import PAPER_SIZES, Size
from cardgen.output.printing.parts import PrintOptions

# These change no file, or are a part of the kind in another way.
_NO_OPTIONS = ("jobs", "allowed", "language", "rules", "sheet", "answers")


def kind_of_run(
    maker: str, game: Game, selection: Selection, home: Path, options: Mapping[str, object]
) -> RunKind:
    """`options` are the maker's own. How the game was read and its parameters are added to them."""
    part = "some-decks" if selection.decks or game.reading.sheet else ""
    part = "some-cards" if selection.picks_cards or selection.copies else part
    given = {**options, **_unusual(game.reading)}
    given |= {f"set {name}": value for name, value in game.overrides.items()}
    given |= {"sort": ",".join(selection.sort)} if selection.sort else {}
    place = digest_of(os.fsencode(_way_to(game, home)))
    return RunKind(maker, place, game.reading.language or "", part, recorded_options(given))


def sheet_options(paper: Size, flip: str, options: PrintOptions) -> dict[str, object]:
    names = {size: name for name, size in PAPER_SIZES.items()}
    backs = {} if flip == "long-edge" else {"backs": flip}
    return {**_unusual(options), "paper": names.get(paper, paper), **backs}


def _unusual(settings: Any) -> dict[str, object]:
    """The fields of a dataclass, at any depth, that lack their defaults.

    So an option that a later release adds changes the kind of no run that does not use it.
    """
    usual, found = type(settings)(), dict[str, object]()
    for field in dataclasses.fields(settings):
        value = getattr(settings, field.name)
        if dataclasses.is_dataclass(getattr(usual, field.name)):
            found |= _unusual(value)
        elif field.name not in _NO_OPTIONS and value != getattr(usual, field.name):
            found[field.name] = value
    return found


def _way_to(game: Game, home: Path) -> str:
    """It stays the same when the game and its output move together, as in a clone."""
    path, home = game.path.resolve(), home.resolve()
    if path.is_relative_to(GAMES.resolve()):
        return path.relative_to(GAMES.resolve()).as_posix()
    return (Path(os.path.relpath(path, home)) if path.anchor == home.anchor else path).as_posix()
