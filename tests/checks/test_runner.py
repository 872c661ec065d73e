"""Whatever stops `build` fails `check`, and the checker's own faults do not stop it."""

import os
import sys

import pytest
from support import make_game, run, write

import cardgen
from cardgen.checks import runner
from cardgen.checks.rule import all_rules

LADDER = '"' + "\n".join(f"{n}." for n in range(1, 70)) + '"'
WORDY = "".join(f"Fox {n},{'Draw a card and then discard one. ' * 9}\n" for n in range(45))


def statuses(game):
    return run("build", game, "-o", game.parent / "output").exit_code, run("check", game).exit_code


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tall.csv", f"Name,Rules\n{WORDY}Ladder,{LADDER}\n"),
        ("glyph.csv", "Name,Rules\nFox,Gain \U0010fff0.\n"),
        ("title \U0010fff0.csv", "Name,Rules\nFox,Bite.\n"),
        ("none.csv", "Name,Qty,Rules\nFox,0,Bite.\n"),
        ("empty.csv", "Name,Qty,Rules\n"),
    ],
)
def test_a_bare_file_that_cannot_be_built_fails(tmp_path, name, text):
    assert statuses(write(tmp_path, {name: text}) / name) == (1, 1)


def test_a_fault_on_the_first_page_fails(tmp_path):
    assert statuses(make_game(tmp_path, top="subtitle: '{fyre}'")) == (1, 1)


def test_a_value_may_be_a_category_in_one_column_and_prose_in_another(tmp_path):
    text = "Name,Type,Text,Needs\nMill,Grain,Turn the the wheel.,Grain\nOven,Bread,Bake it.,Grain\n"
    found = cardgen.check(write(tmp_path, {"a.csv": text}) / "a.csv", ignore="guessed")
    assert [finding.rule for finding in found] == ["doubled-word"]


@pytest.fixture
def with_a_broken_rule(tmp_path, monkeypatch):
    rules = all_rules()
    monkeypatch.setitem(rules, "near-name", rules["near-name"]._replace(check=lambda _: {}["key"]))
    return make_game(tmp_path, "- {name: Fox, text: Draw the the card.}")


def test_a_broken_rule_is_named_and_the_others_report(with_a_broken_rule, monkeypatch):
    monkeypatch.delenv("CARDGEN_TRACEBACK")
    result = run("check", with_a_broken_rule)
    assert result.exit_code == 1
    assert "the check \"near-name\" broke: KeyError: 'key'" in result.stdout
    assert "doubled-word" in result.stdout
    baseline = with_a_broken_rule / "baseline.json"
    assert run("check", with_a_broken_rule, "--baseline", baseline, "--update-baseline").exit_code


def test_a_broken_rule_raises_in_tests(with_a_broken_rule):
    with pytest.raises(KeyError):
        cardgen.check(with_a_broken_rule)


def test_two_processes_find_what_one_does(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "can_fork", lambda: sys.platform == "linux")
    cards = "- {name: Fox, text: 'Draw the the card. {fyre}'}\n- {name: Owl, text: Draw 1 card.}"
    house = "{one: {avoid: draw 1 card, prefer: draw a card}, faulty: {require: nmae}}"
    front = "draw: {text: '{{ text }}', x: 9mm, y: 9mm, size: 5pt}"
    game = make_game(tmp_path, cards, top=f"check: {{house_rules: {house}}}", front=front)
    alone = cardgen.check(game)
    rules = {"doubled-word", "unknown-icon", "small-type", "one", "undefined-name"}
    assert {finding.rule for finding in alone} == rules
    assert cardgen.check(game, jobs=2) == alone

    def tell_the_process(subject):
        yield subject.about(None, None, str(os.getpid()))

    own = all_rules()["small-type"]._replace(check=tell_the_process)
    monkeypatch.setitem(all_rules(), "small-type", own)
    [told] = (each for each in cardgen.check(game, jobs=2) if each.rule == "small-type")
    assert (told.message != str(os.getpid())) == (sys.platform == "linux")
