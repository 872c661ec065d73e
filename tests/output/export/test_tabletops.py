"""One box of every kind of piece, on each virtual table."""

import io
import itertools
import json
import zipfile
import zlib

import pytest
from PIL import Image
from support import write

import cardgen
from cardgen.output.export.vtt import archive

NUMBERED = ", ".join(f"{{name: C{n}, ink: '#{n * 8:02x}', answer: Hush}}" for n in range(20))
BOX = f"""
format: 1
title: Box
credits: <b>Us</b>
rules: rules.md
decks:
  main: {{front: ink, back: back, fields: &f {{ink: text, answer: text}}, cards: &c [{NUMBERED}]}}
  loot: {{size: 20mm, front: ink, back: back, fields: *f, cards: *c}}
  coin: {{size: 20mm, shape: circle, front: plain, cards: [{{name: Coin, count: 9}}]}}
  land: {{size: 28mm, shape: pointed-hexagon, front: plain, cards: [name: Land]}}
  hero: {{size: 20x40mm, kind: standee, front: plain, cards: [{{name: Hero, count: 2}}]}}
  die: {{size: 20mm, net: box, depth: 20mm, front: die, cards: [{{name: Die, count: 2}}]}}
  map: {{size: 400x400mm, front: plain, cards: [name: Map]}}
  chest: {{size: 60x40mm, net: box, depth: 20mm, front: plain, cards: [name: Chest]}}
"""
FILES = {
    "game.yaml": BOX,
    "rules.md": "# Rules\n\nRoll and move.\n",
    "templates/ink.yaml": """
        draw: [{rect: "{{ ink }}4080"}, {text: "{{ name }}", x: 4mm, y: 1mm, size: 6pt}]
    """.strip(),
    "templates/back.yaml": 'draw: [rect: "#00c000"]',
    "templates/plain.yaml": "draw: [rect: blue, {rect: red, x: 0, y: 0, width: 100%, height: 30%}]",
    "templates/die.yaml": 'draw: [rect: "#{{ panel.index }}04080"]',
}
IN_ORDER = list(range(20))


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write(tmp_path_factory.mktemp("box") / "box", FILES)


def exported(game, to, output, **options):
    return cardgen.export(game, to, output, dpi=40, **options)


def picture(data):
    return Image.open(io.BytesIO(data)).convert("RGBA")


def at(image, x=0.5, y=0.5):
    return image.getpixel((image.width * x, image.height * y))


def number_on(image):
    return round(at(image, 0.5, 0.7)[0] / 8)


class Saved:
    def __init__(self, result):
        self.folder = result.folder
        self.things = json.loads((result.folder / "box.json").read_text())["ObjectStates"]

    def named(self, name):
        return [thing for thing in self.things if thing["Name"] == name]

    def file(self, address):
        return (self.folder / address.rpartition("/")[2]).read_bytes()

    def front(self, thing):
        return picture(self.file(thing["CustomImage"]["ImageURL"]))


class Table:
    def __init__(self, result):
        with zipfile.ZipFile(result.folder / "box.vtt") as zipped:
            self.files = {name: zipped.read(name) for name in zipped.namelist()}
        self.widgets = json.loads(self.files["0.json"])
        self.meta = self.widgets.pop("_meta")

    def having(self, **wanted):
        return [w for w in self.widgets.values() if wanted.items() <= w.items()]

    def picture(self, address):
        return picture(self.files[address.lstrip("/")])

    def order_of(self, deck):
        """From the top down."""
        types = self.widgets[deck]["cardTypes"]
        cards = sorted(self.having(deck=deck), key=lambda card: -card["z"])
        return [number_on(self.picture(types[card["cardType"]]["front"])) for card in cards]


@pytest.fixture(scope="module")
def saved(game):
    return Saved(exported(game, "tts", game.parent / "tts"))


@pytest.fixture(scope="module")
def table(game):
    return Table(exported(game, "vtt", game.parent / "vtt"))


def test_tts_gets_the_rules_as_a_pdf(saved):
    [rules] = saved.named("Custom_PDF")
    assert saved.file(rules["CustomPDF"]["PDFUrl"]).startswith(b"%PDF")


def test_tts_dice_have_a_panel_on_each_face_and_no_folds(saved):
    dice = saved.named("Custom_Dice")
    image = saved.front(dice[0])
    cells = (0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2)
    assert len(dice) == 2
    for index, (column, row) in enumerate(cells):
        spots = [((column + x) / 3, (row + y) / 3) for x in (0.1, 0.9) for y in (0.1, 0.9)]
        assert {at(image, *spot) for spot in spots} == {(16 * index, 64, 128, 255)}


def test_tts_standees_stand(saved):
    heroes = saved.named("Figurine_Custom")
    assert [len(heroes), saved.front(heroes[0]).size] == [2, (31, 63)]
    assert heroes[0]["Transform"]["scaleY"] == heroes[0]["Transform"]["scaleX"]


def test_tts_gets_a_pointed_hexagon_as_a_flat_one_turned_back(saved):
    [land] = [t for t in saved.named("Custom_Tile") if t["CustomImage"]["CustomTile"]["Type"] == 1]
    assert at(saved.front(land), 0.9, 0.5) == (255, 0, 0, 255)
    assert land["Transform"]["rotY"] == 90


def test_tts_keeps_tiles_with_one_back_secret(saved):
    [bag] = [bag for bag in saved.named("Bag") if len(bag["ContainedObjects"]) == 20]
    tiles = bag["ContainedObjects"]
    order = [number_on(saved.front(tile)) for tile in tiles]
    assert order != sorted(order) == IN_ORDER
    assert {(t["Nickname"], t["Description"], t["Transform"]["rotZ"]) for t in tiles} == {
        ("", "", 180)
    }
    assert {path.name.count("-") for path in saved.folder.glob("loot*")} == {1}


def test_tts_decks_are_shuffled_by_the_seed_unless_they_are_sorted(game, saved, tmp_path):
    def order(saved):
        [deck] = saved.named("DeckCustom")
        return [int(card["Nickname"][1:]) for card in deck["ContainedObjects"]]

    def again(**options):
        return order(Saved(exported(game, "tts", tmp_path, decks="main", **options)))

    assert IN_ORDER != order(saved) == again() != again(seed=2)
    assert again(sort="ink") == IN_ORDER


def test_tts_says_that_others_cannot_see_local_images(game, saved, tmp_path):
    hosted = exported(game, "tts", tmp_path, decks="coin", base_url="https://example.org")
    assert "Other players cannot see" in (saved.folder / "README.txt").read_text()
    assert "cannot see" not in (hosted.folder / "README.txt").read_text()


def test_vtt_pictures_have_the_names_that_the_server_gives_them(table):
    pictures = {name: data for name, data in table.files.items() if name != "0.json"}
    for name, data in pictures.items():
        checksum = zlib.crc32(data)
        assert name == f"assets/{checksum - 2**32 * (checksum >= 2**31)}_{len(data)}"
    assert any("-" in name for name in pictures)
    assert table.files["0.json"].count(b'"/assets/') >= len(pictures)


@pytest.mark.parametrize("deck", ["main", "loot"])
def test_vtt_cards_and_secret_tiles_lie_shuffled_and_face_down(table, deck):
    order = table.order_of(f"{deck}:0:deck")
    assert order != sorted(order) == IN_ORDER
    assert {card["activeFace"] for card in table.having(deck=f"{deck}:0:deck")} == {0}
    assert table.widgets[f"{deck}:0:holder"]["gameStartRoutine"][0]["func"] == "SHUFFLE"


def test_vtt_deals_to_seats_with_private_hands(table):
    [deal] = table.widgets["main:0:deal"]["clickRoutine"]
    seats = table.having(type="seat")
    assert (deal["from"], deal["to"]) == ("main:0:holder", [seat["id"] for seat in seats])
    assert len(seats) == 6
    assert all(table.widgets[seat["hand"]]["childrenPerOwner"] for seat in seats)
    assert all(w[k] in table.widgets for w in table.having() for k in ("parent", "deck") if k in w)


def test_vtt_has_tokens_dice_standees_a_board_and_the_rules(table):
    [coin] = table.widgets["coin:0:deck"]["cardTypes"].values()
    assert len(table.having(deck="coin:0:deck", activeFace=1)) == 9
    assert [at(table.picture(coin["front"]), x, x)[3] for x in (0, 0.5)] == [0, 255]
    dice = table.having(type="dice")
    reds = [at(table.picture(face["image"]))[0] for face in dice[0]["faces"]]
    assert (len(dice), reds) == (2, pytest.approx(range(0, 96, 16), abs=3))
    board, hero = table.widgets["map:0:0"], table.widgets["hero:1:0"]
    assert board["width"] / hero["height"] == pytest.approx(10, rel=0.02)
    assert board["layer"] < hero["layer"] and not board["movable"]
    assert table.widgets["rules"]["faces"][0]["image"] in table.meta["info"]["ruleText"]


@pytest.mark.parametrize("boards", [1, 6])
def test_vtt_things_lie_on_the_table_and_apart(tmp_path, boards):
    crowded = BOX.replace("[name: Map]", f"[{{name: Map, count: {boards}}}]")
    table = Table(
        exported(write(tmp_path / "box", FILES | {"game.yaml": crowded}), "vtt", tmp_path)
    )
    placed = [w for w in table.having() if "x" in w and "parent" not in w and "width" in w]
    boxes = [(w["x"], w["y"], w["x"] + w["width"], w["y"] + w["height"]) for w in placed]
    assert len(boxes) > 20
    assert all(x >= 0 and y >= 0 and right <= 1600 and low <= 1000 for x, y, right, low in boxes)
    for a, b in itertools.combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_vtt_shares_no_values_and_keeps_text_as_text(table):
    assert b"Hush" not in table.files["0.json"] and b'"C1' not in table.files["0.json"]
    assert table.meta["info"]["attribution"] == "&lt;b&gt;Us&lt;/b&gt;"


def test_the_same_game_gives_the_same_table(game, table, tmp_path):
    again = exported(game, "vtt", tmp_path)
    assert again.files[0].read_bytes() == (game.parent / "vtt/box/vtt/box.vtt").read_bytes()
    assert [each.message for each in again.findings if each.rule == "left-out"] == [
        'the deck "chest" is left out: a box or a tray is of no use on a screen'
    ]


@pytest.mark.parametrize("limit", ["_STATE_BYTES", "_PICTURE_BYTES", "_UPLOAD_BYTES"])
def test_a_table_that_the_server_would_refuse_is_not_written(game, tmp_path, monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 50)
    with pytest.raises(cardgen.GameError, match="past the limit"):
        exported(game, "vtt", tmp_path, decks="coin")
    assert not list(tmp_path.rglob("*.vtt"))


def test_too_many_decks_for_one_table_are_refused(tmp_path):
    decks = "".join(f"  d{n}: {{front: back, cards: [name: A]}}\n" for n in range(90))
    game = write(tmp_path / "box", FILES | {"game.yaml": f"format: 1\ndecks:\n{decks}"})
    with pytest.raises(cardgen.GameError, match="do not fit on one table"):
        cardgen.export(game, "vtt", tmp_path / "output", dpi=10)


@pytest.mark.parametrize("seats", [0, 13, "many"])
def test_seats_are_a_small_number(game, tmp_path, seats):
    with pytest.raises(cardgen.UsageError, match="from 1 to 12"):
        exported(game, "vtt", tmp_path, seats=seats)
