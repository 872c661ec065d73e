from types import SimpleNamespace

import pytest
from tiny_games import HERBS, dealt_game

from cardgen.play.tunables import Tunable, with_a_change


def test_a_change_is_made_to_one_card_of_a_copy(tmp_path):
    game = dealt_game(tmp_path, HERBS)
    value = Tunable("points", 2, 1).changed(game.cards[1], 3)
    changed = with_a_change(game, 1, "points", value)
    assert [int(card.fields["points"]) for card in changed.cards] == [2, 5, 2, 2, 2, 2]
    assert int(game.cards[1].fields["points"]) == 2


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Gain 4 points.", ""),
        ("Draw a card. When this dies, deal 4 damage. Guard.", "Draw a card. Guard."),
        ("+3 Cards, +4 Actions", "+3 Cards"),
        ("+4 Cards\n+1 Action", "+1 Action"),
        ("Draw a card<br>Gain <b>4</b> points<br>Guard", "Draw a card<br>Guard"),
        ("**+4 Cards**\n**+1 Action**", "**+1 Action**"),
        ("**Draw. Gain 4 points.** Guard.", "**Draw.** Guard."),
        ("<i>Gain 4 points. Draw.</i>", "<i>Draw.</i>"),
    ],
)
def test_a_number_that_is_tuned_to_nothing_takes_its_words_along(text, left):
    at = text.index("4")
    assert (
        Tunable("text", 4, 1, (at, at + 1)).changed(SimpleNamespace(fields={"text": text}), -4)
        == left
    )


@pytest.mark.parametrize(
    ("text", "tuned"),
    [
        ("Draw <b>2</b> Cards.", "Draw <b>1</b> Card."),
        ("Ready **2 allies**.", "Ready **1 ally**."),
        ("Play 2 action cards.", "Play 1 action card."),
        ("Deal 2 damage.", "Deal 1 damage."),
    ],
)
def test_a_noun_agrees_with_its_tuned_number(text, tuned):
    at, card = text.index("2"), SimpleNamespace(fields={"text": text})
    assert Tunable("text", 2, 1, (at, at + 1)).changed(card, -1) == tuned
