import re
import shutil

import pytest
from beasts import BACK, CARDS, FRONT
from page_actions import click, field
from playwright.sync_api import expect
from support import ROOT, make_game, write

import cardgen

ANY = re.compile(".")


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS, front=FRONT, back=BACK)


def test_simulating_and_cancelling(studio):
    page = studio("heart-patient", "playtest")
    field(page, "Bot").select_option("simple")
    field(page, "Games").fill("9000000")
    click(page, "Run")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", ANY)
    click(page, "Cancel")
    field(page, "Games").fill("50")
    click(page, "Run")
    wins = cardgen.simulate("heart-patient", 50, bot="simple").outcomes["seat-1"]
    expect(page.locator(".bars tr").first).to_contain_text(f"Seat-1{wins / 50:.1%}")


def test_a_games_own_code_needs_leave(studio, tmp_path):
    game = shutil.copytree(ROOT / "examples/pearl-dive", tmp_path / "dive")
    mark, rules = tmp_path / "it ran", next(game.glob("*.py"))
    rules.write_text(f"{rules.read_text()}\nopen({str(mark)!r}, 'w').close()\n")
    page = studio(game, "playtest")
    click(page, "Allow it…")
    click(page, "Do not run it")
    click(page, "Allow it…")
    assert not mark.exists()
    click(page, "Run it")
    expect(field(page, "Bot")).to_contain_text("random")
    assert mark.exists()
    expect(field(studio(game, "playtest", "--allow-code"), "Bot")).to_contain_text("random")


def test_hands_and_odds_with_no_ruleset(studio, game):
    page = studio(game, "playtest")
    field(page, "Hand size").fill("2")
    field(page, "Value").select_option("Bird")
    expect(page.locator(".hand img")).to_have_count(2)
    expect(page.locator(".now")).to_have_text("At least one Bird in 2 cards: 40.0%")
    expect(page.locator(".bars").first.locator("tr")).to_have_text(["Beast480.0%", "Bird120.0%"])


def test_odds_count_one_value_however_it_is_capitalised(studio, tmp_path):
    rows = "name,type\nFox,Creature\nOwl,CREATURE\nZap,Spell\n"
    page = studio(write(tmp_path, {"set.csv": rows}) / "set.csv", "playtest")
    bars = page.locator(".bars").first.locator("tr")
    expect(bars).to_have_text(["Creature266.7%", "Spell133.3%"])
