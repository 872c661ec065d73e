"""Games that were made from sheets, or on a design that has been retired, print every card."""

from pathlib import Path

import pytest
from support import Printed, letters

import cardgen

STORED = Path(__file__).parent / "from-sheets"
GULL, CRAB = "Gull|Look at the top card.", "Crab|Block the next attack."
SKIFF = "Skiff|Move two islands."


@pytest.mark.parametrize(
    ("game", "cards"),
    [
        ("isles", {f"{GULL}|Bird|Speed": 2, CRAB: 3, "Wild": 1, SKIFF: 1}),
        ("coast", {GULL: 2, CRAB: 3, SKIFF: 1}),
        ("heir", {f"{GULL}|Bird|It never lands.|Speed|4|Promo 1": 2, f"{CRAB}|C7": 1, SKIFF: 1}),
    ],
)
def test_each_copy_has_its_words(tmp_path, game, cards):
    result = Printed(cardgen.build(STORED / game, tmp_path))
    expected = [words.split("|") for words, copies in cards.items() for _ in range(copies)]
    for piece, words in zip(result.sides(), expected, strict=True):
        assert [each for each in words if letters(each) not in letters(result.text_in(piece))] == []
