"""Matching pictures to cards, and giving them to cards in each kind of game."""

import io

import pytest
from openpyxl import Workbook
from PIL import Image

from cardgen.base.findings import UsageError
from cardgen.model.reading import Reading
from cardgen.output.pdf.pixels import rasterize
from cardgen.studio.workspace import Workspace
from cardgen.studio.workspace.art_matches import matched
from cardgen.studio.workspace.art_places import place_for_art
from cardgen.studio.workspace.art_windows import layers_of, window_in
from cardgen.studio.workspace.card_art import NewArt, give_art
from cardgen.studio.workspace.previews import preview_of
from tests.art_samples import BLUE, RED, YELLOW, colours_in, flat, quarters
from tests.support import make_game, run, write

CARDS = """
- {name: Ember Fox, id: EF-007}
- {name: Fox, id: "12"}
- {name: Éclair d'été}
- {name: Goblin 1}
- {name: Goblin 2}
- {name: The Wandering Minstrel}
- {name: Salt & Pepper, art: art/shakers.png}
- {name: 火の鳥}
"""


def opened(path):
    return Workspace(path, {}, Reading())


def give(workspace, *pictures):
    """To the first deck's first cards."""
    snapshot = workspace.snapshot
    deck = next(iter(snapshot.game.decks.values()))
    place = place_for_art(snapshot.game, deck, deck.cards)
    new = [NewArt(key, *own) for key, own in zip(snapshot.cards, pictures, strict=False)]
    return give_art(workspace, deck, place, new)


def previewed(workspace, index=0, **changes):
    snapshot = workspace.snapshot
    key, card = list(snapshot.cards.items())[index]
    return preview_of(snapshot, card.deck, key, snapshot.values[card] | changes, {}, "front")


def colours(workspace, index=0, **changes):
    return colours_in(next(rasterize([previewed(workspace, index, **changes).frame], 72)))


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names_for(tmp_path, *files):
    snapshot = opened(make_game(tmp_path, CARDS, "fields: {art: optional image}")).snapshot
    keys = matched(files, snapshot.cards, snapshot.deck("main"))
    return [key and snapshot.cards[key].name for key in keys]


@pytest.mark.parametrize(
    ("file", "name"),
    [
        *(
            (f, "Ember Fox")
            for f in ("EMBER_FOX", "EmberFox", "03-ember-fox (1)", "ef7", "embr fox")
        ),
        *((f, "Fox") for f in ("fox_final_v2", "fox@2x", "012", "card_12", "anna's fox sketch")),
        ("eclair-dete", "Éclair d'été"),
        ("goblin_02", "Goblin 2"),
        ("wandering minstrel", "The Wandering Minstrel"),
        ("salt and pepper", "Salt & Pepper"),
        ("shakers", "Salt & Pepper"),
        ("01_火の鳥", "火の鳥"),
        *(
            (f, None)
            for f in ("goblin 3", "goblin", "IMG_0012", "foxglove", "fox and goblin 1", "-")
        ),
    ],
)
def test_a_file_finds_its_card(tmp_path, file, name):
    assert names_for(tmp_path, f"{file}.png") == [name]


def test_a_card_gets_the_closest_of_its_pictures(tmp_path):
    files = "ember fox 2.png", "ember-fox.jpg", "Ember Fox.png"
    assert names_for(tmp_path, *files) == [None, "Ember Fox", None]


def a_sheet(folder, header="Name,Text", cell=""):
    rows = "".join(f"{name},It runs far.{cell}\n" for name in ("Fox", "Owl", "Elk", "Yak", "Emu"))
    return write(folder, {"cards.csv": f"{header}\n{rows}"}) / "cards.csv"


def a_workbook(folder):
    book = Workbook()
    for row in ("Name", "Text"), ("Fox", "It runs."), ("Owl", "It flies."):
        book.active.append(row)
    book.save(folder / "cards.xlsx")
    return folder / "cards.xlsx"


def a_new_game(folder, *options):
    assert run("new", folder / "game", *options).exit_code == 0
    return folder / "game"


GAMES = {
    "a sheet": a_sheet,
    "an empty column": lambda folder: a_sheet(folder, "Name,Text,Image", ","),
    "a German sheet": lambda folder: a_sheet(folder, "Name,Wirkung,Art", ",Tier"),
    "a workbook": a_workbook,
    "a game from a sheet": lambda folder: a_new_game(folder, "--from", a_sheet(folder)),
    "no roles": lambda folder: make_game(folder, "[{name: A}, {name: B}]", "front: clean"),
    "stats": lambda folder: a_new_game(folder, "--template", "stats"),
    "trading": lambda folder: a_new_game(folder, "--template", "trading"),
}


@pytest.mark.parametrize("kind", GAMES)
def test_pictures_become_art_that_can_be_framed_in_one_step(tmp_path, kind):
    workspace = opened(GAMES[kind](tmp_path))
    before, keys = files_in(tmp_path), list(workspace.snapshot.cards)
    assert give(workspace, ("A.png", quarters()), ("a.PNG", flat(BLUE))) == [
        "art/A.png",
        "art/a-2.png",
    ]
    assert (workspace.errors, list(workspace.snapshot.cards)) == ([], keys)
    assert (len(colours(workspace)), colours(workspace, 1)) == (4, {BLUE})
    assert colours(workspace, art_framing="bottom right 8x") == {YELLOW}
    preview = previewed(workspace)
    assert window_in(preview.frame, preview.art).art.name == "art/A.png"
    workspace.undo()
    assert files_in(tmp_path) == before


def test_a_template_that_adds_the_folder_and_suffix(tmp_path):
    cards, front = "- {name: Fox, art_framing: 3x}", 'draw: [{image: "pics/{{ art }}.png"}]'
    game = make_game(tmp_path, cards, "fields: {art: optional text}", front=front)
    workspace = opened(game)
    with pytest.raises(UsageError, match=r"takes only \.png files"):
        give(workspace, ("red.svg", b"<svg/>"))
    give(workspace, ("red.png", flat(RED)))
    assert (game / "cards.yaml").read_text() == "- {name: Fox, art: red}"
    assert colours(workspace) == {RED}


def test_a_template_with_no_art_says_so(tmp_path):
    workspace = opened(make_game(tmp_path, front='draw: [{text: "{{ name }}"}]'))
    with pytest.raises(UsageError, match="the template of Fox shows no art; add a field art"):
        give(workspace, ("fox.png", flat(RED)))


def test_the_layers_show_where_a_turned_and_masked_window_lets_art_through(tmp_path):
    place = "x: 40pt, y: 40pt, width: 100pt, height: 100pt, rotate: 90, mask: circle"
    front, files = f'draw: [{{image: "{{{{ art }}}}", {place}}}]', {"a.png": quarters()}
    cards, deck = "- {name: Fox, art: a.png}", "fields: {art: image}"
    frame, _, art, library = previewed(
        opened(make_game(tmp_path, cards, deck, "", front, None, files))
    )
    window = window_in(frame, art)
    assert window.at.point(0, 0) == pytest.approx((140, 40))
    layers = {
        k: Image.open(io.BytesIO(v)) for k, v in layers_of(frame, window, library, 180).items()
    }
    black = layers["black"].convert("L")
    assert (black.getpixel((90, 90)), black.getpixel((45, 45))) == (0, 255)
    assert (len(colours_in(layers["art"])), colours_in(layers["none"])) == (4, set())
