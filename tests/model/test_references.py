"""A card is found by its original name in a translation, and by its name without markup."""

import pypdfium2
import pytest
from support import Printed, faces_of, make_game, texts

import cardgen

CARDS = "[{name: Pilot, type: '**Crew**'}, {name: <i>Swift</i> Owl}]"
TOP = "translations: {de: de.yaml}\nlists: {mine: [2 Pilot, 1 Swift Owl]}"
FILES = {"de.yaml": "decks: {main: {cards: {Pilot: Lotse, <i>Swift</i> Owl: Eule}}}"}


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"only": ["swift owl"]}, ["<i>Swift</i> Owl"]),
        ({"only": ["type=crew"]}, ["Pilot"]),
        ({"only": ["Pilot"], "language": "de"}, ["Lotse"]),
        ({"only": ["Lotse"], "language": "de"}, ["Lotse"]),
        ({"lists": ["mine"], "language": "de"}, ["Lotse", "Lotse", "Eule"]),
    ],
)
def test_cards_are_chosen(tmp_path, options, names):
    options = dict(options)
    reading = cardgen.Reading(language=options.pop("language", None))
    game = cardgen.load(make_game(tmp_path, CARDS, top=TOP, files=FILES), reading=reading)
    result = Printed(cardgen.build(game, tmp_path / "output", **options))
    assert [piece["name"] for piece in result.sides()] == names


def test_a_template_shows_a_card_by_its_original_name(tmp_path):
    path = make_game(tmp_path, CARDS, top=TOP, files=FILES, back="draw: {card: main/Pilot}")
    faces = faces_of(cardgen.load(path, reading=cardgen.Reading(language="de")))
    assert "Lotse" in [words for words, _, _ in texts(faces.face(faces.game.cards[1], "back"))]


@pytest.mark.parametrize(
    ("new", "told"),
    [
        ("Deal <b>3</b>.", "“Deal 3.”, not “Deal 2.”"),
        ("Deal 2.", "“Deal 2.”, not “Deal <b>2</b>.”"),
    ],
)
def test_errata_give_the_words_as_printed(tmp_path, new, told):
    versions = {"old": "Deal <b>2</b>.", "new": new}
    games = [make_game(tmp_path / v, f"- {{name: Fox, text: {t}}}") for v, t in versions.items()]
    pdf = pypdfium2.PdfDocument(cardgen.errata(*games, tmp_path / "output").pdf.read_bytes())
    assert told in " ".join(pdf[0].get_textpage().get_text_range().split())
