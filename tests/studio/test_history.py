from random import Random

import pytest
from page_actions import (
    Held,
    click,
    drag,
    field,
    go,
    open_source,
    save,
    save_by_renaming,
    source_is,
    type_source,
)
from playwright.sync_api import expect
from support import make_game

import cardgen
from cardgen.base.findings import Conflict, UsageError
from cardgen.studio.workspace import Workspace
from cardgen.studio.workspace.history import Change, History
from cardgen.studio.workspace.saving import CardEdit, save_edits

CARDS = "- {name: Fox, text: Bite.}\n- {name: Owl, text: Hoot.}\n"
FRONT = 'draw:\n  - {text: "{{ name }}", x: 10mm, y: 10mm, width: 30mm, size: 20pt}\n'
BACK = 'draw: [{rect: "#0000ff"}]\n'


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS, front=FRONT, back=BACK)


def contents(files):
    return [file.read_bytes() if file.exists() else None for file in files]


@pytest.mark.parametrize("seed", range(5))
def test_random_steps_and_outside_changes_lose_nothing(tmp_path, seed):
    """Every text that was ever written can be reached again, or was replaced from outside."""
    rng, history, files = Random(seed), History(), [tmp_path / name for name in "abc"]
    for number in range(150):
        before, action = contents(files), rng.choice(["do", "do", "undo", "undo", "redo", "other"])
        if action == "other":
            # As an editor saves: by renaming.
            (spare := tmp_path / "spare").write_text(f"theirs {number}")
            spare.replace(rng.choice(files))
        elif action == "do":
            chosen = rng.sample(list(zip(files, before, strict=True)), rng.randint(1, 3))
            history = history.do("", [Change(*each, b"mine %d" % number) for each in chosen])
        else:
            try:
                history = getattr(history, action)()
            except (Conflict, UsageError):
                assert contents(files) == before
                continue
            after = contents(files)
            back = history.redo() if action == "undo" else history.undo()
            assert contents(files) == before != after
            history = getattr(back, action)()


def test_a_refused_undo_is_refused_again(tmp_path):
    art, cards = tmp_path / "art.png", tmp_path / "cards.csv"
    cards.write_bytes(b"old")
    history = History().do("Add", [Change(art, None, b"art")])
    history = history.do("Edit", [Change(cards, b"old", b"mine")])
    cards.write_bytes(b"theirs")
    for _ in range(2):
        with pytest.raises(Conflict, match="changed elsewhere"):
            history = history.undo()
    assert contents([art, cards]) == [b"art", b"theirs"]


def test_a_locked_file_stops_the_whole_step(tmp_path):
    files = [tmp_path / "free", tmp_path / "locked"]
    for file in files:
        file.write_bytes(b"old")
    files[1].chmod(0o444)
    with pytest.raises(PermissionError):
        History().do("Both", [Change(file, b"old", b"new") for file in files])
    assert contents(files) == [b"old", b"old"]


def test_a_refused_edit_leaves_what_can_be_redone(game):
    workspace, was = Workspace(game, {}, cardgen.Reading()), {"name": "Fox", "text": "Bite."}
    save_edits(workspace, [CardEdit("main", "main/1/Fox", {"text": "Nip."}, was)])
    workspace.undo()
    with pytest.raises(UsageError):
        save_edits(workspace, [CardEdit("main", "main/1/Fox", {"count": "-1"}, was)])
    workspace.redo()
    assert cardgen.load(game).cards[0].fields["text"] == "Nip."


def test_undo_takes_back_a_drag_before_the_save_that_came_first(studio, game):
    page, file = studio(game, "templates"), game / "templates/front.yaml"
    source, saved = open_source(page), FRONT + "# Mine\n"
    source_is(page, FRONT)
    type_source(page, saved)
    save(page, "front.yaml")
    drag(page, (15, 14), (5, 10))
    source_is(page, dragged := saved.replace("x: 10mm, y: 10mm", "x: 15mm, y: 20mm"))
    undo, redo = "Control+z", "Control+Shift+z"
    for keys, shown, stored in (
        (undo, saved, saved),
        (undo, FRONT, FRONT),
        (redo, saved, saved),
    ):
        source.press(keys)
        source_is(page, shown)
        assert file.read_text() == stored
    # An edit that is made while the redo is still being drawn comes after it.
    held = Held(page, "try-template", asking_for="x: 15mm")
    source.press(redo)
    held.wait()
    type_source(page, FRONT)
    held.release()
    source_is(page, FRONT)
    click(page, "Undo")
    source_is(page, dragged)
    click(page, "Revert")
    source_is(page, saved)
    click(page, "Undo")
    source_is(page, dragged)


def test_undo_goes_to_the_card_whose_edit_was_last(studio, game):
    page = studio(game, "cards")
    field(page, "Text").fill("Nip.")
    save(page, "Fox")
    field(page, "Cards").select_option(label="Owl")
    expect(field(page, "Text")).to_have_value("Hoot.")
    field(page, "Text").fill("Screech.")
    go(page, "Gallery")
    click(page, "Undo")
    expect(field(page, "Text")).to_have_value("Hoot.")
    click(page, "Redo")
    expect(field(page, "Text")).to_have_value("Screech.")
    assert [card.fields["text"] for card in cardgen.load(game).cards] == ["Nip.", "Hoot."]


def test_a_front_and_a_back_are_saved_and_undone_together(studio, game):
    page, files = studio(game, "templates"), sorted(game.glob("templates/*.yaml"))
    open_source(page)
    before = contents(files)
    source_is(page, FRONT)
    type_source(page, FRONT + "# One\n")
    click(page, "Back")
    source_is(page, BACK)
    type_source(page, BACK + "# Two\n")
    save(page, "front.yaml, back.yaml")
    assert not set(contents(files)) & set(before)
    click(page, "Undo")
    source_is(page, BACK)
    assert contents(files) == before


def test_typing_goes_on_while_a_template_is_saved(studio, game):
    page = studio(game, "templates")
    source = open_source(page)
    source_is(page, FRONT)
    type_source(page, FRONT + "# A")
    source.press("Control+s")
    source.press_sequentially("BCDEFGH")
    expect(page.locator(".toast")).to_have_text("Saved front.yaml")
    source.press("I")
    save(page, "Edit front.yaml")
    assert (game / "templates/front.yaml").read_text() == FRONT + "# ABCDEFGHI"


def test_a_conflict_shows_both_values(studio, game):
    page = studio(game, "cards")
    field(page, "Text").fill("Mine.")
    save_by_renaming(game / "cards.yaml", CARDS.replace("Bite.", "Theirs."))
    expect(page.locator(".theirs td")).to_have_text(["Text", "Mine.", "Theirs."])
    go(page, "Templates")
    source_is(page, FRONT)
    type_source(page, FRONT + "# Mine\n")
    save_by_renaming(game / "templates/front.yaml", FRONT + "# Theirs\n")
    expect(page.locator(".theirs pre")).to_contain_text(["# Mine", "# Theirs"])
    click(page, "Keep mine")
    save(page, "Edit front.yaml")
    assert (game / "templates/front.yaml").read_text() == FRONT + "# Mine\n"
