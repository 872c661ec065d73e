"""A word that is compared with a card's field takes the spelling of the deck."""

import pytest
from written import faults, rules_game, said, started

CARDS = "name,type,tile\nFox,Creature,a\nOwl,CREATURE,A\nElk,Creature,b\nZap,Spell,b\n"


def game_saying(folder, expression, before="draw: 0"):
    rules = f"turn:\n  - {before}\n  - say: |-\n      {{{{ {expression} }}}}\n  - end_game"
    return rules_game(folder, rules, CARDS)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("deck | where(it.type == 'creature')", "Fox, Owl, Elk"),
        ("deck | where('SPELL' != it.type)", "Fox, Owl, Elk"),
        ("deck | where(it.type in ['spell'])", "Zap"),
        ("deck | selectattr('type', 'eq', 'spell')", "Zap"),
        ("deck | where(it.type == ('spell' if gold else 'creature'))", "Zap"),
        ("'spell' in deck.type", "yes"),
        ("deck.type | without('creature')", "Spell"),
        ("deck | where(it.tile == 'A')", "Owl"),
    ],
)
def test_capitals_do_not_matter_in_a_column_of_words(tmp_path, expression, value):
    assert said(started(game_saying(tmp_path, expression)))[-1] == value


@pytest.mark.parametrize("test", ["it.type == 'creeture'", "it.name == 'fox'", "it.tile == 'B'"])
def test_a_word_that_no_card_has_is_an_error(tmp_path, test):
    [fault] = faults(game_saying(tmp_path, f"deck | where({test})"))
    assert (fault.rule, "nothing here can be" in fault.message) == ("unknown-term", True)


@pytest.mark.parametrize(("word", "cards"), [("spell", "Fox, Zap"), ("ghost", "Fox")])
def test_a_word_that_a_step_sets_can_be_asked_for(tmp_path, word, cards):
    step = f"{{set: deck.first.type, to: '{word}'}}"
    game = game_saying(tmp_path, f"deck | where(it.type == '{word}')", step)
    assert said(started(game))[-1] == cards
