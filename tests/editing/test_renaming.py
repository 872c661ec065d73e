"""Plans of renames and removals. The studio's tests carry them out on whole games."""

import pytest
from support import write

import cardgen
from cardgen.base.changes import make_changes
from cardgen.editing.renaming.cards import card_renamed
from cardgen.editing.renaming.removing import field_removed
from cardgen.editing.renaming.sources import Sources


def sources_of(folder, decks):
    file = write(folder, {"game.yaml": f"format: 1\ndecks:\n{decks}"}) / "game.yaml"
    return Sources(cardgen.load(folder), {file.resolve(): file.read_bytes()})


def carried_out(plan):
    make_changes(plan.changes(plan.ticked))
    return cardgen.load(plan.sources.home)


@pytest.mark.parametrize("deck", ["cards", "roles", "fields", "cost"])
def test_a_field_is_removed_from_one_deck_whatever_that_is_called(tmp_path, deck):
    own = "{fields: {cost: optional integer}, roles: {cost: stat}, cards: [{name: %s, cost: 2}]}"
    sources = sources_of(tmp_path, f"  {deck}: {own % 'Fox'}\n  other: {own % 'Owl'}\n")
    game = carried_out(field_removed(sources, sources.game.decks[deck], "cost"))
    assert [card.fields.get("cost") for card in game.cards] == [None, 2]
    assert game.decks["other"].field_roles == {"cost": "stat"}


@pytest.mark.parametrize("name", ["{fire}", "'"])
def test_a_card_whose_name_has_no_words_is_renamed(tmp_path, name):
    sources = sources_of(tmp_path, f'  main: {{cards: [name: "{name}"]}}')
    game = carried_out(card_renamed(sources, sources.game.cards[0], "Fox"))
    assert game.cards[0].name == "Fox"
