import os
from functools import cache

import pytest
from chromium import launched
from hypothesis import settings
from support import Printed, git

import cardgen
from cardgen.cli import collect_garbage_rarely

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A rule of the checker that breaks must fail the test that met it.
os.environ["CARDGEN_TRACEBACK"] = "1"
# A worker holds so many objects that each search for cycles is slow.
collect_garbage_rarely()


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["CARDGEN_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["CARDGEN_CONFIG"] = str(tmp_path_factory.mktemp("config"))


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """Builds a bundled game, once for each set of options."""

    @cache
    def build(game, paper, backs):
        output = tmp_path_factory.mktemp("output")
        return Printed(cardgen.build(game, output, paper=paper, backs=backs))

    return lambda game, paper="letter", backs="long-edge": build(game, paper, backs)


@pytest.fixture(scope="module")
def browser():
    with launched() as chromium:
        yield chromium


@pytest.fixture
def repository(tmp_path, monkeypatch):
    (folder := tmp_path / "repository").mkdir()
    monkeypatch.chdir(folder)
    git("init")
    return folder
