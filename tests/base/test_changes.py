"""Every edit of a user's file starts from what was read, and keeps all else about the file."""

import errno
import json
import os
import stat
import threading
from pathlib import Path

import pytest
from processes import finish, start
from support import make_game, run, write

import cardgen
from cardgen import api
from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import Conflict, Finding, Fix, Span
from cardgen.base.staging import locked, staging
from cardgen.checks import runner
from cardgen.studio.workspace import Workspace
from cardgen.studio.workspace.settings import set_size

HERBS = "name,points,count\n" + "".join(f"Herb {n},2,3\n" for n in range(6))
BALANCE = "--rules draft --players 2 --set hands=1 --set hand_size=3 --games 200 --jobs 1"
SLIP = "name,text\nFox,Draw the the top card.\n"


def meanwhile(monkeypatch, module, name, edit):
    """The user saves a file just as this function ends."""
    work = getattr(module, name)

    def overtaken(*given, **named):
        result = work(*given, **named)
        edit()
        return result

    monkeypatch.setattr(module, name, overtaken)


def test_a_row_that_is_added_during_balance_stops_the_edit(tmp_path, monkeypatch):
    cards = write(tmp_path, {"cards.csv": f"{HERBS}Gold,6,1\n"}) / "cards.csv"
    edited = cards.read_text().replace("count\n", "count\nNewt,1,1\n")
    meanwhile(monkeypatch, api, "balance", lambda: cards.write_text(edited))
    result = run("balance", cards, *BALANCE.split(), "--bot", "learned:300", "--apply")
    assert (result.exit_code, cards.read_text()) == (1, edited)
    assert "cards.csv has been changed elsewhere" in result.stderr
    assert ("-Gold,6,1" in result.stdout, "It is written" in result.stdout) == (True, False)


def test_a_row_that_is_added_during_a_check_stops_the_fix(tmp_path, monkeypatch):
    cards = write(tmp_path, {"cards.csv": SLIP}) / "cards.csv"
    edited = SLIP.replace("text\n", "text\nOwl,Sing the the song.\n")
    meanwhile(monkeypatch, runner, "check_game", lambda: cards.write_text(edited))
    assert (run("check", cards, "--fix").exit_code, cards.read_text()) == (1, edited)


def test_the_studio_edits_only_the_settings_that_it_has_shown(tmp_path):
    workspace = Workspace(game := make_game(tmp_path), {}, cardgen.Reading())
    write(game, {"game.yaml": (edited := "format: 1\ndecks: {other: {cards: cards.yaml}}\n")})
    with pytest.raises(Conflict):
        set_size(workspace, "main", "mini")
    assert (game / "game.yaml").read_text() == edited


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and permissions")
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_links_and_permissions_survive(tmp_path, link):
    real = write(tmp_path, {"real.csv": SLIP}) / "real.csv"
    real.chmod(0o640)
    if not os.geteuid():
        os.chown(real, 1234, 1234)
    before = real.stat()
    link(real, tmp_path / "cards.csv")
    run("check", tmp_path / "cards.csv", "--fix")
    after = real.stat()
    assert (real.read_text(), real.samefile(tmp_path / "cards.csv")) == (
        SLIP.replace("the the", "the"),
        True,
    )
    assert (stat.S_IMODE(after.st_mode), after.st_uid) == (0o640, before.st_uid)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards.csv", "real.csv"]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX links")
def test_a_kill_while_a_linked_file_is_written_leaves_a_whole_copy(tmp_path):
    cards = write(tmp_path, {"cards.csv": SLIP}) / "cards.csv"
    os.link(cards, tmp_path / "other.csv")
    kill = "import os; from cardgen.base import changes\n"
    kill += "changes._write_in_place = lambda path, *_: (path.write_bytes(b''), os._exit(9))"
    assert finish(start("check", cards, "--fix", "--select", "doubled-word", before=kill))[0] == 9
    make_changes([Change(tmp_path / "later.csv", None, b"name")])
    [copy] = tmp_path.glob("cards.csv.*.copy")
    assert copy.read_text() == SLIP.replace("the the", "the")


def test_a_fix_is_written_in_the_encoding_that_the_game_names(tmp_path):
    cards = "name,text\nFox,Visit the cafe.\n"
    deck = "{cards: cards.csv, read: {encoding: cp1252}}"
    write(tmp_path, {"cards.csv": cards, "game.yaml": f"format: 1\ndecks: {{a: {deck}}}"})
    place = Span(str(tmp_path / "cards.csv"), 2, 15)
    finding = Finding("spelling", "warning", "", place, fix=Fix("cafe", "café"))
    [mended] = api.mended_files([finding], api.check_all([tmp_path]).originals)
    make_changes([mended.change])
    assert (tmp_path / "cards.csv").read_bytes() == cards.replace("cafe", "café").encode("cp1252")


def test_several_files_change_together_or_not_at_all(tmp_path):
    write(tmp_path, {"a": "a", "b": "b"})
    (tmp_path / "b").chmod(0o444)
    changes = [
        Change(tmp_path / "new", None, b"new"),
        Change(tmp_path / "a", b"a", b"A"),
        Change(tmp_path / "b", b"b", b"B"),
    ]
    with pytest.raises(PermissionError, match="read-only"):
        make_changes(changes)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "a", "b": "b"}


def test_a_baseline_keeps_its_form_and_any_remark_in_it(tmp_path):
    cards, baseline = write(tmp_path, {"cards.csv": SLIP}) / "cards.csv", tmp_path / "known.json"
    command = "check", cards, "--baseline", baseline, "--update-baseline"
    baseline.write_bytes(b'\xef\xbb\xbf{"format": 1,\r\n"findings": []}')
    assert run(*command).exit_code == 0
    data = baseline.read_bytes()
    assert (data[:3], data.count(b"\n")) == (b"\xef\xbb\xbf", data.count(b"\r\n"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards.csv", "known.json"]
    document = json.loads(data)
    document["findings"][0]["why"] = "a stammer"
    baseline.write_text(remarked := json.dumps(document))
    assert (run(*command).exit_code, baseline.read_text()) == (1, remarked)


def test_saved_printers_keep_their_comments(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path))
    mine = b"format: 1\r\nprinters:\r\n  attic:  # the old one\r\n    x: 1.0\r\n    y: 2.0\r\n"
    write(tmp_path, {"printers.yaml": mine})
    assert run("calibrate", "--printer", "no: 2", "--x", -0.5).exit_code == 0
    assert (tmp_path / "printers.yaml").read_bytes().startswith(mine)
    cardgen.build(make_game(tmp_path), tmp_path / "output", printer="no: 2")


def test_the_lock_lets_one_in_at_a_time_and_leaves_no_file(tmp_path):
    count = write(tmp_path, {"count": "0"}) / "count"

    def add():
        for _ in range(15):
            with locked(tmp_path):
                number = int(count.read_text())
                threading.Event().wait(0.001)
                count.write_text(str(number + 1))

    threads = [threading.Thread(target=add) for _ in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert (count.read_text(), list(tmp_path.iterdir())) == ("60", [count])


def test_a_run_leaves_the_waiting_files_of_a_live_one(tmp_path):
    with staging(tmp_path) as first:
        waiting = first.stage("a", b"a")
        with staging(tmp_path):
            assert Path(waiting).exists()
    assert list(tmp_path.iterdir()) == []


def test_a_drive_without_locks_can_still_be_written_to(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    make_changes([Change(tmp_path / "a", None, b"a")])
    assert list(tmp_path.iterdir()) == [tmp_path / "a"]
