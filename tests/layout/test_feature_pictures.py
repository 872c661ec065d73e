"""Each feature that the manual pictures, in a second viewer and in every ink."""

import runpy

import pytest
from PIL import Image, ImageChops, ImageStat
from pixels import shoot, unlike
from support import ROOT, printed

TOOL = runpy.run_path(ROOT / "tools/feature_pictures.py")
FEATURES = {name: files for name, *files in TOOL["features"]()}


@pytest.mark.parametrize("name", FEATURES)
def test_it_is_as_pictured_in_ghostscript_and_in_cmyk(tmp_path, name):
    game = TOOL["write_game"](tmp_path / "game", *FEATURES[name])
    card = shoot(game)
    with Image.open(ROOT / f"docs/pictures/features/{name}.png") as pictured:
        assert unlike(card.image.resize(pictured.size), pictured) < 0.02
    assert unlike(card.image, card.by_ghostscript()) < 0.02
    press = shoot(game, color="cmyk")
    # A press cannot reach a screen's colours, so only the drawing is compared.
    assert (
        unlike(*(each.image.convert("L").point(lambda v: v / 2) for each in (card, press))) < 0.02
    )


@pytest.mark.parametrize("name", ["gradients", "outlines", "mixing", "frames", "symbols"])
def test_it_prints_in_grey_and_in_low_ink(tmp_path, name):
    game = TOOL["write_game"](tmp_path / "game", *FEATURES[name])
    full, grey, low = (printed(game, ink=ink).image(2) for ink in ("color", "grey", "low"))
    red, _, blue = grey.split()
    assert ImageChops.difference(red, blue).getextrema()[1] <= 2
    lightness = [ImageStat.Stat(page.convert("L")).mean[0] for page in (full, low)]
    assert lightness[0] < lightness[1] < 255
