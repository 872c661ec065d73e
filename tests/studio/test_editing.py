import csv
import io
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import make_game, write

import cardgen
from cardgen.base.findings import Conflict
from cardgen.editing.table_text import TableText
from cardgen.editing.yaml_parts import data_in
from cardgen.editing.yaml_text import YamlText
from cardgen.studio import workspace

CARDS = """\
# Beasts
- name: Fox  # the first
  count: 2
  tags:
    # quick
    - red  # in summer
    - sly
  text: |
    Bite.

# Birds
- {name: 'Owl', text: Hoot.}

- name: Elk
"""


def desk_of(path):
    return workspace.Desk(path, {}, cardgen.Reading())


def key_of(desk, name):
    return next(key for key, card in desk.version.cards.items() if card.name == name)


def act(action, desk, name, *changes):
    key = key_of(desk, name) if name else None
    deck = desk.version.card(key).deck if key else next(iter(desk.version.game.decks))
    return action(desk, deck, key, *changes, workspace.form_of(desk, deck, key)["base"])


def save(desk, card, **changes):
    return act(workspace.save_card, desk, card, changes)


@pytest.mark.parametrize(
    ("card", "changes", "old", "new"),
    [
        ("Fox", {"name": "No: 1"}, "name: Fox", "name: 'No: 1'"),
        ("Fox", {"count": ""}, "  count: 2\n", ""),
        ("Fox", {"text": "a\nb"}, "|\n    Bite.", '"a\\nb"'),
        ("Fox", {"flavor": "#1"}, "Bite.\n", 'Bite.\n  flavor: "#1"\n'),
        ("Fox", {"tags": ["red", "wild"]}, "- sly", "- wild"),
        ("Owl", {"text": "Hoot, hoot"}, "Hoot.}", "'Hoot, hoot'}"),
        ("Owl", {"text": "", "count": "3"}, "text: Hoot.", "count: 3"),
        ("Elk", {"tags": ["a"]}, "Elk\n", "Elk\n  tags: [a]\n"),
    ],
)
@pytest.mark.parametrize(
    ("codec", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_save_changes_no_other_byte(tmp_path, card, changes, old, new, codec, newline):
    def encoded(text):
        return text.replace("\n", newline).encode(codec)

    game = make_game(tmp_path, encoded(CARDS), "fields: {tags: list of text}")
    desk = desk_of(game)
    save(desk, card, **changes)
    assert (game / "cards.yaml").read_bytes() == encoded(CARDS.replace(old, new))
    desk.undo()
    assert (game / "cards.yaml").read_bytes() == encoded(CARDS)


def test_adding_duplicating_and_deleting_follow_the_files_style(tmp_path):
    game = make_game(tmp_path, CARDS, "fields: {tags: list of text}")
    desk = desk_of(game)
    assert act(workspace.duplicate_card, desk, "Owl") == "main/1/Owl 2"
    save(desk, None, text="New.", name="Yak")
    act(workspace.delete_card, desk, "Elk")
    assert (game / "cards.yaml").read_text() == CARDS.replace(
        "- name: Elk\n", "- {name: Owl 2, text: Hoot.}\n\n- name: Yak\n  text: New.\n"
    )


@pytest.mark.parametrize(
    "cards",
    [
        "- Fox\n- Owl",
        "Fox: {text: Bite.}\nOwl: Hoot.\n",
        "cards:\n- name: Fox\n- name: Owl",
        "[{name: Fox}, {name: Owl}]",
    ],
)
def test_every_shape_of_yaml_can_be_edited(tmp_path, cards):
    desk = desk_of(make_game(tmp_path, cards))
    save(desk, "Fox", name="Vixen", count="2")
    save(desk, None, name="Yak")
    act(workspace.delete_card, desk, "Owl")
    assert [(c.name, c.count) for c in desk.version.game.cards] == [("Vixen", 2), ("Yak", 1)]


def test_a_table_keeps_its_encoding_separator_and_quotes(tmp_path):
    rows = 'Mes cartes\r\n\r\nNom;Qté;Texte\r\n"Fée";2;"Vole\r\nhaut."\r\nOurs;1;Dort.\r\n'
    (file := tmp_path / "c.csv").write_bytes(rows.encode("cp1252"))
    desk = desk_of(file)
    save(desk, "Fée", count="3")
    save(desk, "Ours", text='Dit "non"; dort.', flavor="Été")
    save(desk, None, name="Loup")
    assert file.read_bytes().decode("cp1252") == (
        'Mes cartes\r\n\r\nNom;Qté;Texte;flavor\r\n"Fée";3;"Vole\r\nhaut."\r\n'
        'Ours;1;"Dit ""non""; dort.";Été\r\nLoup;;;\r\n'
    )
    with pytest.raises(cardgen.UsageError, match='has no "猫"'):
        save(desk, "Loup", name="猫")
    act(workspace.delete_card, desk, "Fée")
    assert [card.name for card in desk.version.game.cards] == ["Ours", "Loup"]


def test_effects_in_a_table(tmp_path):
    top = "effects: {burn: {fields: {n: integer, all: optional boolean}, phrase: 'Burn {{ n }}.'}}"
    game = make_game(tmp_path, deck="fields: {does: effects}", top=top)
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("cards.yaml", "c.csv"))
    desk = desk_of(write(game, {"c.csv": "name,does\nFox,burn: 1\n"}))
    does = workspace.form_of(desk, "main", "main/1/Fox")["values"]["does"]
    save(desk, "Fox", does=[*does, {"burn": {"n": "2", "all": "true"}}])
    assert str(desk.version.card("main/1/Fox").fields["does"]) == "Burn 1. Burn 2."


def test_an_expansion_changes_its_base_without_touching_it(tmp_path):
    cardgen.api.new_game(tmp_path / "more", base="critical-care")
    desk = desk_of(tmp_path / "more")
    save(desk, "Benzos", hours="3")
    save(desk, "Benzos", name="Midazolam", flavor="")
    act(workspace.duplicate_card, desk, "Meropenem")
    act(workspace.delete_card, desk, "Meropenem")
    new = {card.name: card for card in desk.version.game.cards if card.is_new}
    assert list(new) == ["Midazolam", "Meropenem 2"]
    assert (new["Midazolam"].fields["hours"], new["Midazolam"].fields["flavor"]) == (3, None)
    act(workspace.delete_card, desk, "Midazolam")
    assert {"Midazolam", "Benzos", "Meropenem"}.isdisjoint(c.name for c in desk.version.game.cards)


def test_what_would_lose_work_is_refused(tmp_path):
    cards = "- {name: Fox, text: &same Bite.}\n- {name: Owl, text: *same}\n"
    game = make_game(tmp_path, cards)
    desk = desk_of(game)
    with pytest.raises(cardgen.UsageError, match="YAML anchor"):
        save(desk, "Fox", text="Nip.")
    with pytest.raises(cardgen.GameError, match="expected a whole number"):
        save(desk, "Fox", count="many")
    assert (game / "cards.yaml").read_text() == cards
    save(desk, "Owl", text="Hoot.")
    (game / "cards.yaml").write_text(cards + "# mine")
    with pytest.raises(Conflict):
        save(desk, "Fox", count="2")
    with pytest.raises(Conflict):
        desk.undo()
    assert (game / "cards.yaml").read_text() == cards + "# mine"


def test_nothing_is_written_outside_the_folder(tmp_path):
    desk = desk_of(make_game(tmp_path))
    outside = write(tmp_path, {"templates/t.yaml": "draw: []"}) / "templates/t.yaml"
    (desk.folder / "art").symlink_to(outside.parent)
    with pytest.raises(cardgen.UsageError, match="outside the game's folder"):
        workspace.save_template(desk, str(outside), "", "")
    with pytest.raises(cardgen.UsageError, match="outside the game's folder"):
        workspace.add_art(desk, "a.svg", b'<svg viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>')


TEXT = st.text(
    st.sampled_from(list("ab :#,-[]{}'\"\\\n\t&*!|>%@~é猫😀\u2028\x85")), min_size=1, max_size=8
)
VALUES = st.recursive(
    TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=5,
)


@given(st.integers(0, 2), st.sampled_from(["name", "tags", "text", "new"]), VALUES)
def test_any_value_reads_back_from_yaml(index, key, value):
    text = YamlText(CARDS)
    text.set((index, key), value)
    assert data_in(text.text)[index][key] == value
    assert "# Birds" in text.text
    text.remove((index, key))
    assert key not in data_in(text.text)[index]


@given(TEXT)
def test_any_text_reads_back_from_csv(value):
    table = TableText("name,text\nFox,Bite.\nOwl,Hoot.\n", "c.csv", cardgen.Reading())
    table.set(2, {"text": value})
    assert list(csv.reader(io.StringIO(table.text)))[1:] == [["Fox", value], ["Owl", "Hoot."]]


@pytest.mark.parametrize(
    ("old", "resizing", "new"),
    [
        ("x: 4mm, y: 50%", False, "x: 14mm, y: 50% - 5mm"),
        ("right: 20mm, bottom: 0", False, "right: 10mm, bottom: 5mm"),
        ("x: center, y: '{{ n }}mm'", False, "x: 20mm, y: '{{ n }}mm - 5mm'"),
        ("x: 1mm, right: 20mm, y: 0", True, "x: 1mm, right: 10mm, y: 0, height: 25mm"),
    ],
)
def test_a_drag_keeps_the_way_an_element_is_placed(old, resizing, new):
    template = textwrap.dedent("draw:\n  - {text: A, %s}  # here\n")
    within, by = ([side * 72 / 25.4 for side in mm] for mm in ([10, 10, 30, 30], [10, -5]))
    drag = {"within": within, "by": by, "resizing": resizing}
    assert workspace.changed_element(template % old, 2, 5, drag) == template % new
