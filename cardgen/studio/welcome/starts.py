"""What a new game can start from, and the games that are ready to print."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from cardgen import api
from cardgen.base.findings import Findings, require_known
from cardgen.base.shipped_files import ASSETS, KITS
from cardgen.layout.faces import Faces
from cardgen.loading.discovery import GAME_FILE, bundled_games
from cardgen.model.reading import Reading
from cardgen.model.roles import DESIGNS
from cardgen.studio.workspace import png_of

_PICTURE_WIDTH = 300


class Start(NamedTuple):
    """`kind` is "design", "starter", "kit" or "bundled". `path` has its cards."""

    kind: str
    name: str
    path: Path
    title: str = ""
    about: str = ""

    @property
    def reading(self) -> Reading:
        return Reading(design=self.name if self.kind == "design" else None)


@cache
def starts() -> dict[str, Start]:
    found = [Start("design", name, ASSETS / "designs" / name / "cards.csv") for name in DESIGNS]
    found += [Start("starter", name, ASSETS / "starters" / name) for name in api.starter_names()]
    for name in api.kit_names():
        about = _heading(KITS / name / "rules.yaml")["about"]
        found.append(Start("kit", name, KITS / name / "starter", about=about))
    for name, path in bundled_games().items():
        heading = _heading(path / GAME_FILE)
        found.append(Start("bundled", name, path, heading["title"], heading.get("subtitle", "")))
    return {f"{start.kind}/{start.name}": start for start in found}


def _heading(file: Path) -> dict[str, str]:
    """What comes before the first blank line. To read the whole would keep the page waiting."""
    heading: dict[str, str] = yaml.safe_load(file.read_text("utf-8").partition("\n\n")[0])
    return heading


def start_named(key: str) -> Start:
    require_known("start", key, starts())
    return starts()[key]


@cache
def picture_of(start: Start) -> bytes:
    """The first card of its largest deck."""
    game = api.load(start.path, reading=start.reading)
    deck = max(game.decks.values(), key=lambda deck: len(deck.cards))
    frame = Faces(game, Findings(), draft=True).face(deck.cards[0], "front")
    assert frame
    return png_of(frame, _PICTURE_WIDTH)


def make_game(start: Start, folder: Path) -> None:
    if start.kind == "starter":
        api.new_game(folder, starter=start.name)
    elif start.kind == "kit":
        api.new_game(folder, reading=Reading(rules=start.name))
    else:
        api.new_game(folder, source=start.path, reading=start.reading)
