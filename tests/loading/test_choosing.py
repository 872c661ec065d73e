import json
from collections import Counter

import pytest
from support import Printed, make_game, printed, run, write

import cardgen

CARDS = """Name,Faction,Mana Cost,Rarity,Attack,Health,Count
Scorch,ember,5,common,,,2
7 of Clubs,tide,1,common,1,1,2
Witch’s Cat,ember,10,rare,4,4,1
Blaze,ember,X,common,,,2
Eel,tide,,mythic,2,2,1
"""


@pytest.fixture
def file(tmp_path):
    return write(tmp_path, {"cards.csv": CARDS}) / "cards.csv"


def names(game, **options):
    built = Printed(cardgen.build(game, game.parent / "output", **options))
    return [piece["name"] for piece in built.sides()]


def test_where_and_sort_work_on_a_bare_file(file):
    assert names(file, where="faction == 'ember' and cost >= 5", sort="-mana_cost") == [
        "Witch’s Cat",
        "Scorch",
        "Scorch",
    ]
    listed = json.loads(
        run(
            "cards",
            file,
            "--sort",
            "faction,cost",
            "--where",
            "rarity != 'rare'",
            "--format",
            "json",
        ).stdout
    )
    assert [card["name"] for card in listed["cards"]] == ["Scorch", "Blaze", "7 of Clubs", "Eel"]


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("factoin == 'a'", '"faction"'),
        ("faction == 'embre'", '"ember"'),
        ("cost > 99", "no card"),
        ("cost =", "cannot be read"),
    ],
)
def test_a_wrong_condition_says_why(file, where, said):
    result = run("cards", file, "--where", where)
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_as_players_write_it(file, encoding):
    lines = "# Mine\r\nCreatures (3)\r\n7 of Clubs\r\n2 7 of clubs\r\n\r\n"
    lines += "2x scorch (M10) 12\r\nWitch's Cat x2\r\nSideboard:\r\n1\tEel"
    (listed := file.with_name("my.txt")).write_bytes(lines.encode(encoding))
    assert Counter(names(file, lists=str(listed))) == {
        "7 of Clubs": 3,
        "Scorch": 2,
        "Witch’s Cat": 2,
        "Eel": 1,
    }


def test_an_unknown_name_offers_the_nearest(file):
    (listed := file.with_name("my.txt")).write_text("1 Eel\n3 Scroch\n")
    result = run("build", file, "--list", listed, "-o", file.parent / "output")
    assert ("my.txt:2" in result.stderr, 'did you mean "Scorch"?' in result.stderr) == (True, True)


def test_one_deck_plays_another(file):
    write(file.parent, {"big.txt": "20 Witch's Cat", "small.txt": "20 7 of Clubs"})
    lists = [str(file.with_name(name)) for name in ("big.txt", "small.txt")]
    cards = cardgen.simulate(
        file, 4, rules="duel", bot="random", lists=lists, invariants=True
    ).cards
    assert {each.card.name for each in cards if each.drawn} == {"Witch’s Cat", "7 of Clubs"}


def test_boosters_are_seeded_and_come_pack_by_pack(file):
    packs = {"booster": "2 commons, 1 rare or mythic", "packs": 6}
    drawn = names(file, **packs)
    assert drawn == names(file, **packs) != names(file, **packs, seed=2)
    assert set(drawn[2::3]) == {"Witch’s Cat", "Eel"}
    assert all(first != second for first, second in zip(drawn[::3], drawn[1::3], strict=True))


def test_lists_and_boosters_may_be_named_in_the_game(tmp_path):
    top = "lists: {mine: [2 Owl]}\nboosters: {small: [{count: 2, where: name != 'Owl'}]}"
    game = make_game(tmp_path, "[name: Fox, name: Owl]", top=top)
    assert (names(game, lists="mine"), names(game, booster="small")) == (["Owl"] * 2, ["Fox"] * 2)


def test_a_list_keeps_to_the_chosen_cards_and_ids_may_be_numbers(tmp_path):
    cards = "- {name: Fox, id: 1}\n- {name: Promo, id: 2, count: 0}"
    game = make_game(tmp_path, cards, "fields: {id: integer}", "lists: {all: [2 Fox, 3 Promo]}")
    assert len(printed(game, lists=["all"]).sides()) == 5
    result = Printed(cardgen.build(game, tmp_path / "fox", lists=["all"], only=["Fox"]))
    assert [piece["name"] for piece in result.sides()] == ["Fox", "Fox"]


def test_a_slot_may_name_any_rarity_in_the_plural(tmp_path):
    cards = "Name,Rarity\nPup,Rookie\nDrake,Legendary\nImp,Mini\n"
    sheet = write(tmp_path, {"a.csv": cards}) / "a.csv"
    assert names(sheet, booster="1 rookies, 1 legendaries, 1 minis") == ["Pup", "Drake", "Imp"]
