"""A card's own framing of its art, read back from printed pages."""

import pytest
from openpyxl import Workbook
from PIL import Image
from pixels import png
from support import printed

from cardgen import api
from cardgen.base.findings import Findings
from cardgen.graphics.frame import Picture
from cardgen.graphics.visiting import walk
from cardgen.layout.faces import Faces
from cardgen.loading.game import read_game
from cardgen.model.framing import Framing, parse_framing
from cardgen.model.reading import Reading
from cardgen.model.roles import DESIGNS
from cardgen.output.pdf.pixels import rasterize
from tests.art_samples import BLUE, GREEN, YELLOW, colours_in, quarters
from tests.support import faces_of, front_of, make_game, only_error, run, texts, write

ART = "fields: {art: optional image, badge: optional image}"
WINDOW = "x: 0, y: 0, width: 100pt, height: 100pt"


def colours(frame):
    return colours_in(next(rasterize([frame], 72)))


def boxes(frame):
    return [tuple(map(round, item.box)) for item, *_ in walk(frame) if isinstance(item, Picture)]


def game_with(folder, framing, element='image: "{{ art }}"', art="art/fox.png"):
    cards = f"- {{name: Fox, art: {art}, art_framing: '{framing}'}}\n- {{name: Owl, art: {art}}}"
    front, files = f"draw: [{{{element}, {WINDOW}}}]", {"art/fox.png": quarters(400, 200)}
    return make_game(folder, cards, ART, front=front, files=files)


@pytest.mark.parametrize(
    ("text", "framing"),
    [
        ("30% 40% 1.5x", Framing((0.3, 0.4), 1.5)),
        ("2X", Framing(None, 2)),
        ("1,5 ×; 12,5 %, 100%", Framing((0.125, 1), 1.5)),
        ("Top", Framing((0.5, 0))),
        ("bottom left 3x", Framing((0, 1), 3)),
        ("centre", Framing((0.5, 0.5))),
    ],
)
def test_it_can_be_typed(text, framing):
    assert parse_framing(text) == framing


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *(
            (text, "cannot read")
            for text in ("30%", "1.5", "left right", "2x 3x", "top 1% 2%", ",")
        ),
        ("120% 0%", "outside the picture"),
        ("-5% 0%", "outside the picture"),
        ("0.5x", "zoomed to 0.5x"),
        ("11x", "zoomed to 11x"),
    ],
)
def test_a_bad_value_is_an_error_at_its_card(tmp_path, text, message):
    error = only_error(game_with(tmp_path, text))
    assert message in error.message
    assert (error.card, error.field, bool(error.hint)) == ("Fox", "art_framing", True)


@pytest.mark.parametrize(
    ("framing", "more", "usual", "own"),
    [
        ("left", "", (-50, 0, 200, 100), (0, 0, 200, 100)),
        ("40% 60% 2x", "", (-50, 0, 200, 100), (-110, -70, 400, 200)),
        ("100% 100% 2x", "", (-50, 0, 200, 100), (-300, -100, 400, 200)),
        ("2x", ", focus: 30% 50%", (-10, 0, 200, 100), (-70, -50, 400, 200)),
        ("left 1.5x", ", fit: contain", (0, 25, 100, 50), (0, 12, 150, 75)),
        ("right 2x", ", fit: stretch", (0, 0, 100, 100), (-100, -50, 200, 200)),
        ("top left 2x", ", bleed: 10pt", (-70, -10, 240, 120), (-10, -10, 480, 240)),
    ],
)
def test_only_that_card_moves_and_no_gap_opens(tmp_path, framing, more, usual, own):
    game = game_with(tmp_path, framing, 'image: "{{ art }}"' + more)
    assert [boxes(front_of(game, index)) for index in (0, 1)] == [[own], [usual]]


@pytest.mark.parametrize(
    ("element", "art"),
    [
        ('image: "art/{{ art }}.png"', "fox"),
        ("image: \"art/{{ 'Fox' | lower if name else '' }}.png\"", "''"),
        ('image: "{{ art }}", mask: circle', "art/fox.png"),
        ('image: "{{ art }}", fit: contain', "art/fox.png"),
        ('icon: "{{ art }}"', "art/fox.png"),
    ],
)
def test_any_way_of_showing_the_art_is_framed(tmp_path, element, art):
    game = game_with(tmp_path, "bottom right 5x", element, art)
    assert colours(front_of(game)) == {YELLOW}
    assert len(colours(front_of(game, 1))) == 4


def test_other_pictures_on_the_card_stay(tmp_path):
    cards = "- {name: Fox, art: fox.png, badge: red-fox.png, art_framing: 2x}"
    names = "fox.png", '"{{ badge }}"', '"{{ art }}"'
    front = "draw:\n" + "".join(f"  - {{image: {name}, {WINDOW}}}\n" for name in names)
    files = dict.fromkeys(("fox.png", "red-fox.png"), quarters(100, 100))
    frame = front_of(make_game(tmp_path, cards, ART, front=front, files=files))
    assert [box[2] for box in boxes(frame)] == [100, 100, 200]


@pytest.mark.parametrize("design", DESIGNS)
def test_each_design_frames_a_sheets_art_and_prints_no_more(tmp_path, design):
    rows = "Name,Text,Art,art_framing\nFox,Run.,fox,top right 6x\nOwl,Fly.,fox,\n"
    write(tmp_path, {"cards.csv": rows, "fox.png": quarters()})
    game = read_game(tmp_path / "cards.csv", {}, Reading(design=design))
    fox, owl = (Faces(game, Findings()).face(card, "front") for card in game.cards)
    assert colours(fox) == {GREEN}
    assert len(colours(owl)) == 4
    assert "6x" not in " ".join(words for words, *_ in texts(fox))
    assert "art_framing" not in game.decks["cards"].field_roles


def test_a_workbook_frames_art_that_is_found_by_name(tmp_path):
    book = Workbook()
    for row in ("Name", "Text", "art_framing"), ("Fox", "Run.", "0% 100% 6x"), ("Owl", "Fly."):
        book.active.append(row)
    book.active.column_dimensions["C"].hidden = True
    book.save(tmp_path / "cards.xlsx")
    write(tmp_path, {"art/01 fox.png": quarters()})
    faces = faces_of(tmp_path / "cards.xlsx")
    assert colours(faces.face(faces.game.cards[0], "front")) == {BLUE}


def test_a_games_own_field_and_an_artists_notes_are_read_as_before(tmp_path):
    cards, front = "- {name: Fox, art_framing: gilt}", 'draw: [{text: "{{ art_framing }}"}]'
    game = make_game(tmp_path, cards, "fields: {art_framing: optional text}", front=front)
    assert texts(front_of(game))[0][0] == "gilt"
    write(tmp_path, {"notes.csv": "Name,Art framing\nFox,close up\n"})
    assert api.load(tmp_path / "notes.csv").cards[0].fields["Art framing"] == "close up"
    files = {"a.csv": "Name,Art framing,art_framing\nFox,close up,2x\n"}
    files["game.yaml"] = "format: 1\ndecks: {a: {cards: a.csv, fields: {Art framing: text}}}"
    [card] = api.load(write(tmp_path / "table", files)).cards
    assert (card.fields["Art framing"], card.framing) == ("close up", Framing(None, 2))


def test_the_resolution_check_sees_the_zoom(tmp_path):
    cards = "- {name: Fox, art: fox.png, art_framing: 6x}\n- {name: Owl, art: fox.png}"
    front, files = f'draw: [{{image: "{{{{ art }}}}", {WINDOW}}}]', {"fox.png": quarters(600, 600)}
    output = run("check", make_game(tmp_path, cards, ART, front=front, files=files)).output
    assert "72 dpi" in output
    assert "Owl" not in output


def test_low_ink_keeps_the_framing(tmp_path):
    faces = Faces(api.load(game_with(tmp_path, "40% 60% 2x")), Findings(), ink="low")
    frame = faces.inked(faces.face(faces.game.cards[0], "front"), "front")
    assert boxes(frame) == [(-110, -70, 400, 200)]


def test_zoomed_art_that_leaves_a_gap_is_not_mirrored_into_it(tmp_path):
    cards = "- {name: Fox, art: a.png, art_framing: 50% 50% 2x}"
    front = "draw: [{image: '{{ art }}', fit: contain}]"
    files = {"a.png": png(Image.new("RGB", (2000, 500), "red"))}
    result = printed(make_game(tmp_path, cards, "fields: {art: image}", front=front, files=files))
    down = [result.color(result.pieces[0], 90, y) for y in (60, 126, 190)]
    assert down == [(255, 255, 255), (255, 0, 0), (255, 255, 255)]
    assert result.color(result.pieces[0], -2, 126) == (255, 0, 0)
