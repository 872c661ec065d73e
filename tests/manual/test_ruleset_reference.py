"""Each example of the ruleset's reference is played in the game that the page names."""

import re
import sys
import textwrap

import pytest
from bazaar import bazaar_with
from support import ROOT

from cardgen.loading.vocabulary import EFFECT_KEYS
from cardgen.play.language.building.names import BUILT_IN
from cardgen.play.language.reading.effects import EFFECT
from cardgen.play.language.reading.steps import VERBS

sys.path.append(str(ROOT / "tools"))
from reference.ruleset import KEY_TABLES, example_of

KEYS = {
    "/".join((*own.path, key.name)): (own.path, key)
    for own in KEY_TABLES
    for key in own.keys.values()
}


@pytest.mark.parametrize(("path", "key"), KEYS.values(), ids=KEYS)
def test_a_keys_example_has_that_key_and_plays(tmp_path, path, key):
    assert re.search(rf"\b{key.name}:", key.example)
    example = key.example
    for name in reversed(path):
        example = f"{name}:\n{textwrap.indent(example, '  ')}"
    bazaar_with(tmp_path, example, key.reads)


@pytest.mark.parametrize("verb", VERBS.values(), ids=VERBS)
def test_a_steps_example_has_all_its_keys_and_plays(tmp_path, verb):
    example = example_of(verb)
    keys = (verb.name, *(key.rstrip("!") for key in verb.keys))
    assert [key for key in keys if not re.search(rf"\b{key}\b", example)] == []
    bazaar_with(tmp_path, example)


def test_each_names_example_has_that_name_and_plays(tmp_path):
    examples = [(name, own.example) for each in BUILT_IN.values() for name, own in each.items()]
    assert [name for name, example in examples if name not in example] == []
    steps = "".join(f"- let:\n    value: {example}\n" for _, example in examples)
    bazaar_with(tmp_path, steps)


def test_every_key_of_an_effect_that_bears_on_play_is_described():
    assert set(EFFECT_KEYS) - EFFECT.keys() == {"icons", "about"}
