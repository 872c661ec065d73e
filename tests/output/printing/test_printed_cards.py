import pytest
from PIL import Image
from support import make_game

import cardgen
from cardgen.output.printing.printed_cards import (
    PRINTED_CARDS,
    Copies,
    copies_of,
    left_over,
    read_printed,
    reprints,
    with_some_cards,
    with_whole_decks,
    write_printed,
)

FRONT = """draw:
  - {image: "{{ art }}", x: 5mm, y: 5mm, width: 40mm, height: 40mm}
  - {text: "{{ game.title }}", x: 5mm, y: 60mm, width: 40mm, stamp: true}
"""


def card(name, look, copies=1, deck="main"):
    return Copies(deck, name, look, copies)


def test_new_art_is_a_change_and_a_note_or_a_stamp_is_none(tmp_path):
    def looks(note, title, color):
        cards = f"- {{name: Fox, art: fox.png, note: {note}}}\n- {{name: Owl, art: owl.png}}\n"
        fields = "fields: {art: text, note: optional text}"
        folder = make_game(tmp_path / note, cards, front=FRONT, deck=fields, top=f"title: {title}")
        for name, own in ("fox", "red"), ("owl", color):
            Image.new("RGB", (9, 9), own).save(folder / f"{name}.png")
        game = cardgen.load(folder)
        return copies_of(game, game.cards)

    assert reprints(looks("a", "Old", "blue"), looks("b", "New", "green")) == [(1, 1, "changed")]


def test_cards_that_look_alike_share_their_copies():
    held, wanted = [card("Fox", "a", 3)], [card("Fox", "a", 2), card("Fox", "a", 2)]
    assert reprints(held, wanted) == [(1, 1, "more copies")]
    assert left_over(held, wanted[:1]) == [card("Fox", "a", 1)]


def test_a_part_that_is_printed_leaves_the_rest_as_it_was():
    held = [card("Fox", "a"), card("Fox", "b"), card("Owl", "c"), card("Map", "d", deck="maps")]
    foxes = [card("Fox", "a"), card("Fox", "x", 2)]
    after = with_some_cards(held, foxes[1:], foxes)
    assert after == [held[0], *held[2:], foxes[1]]
    # A card that is printed twice replaces itself.
    assert with_some_cards(after, foxes[1:], foxes) == after
    assert with_whole_decks(held, foxes, ["main"]) == [held[3], *foxes]
    assert with_whole_decks(held, foxes, []) == foxes


@pytest.mark.parametrize("damage", ["", "[]", '{"format": 1, "cards": [{"deck": 1}]}'])
def test_a_damaged_record_is_no_record(tmp_path, damage):
    write_printed(tmp_path, [card("Fox", "a")])
    assert read_printed(tmp_path) == [card("Fox", "a")]
    (tmp_path / PRINTED_CARDS).write_text(damage)
    assert read_printed(tmp_path) is None


def test_only_the_games_own_cards_can_be_picked(tmp_path):
    folder = make_game(tmp_path)
    game, other = cardgen.load(folder), cardgen.load(folder)
    for cards in {}, {other.cards[0]: 1}, {game.cards[0]: 0}:
        with pytest.raises(cardgen.UsageError):
            cardgen.build(game, tmp_path / "output", cards=cards)
