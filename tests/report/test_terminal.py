import json
from xml.etree import ElementTree

import pytest
from support import make_game, run

HOSTILE = "a\x1b]0;b\x07\x9b2J\r\n::error::c\n##[group]d ##vso[task.x]e \u202ef"


@pytest.mark.parametrize(
    "command",
    [
        "cards GAME",
        "cards GAME --format json",
        "build GAME --draft",
        "export GAME --to mpc",
        "errata OLD GAME",
        "check GAME --diff",
        *(
            f"check GAME --format {f}"
            for f in ("text", "json", "github", "sarif", "gitlab", "junit")
        ),
    ],
)
def test_card_text_cannot_act_on_a_terminal_or_a_ci_log(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    cards = [
        {"name": HOSTILE, "text": f"Draw teh the the card {HOSTILE}", "count": n} for n in (1, 2)
    ]
    games = {
        "OLD": make_game(tmp_path / "old"),
        "GAME": make_game(tmp_path, json.dumps(cards), top=f"title: {json.dumps(HOSTILE)}"),
    }
    output = run(*(games.get(word, word) for word in command.split())).output
    assert "error::c" in output or "error%3A%3Ac" in output
    assert not set(output) & set("\x1b\x07\x9b\r\u202e")
    assert "##[" not in output
    assert "##vso[" not in output
    commands = [line for line in output.splitlines() if line.lstrip().startswith("::")]
    assert all("github" in command and " file=" in line for line in commands)
    if "junit" in command:
        assert ElementTree.fromstring(output).find(".//failure") is not None


def test_card_text_cannot_act_on_the_terminal(tmp_path):
    game = make_game(tmp_path, '- name: "a\\e[2Jb\\n::error::x ##[group]"')
    assert "a\\x1b[2Jb\\n::error::x \\x23#[group]" in run("cards", game, color=True).stdout
