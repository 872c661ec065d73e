import io

import pikepdf
import pytest
from PIL import Image
from support import make_game, write

import cardgen
from cardgen.output.export.services import read_service

RED, BLUE = (255, 0, 0), (0, 0, 255)
RED_ON_TOP = "draw: [rect: blue, {rect: red, x: 0, y: 0, width: 100%, height: 30%}]"


def exported(folder, deck, to="gamecrafter", services=None, back=None):
    game = make_game(folder, deck=deck, front=RED_ON_TOP, back=back)
    own = services and write(folder, {"own.yaml": services}) / "own.yaml"
    return cardgen.export(game, to, folder / "output", services=own)


def opened(path):
    return Image.open(io.BytesIO(path.read_bytes()))


def test_every_upload_is_its_trim_with_about_the_bleed():
    service = read_service("gamecrafter", {})
    assert len(service.sizes) > 80 and len(service.booklets) == 6
    for product in (*service.sizes, *service.booklets):
        for pixels, side in zip(product.pixels, product.size, strict=True):
            assert 72 <= pixels - side * 300 / 72 < 140, product.name


@pytest.mark.parametrize(
    ("deck", "pixels", "product"),
    [
        ("size: 19mm\nshape: circle", (300, 300), "medium-circle-chit"),
        ("size: 25mm", (375, 375), "large-square-chit"),
        ("size: 1.75in\nshape: hexagon", (675, 600), "small-hex-tile"),
        ("size: 8x4in", (1275, 2475), "domino-board or domino-mat"),
        ("size: 56x87mm", (750, 1125), "us-game-deck"),
    ],
)
def test_chits_tiles_and_boards_reach_the_shop(tmp_path, deck, pixels, product):
    result = exported(tmp_path, deck)
    assert [opened(path).size for path in result.files] == [pixels] * 2
    with pikepdf.open(result.proof) as proof, proof.open_outline() as outline:
        assert product in outline.root[0].title


def test_a_pointed_hexagon_is_turned_to_a_flat_one(tmp_path):
    front = opened(exported(tmp_path, "size: 1.75in\nshape: pointed-hexagon").files[0])
    assert front.size == (675, 600)
    assert (front.getpixel((600, 300)), front.getpixel((337, 60))) == (RED, BLUE)


def test_a_board_with_one_printed_side_says_that_its_back_is_lost(tmp_path):
    own = "gamecrafter: {sizes: {plaque: {size: 30mm, pixels: 430x430, sides: 1}}}"
    result = exported(tmp_path, "size: 30mm", services=own, back="draw: [rect: blue]")
    assert [path.name for path in result.files] == ["Fox[face,1].png"]
    assert "one printed side" in result.findings[0].message


def test_an_unknown_size_is_said_to_be_unknown_and_not_unsold(tmp_path):
    with pytest.raises(cardgen.GameError) as raised:
        exported(tmp_path, "size: tarot", "mpc")
    assert "cardgen has no specification" in str(raised.value)
    assert "sells no" not in str(raised.value)


def test_a_round_piece_can_be_added_and_takes_no_square_one(tmp_path):
    own = "mpc: {sizes: {coin: {size: 40mm, shape: circle, pixels: 544x544}}}"
    assert opened(exported(tmp_path, "size: 40mm\nshape: circle", "mpc", own).files[0]).width == 544
    with pytest.raises(cardgen.GameError, match="no specification for this rectangle"):
        exported(tmp_path, "size: 40mm", "mpc", own)


def test_a_users_size_wins_over_the_shipped_one(tmp_path):
    result = exported(tmp_path, "size: 1in", services="gamecrafter: {sizes: {1in: 380x380}}")
    assert opened(result.files[0]).size == (380, 380)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("coin: {size: 40mm, shape: round}", "round"),
        ("coin: {size: 40mm, pixels: many}", "not a size in pixels"),
        ("coin: {pixels: 300x300}", "coin"),
        ("coin: {size: 40mm, pixel: 300x300}", "pixel"),
        ("40mm: [300, 300]", "text"),
    ],
)
def test_a_faulty_size_is_reported_in_its_file(tmp_path, entry, said):
    with pytest.raises(cardgen.GameError, match=rf"own\.yaml.*{said}"):
        exported(tmp_path, "size: poker", "mpc", f"mpc: {{sizes: {{{entry}}}}}")


def test_a_standee_with_no_back_shows_its_front_on_both_sides(tmp_path):
    front, back = exported(tmp_path, "size: 1x2in\nkind: standee").files
    assert front.read_bytes() == back.read_bytes()
