from random import Random

import pytest
from page_actions import click, field, go, open_source, save, source_is
from playwright.sync_api import expect
from support import make_game

CARDS = "- {name: Fox, text: Bite.}\n- {name: Owl, text: Hoot.}\n"
FRONT = 'draw: ["{{ name }}"]\n'


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS, front=FRONT)


def save_by_renaming(file, text):
    (spare := file.with_name(".spare")).write_text(text)
    spare.replace(file)


def show(page, name):
    field(page, "Cards").select_option(label=name)
    expect(field(page, "Name")).to_have_value(name.removesuffix(" •"))


def test_drafts_and_the_card_in_hand_outlast_a_reload(studio, game):
    page, asked = studio(game, "templates"), []
    open_source(page).fill(FRONT + "# Mine\n")
    go(page, "Cards")
    show(page, "Owl")
    field(page, "Text").click()
    field(page, "Text").fill("Screech.")
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    expect(field(page, "Text")).to_have_value("Screech.")
    save(page, "Edit Owl")
    go(page, "Templates")
    source_is(page, FRONT + "# Mine\n")
    assert asked == ["beforeunload"]


def test_edits_are_put_on_a_card_that_was_renamed_out_of_sight(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    field(page, "Flavor").fill("Mine.")
    show(page, "Owl")
    save_by_renaming(file, CARDS.replace("Fox", "Vixen"))
    expect(page.locator(".banners .notice")).to_contain_text("Fox has been renamed")
    click(page, "Put my edits on")
    expect(field(page, "Name")).to_have_value("Vixen")
    save(page, "Edit Vixen")
    assert file.read_text() == CARDS.replace(
        "Fox, text: Bite.", "Vixen, text: Bite., flavor: Mine."
    )


def test_edits_follow_one_of_three_cards_of_one_name(studio, game):
    rows, file = [f"- {{name: Fox, text: Bite {n}.}}\n" for n in range(3)], game / "cards.yaml"
    file.write_text("".join(rows))
    page = studio(game, "cards")
    field(page, "Cards").select_option(index=1)
    expect(field(page, "Text")).to_have_value("Bite 1.")
    field(page, "Text").fill("Mine.")
    save_by_renaming(file, "".join(rows[1:]))
    expect(field(page, "Cards").locator("option")).to_have_text(["Fox •", "Fox"])
    save(page, "Edit Fox")
    assert file.read_text() == rows[1].replace("Bite 1.", "Mine.") + rows[2]


def test_an_unsaved_card_has_a_row_and_does_not_hold_the_form(studio, game):
    page = studio(game, "cards")
    expect(field(page, "Name")).to_have_value("Fox")
    click(page, "Add a card")
    expect(field(page, "Name")).to_have_value("")
    field(page, "Name").fill("Elk")
    go(page, "Gallery")
    page.locator('.tile[aria-label="Owl"]').click()
    expect(field(page, "Name")).to_have_value("Owl")
    show(page, "Elk •")


@pytest.mark.parametrize(("answer", "text"), [("Save them", "Nip."), ("Discard them", "Bite.")])
def test_a_new_game_asks_what_to_do_with_unsaved_edits(studio, game, tmp_path, answer, text):
    page = studio(game, "cards")
    field(page, "Text").fill("Nip.")
    click(page, "New game")
    field(page, "Folder").fill("next")
    click(page, "Create")
    click(page, "Stay")
    assert not (tmp_path / "next").exists()
    click(page, "Create")
    click(page, answer)
    expect(page.get_by_role("heading", level=1)).to_have_text("Next")
    assert (game / "cards.yaml").read_text() == CARDS.replace("Bite.", text)


def test_a_locked_file_keeps_the_draft(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    field(page, "Text").fill("Nip.")
    file.chmod(0o444)
    click(page, "Save")
    expect(page.locator(".toast.error")).to_contain_text("cards.yaml")
    file.chmod(0o644)
    save(page, "Edit Fox")
    assert file.read_text() == CARDS.replace("Bite.", "Nip.")


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_outside_changes_undos_and_redos_lose_nothing(studio, game, seed):
    """Fox is edited in the page, while another program keeps changing Owl and moving both."""
    rng, page, file = Random(seed), studio(game, "cards"), game / "cards.yaml"
    text, stored, unsaved, owl = field(page, "Text"), "Bite.", [], "Owl"
    expect(text).to_have_value(stored)
    for number in range(14):
        action = rng.choice(["edit", "edit", "outside", "undo", "redo", "save"])
        if action == "outside":
            lines = [f"- {{name: Fox, text: {stored}}}\n", f"- name: {(owl := f'Owl {number}')}\n"]
            save_by_renaming(file, "".join(rng.sample(lines, 2)))
            expect(field(page, "Cards")).to_contain_text(owl)
        elif action == "edit" or not unsaved:
            unsaved.append(f"Edit {number}.")
            text.fill(unsaved[-1])
            # A change to another field ends a run of typing.
            for flavor in "x", "":
                field(page, "Flavor").fill(flavor)
        elif action == "save":
            save(page, "Edit Fox")
            stored, unsaved = unsaved[-1], []
        else:
            undone, before = 0, [stored, *unsaved][-2]
            while text.input_value() != before:
                click(page, "Undo")
                page.wait_for_timeout(150)
                undone += 1
            for _ in range(undone if action == "redo" else 0):
                click(page, "Redo")
            unsaved = unsaved if action == "redo" else unsaved[:-1]
        expect(text).to_have_value([stored, *unsaved][-1])
        assert f"text: {stored}" in file.read_text() and f"name: {owl}" in file.read_text()
