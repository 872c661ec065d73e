import json
import shutil
import subprocess

import pypdfium2
import pytest
from support import ROOT, make_game, run

import cardgen


def changes(*arguments):
    listed = json.loads(run("errata", *arguments, "--format", "json").stdout)["changes"]
    return [(c["card"], c["kind"], c["field"], c["old"], c["new"]) for c in listed]


def test_errata_name_each_misprint_and_reprint_only_its_card(tmp_path):
    cards = """
        - {name: Antibiotics, text: Remove %s.}
        - {name: Benzos, type: %s}
        - {name: Oxygen}
        - {name: %s Nurse, text: Gain an hour.}"""
    old = make_game(tmp_path / "old", cards % ("Bactermia", "staff", "Change"))
    new = make_game(tmp_path / "new", cards % ("Bacteremia", "medication", "Charge"))
    result = cardgen.errata(old, new, tmp_path)
    assert [(change.card, change.field) for change in result.changes] == [
        ("Antibiotics", "text"),
        ("Benzos", "type"),
        ("Charge Nurse", "name"),
    ]
    pdf = pypdfium2.PdfDocument(result.pdf.read_bytes())
    addendum, *_, reprints = (" ".join(p.get_textpage().get_text_bounded().split()) for p in pdf)
    assert "Its name should be “Charge Nurse”, not “Change Nurse”." in addendum
    assert "Benzos" in reprints and "Change Nurse" not in reprints and "Oxygen" not in reprints


def test_a_copy_of_a_game_with_every_kind_of_piece_has_no_errata(tmp_path):
    copy = shutil.copytree(ROOT / "examples/fogbound", tmp_path / "copy")
    assert cardgen.errata(copy, ROOT / "examples/fogbound", tmp_path).changes == ()


def test_a_rename_is_one_change_and_a_template_redraws(tmp_path):
    cards = "- {name: %s, text: Bite the nearest creature.}\n- {name: Owl, type: Bird}\n- name: Elk"
    front = "draw: [{text: '{{ card.name }}'}, {text: Flies, if: card.type, size: %spt}]"
    old = make_game(tmp_path / "old", cards % "Fox", front=front % 9)
    new = make_game(tmp_path / "new", cards % "Vixen", front=front % 10)
    assert changes(old, new, "-o", tmp_path) == [
        ("Vixen", "renamed", "name", "Fox", "Vixen"),
        ("Owl", "redrawn", None, None, None),
    ]
    assert [card.name for card in cardgen.errata(old, new, tmp_path).reprints] == ["Vixen", "Owl"]


def test_errata_against_a_git_revision(tmp_path, monkeypatch):
    game = make_game(tmp_path)
    monkeypatch.chdir(tmp_path)
    who = "-c", "user.name=A", "-c", "user.email=a@example.org"
    for command in ("init -q", "add .", "commit -qm First"):
        subprocess.run(["git", *who, *command.split()], check=True)
    (game / "cards.yaml").write_text("- {name: Fox, count: 3}")
    assert (
        changes("HEAD", "game")
        == changes("HEAD:game", "game")
        == [("Fox", "changed", "count", 1, 3)]
    )
    assert run("errata", "nowhere", "game").exit_code == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "{text: '{{ text }}', align: left, width: 50mm}",
            "{text: '{{ text }}', align: justify, width: 50mm}",
        ),
        ("table: [{row: [a, b], fill: gold}]", "table: [{row: [a, b], fill: gold, opacity: 20%}]"),
    ],
)
def test_errata_see_a_change_of_look(tmp_path, old, new):
    cards = f"- {{name: Fox, text: {'fox ' * 20}}}"
    games = [
        make_game(tmp_path / n, cards, front=f"draw: [{own}]")
        for n, own in (("a", old), ("b", new))
    ]
    assert len(cardgen.errata(*games, tmp_path).reprints) == 1


def test_changed_rules_are_listed_and_shown_as_they_are_printed(tmp_path):
    rules = "# Rules\n\n## Scoring\n\nA light scores {{ game.parameters.n }}.\n\n<!-- %s -->\n\n%s"
    old, new = (
        make_game(
            tmp_path / name,
            top=f"rules: rules.md\nparameters: {{n: {n}}}",
            files={"rules.md": rules % (name, more)},
        )
        for name, n, more in (("old", 2, ""), ("new", 4, "| Who | Wins |\n|-|-|\n| All | Ties |"))
    )
    assert changes(old, new, "-o", tmp_path)[1:] == [
        (None, "rules", "Scoring", "A light scores 2.", "A light scores 4."),
        (None, "rules", "Scoring", None, "Who | Wins"),
        (None, "rules", "Scoring", None, "All | Ties"),
    ]
    pdf = pypdfium2.PdfDocument((tmp_path / "game/game-errata.pdf").read_bytes())
    text = " ".join(pdf[0].get_textpage().get_text_bounded().split())
    assert "Rulebook: Scoring Was: A light scores 2. Now: A light scores 4." in text


@pytest.mark.parametrize(
    ("rulebook", "is_told"),
    [
        ("The motto is {{ game.parameters.note }}.", True),
        ("Draw {{ game.parameters.notes }}.", False),
        ("Draw. <!-- game.parameters.note -->", False),
        ("Draw{% if game.parameters.note %} a card{% endif %}.", False),
    ],
)
def test_a_parameters_words_are_told_only_if_the_rulebook_prints_them(tmp_path, rulebook, is_told):
    old, new = (
        make_game(
            tmp_path / word,
            top=f"rules: rules.md\nparameters: {{note: Beware the {word}, notes: 2}}",
            files={"rules.md": rulebook},
        )
        for word in ("wolf", "traitor")
    )
    assert ("note" in [each[2] for each in changes(old, new, "-o", tmp_path)]) == is_told
