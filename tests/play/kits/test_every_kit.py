import json

import jsonschema
import pytest
import yaml
from support import ROOT, make_game, printed, run, write
from written import faults, kit_game, make, offered, started, table_of

import cardgen
from cardgen import api

PILES = (ROOT / "bench/piles.csv").read_text()
MONEY = "prefer:Manor+Crown+Mark"


@pytest.mark.parametrize(
    ("second", "shares", "turns"),
    [
        (MONEY, (0.24, 0.429, 0.331), 34.2),
        ("prefer:Manor+Crown+Archive+Mark", (0.38, 0.432, 0.188), 35.4),
    ],
)
def test_the_deckbuilder_has_pyminions_figures(tmp_path, second, shares, turns):
    result = cardgen.simulate(
        kit_game(tmp_path, "deckbuilder", PILES), 600, bot=f"{MONEY},{second}"
    )
    found = [result.outcomes[label] / 600 for label in ("seat-1", "seat-2", "draw")]
    assert (found, result.length.mean) == (
        pytest.approx(shares, abs=0.06),
        pytest.approx(turns, abs=0.5),
    )


def test_a_market_row_offers_a_few_actions_and_credits_the_buyer(tmp_path):
    game = kit_game(tmp_path, "deckbuilder", PILES, market=2)
    assert "row: Archive ×2" in table_of(started(game), 0)
    result = cardgen.simulate(
        game, 20, bot="prefer:Archive+Mark,prefer:Manor+Mark", invariants=True
    )
    assert [each.drawn for each in result.cards if each.card.name == "Archive"] == [20 * 8]


def test_in_a_duel_guards_are_attacked_first_and_deaths_trigger(tmp_path):
    text = "Guard. Swift. When this dies: gain 2 life."
    sheet = f"name,cost,attack,health,count,text\nImp,0,1,1,9,{text}\n"
    state = make(
        started(kit_game(tmp_path, "duel", sheet)),
        "play Imp",
        "attack seat 2 with Imp (ready)",
        "pass",
        "play Imp",
    )
    attack = "attack seat 1's Imp with Imp (ready)"
    assert [move for move in offered(state) if "attack" in move] == [attack]
    view = table_of(make(state, attack), 0)
    assert ("life 22" in view, "life 21" in view, "board" in view) == (True, True, False)


def test_a_missing_column_is_named(tmp_path):
    [fault] = faults(kit_game(tmp_path, "tricks", "name,suit\nA,red\n"))
    assert 'needs the column "rank"' in fault.message


def test_a_kit_takes_a_new_effect_a_new_phrase_and_a_new_phase(tmp_path):
    top = """
    ruleset: rules.yaml
    parameters: {starting_life: 7}
    effects:
      doom: {phrase: Your opponent loses the game., does: [lose: rival]}
      gain_life: {phrase: "Mend {{ amount }}."}
    """
    rules = "extends: duel\nphases: {main: [one_of: [play]]}"
    cards = "- {name: End, cost: 0, count: 9, text: Mend 2. Your opponent loses the game.}"
    game = make_game(tmp_path, cards, "fields: {cost: integer}", top, files={"rules.yaml": rules})
    assert "life: 7 → 9" in run("replay", game, "--bot", "random").stdout
    assert (cardgen.simulate(game, 2, bot="random").length.mean, cardgen.check(game)) == (1, [])
    write(game, {"rules.yaml": rules.replace("main", "mian")})
    assert 'did you mean "main"?' in faults(game)[0].hint


@pytest.mark.parametrize("kit", api.kit_names())
def test_each_kits_new_game_checks_prints_and_plays_from_a_copy_of_its_rules(tmp_path, kit):
    game = tmp_path / "game"
    assert run("new", game, "--rules", kit).exit_code == 0
    assert cardgen.check(game) == []
    assert "game-rules.pdf" in printed(game, copies=1).manifest["files"]
    (copy := tmp_path / "Copy.YAML").write_text(run("kit", kit).stdout, "utf-8")
    own, copied = (
        cardgen.simulate(game, 4, bot="random", invariants=True, rules=r) for r in (None, copy)
    )
    assert (own.understanding.unread, own.outcomes) == ((), copied.outcomes)


@pytest.fixture(scope="module")
def schema():
    return jsonschema.Draft7Validator(json.loads(run("schema", "rules").stdout))


@pytest.mark.parametrize(
    "file",
    [*ROOT.glob("cardgen/assets/kits/*/rules.yaml"), *ROOT.glob("examples/**/rules.yaml")],
    ids=lambda f: f.parent.name,
)
def test_rules_fit_their_schema(schema, file):
    schema.validate(yaml.safe_load(file.read_text("utf-8")))
    assert not schema.is_valid({"turn": [{"move": "deck", "into": "hand"}]})


def test_simulate_gives_scores_as_json_on_any_number_of_cores():
    command = (
        "simulate",
        ROOT / "examples/classics/goofspiel",
        "--bot=random",
        "--games=40",
        "--format=json",
    )
    one, two = (json.loads(run(*command, "--jobs", jobs).stdout) for jobs in (1, 2))
    assert one == two
    assert [score["mean"] for score in one["scores"]] == pytest.approx([42, 42], abs=5)


@pytest.mark.parametrize("costs", [("1,000", "2,500"), ("{1.000}", "{2.500}")])
def test_a_number_in_doubt_is_not_played_as_either(tmp_path, costs):
    rows = "".join(f'{name},"{cost}",1,1\n' for name, cost in zip("AB", costs, strict=True))
    sheet = write(tmp_path, {"set.csv": f"name,cost,attack,health\nImp,X,1,1\n{rows}Elk,,1,1\n"})
    result = run("simulate", sheet / "set.csv", "--rules", "duel", "--games", 1, "--bot", "random")
    assert f'"{costs[0].strip("{}")}" could mean 1000 or 1' in result.output
