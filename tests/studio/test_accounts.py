import os
import socket
import sys
import threading
from contextlib import closing

import pytest

from cardgen import Reading
from cardgen.studio import accounts
from cardgen.studio.server import Server, listen
from cardgen.studio.session import Session

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells whose it is")


def test_the_account_of_a_connection_is_found():
    with listen(0) as listener, socket.create_connection(listener.getsockname()) as client:
        own, server = client.getsockname(), client.getpeername()
        assert accounts.account_at(own, server) == os.geteuid()
        assert accounts.account_at(own, own) is None


@pytest.mark.skipif(sys.byteorder != "little", reason="the row is a little-endian machine's")
def test_a_connection_by_way_of_ipv6_is_found(tmp_path, monkeypatch):
    host = "0000000000000000FFFF00000100007F"
    (table := tmp_path / "tcp6").write_text(f"0: {host}:C350 {host}:20B3 01 0:0 0:0 0 1234 0 9\n")
    monkeypatch.setattr(accounts, "_TABLES", {table: [*accounts._TABLES.values()][1]})
    assert accounts.account_at(("127.0.0.1", 50000), ("127.0.0.1", 8371)) == 1234


@pytest.mark.parametrize(("offset", "status"), [(0, b"200"), (1, b"403")])
def test_another_account_is_refused(monkeypatch, offset, status):
    monkeypatch.setattr(accounts, "account_at", lambda *_: os.geteuid() + offset)
    with closing(Session(None, None, {}, Reading(), False)) as session, listen(0) as listener:
        host, port = listener.getsockname()
        with socket.create_connection((host, port), timeout=60) as client:
            client.sendall(f"GET / HTTP/1.1\r\nHost: {host}:{port}\r\n\r\n".encode())
            (
                thread := threading.Thread(target=Server(session, port).run, args=[[listener]])
            ).start()
            try:
                assert client.recv(12).split()[1] == status
            finally:
                session.closing.set()
                thread.join()
