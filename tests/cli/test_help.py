import shlex

import click
import pytest
from support import run

from cardgen.cli.main import cardgen


def test_every_command_is_in_a_group():
    listed = run("--help").stdout.partition("Start:")[2]
    assert all(f"\n  {name} " in listed for name in cardgen.commands)


@pytest.mark.parametrize("name", cardgen.commands)
def test_each_command_has_an_example_that_it_can_parse(name):
    program, command, *arguments = shlex.split(run(name, "--help").stdout.partition("Example:")[2])
    assert (program, command) == ("cardgen", name)
    cardgen.commands[name].make_context(name, arguments)


def test_a_flag_means_the_same_in_every_command():
    meanings = {}
    for command in cardgen.commands.values():
        for option in (each for each in command.params if isinstance(each, click.Option)):
            meanings.setdefault(option.opts[-1], set()).add((option.metavar, option.is_flag))
    assert {flag: kinds for flag, kinds in meanings.items() if len(kinds) > 1} == {}
