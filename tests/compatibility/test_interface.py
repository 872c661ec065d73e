"""A program that follows a released manual keeps working. interface.json has what those show."""

import inspect
import json
from pathlib import Path

import click
import pytest
from support import Printed, run

import cardgen
from cardgen import api
from cardgen.cli.main import cardgen as commands

HERE = Path(__file__).parent
PINNED = json.loads((HERE / "interface.json").read_text("utf-8"))
BEASTS = HERE / "format-1" / "beasts"


def parameters_of(function):
    """As they are written, without their types."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return [("*, " if each.kind is each.KEYWORD_ONLY else "") + str(each) for each in bare]


def flags_of(command):
    for each in command.params:
        yield from each.opts if isinstance(each, click.Option) else [each.name.upper()]
        yield from (f"{each.opts[-1]}={choice}" for choice in getattr(each.type, "choices", ()))


def keys_of(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item, path)}
    if not isinstance(value, dict):
        return {path}
    inner = (keys_of(item, f"{path}.{name}".strip(".")) for name, item in value.items())
    return {path}.union(*inner)


def answer_to(command, folder):
    places = {"BEASTS": BEASTS, "NIGHT": BEASTS.parent / "night", "STORED": BEASTS.parent}
    places["HARBOR"] = HERE / "format-1-rules" / "harbor"
    if command == "manifest":
        return Printed(cardgen.build(BEASTS, folder)).manifest
    words = [(places | {"OUT": folder}).get(word, word) for word in command.split()]
    return json.loads(run(*words, "--format", "json").stdout)


def test_the_public_names_are_those_pinned():
    assert sorted(cardgen.__all__) == sorted(
        ["__version__", *PINNED["functions"], *PINNED["classes"]]
    )


@pytest.mark.parametrize(("name", "pinned"), PINNED["functions"].items())
def test_functions_keep_their_arguments_and_defaults(name, pinned):
    now = parameters_of(getattr(cardgen, name))
    by_place = [each for each in pinned if not each.startswith("*")]
    assert now[: len(by_place)] == by_place
    assert set(now) >= set(pinned)
    assert all("=" in each for each in now if each not in pinned)


@pytest.mark.parametrize(("name", "pinned"), PINNED["classes"].items())
def test_classes_keep_their_members(name, pinned):
    kind = getattr(cardgen, name)
    assert set(pinned) <= {*dir(kind), *inspect.get_annotations(kind)}


@pytest.mark.parametrize(("name", "pinned"), PINNED["commands"].items())
def test_commands_keep_their_flags(name, pinned):
    assert set(pinned) <= set(flags_of(commands.commands[name]))


@pytest.mark.parametrize(("command", "pinned"), PINNED["json"].items())
def test_json_keeps_its_keys(tmp_path, command, pinned):
    assert set(pinned) <= keys_of(answer_to(command, tmp_path))


def test_rules_targets_and_layouts_keep_their_names():
    assert set(PINNED["rules"]) <= set(api.rules())
    assert set(PINNED["layouts"]) <= set(api.layout_names())
    assert all(set(api.targets()[name]) >= set(kept) for name, kept in PINNED["targets"].items())
