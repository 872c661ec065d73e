import shlex

import pytest
from coded import PEARL_DIVE, changed
from support import run

import cardgen
from cardgen.base import limits

TABLES = [
    *(("critical-care", bot, players) for bot in ("random", "skilled") for players in (1, 4)),
    *(("heart-patient", bot, 3) for bot in ("random", "simple", "skilled")),
    (PEARL_DIVE, "random", 5),
]


@pytest.mark.parametrize(("game", "bot", "players"), TABLES)
def test_invariants_hold_after_every_move(game, bot, players):
    result = cardgen.simulate(game, 5, players=players, bot=bot, invariants=True, allow_code=True)
    assert sum(result.outcomes.values()) == 5


@pytest.mark.parametrize(
    ("old", "new", "rule", "told"),
    [
        ("discard(*self.seen)", "discard(*self.seen[1:])", "broken-invariant", "vanished"),
        ("amount = min(amount, self.boats[richest])", "pass", "broken-invariant", "fewer than no"),
        ("else [DIVE]", "else []", "broken-invariant", "no legal move"),
        ("self.air += by", "self.air += by / 0", "ruleset-failed", "ZeroDivisionError"),
    ],
)
def test_a_breach_gives_a_command_that_replays_it(tmp_path, old, new, rule, told):
    game = changed(tmp_path, "rules.py", old, new)
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.simulate(game, 50, invariants=True, allow_code=True, seed=4, parameters={"air": 4})
    [finding] = raised.value.findings
    assert (finding.rule, told in finding.message) == (rule, True)
    assert finding.card or "no legal move" in told
    replayed = run(*shlex.split(finding.hint)[4:])
    assert (replayed.exit_code, finding.message in replayed.stderr) == (1, True)


def test_a_game_that_cannot_end_is_a_breach(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 1000)
    with pytest.raises(cardgen.GameError, match="has not ended"):
        cardgen.simulate(PEARL_DIVE, 1, allow_code=True, parameters={"goal": 10**9})
