import os

import pytest
from processes import finish, start
from support import make_game

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.mark.parametrize("command", ["cards heart-patient", "replay heart-patient", "--help"])
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*command.split(), stdout=writer)
    os.close(writer)
    assert finish(process)[2] == ""


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_need_not_be_utf8(tmp_path, encoding):
    game = make_game(tmp_path, "- name: 狐 − é\n" * 2)
    environment = os.environ | {"PYTHONIOENCODING": encoding, "LC_ALL": "C", "PYTHONUTF8": "0"}
    for command in ("cards", "check"):
        _, output, _ = finish(start(command, game, env=environment))
        assert b"\\u72d0" in output or "狐".encode() in output
