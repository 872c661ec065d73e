import csv
import io
import json
import re

import pytest
from PIL import Image
from support import make_game, run

import cardgen
from cardgen.output.export.job import all_targets

# Each card is one flat colour that tells its number, so that any picture of it can be read back.
NUMBERED = 'draw: [{rect: "{{ card.ink }}4080", height: 100%}]'
BACK = 'draw: [{rect: "#00c000", height: 100%}]'
BACK_GREEN = (0, 192, 0)


def numbered(folder, count, size="poker", back=BACK):
    cards = "\n".join(
        f"- {{name: C{n}, ink: '#{n:02x}', count: {1 + (n == 1)}}}" for n in range(count)
    )
    deck = f"size: {size}\nfields: {{ink: text}}"
    return make_game(folder, cards, deck, front=NUMBERED, back=back)


def exported(game, to, **options):
    return cardgen.export(game, to, game.parent / "output", **options)


def names(result):
    return sorted(path.relative_to(result.folder).as_posix() for path in result.files)


def opened(path):
    return Image.open(io.BytesIO(path.read_bytes()))


def corners(image):
    return {image.getpixel((x, y)) for x in (0, image.width - 1) for y in (0, image.height - 1)}


@pytest.mark.parametrize(
    ("to", "options", "size"),
    [
        ("png", {}, (750, 1050)),
        ("png", {"bleed": "0.125in"}, (825, 1125)),
        ("jpeg", {"dpi": 100}, (250, 350)),
        ("webp", {"dpi": 600}, (1500, 2100)),
        ("gamecrafter", {}, (825, 1125)),
        ("mpc", {}, (822, 1122)),
    ],
)
def test_images_have_their_exact_size_and_colour_to_the_edge(tmp_path, to, options, size):
    result = exported(numbered(tmp_path, 1), to, **options)
    assert len(result.files) == 2
    for path in result.files:
        image = opened(path)
        wanted = BACK_GREEN if "back" in str(path.relative_to(result.folder)) else (0, 64, 128)
        assert image.size == size
        assert [*corners(image)] == [pytest.approx(wanted, abs=3)] * len(corners(image))


def test_art_reaches_the_edge_of_the_bleed(tmp_path):
    Image.new("RGB", (900, 1260), (200, 30, 30)).save(art := io.BytesIO(), "PNG")
    front = "draw: [{image: art.png, fit: cover, width: 100%, height: 100%}]"
    game = make_game(tmp_path, front=front, files={"art.png": art.getvalue()})
    result = exported(game, "gamecrafter")
    assert corners(opened(result.folder / "main/Fox[face,1].png")) == {(200, 30, 30)}


def test_services_get_copies_and_backs_under_their_own_names(tmp_path):
    game = numbered(tmp_path, 2)
    assert names(exported(game, "gamecrafter")) == [
        f"main/{name}.png" for name in ("C0[back,1]", "C0[face,1]", "C1[back,2]", "C1[face,2]")
    ]
    result = exported(game, "mpc")
    copies = "001 C0", "002 C1", "003 C1"
    assert names(result) == [f"main/{s}/{c}.png" for s in ("backs", "fronts") for c in copies]
    assert result.proof == tmp_path / "output/game/mpc-proof.pdf"
    assert result.proof.read_bytes().startswith(b"%PDF")


def test_a_wide_card_is_turned_to_the_size_that_is_sold(tmp_path):
    result = exported(numbered(tmp_path, 1, "3.5x2.5in"), "gamecrafter")
    assert {opened(path).size for path in result.files} == {(825, 1125)}


def test_a_service_can_be_corrected(tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("mpc: {most_cards: 2, sizes: {tarot: 897x1497}}")
    result = exported(numbered(tmp_path, 1, "tarot"), "mpc", services=own)
    assert opened(result.files[0]).size == (897, 1497)
    with pytest.raises(cardgen.GameError, match="takes 2 cards to an order; this deck has 3"):
        exported(numbered(tmp_path, 2), "mpc", services=own)


def test_an_unsold_size_is_a_warning_unless_it_was_asked_for(tmp_path):
    arguments = "export", "heart-patient", "--to", "drivethru", "-o", tmp_path
    result = run(*arguments)
    assert result.exit_code == 0
    assert re.search(r'(?s)warning\[left-out\] the deck "sheet".*the nearest are', result.stderr)
    assert run(*arguments, "--deck", "sheet", "--deck", "main").exit_code == 1
    with pytest.raises(cardgen.GameError, match="nothing that this target can take"):
        exported(numbered(tmp_path, 1, "50x50mm"), "mpc")


def test_a_service_warns_of_its_safe_zone_and_resolution(tmp_path):
    Image.new("RGB", (100, 100)).save(art := io.BytesIO(), "PNG")
    front = "draw: [{text: Edge, x: 1mm, y: 9mm}, {image: art.png, width: 1in, height: 1in}]"
    game = make_game(tmp_path, front=front, files={"art.png": art.getvalue()})
    rules = {finding.rule for finding in exported(game, "gamecrafter").findings}
    assert rules == {"outside-safe-zone", "low-resolution"}


def test_round_corners_are_clear(tmp_path):
    image = opened(exported(numbered(tmp_path, 1), "png", corners="3mm").files[0])
    assert {pixel[3] for pixel in corners(image)} == {0}
    assert image.getpixel((375, 0)) == (0, 64, 128, 255)


def test_file_names_are_safe_on_windows_and_distinct(tmp_path):
    cards = json.dumps([{"name": n} for n in ("CON", "a/b", "A?B", "../up", "Fox.", "fox", "back")])
    assert names(exported(make_game(tmp_path, cards), "png", dpi=20)) == [
        f"{name}.png" for name in ("A_B (2)", "Fox", "_CON", "__up", "a_b", "back (2)", "fox (2)")
    ]


def test_a_rerun_removes_our_stale_files_alone(tmp_path):
    first = exported(numbered(tmp_path, 3), "png", dpi=20)
    (first.folder / "mine.png").write_text("mine")
    exported(numbered(tmp_path, 1), "png", dpi=20)
    assert sorted(p.name for p in first.folder.iterdir()) == ["C0.png", "back.png", "mine.png"]


def cell_of(image, cell, columns, rows):
    row, column = divmod(cell, columns)
    return image.getpixel(
        ((column + 0.5) * image.width / columns, (row + 0.5) * image.height / rows)
    )


@pytest.mark.parametrize("count", [1, 69, 70, 155])
def test_each_tabletop_card_id_points_at_its_cell(tmp_path, count):
    own_back = NUMBERED.replace("4080", "ff00")
    game = numbered(tmp_path, count, back=own_back)
    result = exported(game, "tts", dpi=20, base_url="https://example.org/my game")
    [thing] = json.loads((result.folder / "game.json").read_text())["ObjectStates"]
    cards = thing.get("ContainedObjects", [thing])
    assert thing["Name"] == ("CardCustom" if count == 1 else "DeckCustom")
    assert len(cards) == count + (count > 1)
    assert count == 1 or thing["DeckIDs"] == [card["CardID"] for card in cards]
    for card in cards:
        number, cell = divmod(card["CardID"], 100)
        sheet, n = thing["CustomDeck"][str(number)], int(card["Nickname"][1:])
        shape = sheet["NumWidth"], sheet["NumHeight"]
        assert card["CustomDeck"] == {str(number): sheet}
        assert 2 <= shape[0] <= 10 and 2 <= shape[1] <= 7 and cell < shape[0] * shape[1] - 1
        front, back = (
            opened(result.folder / sheet[key].rpartition("/")[2]) for key in ("FaceURL", "BackURL")
        )
        assert cell_of(front, cell, *shape) == (n, 64, 128)
        assert cell_of(back, *((cell, *shape) if sheet["UniqueBack"] else (0, 1, 1))) == (n, 255, 0)


def test_tokens_and_boards_reach_the_tabletop(tmp_path):
    result = cardgen.export("critical-care", "tts", tmp_path, decks=["token", "station"], dpi=20)
    things = json.loads((result.folder / "critical-care.json").read_text())["ObjectStates"]
    assert {thing["Name"] for thing in things} == {"Bag", "Custom_Tile"}
    address = things[0]["CustomImage"]["ImageURL"]
    [picture] = result.folder.resolve().glob("station-1-*.png")
    assert address == f"file://{picture.as_posix()}"


def test_the_index_of_sheets_finds_each_card(tmp_path):
    result = exported(numbered(tmp_path, 75), "sheets", dpi=20)
    rows = list(csv.DictReader(io.StringIO((result.folder / "index.csv").read_text("utf-8-sig"))))
    assert len(rows) == 75
    for row in rows:
        columns, height, column, line = (int(row[k]) for k in ("columns", "rows", "column", "row"))
        image = opened(result.folder / row["sheet"])
        colour = cell_of(image, (line - 1) * columns + column - 1, columns, height)
        assert colour == (int(row["name"][1:]), 64, 128)


def test_text_like_a_formula_stays_text_in_csv(tmp_path):
    cards = '- {name: "=1+1", n: -2, text: "@SUM(A1)"}'
    [path] = exported(make_game(tmp_path, cards, "fields: {n: integer}"), "csv").files
    [row] = csv.DictReader(io.StringIO(path.read_text("utf-8-sig")))
    assert (row["name"], row["text"], row["n"]) == ("'=1+1", "'@SUM(A1)", "-2")


@pytest.mark.parametrize("to", all_targets())
def test_every_target_takes_a_bare_file_and_a_bundled_game(tmp_path, to):
    (bare := tmp_path / "bare.csv").write_text("Name,Qty,Text\nFox,2,Bite.\n")
    for game, only in (bare, "Fox"), ("heart-patient", "Aspirin"):
        result = cardgen.export(game, to, tmp_path, only=only)
        assert result.files
        assert all(path.stat().st_size for path in result.files)
