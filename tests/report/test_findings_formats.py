import gzip
import json
from xml.etree import ElementTree

import jsonschema
import pytest
from support import ROOT, make_game, run

CARDS = (
    "- name: Fox\n  text: Draw the the top card.\n- name: '100%, <Owl>'\n  text: Recieve a gift.\n"
)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_game(tmp_path, CARDS.replace("Recieve", "You recieve"))


def test_json_and_exit_status(game):
    result = run("check", game, "--format", "json")
    finding = json.loads(result.stdout)["findings"][1]
    keys = "rule", "severity", "line", "column", "deck", "card", "field", "suggestion"
    assert [finding[key] for key in keys] == [
        "spelling",
        "warning",
        4,
        13,
        "main",
        "100%, <Owl>",
        "text",
        "receive",
    ]
    assert (result.exit_code, run("check", game, "--strict").exit_code) == (0, 1)


def test_github_annotations(game):
    assert run("check", game, "--format", "github").stdout.splitlines()[1] == (
        "::warning file=game/cards.yaml,line=4,endLine=4,col=13,endColumn=20,"
        "title=cardgen (spelling)"
        '::card "100%25, <Owl>": "recieve" looks misspelt; did you mean "receive"?'
    )


def test_sarif_meets_its_schema(game):
    document = json.loads(run("check", game, "--format", "sarif").stdout)
    jsonschema.validate(
        document,
        json.loads(gzip.decompress((ROOT / "tests/report/sarif/schema.json.gz").read_bytes())),
    )
    assert [result["ruleId"] for result in document["runs"][0]["results"]] == [
        "doubled-word",
        "spelling",
    ]


def test_gitlab_and_junit(game):
    issues = json.loads(run("check", game, "--format", "gitlab").stdout)
    assert issues[1]["location"] == {"path": "game/cards.yaml", "lines": {"begin": 4}}
    assert len({issue["fingerprint"] for issue in issues}) == 2
    failures = ElementTree.fromstring(run("check", game, "--format", "junit").stdout).findall(
        "*/*/failure"
    )
    assert "<Owl>" in failures[1].text
