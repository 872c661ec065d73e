"""What holds for every bundled game."""

import os
from collections import Counter
from pathlib import Path

import pikepdf
import pytest
from bundled_games import each_print, face_of, shared_faces
from PIL import Image, ImageChops
from support import MM, letters, texts

import cardgen
from cardgen.graphics.frame import Picture
from cardgen.graphics.visiting import walk
from cardgen.model.vocabulary import Effects

GAMES = ["critical-care", "heart-patient"]
POKER = (180, 252)
PICTURED_DECKS = {"main", "sheet", "patient", "chart", "die"}
PICTURES = Path(__file__).parent / "pages"

pytestmark = pytest.mark.parametrize("name", GAMES)


@each_print
def test_every_copy_is_printed_at_its_size_with_its_name_inside(bundled, name, options):
    result = bundled(name, *options)
    assert result.build.findings == ()
    decks = [d for d in result.build.game.decks.values() if d.size == POKER]
    for deck in decks:
        fronts = result.sides("front", deck.id)
        assert Counter(p["name"] for p in fronts) == {c.name: c.count for c in deck.cards}
        for piece in fronts:
            assert (piece["width"], piece["height"]) == POKER
            assert letters(piece["name"]) in letters(result.text_in(piece))


@each_print
def test_every_back_is_behind_its_front(bundled, name, options):
    result = bundled(name, *options)
    width, height = result.pdf[0].get_size()
    fronts = {(p["page"], round(p["x"]), round(p["y"])): p for p in result.sides("front")}
    assert all(page % 2 for page, _, _ in fronts)
    for back in result.sides("back"):
        x, y = back["x"], back["y"]
        if "short-edge" in options:
            y = height - y - back["height"]
        else:
            x = width - x - back["width"]
        assert fronts[back["page"] - 1, round(x), round(y)]["name"] == back["name"]
        assert result.text_in(back)


def test_fonts_are_embedded(bundled, name):
    with pikepdf.open(bundled(name).path) as pdf:
        objects = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary)]
        fonts = [item for item in objects if item.get("/Type") == "/Font"]
        assert {str(font.Subtype) for font in fonts} == {"/Type0", "/CIDFontType2"}
        assert all("/FontFile2" in f.FontDescriptor for f in fonts if f.Subtype != "/Type0")


def test_card_text_is_8_pt_and_nothing_that_matters_is_near_a_cut(name):
    faces = shared_faces(name)
    for card in (card for card in faces.game.cards if faces.game.decks[card.deck].size == POKER):
        lists = [value for value in card.fields.values() if isinstance(value, Effects)]
        rules = letters(card.fields["text"] or " ".join(map(str, lists)))
        for face in filter(None, (face_of(name, card, side) for side in ("front", "back"))):
            safe = face.box.grown(*[-3.2 * MM] * 4)
            for words, text, box in texts(face):
                assert safe.holds(box), (card.name, words)
                assert text.size >= (8 if words.endswith(".") and letters(words) in rules else 6)
            # A picture that is cropped to its window is meant to run off the card's edges.
            pictures = ((item, m) for item, m, _ in walk(face) if isinstance(item, Picture))
            icons = [m.bounds(item.box) for item, m in pictures if not item.crop]
            assert all(map(safe.holds, icons)), card.name


def test_cards_with_art_have_a_number_and_a_sentence(name):
    cards = [card for card in cardgen.load(name).cards if "art" in card.fields]
    assert all(card.fields["flavor"].endswith(".") for card in cards)
    assert len({card.fields["id"] for card in cards} - {None}) == len(cards)


def test_pages_look_as_they_did(bundled, name):
    """Set CARDGEN_NEW_PICTURES=1 to accept a change, and look at the pictures."""
    result = bundled(name)
    firsts = {piece["deck"]: piece["page"] for piece in reversed(result.pieces)}
    chosen = {"guide": 1, "back": 4, "rules": len(result.pdf) - 1}
    chosen |= {deck: page for deck, page in firsts.items() if deck in PICTURED_DECKS}
    for label, page in chosen.items():
        image, path = result.image(page, 2).reduce(4), PICTURES / f"{name}-{label}.png"
        if os.environ.get("CARDGEN_NEW_PICTURES"):
            image.quantize(128, dither=Image.Dither.NONE).save(path, optimize=True)
        with Image.open(path) as stored:
            difference = ImageChops.difference(image, stored.convert("RGB")).convert("L")
        assert sum(difference.histogram()[48:]) < 20, path.name
