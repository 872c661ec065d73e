"""Many edits in a row, and files of several documents."""

import pytest
from sheets import saved

import cardgen
from cardgen.base.findings import UsageError
from cardgen.editing import table_text, yaml_text
from cardgen.editing.card_edits import CardEdits, values_of


class Cards:
    """A file, edited through the game that was first read from it."""

    def __init__(self, folder, name, text):
        self.path = saved(folder, name, text)
        self.game, self.data = cardgen.load(self.path), self.path.read_bytes()

    def edits(self, name=None):
        card = next((card for card in self.game.cards if card.name == name), None)
        return CardEdits(self.game, self.game.decks["cards"], card)

    def do(self, name, edit, *arguments):
        self.data = getattr(self.edits(name), edit)(self.data, *arguments)
        return self.data.decode()


def test_edits_of_a_table_follow_lines_that_move_and_read_it_once(tmp_path, monkeypatch):
    text = 'name,text\r\nFox,"Bite.\r\nRun."\r\nOwl,Hoot.\r\nElk,Ram.\r\nBat,Flit.'
    cards, reads, read = Cards(tmp_path, "c.csv", text), [], table_text.read_delimited
    monkeypatch.setattr(table_text, "read_delimited", lambda *a: reads.append(a) or read(*a))
    cards.do(None, "added", {"name": "Yak", "text": "A\nB"})
    cards.do(None, "added", {"name": "Emu"})
    cards.do("Elk", "changed", {"text": "Ram,\nhard.", "flavor": "Big."})
    cards.do("Owl", "removed")
    assert cards.do("Fox", "changed", {"text": "Nip."}) == (
        'name,text,flavor\r\nFox,"Nip."\r\nElk,"Ram,\nhard.",Big.\r\nBat,Flit.\r\nEmu,\r\nYak,"A\nB"'
    )
    assert len(reads) == 1


def test_an_edit_starts_from_the_bytes_that_it_is_given(tmp_path):
    cards = Cards(tmp_path, "c.csv", "name,text\nFox,Bite.\n")
    first = cards.data
    cards.do("Fox", "changed", {"text": "Nip."})
    assert cards.edits("Fox").changed(first, {"name": "Cub"}) == b"name,text\nCub,Bite.\n"


def test_a_cell_keeps_its_padding(tmp_path):
    text = 'name , cost , text\nFox  , 3    , "Bite."\nOwl  ,      , Hoot.\n'
    cards = Cards(tmp_path, "c.csv", text)
    cards.do("Owl", "changed", {"cost": "1"})
    assert cards.do("Fox", "changed", {"name": "Yak", "cost": "12", "text": "Low."}) == (
        'name , cost , text\nYak  , 12   , "Low."\nOwl  , 1    , Hoot.\n'
    )


def test_a_copy_under_a_section_heading_adds_no_column(tmp_path):
    text = "name,text\nBEASTS,\nFox,Bite.\nElk,Ram.\nBIRDS,\nOwl,Hoot.\nEmu,Run.\n"
    cards = Cards(tmp_path, "c.csv", text)
    values = values_of(cards.game.cards[0], cards.game.decks["cards"])
    assert "BEASTS" in values.values()
    assert cards.do("Fox", "added", values | {"name": "Cub"}) == text.replace(
        "Elk", "Cub,Bite.\nElk"
    )


def test_a_column_is_renamed(tmp_path):
    text = 'My game\nCost,Name,"Text"\n# Beasts\n1,Fox,"Bite,\nrun."\n2,Owl,Hoot.\n3,Elk,Ram.\n'
    cards = Cards(tmp_path, "c.csv", text)
    assert cards.do(None, "renamed_column", "text", "Rules") == text.replace("Text", "Rules")
    with pytest.raises(UsageError, match='a column "Name" already'):
        cards.do(None, "renamed_column", "Cost", "Name")


NAMES = ["Fox", "Owl", "Elk", "Bat"]
DOCUMENTS = {name: f"---\n# The {name}\nname: {name}\ntext: Hi. # short\n" for name in NAMES}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_document_for_each_card_is_changed_added_and_removed(tmp_path, name, newline):
    text, own = "# Beasts\n" + "".join(DOCUMENTS.values()), DOCUMENTS[name]
    cards = Cards(tmp_path, "c.yaml", text.replace("\n", newline))
    edits, data = cards.edits(name), cards.data

    def with_own(new):
        return text.replace(own, new).replace("\n", newline).encode()

    assert (edits.cannot_add(data), edits.cannot_remove(data)) == (None, None)
    changed = edits.changed(data, {"text": "No: go", "count": "2"})
    assert changed == with_own(own.replace("Hi.", "'No: go'") + "count: 2\n")
    added = edits.added(data, {"name": "Yak", "text": "Low."})
    assert added == with_own(own + "---\nname: Yak\ntext: Low.\n")
    assert edits.removed(data) == with_own("")


def test_the_last_document_left_still_takes_another(tmp_path):
    text = Cards(tmp_path, "c.yaml", "name: Fox\ntext: Hi.\n---\nname: Owl\ntext: Ho.").do(
        "Fox", "removed"
    )
    added = Cards(tmp_path, "c.yaml", text).do(None, "added", {"name": "Elk"})
    assert added == "---\nname: Owl\ntext: Ho.\n---\nname: Elk"


def test_an_edit_in_a_long_list_reads_only_the_neighbours(tmp_path, monkeypatch):
    items = [f"  - name: Card {n}\n    text: Draw {n}.\n\n" for n in range(50)]
    cards = Cards(tmp_path, "c.yaml", "cards:\n" + "".join(items))
    sizes, read = [], yaml_text.data_in
    monkeypatch.setattr(yaml_text, "data_in", lambda t, f="": sizes.append(len(t)) or read(t, f))
    cards.do(None, "added", {"name": "New"})
    cards.do("Card 30", "removed")
    text = cards.do("Card 7", "changed", {"text": "Pass."})
    items[30], items[7] = "", items[7].replace("Draw 7.", "Pass.")
    assert text == "cards:\n" + "".join(items) + "  - name: New\n\n"
    assert max(sizes) < 4 * len(items[-1])


def test_an_anchor_that_a_far_card_uses_is_not_changed(tmp_path):
    text = "- name: A\n- name: B\n  text: &t Hi.\n- name: C\n- name: D\n- name: E\n  text: *t\n"
    with pytest.raises(UsageError, match="anchor"):
        Cards(tmp_path, "c.yaml", text).do("B", "changed", {"text": "Ho."})
