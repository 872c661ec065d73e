"""Each feature that the manual pictures, in a second viewer and in every ink."""

import runpy
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat
from pixels import FINE, shoot, unlike
from support import ROOT, needs

TOOL = runpy.run_path(ROOT / "tools/feature_pictures.py")
FEATURES = {name: files for name, *files in TOOL["features"]()}


def by_ghostscript(cards, folder):
    """All in one run, since it takes longer to start than to draw."""
    needs(shutil.which("gs"), "Ghostscript")
    command = f"gs -q -sDEVICE=png16m -r{FINE * 25.4} -dTextAlphaBits=4 -dGraphicsAlphaBits=4"
    files = [card.path for card in cards]
    subprocess.run([*command.split(), "-o", folder / "%d.png", *files], check=True)
    return [Image.open(folder / f"{number + 1}.png") for number in range(len(files))]


def test_each_is_as_pictured_in_ghostscript_and_in_cmyk(tmp_path):
    games = {n: TOOL["write_game"](tmp_path / n / "game", *own) for n, own in FEATURES.items()}
    cards = list(map(shoot, games.values()))
    for name, card, drawn in zip(games, cards, by_ghostscript(cards, tmp_path), strict=True):
        with Image.open(ROOT / f"docs/pictures/features/{name}.png") as pictured:
            assert unlike(card.image.resize(pictured.size), pictured) < 0.02, name
        assert unlike(card.image, drawn) < 0.02, name
        # A press cannot reach a screen's colours, so only the drawing is compared.
        both = card, shoot(games[name], color="cmyk")
        assert unlike(*(own.image.convert("L").point(lambda v: v / 2) for own in both)) < 0.02, name


@pytest.mark.parametrize("name", ["gradients", "outlines", "mixing", "frames", "symbols"])
def test_it_prints_in_grey_and_in_low_ink(tmp_path, name):
    game = TOOL["write_game"](tmp_path / "game", *FEATURES[name])
    full, grey, low = (shoot(game, ink=ink).image for ink in ("color", "grey", "low"))
    red, _, blue = grey.split()
    assert ImageChops.difference(red, blue).getextrema()[1] <= 2
    lightness = [ImageStat.Stat(page.convert("L")).mean[0] for page in (full, low)]
    assert lightness[0] < lightness[1] < 255
