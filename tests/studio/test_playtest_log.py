import contextlib

import pytest
from support import write

from cardgen.base.findings import GameError
from cardgen.model.reading import Reading
from cardgen.studio.playtest_log import PlaytestLog
from cardgen.studio.playtests import run_json
from cardgen.studio.routes.playtest import simulate
from cardgen.studio.session import Session
from cardgen.studio.versions import Version
from cardgen.studio.workspace import Workspace

CARDS = "name,points,count,cost\n" + "".join(f"Herb {n},2,9,1\n" for n in range(12))
SETUP = {"games": 5, "players": 2, "bot": "random"}


def version(path, rules):
    return Version.of(Workspace(path, {}, Reading(rules=str(rules))))


def test_a_run_is_refused_while_the_file_is_broken_or_gone(tmp_path):
    cards = write(tmp_path, {"cards.csv": CARDS}) / "cards.csv"
    session = Session(cards, tmp_path / "output", {}, Reading(rules="draft"), False)
    with contextlib.closing(session):
        for damage in lambda: cards.write_text(CARDS + '"Open,1\n'), cards.unlink:
            damage()
            session._reload()
            with pytest.raises(GameError):
                simulate(session, **SETUP, seed=1, parameters={})


def test_a_change_of_rules_or_of_kit_is_listed(tmp_path):
    write(tmp_path, {"cards.csv": CARDS, "own.yaml": "extends: draft\nplayers: 2-4\n"})
    cards, rules = tmp_path / "cards.csv", tmp_path / "own.yaml"
    first = version(cards, rules)
    rules.write_text("# Fewer.\nextends: draft\nplayers: 2-3\n")
    run = run_json(version(cards, rules), first, **SETUP)
    assert run["changes"] == ['Ruleset: players was "2-4", is now "2-3"']
    run = run_json(version(cards, "draft"), version(cards, "deckbuilder"), **SETUP)
    assert run["changes"][0] == 'Ruleset: name was "deckbuilder", is now "draft"'
    assert ("comparison" in run) != ("not_compared" in run)


def test_the_baseline_outlasts_the_versions_that_are_dropped(tmp_path):
    log = PlaytestLog()
    versions = [Version(tmp_path, {"hands": n}, Reading(), {}) for n in range(30)]
    assert [log.note(each, "draft") for each in versions] == list(range(1, 31))
    assert list(log.versions) == [1, *range(12, 31)]
    assert (log.earlier_than(versions[-1]), log.earlier_than(versions[0])) == (versions[0], None)
