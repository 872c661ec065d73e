"""Bazaar, the game in which the manual's examples of rulesets work."""

from support import ROOT, write

import cardgen
from cardgen.play.rulesets import find_rules

_FILES = {path.name: path.read_text("utf-8") for path in (ROOT / "examples/bazaar").glob("*.*")}


def bazaar_with(folder, example, text=""):
    """Plays a game with this added to its ruleset, and a card that has the text.

    A list of steps starts each turn. Nothing may be unread or warned of.
    """
    cards = _FILES["cards.csv"].replace("Gain 3 gold.", "")
    cards += f'Trial,8,creature,red,1,2,1,1,"{text}"\n'
    if example.startswith("-"):
        example = f"turn:\n{example}\n- main\n- tidy"
    if example.startswith("extends: duel"):
        cards = cards.replace(",land,", ",spell,")
    else:
        example = f"extends: rules.yaml\n{example}"
    write(folder, _FILES | {"trial.yaml": example, "cards.csv": cards})
    game = cardgen.load(folder, reading=cardgen.Reading(rules=str(folder / "trial.yaml")))
    result = cardgen.simulate(game, 1, bot="random", invariants=True)
    faults = [
        *(f"{each.text} {each.explanation}" for each in result.understanding.unread),
        *(each.message for each in find_rules(game, False).warnings),
    ]
    assert not faults, faults
