"""A file may be one card, and a folder of such files is a deck."""

import pytest
from sheets import counts, loaded
from support import errors, place, run, write

import cardgen
from cardgen.editing.card_edits import CardEdits

WARM_UP = """title: Slow Start
kind: Opener
body: Each says one word.
times: [5 min, 3 min, 2 min, 1 min]
"""
FILES = {
    "a.yaml": "name: Fox\ncount: 2\ntext: Bite.\n",
    "b.json": '{"name": "Owl", "text": "Hoot.", "abilities": [{"name": "Fly", "text": "Go."}]}',
    "c.toml": 'name = "Elk"\ntext = "Run."\ncount = 3\n',
    "d.md": "---\nname: Bat\n---\nHang.\n",
    "README.md": "# Beasts\nThese are the cards.\n",
}


def test_a_file_of_one_card(tmp_path):
    [card] = loaded(tmp_path, "a.yml", WARM_UP).cards
    assert (card.name, card.fields["text"]) == ("Slow Start", "Each says one word.")


def test_a_deck_with_a_title_is_not_one_card(tmp_path):
    text = "title: Woods\ndescription: Two beasts.\nbeasts: [name: Fox, name: Owl]"
    assert list(counts(loaded(tmp_path, "a.yml", text))) == ["Fox", "Owl"]


def test_a_folder_with_a_file_for_each_card(tmp_path):
    game = cardgen.load(write(tmp_path / "woods", FILES))
    assert counts(game) == {"Fox": 2, "Owl": 1, "Elk": 3, "Bat": 1}
    assert [card.fields["text"] for card in game.cards] == ["Bite.", "Hoot.", "Run.", "Hang."]
    assert game.doubts == ()


def test_inner_folders_are_decks_and_a_pattern_is_left_out(tmp_path):
    names = "day/red_fox", "day/elk", "night/owl", "old/dodo", "template"
    game = cardgen.load(write(tmp_path / "v1.0", {f"{name}.yaml": "cost: 1" for name in names}))
    decks = {deck.id: [card.name for card in deck.cards] for deck in game.decks.values()}
    assert (game.id, decks) == ("v1.0", {"day": ["Elk", "Red fox"], "night": ["Owl"]})
    assert [doubt.place for doubt in game.doubts] == ['file "template.yaml"']


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("e.toml", 'name = "Ant"\ncount = many\n', 2),
        ("e.toml", 'name = "Ant"\ntext = "Go."\ncount = "many"\n', 3),
        ("e.md", "---\nname: Ant\ncount: many\n---\nGo.\n", 3),
    ],
)
def test_a_mistake_is_put_in_its_own_file(tmp_path, name, text, line):
    found = errors(write(tmp_path / "woods", FILES | {name: text}))
    assert [place(f) for f in found if f.severity == "error"] == [(name, line)]


def test_a_game_is_made_from_a_folder(tmp_path):
    folder = write(tmp_path / "woods", FILES | {"rare/e.yaml": "name: Yeti\ntext: Hide."})
    assert run("new", tmp_path / "game", "--from", folder).exit_code == 0
    assert counts(cardgen.load(tmp_path / "game")) == counts(cardgen.load(folder))


def test_a_card_is_edited_in_its_own_file(tmp_path):
    game = cardgen.load(write(tmp_path / "woods", FILES))
    edits, data = CardEdits(game, game.decks["cards"], game.cards[0]), FILES["a.yaml"].encode()
    assert edits.changed(data, {"text": "Nip."}) == data.replace(b"Bite", b"Nip")
    with pytest.raises(cardgen.UsageError, match=r"delete a\.yaml"):
        edits.removed(data)
