import http.client
import json
import re
import socket

import pytest
from support import make_game, run

from cardgen.studio.server import listen


def ask(address, path, body=None, **headers):
    connection = http.client.HTTPConnection(address.split("/")[2])
    try:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def test_only_its_own_page_is_answered(tmp_path, serve):
    game = make_game(tmp_path)
    address = serve(game)
    token = {"X-Token": re.search('name="token" content="(.*)"', ask(address, "/")[1])[1]}
    card = {"deck": "main", "key": "main/1/Fox", "changes": {}, "is_deleted": True}
    card["was"] = json.loads(ask(address, "/api/game?after=-1")[1])["cards"][0]["values"]
    delete = "/api/save", json.dumps({"cards": [card], "templates": {}})
    assert ask(address, "/", Host="example.org")[0] == 403
    assert ask(address, "/api/game?after=0", **{"Sec-Fetch-Site": "cross-site"})[0] == 403
    assert ask(address, *delete, Origin="https://example.org", **token)[0] == 403
    assert ask(address, *delete)[0] == ask(address, *delete, **{"X-Token": "guess"})[0] == 403
    assert ask(address, "/scripts/../../server.py")[0] == 404
    assert "Fox" in (game / "cards.yaml").read_text()
    for body in "{", "[]", '{"cards": 1, "templates": {}}':
        assert "not one that the page makes" in ask(address, delete[0], body, **token)[1]
    assert ask(address, *delete, **token) == (
        200,
        json.dumps({"values": {}, "bases": {}, "files": ["cards.yaml"]}),
    )
    assert "Fox" not in (game / "cards.yaml").read_text()


def test_a_port_in_use(tmp_path):
    with listen(None) as first, listen(None) as second:
        port = first.getsockname()[1]
        assert port != second.getsockname()[1]
        result = run("studio", make_game(tmp_path), "--no-browser", "--port", port)
    assert result.exit_code == 2
    assert "it is in use" in result.stderr


@pytest.mark.parametrize("port", [None, 0])
def test_it_listens_on_the_loopback_address_alone(port):
    with listen(port) as listener:
        assert (listener.family, listener.getsockname()[0]) == (socket.AF_INET, "127.0.0.1")
