import pytest
from PIL import Image
from support import make_game, write

import cardgen
from cardgen.base.findings import Conflict, Findings
from cardgen.layout.faces import Faces
from cardgen.studio.workspace import Workspace, add_art, names
from cardgen.studio.workspace.locks import Locks
from cardgen.studio.workspace.saving import CardEdit, RefusedCard, save_edits, template_change
from cardgen.studio.workspace.snapshot import digest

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
    return Workspace(path, {}, cardgen.Reading())


def key_of(workspace, name):
    return next(key for key, card in workspace.snapshot.cards.items() if card.name == name)


def edit_of(workspace, card, **changes):
    key = key_of(workspace, card)
    own = workspace.snapshot.card(key)
    return CardEdit(own.deck, key, changes, workspace.snapshot.values[own])


def new_card(workspace, **values):
    return CardEdit(next(iter(workspace.snapshot.game.decks)), f"new/{values}", values, None)


def save(workspace, card, **changes):
    edit = edit_of(workspace, card, **changes) if card else new_card(workspace, **changes)
    save_edits(workspace, [edit])


def delete(workspace, card):
    save_edits(workspace, [edit_of(workspace, card)._replace(is_deleted=True)])


def duplicate(workspace, card):
    deck, key, _, values, *_ = edit_of(workspace, card)
    copy = {**values, "id": None, "name": f"{card} 2"}
    save_edits(workspace, [CardEdit(deck, "copy", copy, None, original=key)])


def save_templates(workspace, edits):
    changes = [template_change(workspace, name, *edit) for name, edit in edits.items()]
    save_edits(workspace, [], changes)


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
    workspace = desk_of(game)
    save(workspace, card, **changes)
    assert (game / "cards.yaml").read_bytes() == encoded(CARDS.replace(old, new))
    workspace.undo()
    assert (game / "cards.yaml").read_bytes() == encoded(CARDS)


def test_adding_duplicating_and_deleting_follow_the_files_style(tmp_path):
    game = make_game(tmp_path, CARDS, "fields: {tags: list of text}")
    workspace = desk_of(game)
    duplicate(workspace, "Owl")
    save(workspace, None, text="New.", name="Yak")
    delete(workspace, "Elk")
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
    workspace = desk_of(make_game(tmp_path, cards))
    save(workspace, "Fox", name="Vixen", count="2")
    save(workspace, None, name="Yak")
    delete(workspace, "Owl")
    assert [(c.name, c.count) for c in workspace.snapshot.game.cards] == [("Vixen", 2), ("Yak", 1)]


def test_a_table_keeps_its_encoding_separator_and_quotes(tmp_path):
    rows = 'Mes cartes\r\n\r\nNom;Qté;Texte\r\n"Fée";2;"Vole\r\nhaut."\r\nOurs;1;Dort.\r\n'
    (file := tmp_path / "c.csv").write_bytes(rows.encode("cp1252"))
    workspace = desk_of(file)
    save(workspace, "Fée", count="3")
    save(workspace, "Ours", text='Dit "non"; dort.', flavor="Été")
    save(workspace, None, name="Loup")
    assert file.read_bytes().decode("cp1252") == (
        'Mes cartes\r\n\r\nNom;Qté;Texte;flavor\r\n"Fée";3;"Vole\r\nhaut."\r\n'
        'Ours;1;"Dit ""non""; dort.";Été\r\nLoup;;;\r\n'
    )
    with pytest.raises(cardgen.UsageError, match='has no "猫"'):
        save(workspace, "Loup", name="猫")
    delete(workspace, "Fée")
    assert [card.name for card in workspace.snapshot.game.cards] == ["Ours", "Loup"]


def test_effects_in_a_table(tmp_path):
    top = "effects: {burn: {fields: {n: integer, all: optional boolean}, phrase: 'Burn {{ n }}.'}}"
    game = make_game(tmp_path, deck="fields: {does: effects}", top=top)
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("cards.yaml", "c.csv"))
    workspace = desk_of(write(game, {"c.csv": "name,does\nFox,burn: 1\n"}))
    does = edit_of(workspace, "Fox").was["does"]
    save(workspace, "Fox", does=[*does, {"burn": {"n": "2", "all": "true"}}])
    assert str(workspace.snapshot.card("main/1/Fox").fields["does"]) == "Burn 1. Burn 2."


def test_an_expansion_changes_its_base_without_touching_it(tmp_path):
    cardgen.api.new_game(tmp_path / "more", base="critical-care")
    workspace = desk_of(tmp_path / "more")
    save(workspace, "Benzos", hours="3")
    save(workspace, "Benzos", name="Midazolam", flavor="")
    duplicate(workspace, "Meropenem")
    delete(workspace, "Meropenem")
    new = {card.name: card for card in workspace.snapshot.game.cards if card.is_new}
    assert list(new) == ["Midazolam", "Meropenem 2"]
    assert (new["Midazolam"].fields["hours"], new["Midazolam"].fields["flavor"]) == (3, None)
    delete(workspace, "Midazolam")
    assert {"Midazolam", "Benzos", "Meropenem"}.isdisjoint(
        c.name for c in workspace.snapshot.game.cards
    )


def test_what_would_lose_work_is_refused(tmp_path):
    cards = "- {name: Fox, text: &same Bite.}\n- {name: Owl, text: *same}\n"
    game = make_game(tmp_path, cards)
    workspace = desk_of(game)
    with pytest.raises(cardgen.UsageError, match="YAML anchor"):
        save(workspace, "Fox", text="Nip.")
    with pytest.raises(RefusedCard, match=r"Fox: .*expected a whole number"):
        save(workspace, "Fox", count="many")
    assert (game / "cards.yaml").read_text() == cards
    save(workspace, "Owl", text="Hoot.")
    (game / "cards.yaml").write_text(cards + "# mine")
    with pytest.raises(Conflict):
        save(workspace, "Fox", count="2")
    with pytest.raises(Conflict):
        workspace.undo()
    assert (game / "cards.yaml").read_text() == cards + "# mine"


def test_nothing_is_written_outside_the_folder(tmp_path):
    workspace = desk_of(make_game(tmp_path))
    outside = write(tmp_path, {"templates/t.yaml": "draw: []"}) / "templates/t.yaml"
    (workspace.folder / "art").symlink_to(outside.parent)
    with pytest.raises(cardgen.UsageError, match="outside the game's folder"):
        save_templates(workspace, {str(outside): ("", "")})
    with pytest.raises(cardgen.UsageError, match="outside the game's folder"):
        add_art(workspace, "a.svg", b'<svg viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>')


def test_a_list_of_one_column_takes_a_count(tmp_path):
    cardgen.api.new_game(tmp_path / "party", starter="party")
    before = [card.name for card in cardgen.load(tmp_path / "party").cards]
    save(desk_of(tmp_path / "party"), "Forty tiny hats.", count="3")
    cards = cardgen.load(tmp_path / "party").cards
    assert [card.name for card in cards] == before
    assert [card.name for card in cards if card.count == 3] == ["Forty tiny hats."]


def test_an_expansion_names_the_right_files_and_refuses_an_empty_effect(tmp_path):
    cardgen.api.new_game(tmp_path / "more", base="critical-care")
    workspace = desk_of(tmp_path / "more")
    save(workspace, "Meropenem", flavor="Broad.")
    duplicate(workspace, "Meropenem")
    files = [step.changes[0].file.name for step in workspace.history.done]
    assert files == ["game.yaml", "cards.yaml"]
    with pytest.raises((cardgen.UsageError, cardgen.GameError), match=r"Heal|tokens"):
        save(workspace, "Meropenem", now=["heal"])


def test_cards_on_one_line_each_get_their_own_edit(tmp_path):
    game = make_game(tmp_path, "[{name: A, text: x}, {name: B, text: y}, {name: C, text: z}]")
    workspace = desk_of(game)
    save_edits(
        workspace, [edit_of(workspace, "A", text="x" * 21), edit_of(workspace, "C", text="w")]
    )
    assert [card.fields["text"] for card in cardgen.load(game).cards] == ["x" * 21, "y", "w"]


def test_a_card_that_is_keyed_by_its_id_keeps_one(tmp_path):
    game = make_game(tmp_path, "a1:\n  name: Fox\n")
    with pytest.raises(cardgen.UsageError, match="needs its id"):
        save(desk_of(game), "Fox", id="")


def test_changed_new_and_deleted_cards_are_saved_together_and_keep_their_keys(tmp_path):
    game = make_game(tmp_path, "- name: Fox\n- name: Owl  # wise\n- name: Elk\n")
    workspace = desk_of(game)
    fox, owl, _ = before = list(workspace.snapshot.cards)
    edits = [
        *(new_card(workspace, name=name) for name in "XY"),
        edit_of(workspace, "Elk")._replace(is_deleted=True),
        edit_of(workspace, "Fox", name="Owl", text="A."),
        edit_of(workspace, "Owl", name="Fox", count="2"),
    ]
    save_edits(workspace, edits)
    expected = "- name: Owl\n  text: A.\n- name: Fox  # wise\n  count: 2\n- name: X\n- name: Y\n"
    assert (game / "cards.yaml").read_text() == expected
    assert list(workspace.snapshot.cards) == (after := [fox, owl, edits[0].key, edits[1].key])
    with pytest.raises(Conflict, match="Owl has been changed"):
        save_edits(workspace, edits[3:])
    workspace.undo()
    assert list(workspace.snapshot.cards) == before
    workspace.redo()
    assert list(workspace.snapshot.cards) == after


def test_a_card_that_is_renamed_elsewhere_does_not_pass_its_key_on(tmp_path):
    workspace = desk_of(game := make_game(tmp_path, "- name: Fox\n- name: Owl\n"))
    fox, owl = workspace.snapshot.cards
    write(game, {"cards.yaml": "- {name: Owl, text: Hoot.}\n- name: Bear\n"})
    workspace.reload()
    assert key_of(workspace, "Owl") == owl and fox not in workspace.snapshot.cards


@pytest.mark.parametrize("is_bare", [True, False])
def test_a_card_named_total_is_a_card_from_then_on(tmp_path, is_bare):
    game = make_game(tmp_path, files={"c.csv": "name,count,text\nFox,1,Bite.\nOwl,2,Hoot.\n"})
    (game / "game.yaml").write_text("format: 1\ndecks: {main: {cards: c.csv}}\n")
    if is_bare:
        game = write(tmp_path, {"c.csv": (game / "c.csv").read_text()}) / "c.csv"
    save(workspace := desk_of(game), None, name="Total", count="3")
    assert [card.name for card in cardgen.load(game).cards] == ["Fox", "Owl", "Total"]
    workspace.undo()
    assert len(cardgen.load(game).cards) == 2 and not workspace.history.done


def test_a_card_that_could_not_be_read_back_is_not_saved(tmp_path):
    rows = "name,count,text\nFox,1,Bite.\nOwl,2,Hoot.\nTotal,3,\n"
    file = write(tmp_path, {"c.csv": rows}) / "c.csv"
    with pytest.raises(RefusedCard, match="Total would not be read back"):
        save(desk_of(file), None, name="Total", count="3")
    assert [each.name for each in tmp_path.iterdir()] == ["c.csv"] and file.read_text() == rows


def test_a_file_that_is_not_edited_here_says_so(tmp_path):
    workspace = desk_of(write(tmp_path, {"c.json": '[{"name": "Fox"}]'}) / "c.json")
    [card] = workspace.snapshot.game.cards
    assert "in its own program" in Locks(workspace).on(card)["locked"]


def test_a_template_is_saved_in_a_subfolder_and_in_its_own_encoding(tmp_path):
    files = {
        "templates/cards/hero.yaml": b"draw: [a]",
        "templates/old.yaml": "# le café est très chaud\n".encode("cp1252"),
    }
    game = make_game(tmp_path, deck="front: cards/hero", files=files)
    hero, old = ({str(game / name): ("draw: [é]", digest(data))} for name, data in files.items())
    save_templates(desk_of(game), hero)
    assert (game / "templates/cards/hero.yaml").read_text("utf-8") == "draw: [é]"
    save_templates(desk_of(game), old)
    assert (game / "templates/old.yaml").read_text("cp1252") == "draw: [é]"


def test_a_renamed_card_keeps_the_picture_that_was_found_by_its_name(tmp_path):
    file = (
        write(tmp_path, {"c.csv": "name,cost,text\nEmber Fox,1,Bite.\nMoss Bear,2,Nap.\n"})
        / "c.csv"
    )
    for name, color in ("03_ember-fox.png", "red"), ("moss bear.png", "green"):
        Image.new("RGB", (600, 400), color).save(tmp_path / name)
    workspace = desk_of(file)
    save(workspace, "Moss Bear", name="Yak", cost="3", text="Graze.")
    request = names.Request("rename-card", key_of(workspace, "Ember Fox"), "Cinder Fox")
    preview = names.preview(workspace, request)
    names.carry_out(workspace, request, preview["stamp"], range(len(preview["places"])), False)
    save(workspace, "Cinder Fox", name="Vixen")
    game = cardgen.load(file)
    fox, yak = (Faces(game, Findings()).art_of(card, "front").written for card in game.cards)
    assert (tmp_path / fox).read_bytes() == (tmp_path / "03_ember-fox.png").read_bytes()
    assert (fox, yak) == ("Vixen.png", "")
