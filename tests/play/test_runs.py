import json
import multiprocessing
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import pytest
from support import ROOT, run
from written import story

import cardgen
from cardgen.play.match import Episode
from cardgen.play.runs import make_match
from cardgen.report.simulation import simulation_json

EXAMPLE = ROOT / "examples/pearl-dive"
TABLES = [
    *(("critical-care", bot, players) for bot in ("random", "skilled") for players in (1, 4)),
    *(("heart-patient", bot, 3) for bot in ("random", "simple", "skilled")),
    (EXAMPLE, "random", 5),
]


def changed(tmp_path, game, file, old, new):
    folder = shutil.copytree(game, tmp_path / "changed")
    text = (folder / file).read_text("utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), "utf-8")
    return folder


@pytest.mark.parametrize(("game", "bot", "players"), TABLES)
def test_invariants_hold_after_every_move(game, bot, players):
    result = cardgen.simulate(game, 25, players=players, bot=bot, invariants=True, allow_code=True)
    assert sum(result.outcomes.values()) == 25


@pytest.mark.parametrize("game", ["critical-care", "heart-patient", EXAMPLE])
def test_a_copy_plays_on_alike_and_apart(game):
    def finish(state):
        rng = Random(1)
        while state.outcome is None:
            state.apply(rng.choice(state.moves()))
        return state.outcome, state.length, [card.name for card in state.cards()]

    state = Episode(make_match(cardgen.load(game), allow_code=True), 3).state.ruleset
    state.apply(state.moves()[-1])
    copy = state.copy()
    assert finish(copy) == finish(state)


def test_a_seat_sees_no_other_hand():
    told = story("heart-patient", None, seat=0).splitlines()
    secrets = [told[index - 1] for index, line in enumerate(told) if line.startswith("  It is")]
    assert "Seat 2 draws a card" in told
    assert set(secrets) <= {"Seat 1 draws a card"}


def test_jobs_executors_and_hash_seeds_change_nothing():
    def result(**how):
        return simulation_json(cardgen.simulate("critical-care", 30, players=2, seed=7, **how))

    expected = result()
    spawn = multiprocessing.get_context("spawn")
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(2, spawn) as processes:
        assert [result(executor=threads), result(executor=processes)] == [expected] * 2
    options = shlex.split(
        "simulate critical-care --games 30 --players 2 --seed 7 --jobs 3 --format json"
    )
    command = [sys.executable, "-m", "cardgen", *options]
    printed = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "9"}))
    assert printed == expected | {"skill": printed["skill"]}


def test_the_json_keeps_the_contract():
    result = json.loads(run("simulate", "heart-patient", "--games", 50, "--format", "json").stdout)
    assert (result["games"], result["seed"], result["players"]) == (50, 1, 4)
    assert set(result["length"]) == {"mean", "sd", "median"}
    assert {"deck", "name", "drawn", "played", "fired"} <= set(result["cards"][0])
    assert sum(card["drawn"] for card in result["cards"]) == round(result["length"]["mean"] * 50)


def test_shifts_find_what_matters_and_call_the_rest_noise(tmp_path):
    blank = "- {name: Kelp, count: 3, art: leaf, effects: [pearls: 1]}\n- {name: Oyster"
    game = changed(tmp_path, EXAMPLE, "cards.yaml", "- {name: Oyster", blank)
    cards = {r.card.name: r for r in cardgen.simulate(game, 600, players=2, allow_code=True).cards}
    assert cards["Reef Shark"].shift < -0.05
    assert not cards["Reef Shark"].is_noise
    assert abs(cards["Kelp"].shift - cards["Oyster"].shift) < cards["Kelp"].margin * 1.5
    assert all(r.is_noise for r in cardgen.simulate("heart-patient", 20).cards)


def test_a_sweep_and_its_report(tmp_path):
    game = changed(tmp_path, EXAMPLE, "cards.yaml", "Oyster", "<script>x</script>")
    page = tmp_path / "report.html"
    options = "--allow-code", "--games", 80, "--sweep", "goal=5,30", "--report", page
    short, long = json.loads(run("simulate", game, *options, "--format", "json").stdout)["sweep"]
    assert (short["setting"], long["setting"]) == ({"goal": 5}, {"goal": 30})
    assert short["length"]["mean"] * 3 < long["length"]["mean"]
    html = page.read_text("utf-8")
    assert (html.count("data:image/webp"), "<script" in html, "http:" in html) == (7, False, False)


def test_compare_tells_a_real_change_from_none(tmp_path):
    game = changed(tmp_path, EXAMPLE, "cards.yaml", "pearls: 1", "pearls: 4")
    real = cardgen.compare(EXAMPLE, game, 200, allow_code=True)
    assert [(change.card, change.field) for change in real.changes] == [("Oyster", "effects")]
    assert (real.length.new < real.length.old, real.length.is_noise) == (True, False)
    same = run("compare", EXAMPLE, EXAMPLE, "--allow-code", "--games", 50).stdout
    assert "No card or parameter differs" in same
    assert "beyond chance" not in same


def test_a_replay_is_the_same_game_as_in_the_run():
    outcomes = [
        run("replay", "heart-patient", "--number", n).stdout.splitlines()[-1] for n in (1, 2)
    ]
    lengths = [int(line.rstrip(".").split()[-1]) for line in outcomes]
    assert set(cardgen.simulate("heart-patient", 2).length.counts) == set(lengths)


@pytest.mark.parametrize("game", ["critical-care", "heart-patient"])
def test_a_person_can_play_to_the_end_or_quit(game):
    options = "play", game, "--seed", 3, "--players", 2
    assert "Outcome:" in run(*options, input="nonsense\n" + "1\n" * 999).stdout
    assert "left the game" in run(*options, input="q\n").stdout


def test_code_runs_only_when_allowed(tmp_path):
    marker = tmp_path / "ran"
    game = changed(
        tmp_path, EXAMPLE, "rules.py", "DIVE, S", f"open({str(marker)!r}, 'w').close()\nDIVE, S"
    )
    result = run("simulate", game)
    assert (result.exit_code, "--allow-code" in result.stderr, marker.exists()) == (1, True, False)
    assert run("build", game, "-o", tmp_path).exit_code == 0
    assert not marker.exists()


def test_an_effect_that_the_ruleset_does_not_know_is_an_error(tmp_path):
    game = changed(tmp_path, EXAMPLE, "rules.py", ', "snatch")', ")")
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.simulate(game, allow_code=True)
    assert [(f.rule, f.card) for f in raised.value.findings] == [("unplayed-effect", "Sly Dolphin")]


@pytest.mark.parametrize(
    ("old", "new", "rule", "told"),
    [
        ("discard(*self.seen)", "discard(*self.seen[1:])", "broken-invariant", "vanished"),
        ("amount = min(amount, self.boats[richest])", "pass", "broken-invariant", "fewer than no"),
        ("else [DIVE]", "else []", "broken-invariant", "no legal move"),
        ("self.air += by", "self.air += by / 0", "ruleset-failed", "ZeroDivisionError"),
    ],
)
def test_a_breach_gives_a_command_that_replays_it(tmp_path, old, new, rule, told):
    game = changed(tmp_path, EXAMPLE, "rules.py", old, new)
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.simulate(game, 50, invariants=True, allow_code=True, seed=4, parameters={"air": 4})
    [finding] = raised.value.findings
    assert (finding.rule, told in finding.message) == (rule, True)
    assert finding.card or "no legal move" in told
    replayed = run(*shlex.split(finding.hint)[4:])
    assert (replayed.exit_code, finding.message in replayed.stderr) == (1, True)


def test_a_game_that_cannot_end_is_a_breach():
    with pytest.raises(cardgen.GameError, match="has not ended"):
        cardgen.simulate(EXAMPLE, 1, allow_code=True, parameters={"goal": 10**9})


@pytest.mark.parametrize(
    "options", ["--players 9", "--bot skiled", "--bot random,random --players 3"]
)
def test_wrong_usage(options):
    assert run("simulate", "critical-care", *options.split()).exit_code == 2


@pytest.mark.parametrize(("sdoh", "low", "high"), [(0, 0.6, 0.85), (1, 0.35, 0.6)])
def test_critical_care_stays_in_balance(sdoh, low, high):
    result = cardgen.simulate("critical-care", 300, players=2, parameters={"sdoh": sdoh})
    assert low < result.outcomes["win"] / 300 < high
    assert result.length.median >= 4
