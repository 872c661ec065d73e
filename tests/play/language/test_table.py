import pytest
from written import rules_game, started, table_of

WAIT = "one_of: {wait: }"


def test_drawing_refills_and_keeps_the_top(tmp_path):
    table = "zones: {deck: {starts_with: all, refill: pile}, pile: {keeps_top: true}, hand: player}"
    rules = f"turn: [{{draw: 4, to: pile}}, draw: 9, {WAIT}]"
    assert "pile: Fox\n" in table_of(started(rules_game(tmp_path, rules, table=table)), 0)


@pytest.mark.parametrize(
    "cards", ["deck | where(it.cost > 1) | reverse", "[deck[1], deck[0], deck[1]]", "deck + hand"]
)
def test_cards_that_move_together_end_as_if_they_were_watched_one_by_one(tmp_path, cards):
    game = rules_game(tmp_path, f'turn: [draw: 1, {{move: "{cards}", to: pile}}, {WAIT}]')
    watched, unwatched = (started(game, viewers=own).observe(None) for own in ([None], []))
    assert watched == unwatched
    assert len(watched.views[1].cards) > 1
