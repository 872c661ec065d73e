import pytest
from written import faults, kit_game, started


def stats(tmp_path, headers, cells):
    sheet = f"Name,Qty,Type,Cost,{headers}\nBear,9,Creature,2,{cells}\nZap,9,Spell,1\n"
    bear = started(kit_game(tmp_path, "duel", sheet)).rules.cards[0]
    return bear.values["attack"], bear.values["health"]


@pytest.mark.parametrize(
    ("headers", "cells"), [("Attack,Life", "3,4"), ("P/T", "3/4"), ("ATK / DEF", "3 / 4")]
)
def test_a_creatures_numbers_are_found(tmp_path, headers, cells):
    assert stats(tmp_path, headers, cells) == (3, 4)


@pytest.mark.parametrize("kind", ["Creature", ""])
def test_a_column_that_is_not_found_is_asked_for_with_the_unused_numbers(tmp_path, kind):
    sheet = f"Name,Qty,Type,Cost,Attack,Vigour,Rules\nBear,9,{kind},2,3,4,Guard.\n"
    [fault] = faults(kit_game(tmp_path, "duel", sheet))
    assert 'needs the column "health"' in fault.message
    assert fault.message.endswith("the ruleset does not use: Vigour")


def test_a_deck_of_spells_needs_no_such_column(tmp_path):
    sheet = "Name,Qty,Type,Cost,Rules\nZap,20,Spell,1,Deal 2 damage.\n"
    assert started(kit_game(tmp_path, "duel", sheet)).move_count
