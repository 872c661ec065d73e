"""Each example of the ruleset's reference is played in the game that the page names."""

import re
import shutil
import sys
import textwrap

import pytest
from support import ROOT, write

import cardgen
from cardgen.loading.vocabulary import EFFECT_KEYS
from cardgen.play.language.building.names import BUILT_IN
from cardgen.play.language.reading.effects import EFFECT
from cardgen.play.language.reading.steps import VERBS
from cardgen.play.rulesets import find_rules

sys.path.append(str(ROOT / "tools"))
from reference.ruleset import KEY_TABLES, example_of

BAZAAR = ROOT / "examples/bazaar"
CARDS = (BAZAAR / "cards.csv").read_text()
KEYS = {
    "/".join((*own.path, key.name)): (own.path, key)
    for own in KEY_TABLES
    for key in own.keys.values()
}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    folder = shutil.copytree(BAZAAR, tmp_path_factory.mktemp("games") / "bazaar")

    def played(example, text=""):
        base = "" if example.startswith("extends:") else "extends: rules.yaml\n"
        card = f'Trial,8,creature,red,1,2,1,1,"{text}"\n'
        cards = CARDS.replace("Gain 3 gold.", "") + card
        cards = cards if base else cards.replace(",land,", ",spell,")
        write(folder, {"trial.yaml": base + example, "cards.csv": cards})
        game = cardgen.load(folder, reading=cardgen.Reading(rules=str(folder / "trial.yaml")))
        result = cardgen.simulate(game, 1, bot="random", invariants=True)
        assert [(each.text, each.explanation) for each in result.understanding.unread] == []
        assert [each.message for each in find_rules(game, False).warnings] == []

    return played


@pytest.mark.parametrize(("path", "key"), KEYS.values(), ids=KEYS)
def test_a_keys_example_has_that_key_and_plays(play, path, key):
    assert re.search(rf"\b{key.name}:", key.example)
    example = key.example
    for name in reversed(path):
        example = f"{name}:\n{textwrap.indent(example, '  ')}"
    play(example, key.reads)


@pytest.mark.parametrize("verb", VERBS.values(), ids=VERBS)
def test_a_steps_example_has_all_its_keys_and_plays(play, verb):
    example = example_of(verb)
    keys = (verb.name, *(key.rstrip("!") for key in verb.keys))
    assert [key for key in keys if not re.search(rf"\b{key}\b", example)] == []
    play(f"turn:\n{example}\n- main\n- tidy" if example.startswith("-") else example)


def test_each_names_example_has_that_name_and_plays(play):
    examples = [(name, own.example) for each in BUILT_IN.values() for name, own in each.items()]
    assert [name for name, example in examples if name not in example] == []
    steps = "".join(f"- let:\n    value: {example}\n" for _, example in examples)
    play(f"turn:\n{steps}- main\n- tidy")


def test_every_key_of_an_effect_that_bears_on_play_is_described():
    assert set(EFFECT_KEYS) - EFFECT.keys() == {"icons", "about"}
