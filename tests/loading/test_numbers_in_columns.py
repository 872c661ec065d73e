"""1.000 and 1,000 are judged by their column, and Creature and CREATURE are one value."""

import json

import pytest
from sheets import saved
from support import make_game, run, write

import cardgen


def gold(folder, cells, separator, kind):
    rows = "".join(f'Card {at}{separator}"{cell}"\n' for at, cell in enumerate(cells.split()))
    game = f"format: 1\ndecks: {{main: {{cards: a.csv, fields: {{gold: {kind}}}}}}}"
    write(folder, {"game.yaml": game, "a.csv": f"name{separator}gold\n{rows}"})
    return [card.fields["gold"] for card in cardgen.load(folder).cards]


@pytest.mark.parametrize(
    ("cells", "separator", "kind", "values"),
    [
        ("250 1.000 2.000", ";", "integer", [250, 1000, 2000]),
        ("250 1.000 2.000", ",", "number", [250, 1000, 2000]),
        ("5 1,000", ",", "integer", [5, 1000]),
        ("1.000 12.500", ",", "integer", [1000, 12500]),
        ("250 1,234", ",", "number", [250, 1234]),
        ("250 1.234", ";", "number", [250, 1234]),
        ("1.000 2.500.000", ",", "number", [1000, 2_500_000]),
        ("2,5 1.250", ";", "number", [2.5, 1250]),
        ("2,5 1,250", ";", "number", [2.5, 1.25]),
        ("0.125 1.000 2.500", ",", "number", [0.125, 1, 2.5]),
        ("1 2 1.125", ",", "number", [1, 2, 1.125]),
        ("1 2 1,125", ";", "number", [1, 2, 1.125]),
        ("1.000 2.500", ",", "number", [1, 2.5]),
        ("1,250.5 2,000", ",", "number", [1250.5, 2000]),
    ],
)
def test_the_column_shows_what_is_meant(tmp_path, cells, separator, kind, values):
    assert gold(tmp_path, cells, separator, kind) == values


@pytest.mark.parametrize(
    ("cells", "separator", "kind"),
    [
        ("1.000 2.000", ",", "integer"),
        ("1.000 2.500", ";", "number"),
        ("1,000 2,500", ",", "number"),
        ("1 2 1.500", ",", "number"),
        ("2,5 2.5 1.250", ";", "number"),
    ],
)
def test_a_doubt_that_is_left_is_refused(tmp_path, cells, separator, kind):
    with pytest.raises(cardgen.GameError, match=r"a\.csv:\d.*could mean"):
        gold(tmp_path, cells, separator, kind)


def test_yaml_is_judged_alike_but_json_has_one_spelling(tmp_path):
    game = make_game(tmp_path, "- {name: A, n: 250}\n- {name: B, n: 1.000}", "fields: {n: integer}")
    assert [card.fields["n"] for card in cardgen.load(game).cards] == [250, 1000]
    cards = saved(tmp_path, "a.json", '[{"name": "A", "n": 250}, {"name": "B", "n": 1.000}]')
    assert names(cards, "--where", "n < 2") == ["B"]


def names(*arguments):
    cards = json.loads(run("cards", *arguments, "--format", "json").stdout)["cards"]
    return [card["name"] for card in cards]


@pytest.mark.parametrize("sign", ",.")
@pytest.mark.parametrize("form", ["{}", "${}", "{} €"])
def test_a_bare_column_is_chosen_and_sorted_by_its_numbers(tmp_path, sign, form):
    prices = {"Palace": f"12{sign}500", "Hut": "250", "Castle": f"1{sign}000", "Inn": "900"}
    rows = "".join(f'{name},"{form.format(price)}"\n' for name, price in prices.items())
    file = saved(tmp_path, "a.csv", f"Name,Price\n{rows}")
    assert names(file, "--sort", "Price") == ["Hut", "Inn", "Castle", "Palace"]
    assert names(file, "--where", "Price >= 500") == ["Palace", "Castle", "Inn"]
    assert names(file, "--where", f"Price == '{form.format(250)}'") == ["Hut"]


@pytest.mark.parametrize("flags", [("--where", "Price > 5"), ("--sort", "price")])
def test_no_card_is_chosen_or_sorted_by_a_doubt(tmp_path, flags):
    file = saved(tmp_path, "a.csv", 'Name,Price\nHut,7\nCastle,"1,234"\n')
    result = run("cards", file, *flags)
    assert result.exit_code == 2
    assert 'a.csv:3:8: card "Castle": "1,234" could mean 1234 or 1.234' in result.stderr


TYPES = "Name,Type,Letter\nFox,Creature,a\nOwl,CREATURE,A\nElk,creature,b\nZap,Spell,B\n"


@pytest.mark.parametrize(
    ("where", "chosen"),
    [
        ("type == 'Creature'", "Fox Owl Elk"),
        ("type == 'cREATURE'", "Fox Owl Elk"),
        ("type != 'Creature'", "Zap"),
        ("type in ['creature']", "Fox Owl Elk"),
        ("letter == 'a'", "Fox"),
    ],
)
def test_capitals_do_not_divide_a_type(tmp_path, where, chosen):
    game = "format: 1\ndecks: {main: {cards: a.csv, fields: {letter: text}}}"
    write(tmp_path, {"a.csv": TYPES, "game.yaml": game})
    for given in (tmp_path / "a.csv", tmp_path):
        assert names(given, "--where", where) == chosen.split()


def test_a_house_rule_counts_them_together(tmp_path):
    cards = "- {name: Fox, type: Creature}\n- {name: Owl, type: CREATURE}"
    rules = "check: {house_rules: {pairs: {each: type, require: cards | length == 2}}}"
    assert cardgen.check(make_game(tmp_path, cards, top=rules), select=["pairs"]) == []
