import pytest
from support import make_game, only_error, printed, write

import cardgen

EXPANSION = """
format: 1
extends: critical-care
theme: {colors: {medication: "#000080"}}
decks:
  therapy:
    remove: [Naloxone]
    change: [{name: POCUS, hours: 6}]
    cards:
      - {name: Vasopressin, type: medication, art: pill, hours: 6, count: 9, now: [heal: heart]}
"""


def test_an_expansion_adds_changes_removes_and_rethemes(tmp_path):
    game = write(tmp_path, {"mine.yaml": EXPANSION}) / "mine.yaml"
    cards = {card.name: card for card in cardgen.load(game).decks["therapy"].cards}
    assert ("Naloxone" in cards, cards["POCUS"].fields["hours"], cards["POCUS"].count) == (
        False,
        6,
        3,
    )
    result = printed(game, new=True)
    assert ({p["name"] for p in result.pieces}, result.build.findings) == (
        {"POCUS", "Vasopressin"},
        (),
    )
    assert result.color(result.sides()[-1], 5, 5) == (0, 0, 128)
    assert next(r for r in cardgen.simulate(game, 10).cards if r.card.name == "Vasopressin").played


def test_a_base_outside_the_folder_needs_leave(tmp_path):
    base = make_game(tmp_path, front="draw: {column: ['base {{ name }}']}")
    files = {
        "game.yaml": "format: 1\nextends: ../game\ndecks: {main: {cards: cards.yaml}}",
        "cards.yaml": "- name: Owl",
    }
    more = write(
        tmp_path / "more",
        files | {"templates/front.yaml": "extends: front\ndraw: {text: more, y: 50%}"},
    )
    assert "--allow-path" in only_error(more).hint
    result = printed(more, reading=cardgen.Reading(allowed=(str(base),)))
    assert list(map(result.text_in, result.pieces)) == ["base Fox more", "base Owl more"]


def test_changing_a_card_that_is_not_there(tmp_path):
    game = write(tmp_path, {"mine.yaml": EXPANSION.replace("POCUS", "POKUS")}) / "mine.yaml"
    with pytest.raises(cardgen.GameError, match="POKUS"):
        cardgen.load(game)


def test_a_change_may_name_a_card_that_an_earlier_one_renamed(tmp_path):
    changes = "change: [{id: a, name: Vixen}, {name: Vixen, text: Bite.}]"
    make_game(tmp_path, "- {name: Fox, id: a}")
    more = f"format: 1\nextends: game\ndecks: {{main: {{{changes}}}}}"
    [card] = cardgen.load(write(tmp_path, {"game.yaml": more})).cards
    assert (card.name, card.fields["text"]) == ("Vixen", "Bite.")
