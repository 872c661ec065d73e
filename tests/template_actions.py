"""What a designer does to a template: in the studio's page, or as that page would."""

import base64
import io

from page_actions import settled
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect
from support import write

import cardgen
from cardgen.graphics.visiting import walk
from cardgen.model.roles import DESIGNS
from cardgen.scaffold.starters import starter_names
from cardgen.studio.workspace import Workspace, png_of
from cardgen.studio.workspace.layer_edits import changed_layer
from cardgen.studio.workspace.layers import Surroundings
from cardgen.studio.workspace.templates import copy_template, try_template

LOOKS = [*starter_names(), *(f"{name} design" if name == "party" else name for name in DESIGNS)]
_BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
SHEET = """\
Name,Card Type,Cost,Attack,Health,Text
Ember Fox,Beast,2,3,1,Bite a rival.
Barn Owl,Bird,1,1,2,Look at a hand.
Elk,Beast,4,4,5,Charge.
"""


def game_with_look(folder, look):
    """A new game from a starter, or one of a sheet's cards in a design that it does not own."""
    if look in starter_names():
        cardgen.api.new_game(folder / "game", starter=look)
        return folder / "game"
    roles = "{name: name, card_type: type, cost: cost, attack: stat, health: stat, text: text}"
    fields = "{card_type: text, cost: integer, attack: integer, health: integer}"
    deck = f"{{cards: cards.csv, front: {look.split()[0]}, fields: {fields}, roles: {roles}}}"
    settings = f"format: 1\ndecks:\n  main: {deck}\n"
    return write(folder / "game", {"game.yaml": settings, "cards.csv": SHEET})


class Draft:
    """The unsaved text of the template that draws a game's first card."""

    def __init__(self, game):
        self._workspace = Workspace(game, {}, cardgen.Reading())
        self._keys, self._trials = list(self._workspace.snapshot.cards), {}
        first = try_template(self._workspace, self._keys[0], "front", {})
        drawing = [layer["file"] for layer in first.layers if layer["path"][0] == "draw"]
        own = [file for file in first.files if file["path"] in drawing[:1]]
        file = own[0] if own and "extends: plain" not in first.files[0]["text"] else first.files[0]
        if file["copy"]:
            copy_template(self._workspace, self._keys[0], "front", file["path"])
        self._file, self.text = file["copy"] or file["path"], file["text"]

    def _trial(self, card=0):
        if (self.text, card) not in self._trials:
            unsaved = {self._file: self.text}
            trial = try_template(self._workspace, self._keys[card], "front", unsaved)
            assert [f.message for f in trial.findings if f.severity == "error"] == [], self.text
            self._trials[self.text, card] = trial
        return self._trials[self.text, card]

    @property
    def layers(self):
        return [layer for layer in self._trial().layers if layer["file"] == self._file]

    @property
    def parts(self):
        return [part for part in self._trial().elements if part["file"] == self._file]

    @property
    def card(self):
        return self._trial().card

    def paints(self, card):
        return "".join(repr(item) for item, *_ in walk(self._trial(card).frame))

    def box(self, path):
        return next(part["box"] for part in self.parts if part["path"] == path)

    def inks(self):
        return [part["ink"] for part in self.parts if part["ink"]]

    def change(self, path, action, **how):
        around = {layer["path"]: Surroundings(**layer["around"]) for layer in self.layers}
        self.text, chosen = changed_layer(self.text, path, action, how, around)
        return chosen

    def picture(self, card=0):
        return Image.open(io.BytesIO(png_of(self._trial(card).frame, 635))).convert("RGB")

    def looks_like(self, picture, about=""):
        """Lengths are rounded to a tenth of a millimetre, so edges may differ a little."""
        both = (each.filter(ImageFilter.GaussianBlur(4)) for each in (self.picture(), picture))
        worst = max(high for _, high in ImageChops.difference(*both).getextrema())
        assert worst < 40, f"{about}\n{self.text}"


def outline(page):
    """The chosen layer's x, y, width and height, in millimetres on a card of poker size."""
    settled(page)
    card, own = page.locator(".stage, .stage .outline:visible").evaluate_all(_BOXES)
    lengths = own["x"] - card["x"], own["y"] - card["y"], own["width"], own["height"]
    return [length * 63.5 / card["width"] for length in lengths]


def middle(page):
    x, y, width, height = outline(page)
    return x + width / 2, y + height / 2


def on_screen(page, point):
    card = page.locator(".stage").bounding_box()
    return [card[axis] + at * card["width"] / 63.5 for axis, at in zip("xy", point, strict=True)]


def shade_at(page, point):
    """The colour of the card's picture, so many millimetres across and down."""
    settled(page)
    data = page.get_by_alt_text("The card").get_attribute("src").partition(",")[2]
    picture = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")
    return picture.getpixel([round(at * picture.width / 63.5) for at in point])


def shows(page, point, shade):
    """Wait for a picture that has this colour there."""
    card = page.get_by_alt_text("The card")
    seen = card.get_attribute("src")
    while shade_at(page, point) != shade:
        expect(card).not_to_have_attribute("src", seen)
        seen = card.get_attribute("src")


def drop(page, file, point=(30, 40)):
    """The browser is handed the file as a desktop would hand it."""
    settled(page)
    x, y = on_screen(page, point)
    data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": step, "x": x, "y": y, "data": data})
    session.detach()
