import re

import pytest
from oversized import OVERSIZED
from support import ROOT, front_of, make_game, run, texts, write

import cardgen
from cardgen.base import limits


@pytest.mark.parametrize("name", OVERSIZED)
def test_input_past_a_limit_is_refused_in_a_few_words(tmp_path, name):
    result = run("build", OVERSIZED[name](tmp_path), "-o", tmp_path / "output")
    assert result.exit_code == 1
    assert result.stderr.startswith(str(tmp_path))
    assert re.search(r"the limit (is|of) ", result.stderr)
    assert len(result.stderr) < 1000
    assert not (tmp_path / "output").exists()


def test_check_reports_an_overrun_once_as_a_finding(tmp_path):
    [finding] = cardgen.check(OVERSIZED["template loops on many cards"](tmp_path))
    assert (finding.rule, finding.severity, finding.card) == ("limit", "error", "Fox 0")


def test_each_card_has_a_budget_of_its_own(tmp_path):
    cards = "".join(f"- Fox {n}\n" for n in range(20))
    front = """draw: [{text: "{{ name }} {{ range(20000) | sum }}"}]"""
    game = make_game(tmp_path, cards, front=front)
    assert cardgen.build(game, tmp_path / "output").pdfs
    assert texts(front_of(game, 19))[0][0] == "Fox 19 199990000"


@pytest.mark.parametrize(("each", "is_sound"), [(40, True), (75, False)])
def test_a_limit_does_not_depend_on_the_cards_before(tmp_path, monkeypatch, each, is_sound):
    monkeypatch.setattr(limits, "STEPS", 6000)
    front = """
    draw:
      - box: [{for: i in range(a), rect: red, x: 1mm, y: 1mm, width: 1mm, height: 1mm}]
      - box: [{for: i in range(b), rect: blue, x: 3mm, y: 1mm, width: 1mm, height: 1mm}]
    """
    cards = f"[{{name: One, a: {each}, b: 1}}, {{name: Two, a: {each}, b: {each}}}]"
    game = make_game(tmp_path, cards, "fields: {a: integer, b: integer}", front=front)
    statuses = [
        run("export", game, "--to", "press", "-o", tmp_path / "output", *only).exit_code
        for only in ([], ["--only", "Two"])
    ]
    assert statuses == [int(not is_sound)] * 2


def test_a_board_of_sixty_by_sixty_squares_is_within_the_limits(tmp_path):
    front = """
    draw:
      - for: n in range(3600)
        rect: red
        x: "{{ n % 60 }}mm"
        y: "{{ n // 60 }}mm"
        width: 0.5mm
        height: 0.5mm
    """
    assert cardgen.build(make_game(tmp_path, front=front), tmp_path / "output").pdfs


def test_a_wide_and_mostly_empty_table_is_within_the_limits(tmp_path):
    header = ",".join(f"Column {n}" for n in range(500))
    write(tmp_path, {"c.csv": f"name,{header}\nFox,1\n"})
    assert cardgen.build(tmp_path / "c.csv", tmp_path / "output").pdfs


def test_blank_rows_are_no_cards(tmp_path):
    write(tmp_path, {"c.csv": "name,text\nFox,Bites\n" + ",\n" * (limits.CARDS + 100)})
    assert [card.name for card in cardgen.load(tmp_path / "c.csv").cards] == ["Fox"]


def test_the_manual_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    for name, limit in vars(limits).items():
        if name.isupper():
            assert (f"{limit >> 20} MiB" if name.endswith("BYTES") else f"{limit:,}") in page, name
