"""The program's start, from source. tools/try_program.py tries the frozen one."""

import socket
import sys
import webbrowser
from pathlib import Path

import pytest

from cardgen.cli import main, program


@pytest.fixture
def ran(monkeypatch, tmp_path):
    """Each command line that is run, with its working folder."""
    commands = []
    (tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["cardgen"])
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(main, "main", lambda: commands.append((sys.argv[1:], Path.cwd())))
    return commands


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


@pytest.mark.parametrize("dropped", ["my game", "my game/cards.csv"])
def test_a_dropped_path_opens_in_the_studio_from_its_own_folder(ran, tmp_path, dropped):
    (tmp_path / "my game").mkdir()
    (tmp_path / "my game/cards.csv").touch()
    program.dispatch([dropped])
    assert ran == [(["studio", str(tmp_path / dropped)], tmp_path / "my game")]


@pytest.mark.parametrize(
    "arguments", [["build"], ["--help"], ["biuld"], ["build", "cards.csv"], [""], ["x" * 5000]]
)
def test_all_else_is_the_command_line_even_if_a_file_has_that_name(ran, tmp_path, arguments):
    for name in ("build", "--help", "cards.csv"):
        (tmp_path / name).touch()
    program.dispatch(arguments)
    assert ran == [(arguments, tmp_path)]


def test_a_second_double_click_shows_the_first_studio_until_that_ends(ran, opened, monkeypatch):
    ports = []

    def studio():
        ports.append(port := int(sys.argv[-1]))
        assert Path.cwd() == Path.home()
        with socket.create_server(("127.0.0.1", port)):
            program.dispatch([])

    monkeypatch.setattr(main, "main", studio)
    # The usual port may be another test's.
    monkeypatch.setattr("cardgen.studio.server._USUAL_PORT", 0)
    program.dispatch([])
    program.dispatch([])
    assert len(ports) == 2
    assert opened == [f"http://127.0.0.1:{port}/" for port in ports]


def test_the_studio_opens_though_no_note_can_be_kept(ran, tmp_path):
    (tmp_path / "cache").touch()
    program.dispatch([])
    assert ran == [(["studio"], tmp_path / "home")]


@pytest.mark.parametrize("end", [SystemExit(2), RuntimeError("broken")])
def test_a_failure_with_no_terminal_opens_the_log(opened, tmp_path, end):
    (log := tmp_path / "log.txt").touch()
    with pytest.raises(SystemExit, match="1"), program.failure_shown(str(log)):
        raise end
    assert opened == [log.as_uri()]
    assert log.exists()


def test_a_good_end_leaves_no_log(opened, tmp_path):
    (log := tmp_path / "log.txt").touch()
    with program.failure_shown(str(log)):
        sys.exit(0)
    assert not opened
    assert not log.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this variable")
@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_other_programs_get_the_library_path_that_the_person_had(original):
    environment = {"LD_LIBRARY_PATH": "/cardgen/_internal"}
    if original:
        environment["LD_LIBRARY_PATH_ORIG"] = original
    program.restore_environment(environment)
    assert environment.get("LD_LIBRARY_PATH") == original
