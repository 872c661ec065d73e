"""Many texts are read in one game, since most of the time goes to starting one."""

from random import Random

import pytest
from arranged import sheet_of
from hypothesis import given, settings
from hypothesis import strategies as st
from written import kit_game

import cardgen
from cardgen import api

HEADER = "name", "type", "cost", "attack", "health", "tribe", "text"
SENTENCE = "When this dies, deal 2 damage to a creature and draw a card"
WORDS = "you may draw 2 , . ( ) : + - \n ~ it if when each creature damage deal and or for a card"
PARTS = {
    "cue": ["", "When this dies, ", "Battlecry: ", "At the end of your turn, ", "2 mana: "],
    "lead": ["", "", "you may ", "if you control a Beast, ", "for each Beast, "],
    "deed": ["deal 2 damage to", "destroy", "freeze", "silence", "return", "summon a copy of"],
    "whom": ["it", "a creature", "all enemies", "two random Beasts", "this", "adjacent creatures"],
    "tail": ["", " this turn", " twice", " to its owner's hand", " and give it +1/+1"],
    "next": [".", ". Draw a card.", ". If it dies, gain 2 life.", ". Otherwise, destroy them."],
}


@pytest.fixture(scope="module")
def game_of(tmp_path_factory):
    def game(texts):
        rows = (
            (f"Card {at}", "creature", 1, 2, 2, "Beast", f"Gain 1 life.\n{text}")
            for at, text in enumerate(texts)
        )
        return kit_game(tmp_path_factory.mktemp("sheet"), "duel", sheet_of(HEADER, *rows))

    return game


def outcomes(game):
    """What is played of each card's second line, and whether any of it is unread."""
    found = api.understanding_of(game, False)
    unread = {each.card for each in found.unread}
    played = (found.readings[card].removeprefix("Gain 1 life.").strip() for card in game.cards)
    return [(own, card in unread) for own, card in zip(played, game.cards, strict=True)]


def test_a_strange_word_anywhere_spoils_its_sentence(game_of):
    words = SENTENCE.split()
    texts = [
        " ".join([*words[:at], strange, *words[at:]])
        for at in range(len(words) + 1)
        for strange in ("qxz", "%#", "never", "not", "雪")
    ]
    assert set(outcomes(game_of(texts))) == {("", True)}


@settings(max_examples=4)
@given(
    st.lists(
        st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=60)
        | st.lists(st.sampled_from(WORDS.split(" ")), max_size=30).map(" ".join),
        min_size=40,
        max_size=40,
    )
)
def test_any_text_is_read_or_listed(game_of, texts):
    for text, (played, is_unread) in zip(texts, outcomes(game_of(texts)), strict=True):
        has_words = any(map(str.isalnum, text.replace("and", "")))
        assert played or is_unread or not has_words or "<" in text or "(" in text


def test_whatever_is_read_can_be_played(game_of):
    rng = Random(1)
    for _ in range(3):
        texts = ["{}{}{} {}{}{}".format(*map(rng.choice, PARTS.values())) for _ in range(40)]
        assert cardgen.simulate(game_of(texts), 3, bot="random", invariants=True).games == 3


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Draw a card and " * 200 + "gain 1 life.", "it is too long or involved"),
        ("Draw a card" + " then you may draw a card" * 18, "it is too long or involved"),
        ("Draw a card. " * 2000, "it has too many sentences"),
        ("Choose a creature. " + "Freeze it. " * 40, "too many sentences depend on one another"),
    ],
    ids=["long", "involved", "many", "chained"],
)
def test_text_past_a_limit_is_unread_for_that_reason(game_of, text, reason):
    unread = api.understanding_of(game_of([text]), False).unread
    assert reason in [each.reason for each in unread]
