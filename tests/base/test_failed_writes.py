"""Files stay whole when a process is killed, a disk is full, or several runs write at once."""

import os
import signal

import pikepdf
import pytest
from processes import files_in, finish, start
from support import make_game, write

import cardgen
from cardgen.base.record import RECORD, digest_of, read_record

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")

FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
# Root may write anywhere. It can stop being root once all that it needs is read.
ORDINARY_USER = """
import os, sys
def drop(event, arguments):
    if event in ("open", "os.mkdir") and "{folder}" in str(arguments[0]) and not os.geteuid():
        if event == "os.mkdir" or str(arguments[0]).endswith(".part"):
            os.seteuid(65534)
sys.addaudithook(drop)
"""
KILLED_AT = """
import itertools, os, sys
count = itertools.count()
def die(event, arguments):
    if event in ("open", "os.rename") and ".part" in str(arguments[0]) and next(count) == {step}:
        os.kill(os.getpid(), 9)
sys.addaudithook(die)
"""


@pytest.fixture
def edited(tmp_path):
    """A game that has changed since it was built, its output folder, and the files there."""
    game = make_game(tmp_path, top="rules: rules.md", files={"rules.md": "Draw a card."})
    cardgen.build(game, tmp_path / "output")
    write(game, {"cards.yaml": "- {name: Wolf, text: Draw the the card.}\n" + "# a note\n" * 20})
    return game, tmp_path / "output", files_in(tmp_path / "output")


@pytest.mark.parametrize("step", [0, 3, 7, 12, 15, 18])
def test_a_kill_leaves_each_file_whole(edited, step):
    game, output, old = edited
    status, *_ = finish(start("build", game, "-o", output, before=KILLED_AT.format(step=step)))
    assert status == -signal.SIGKILL
    left = files_in(output)
    cardgen.build(game, output)
    new = files_in(output)
    assert left.keys() == old.keys() == new.keys()
    assert [path.name for path in output.rglob(".*")] == [RECORD]
    assert all(data in (old[name], new[name]) for name, data in left.items())


def test_a_kill_while_fixing_leaves_the_source(edited):
    game, *_ = edited
    old = files_in(game)
    status, *_ = finish(start("check", game, "--fix", before=KILLED_AT.format(step=1)))
    assert (status, files_in(game)) == (-signal.SIGKILL, old)


@pytest.mark.parametrize("command", ["build", "export --to png", "export --to press"])
def test_a_full_disk_leaves_the_last_output(edited, command):
    game, output, old = edited
    status, _, error = finish(start(*command.split(), game, "-o", output, before=FULL_DISK))
    assert (status, error.startswith("Error: ")) == (1, True)
    assert files_in(output) == old
    assert [path.name for path in output.rglob(".*")] == [RECORD]


def test_a_full_disk_leaves_the_source(edited):
    game, *_ = edited
    old = files_in(game)
    status, _, error = finish(start("check", game, "--fix", before=FULL_DISK))
    assert (status, files_in(game)) == (1, old)
    assert "cards.yaml" in error


def test_a_read_only_folder_is_named(edited):
    game, output, old = edited
    (output / "game").chmod(0o555)
    before = ORDINARY_USER.format(folder=output)
    status, _, error = finish(start("build", game, "-o", output, before=before))
    (output / "game").chmod(0o755)
    assert (status, files_in(output)) == (1, old)
    assert error.startswith(f"Error: {output / 'game'}")
    assert ".part" not in error


@pytest.mark.parametrize("command", ["build", "export --to press"])
def test_runs_at_once_leave_the_files_of_one(edited, command):
    game, output, _ = edited
    runs = [start(*command.split(), game, "-o", output, "--copies", n) for n in (1, 20, 40)]
    assert [finish(process)[0] for process in runs] == [0, 0, 0]
    for path in output.rglob("*.pdf"):
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            assert pdf.pages
    recorded = dict(read_record(output / "game"))
    files = {p.relative_to(output / "game").as_posix(): p for p in output.rglob("[!.]*.*")}
    assert {name: entry.digest for name, entry in recorded.items()} == {
        name: digest_of(path.read_bytes()) for name, path in files.items()
    }
