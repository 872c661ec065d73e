from support import ROOT
from written import make, offered, started

import cardgen

LANTERNS = ROOT / "examples/lanterns"


def test_a_hint_is_all_that_a_player_learns_of_their_own_hand():
    state = started(cardgen.load(LANTERNS), players=2)
    hint = next(move for move in offered(state) if move.startswith("show seat 2"))
    color = hint.split()[-2]
    held = [state.rules.cards[card].values["color"] for card in state.observe(0).views[2].cards]
    marks = [f" (told color {color})" if own == color else "" for own in held]
    lights = [move for move in offered(make(state, hint)) if move.startswith("light")]
    assert lights == [f"light card {at}{mark}" for at, mark in enumerate(marks, 1)]
    assert state.observe(1).views[2].cards == (None,) * 4


def test_a_team_that_heeds_its_hints_lights_far_more():
    runs = (cardgen.simulate(LANTERNS, 20, players=2, bot=bot) for bot in ("careful", "random"))
    careful, at_random = (run.scores[0].mean for run in runs)
    assert careful > 3 * at_random > 0
