"""The page never speaks of flags or commands. This reads the source, so new messages count too."""

import ast
import re

import pytest
from support import ROOT

from cardgen.base.advice import advice, is_for_the_page
from cardgen.base.workers import process_pool
from cardgen.cli.main import cardgen

PACKAGE = ROOT / "cardgen"
FLAGS = {
    flag
    for command in cardgen.commands.values()
    for parameter in command.params
    for flag in parameter.opts
    if flag.startswith("--")
}
# A flag, one whose name is filled in, a command, or the place where they are typed.
TERMINAL = re.compile(
    rf"(?<![\w-])(?<!var\()(?:{'|'.join(FLAGS)})(?![\w-])| --$|^--$"
    rf"|\bcardgen (?:{'|'.join(cardgen.commands)})\b|\bterminal\b|\bcommand line\b"
)
# These are no messages: they go into the manual, a report's heading, or a command for `advice`.
NOT_MESSAGES = {
    "checks/house_rule.py": ("`cardgen explain` shows it.", "`--fix` puts it in."),
    "checks/rules/reported_elsewhere.py": ("runs only with --allow-code.",),
    "play/language/declaration.py": ("`--set` can change, as in game.yaml.",),
    "report/markdown.py": ("## cardgen check", "All checks passed."),
    # A part of a file's name, an argument of git, and the start of a variable in CSS.
    "output/printing/files.py": ("--",),
    "source/revisions.py": ("--",),
    "layout/art/svg/styles.py": ("--",),
}
MAKE_COMMANDS = {"replay_command", "flags"}


def terminal_words(node, is_in_a_function=False):
    """Those that are not the first argument of an `advice` that is asked for each message."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.FunctionDef) and node.name in MAKE_COMMANDS:
        return
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        if name == "advice" and is_in_a_function:
            children.remove(node.args[0])
        elif name == "replay_command":
            yield node.lineno, name
    if isinstance(node, ast.Constant) and TERMINAL.search(str(node.value)):
        yield node.lineno, node.value
    for child in children:
        yield from terminal_words(child, is_in_a_function or isinstance(node, ast.FunctionDef))


def test_every_flag_and_command_in_a_message_goes_through_advice():
    found = [
        f"{name}:{line}: {words}"
        for file in PACKAGE.rglob("*.py")
        if not (name := file.relative_to(PACKAGE).as_posix()).startswith("cli/")
        for line, words in terminal_words(ast.parse(file.read_text("utf-8")))
        if not words.rstrip().endswith(NOT_MESSAGES.get(name, ()))
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'def f(): return "give --paper a4"',
        'def f(wish): return f"give --{wish}"',
        'def f(): return advice("give --paper", "run cardgen build")',
        'HINT = advice("give --paper")',
        'def f(match): return f"see {match.replay_command(1)}"',
    ],
)
def test_a_slip_is_seen(source):
    assert len(list(terminal_words(ast.parse(source)))) == 1


def test_the_pages_own_words_name_none():
    found = [
        f"{file.name}: {line.strip()}"
        for file in (PACKAGE / "studio/page").rglob("*.js")
        for line in file.read_text("utf-8").splitlines()
        # That is the page's title.
        if TERMINAL.search(line.replace("· cardgen studio", ""))
        and not line.lstrip().startswith(("/", "*"))
    ]
    assert found == []


def test_a_worker_speaks_to_its_parents_reader():
    token = is_for_the_page.set(True)
    try:
        with process_pool(1, method="spawn") as pool:
            assert pool.submit(advice, "flag", "button").result() == "button"
    finally:
        is_for_the_page.reset(token)
    assert advice("flag", "button") == "flag"
