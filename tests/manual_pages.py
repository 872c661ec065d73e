"""The manual's pages, and the examples in them."""

import re
import shlex

from support import ROOT, run, write

# A file's name stands before its block, or as a comment on its first line.
_BLOCK = re.compile(r"(?:`([\w/.-]+\.\w+)`:\n\n)?```(\w+)\n(?:# (\S+\.\w+)\n)?(.*?)```", re.DOTALL)


def page(name):
    return (ROOT / name).read_text("utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def _blocks(name):
    for before, language, within, text in _BLOCK.findall(page(f"docs/{name}.md")):
        yield None if language in ("sh", "console") else before or within, language, text


def unnamed(name, language="yaml"):
    return [text for file, own, text in _blocks(name) if own == language and not file]


def save_files(name, folder):
    write(folder, {file: text for file, _, text in _blocks(name) if file})


def type_in(block):
    """A command, and what it prints. `...` stands for any lines."""
    command, _, shown = block.removeprefix("$ ").partition("\n")
    output = run(*shlex.split(command)[1:]).output
    pattern = "(?:.*\n)*".join(map(re.escape, shown.split("...\n")))
    assert re.fullmatch(pattern, output), output


def _commands(language, text):
    """Runs those of a block, and gives their number."""
    if language == "console":
        type_in(text)
        return 1
    commands = text.splitlines() if language == "sh" else []
    for command in commands:
        assert run(*shlex.split(command)[1:]).exit_code == 0, command
    return len(commands)


def type_commands(name):
    assert sum(_commands(language, text) for _, language, text in _blocks(name))


def follow(name, folder, shown_only=False):
    """Save a page's files and type its commands, in order. Gives the number of commands."""
    typed = 0
    for file, language, text in _blocks(name):
        if file:
            write(folder, {file: text})
        elif language == "console" or not shown_only:
            typed += _commands(language, text)
    return typed
