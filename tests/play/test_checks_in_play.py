"""The checker's rules that play a game."""

import pytest
from planting import found
from support import ROOT

import cardgen
from cardgen.base import limits


@pytest.mark.parametrize(
    ("file", "old", "new", "rules"),
    [
        ("cards.yaml", "[snatch: 2]", "[snatch: 0]", ["never-fires"]),
        (
            "rules.py",
            "        self.log.played(card)",
            "        if 'Shark' not in card.name: self.log.played(card)",
            ["never-played"],
        ),
        ("rules.py", "discard(*self.seen)", "discard(*self.seen[1:])", ["broken-invariant"]),
        ("game.yaml", "default: 20", "default: 999999", ["endless-game"]),
        (
            "game.yaml",
            "decks:",
            "check: {play: {outcome: seat-1, rate: 60-70%}}\ndecks:",
            ["win-rate"],
        ),
        ("game.yaml", "decks:", "check: {play: {outcome: seat-1, rate: 20-30%}}\ndecks:", []),
        # An effect that fires once in 500 draws is rare, not dead.
        (
            "rules.py",
            "if self.resolve(",
            "if (card.count > 2 or self.rng.random() < 0.002) and self.resolve(",
            [],
        ),
    ],
)
def test_play(tmp_path, file, old, new, rules, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 1000)
    # The checker plays hundreds of games before it says "never", so those are kept short.
    is_long = bool({"never-fires", "never-played"} & set(rules))
    options = {"allow_code": True, "parameters": {"goal": 4} if is_long else {}}
    findings = found(tmp_path, "examples/pearl-dive", file, old, new, ["play"], **options)
    assert [rule for rule, _ in findings] == rules


def test_without_leave_to_run_code_it_says_so():
    [finding] = cardgen.check(ROOT / "examples/pearl-dive")
    assert (finding.severity, "skipped" in finding.message) == ("note", True)
