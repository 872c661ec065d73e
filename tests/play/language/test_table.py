import pytest
from support import make_game
from written import rules_game, started, table_of

import cardgen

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


@pytest.mark.parametrize(
    ("deck", "starts_with", "dealt"),
    [
        ("", "all", "Fox"),
        ("", "card.count", "Fox, Coin"),
        ("size: 30mm", "all", "Fox, Coin"),
    ],
)
def test_all_shuffles_no_tokens_in_with_cards(tmp_path, deck, starts_with, dealt):
    rules = f"zones: {{pile: {{starts_with: {starts_with}, shuffled: false}}}}\nturn: [{{{WAIT}}}]"
    top = "  coins: {size: 20mm, shape: circle, cards: [name: Coin]}\nruleset: rules.yaml"
    game = make_game(tmp_path, deck=deck, top=top, files={"rules.yaml": rules})
    table = table_of(started(cardgen.load(game)), 0)
    assert [name for name in ("Fox", "Coin") if name in table] == dealt.split(", ")
