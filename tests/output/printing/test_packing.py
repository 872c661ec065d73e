import itertools
import random

import pytest
from PIL import ImageChops
from support import MM, printed, write

FILES = {
    "templates/front.yaml": "draw: [rect: '#fd8', {text: '{{ name }}', x: center, y: center}]",
    "templates/back.yaml": "draw: [{text: 'B{{ card.name }}', align: center, valign: middle}]",
}


def game_of(tmp_path, *decks):
    """Each deck is its number of cards, and more YAML."""
    lines = ["format: 1", "decks:"]
    for at, (count, more) in enumerate(decks):
        cards = ", ".join(f"{{name: {at}x{number}}}" for number in range(count))
        lines.append(f"  d{at}: {{front: front, back: back, cards: [{cards}], {more}}}")
    return write(tmp_path / "game", {"game.yaml": "\n".join(lines), **FILES})


def box(piece):
    return [piece[key] for key in ("x", "y", "width", "height")]


def sheets_of(result):
    return len({piece["page"] for piece in result.sides()})


def test_leftovers_share_a_sheet(tmp_path):
    game = game_of(tmp_path, (3, ""), (5, ""), (4, "size: mini-us"))
    assert [sheets_of(printed(game, pack=pack)) for pack in (False, True)] == [3, 2]


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize("seed", range(6))
def test_each_back_lies_behind_its_own_front(tmp_path, flip, seed):
    chance = random.Random(seed)
    sizes = ["size: poker", "size: mini-euro", "size: tarot", "size: 30mm, shape: circle"]
    sizes += ["size: 88x63mm", "size: 25x25mm", "size: poker"]
    decks = [(chance.randint(1, 11), size) for size in chance.sample(sizes, 5)]
    game, paper = game_of(tmp_path, *decks), chance.choice(["letter", "a4"])
    apart = sheets_of(printed(game, paper=paper))
    result = printed(game, pack=True, backs=flip, paper=paper)
    width, height = result.pdf[0].get_size()
    fronts, backs = result.sides(), {back["name"]: back for back in result.sides("back")}
    assert len(fronts) == len(backs) == sum(count for count, _ in decks)
    assert sheets_of(result) < apart
    for front in fronts:
        back, (x, y, w, h) = backs[front["name"]], box(front)
        behind = (width - x - w, y) if flip == "long-edge" else (x, height - y - h)
        assert box(back) == pytest.approx([*behind, w, h], abs=0.1 * MM)
        assert back["page"] == front["page"] + 1 and back["page"] % 2 == 0
        assert back["rotation"] == (180 * (flip == "short-edge") - front["rotation"]) % 360
        assert (result.text_in(front), result.text_in(back)) == (front["name"], f"B{front['name']}")
        assert min(x, y, width - x - w, height - y - h) >= 6.3 * MM
    for one, other in itertools.combinations(fronts, 2):
        (x, y, w, h), (x2, y2, w2, h2) = box(one), box(other)
        overlap = min(min(x + w, x2 + w2) - max(x, x2), min(y + h, y2 + h2) - max(y, y2))
        assert one["page"] != other["page"] or overlap < 0.01


def test_no_decks_marks_fall_on_the_face_of_another(tmp_path):
    decks = (2, "size: poker"), (5, "size: 20x20mm"), (3, "size: mini-euro"), (7, "size: 33x20mm")
    result = printed(game_of(tmp_path, *decks), pack=True)
    assert sheets_of(result) == 1
    image = result.image(result.sides()[0]["page"], 3)
    for piece in result.sides():
        x, y, w, h = box(piece)
        top = image.height / 3 - y - h
        face = image.crop([round(3 * at) for at in (x + 6, top + 6, x + w - 6, top + h - 6)])
        dark = ImageChops.invert(face.convert("L")).point(lambda level: level > 90).getbbox()
        assert max(dark[2] - dark[0], dark[3] - dark[1]) < 3 * 20


def test_a_deck_may_have_its_own_layout(tmp_path):
    result = printed(game_of(tmp_path, (2, ""), (2, "layout: gaps")))
    steps = [b["x"] - a["x"] for a, b in (result.sides(deck=deck) for deck in ("d0", "d1"))]
    assert steps == pytest.approx([180, 198])
