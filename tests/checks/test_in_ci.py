import gzip
import json
import re
from xml.etree import ElementTree

import jsonschema
import pytest
from support import ROOT, make_game, run, write

from cardgen.checks.rule import all_rules

CARDS = (
    "- name: Fox\n  text: Draw the the top card.\n- name: '100%, <Owl>'\n  text: Recieve a gift.\n"
)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_game(tmp_path, CARDS.replace("Recieve", "You recieve"))


def rules_in(*arguments):
    return [
        f["rule"]
        for f in json.loads(run("check", *arguments, "--format", "json").stdout)["findings"]
    ]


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
        json.loads(gzip.decompress((ROOT / "tests/checks/sarif/schema.json.gz").read_bytes())),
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


@pytest.mark.parametrize(
    ("setting", "left"),
    [
        ("check: {words: [recieve]}", ["doubled-word"]),
        ("check: {rules: {doubled-word: off}}", ["spelling"]),
        ("check: {rules: {proofreading: off}}", []),
        ("check: {rules: {speling: off}}", ["doubled-word", "spelling", "unknown-value"]),
    ],
)
def test_settings(game, setting, left):
    with (game / "game.yaml").open("a") as file:
        file.write(setting)
    assert rules_in(game) == left


def test_selecting_regrading_and_silencing(game):
    assert (rules_in(game, "--select", "spelling"), rules_in(game, "--ignore", "spelling")) == (
        ["spelling"],
        ["doubled-word"],
    )
    assert run("check", game, "--select", "speling").exit_code == 2
    with (game / "game.yaml").open("a") as settings, (game / "cards.yaml").open("a") as cards:
        settings.write("check: {rules: {doubled-word: error}}")
        cards.write("  ignore_checks: spelling")
    assert (rules_in(game), run("check", game).exit_code) == (["doubled-word"], 1)


def test_a_games_own_glossary(tmp_path):
    glossary = (
        "categories:\n  bird: {terms: [Barn Owl], endings: [-finch]}\n  beast: {terms: [Fox]}"
    )
    top = "check: {glossaries: wild.yaml, types: {main: {bird: flyer, beast: walker}}}"
    cards = "- {name: Born Owl, type: flyer}\n- {name: Zebrafinch, type: walker}"
    assert rules_in(make_game(tmp_path, cards, top=top, files={"wild.yaml": glossary})) == [
        "near-term",
        "wrong-category",
    ]


def test_a_baseline_survives_moved_lines_and_lets_new_faults_through(game):
    assert (
        run("check", game, "--strict", "--baseline", "known.json", "--update-baseline").exit_code
        == 0
    )
    write(
        game,
        {"cards.yaml": "- name: Elk\n  text: Pay to to win.\n" + (game / "cards.yaml").read_text()},
    )
    assert rules_in(game, "--baseline", "known.json") == ["doubled-word"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_fix_changes_no_other_byte(tmp_path, encoding):
    def file(first, second):
        cafe = f'Café ;"A ""big"" café.\r\nDraw {first} top card."'
        return f"name;text\r\n{cafe}\r\nOwl;You {second} it.".encode(encoding)

    path = write(tmp_path, {"cards.csv": file("the the", "discrad")}) / "cards.csv"
    shown = run("check", path, "--diff")
    assert (shown.exit_code, "+Owl;You discard it." in shown.stdout) == (1, True)
    assert path.read_bytes() == file("the the", "discrad")
    assert run("check", path, "--fix", "--strict", "--ignore", "guessed").exit_code == 0
    assert path.read_bytes() == file("the", "discard")


def test_fix_in_folded_yaml_keeps_comments_and_leaves_names(tmp_path):
    cards = "# the the\n- name: Lightnign Bolt  # mine\n"
    cards += "  text: >-\n    Take the card,\n    then the the rest.\n"
    game = make_game(tmp_path, cards)
    run("check", game, "--fix")
    assert (game / "cards.yaml").read_text() == cards.replace("then the the", "then the")


def test_every_rule_is_explained():
    pattern = r'(?:Problem|error|tell)\(\s*(?:"note",\s*|"warning",\s*)?"([a-z]+(?:-[a-z]+)+)"'
    used = {
        r
        for path in ROOT.glob("cardgen/**/*.py")
        for r in re.findall(pattern, path.read_text("utf-8"))
    }
    assert len(used) > 20
    assert used - set(all_rules()) == set()
    assert "Change Nurse" in run("explain", "near-term").stdout
