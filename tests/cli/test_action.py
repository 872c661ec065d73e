"""The Action, the hook, and what they tell a pull request."""

import os
import re
import subprocess
import sys

import pytest
import yaml
from PIL import Image
from support import ROOT, git, make_game, run, write

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs bash")

SLIPS = "".join(f"- {{name: Imp {n}, text: Draw the the top card.}}\n" for n in range(12))


def action(repository, **inputs):
    """Its own script, but for the lines that install cardgen."""
    step = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][1]
    script = re.sub(r"(?m)^.*(pip install|cardgen-venv).*$", "", step["run"])
    summary = repository.parent / "summary.md"
    variables = dict.fromkeys(step["env"], "") | {"PYTHON": sys.executable, "STRICT": "true"}
    variables |= {"RUNNER_TEMP": str(repository.parent), "GITHUB_STEP_SUMMARY": str(summary)}
    result = subprocess.run(
        ["bash", "-e", "-c", script],
        env=os.environ | variables | inputs,
        capture_output=True,
        text=True,
    )
    return result, summary.read_text() if summary.exists() else ""


def test_the_action_finds_the_repositorys_game_and_sums_up_its_changes(repository):
    game = make_game(repository / "a; $(b)", "- {name: Fox, text: Deal 2 damage.}\n- name: Owl")
    git("add", ".")
    git("commit", "-m", "First")
    write(game, {"cards.yaml": "- {name: Fox, text: Deal the the damage.}\n- name: Elk"})
    result, summary = action(repository, BASE=git("rev-parse", "HEAD"))
    assert (result.returncode, result.stdout.count("::warning")) == (1, 1)
    assert "| warning | doubled-word | Fox |" in summary
    assert "| text | Deal **2** damage. | Deal **the the** damage. |" in summary
    assert "### Elk (main)\n\nThis card is new." in summary
    pictures = sorted((repository.parent / "cardgen-changes").rglob("*.png"))
    names = ["001-fox-is", "001-fox-was", "002-elk-is", "003-owl-was"]
    assert [path.stem for path in pictures] == names
    with Image.open(pictures[0]) as new, Image.open(pictures[1]) as old:
        assert new.tobytes() != old.tobytes()


def test_the_action_shows_the_changes_in_another_users_checkout(repository):
    game = make_game(repository)
    git("add", ".")
    git("commit", "-m", "First")
    write(game, {"cards.yaml": "[Fox, Elk]"})
    others = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1", "GIT_CONFIG_GLOBAL": os.devnull}
    others["GIT_CONFIG_NOSYSTEM"] = "1"
    assert "### Elk (main)" in action(repository, BASE=git("rev-parse", "HEAD"), **others)[1]
    assert "safe.directory" in run("errata", "HEAD", game, env=others).stderr


def test_inputs_are_text_and_a_missing_base_is_explained(repository):
    write(repository, {"-a; $(b).csv": "name,text\nFox,Draw the the top card.\n"})
    result, summary = action(repository, GAMES="-a; $(b).csv\n", STRICT="false", BASE="0" * 40)
    assert (result.returncode, result.stdout.count("::warning")) == (0, 1)
    assert "fetch-depth: 0" in summary


def test_neither_the_action_nor_the_hook_passes_with_no_game(repository):
    make_game(repository / ".venv")
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert (hook["always_run"], "files" in hook) == (True, False)
    assert run(*hook["entry"].split()[1:]).exit_code == action(repository)[0].returncode == 2
    make_game(repository / "games", SLIPS)
    assert run(*hook["entry"].split()[1:], "--strict").exit_code == 1
    assert run("check", "--strict").exit_code == 1
