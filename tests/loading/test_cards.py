import pytest
from support import errors, make_game, only_error, place, run, write

import cardgen

FIELDS = """
fields:
  cost: integer
  tags: list of text
  rare: {type: boolean, default: false}
  speed: {type: optional text, choices: [slow, fast]}
"""


def test_values_have_their_declared_types_and_places(tmp_path):
    cards = "- name: Fox\n  cost: 2.0\n  tags: [sly, red]\n- {name: Owl, cost: -1, rare: yes}"
    fox, owl = cardgen.load(make_game(tmp_path, cards, FIELDS)).cards
    assert [fox.fields[key] for key in ("cost", "tags", "rare")] == [2, ("sly", "red"), False]
    assert (owl.fields["cost"], owl.fields["rare"], owl.count) == (-1, True, 1)
    assert fox.span_of("tags", 1)[1:4] == (3, 15, 3)


@pytest.mark.parametrize("name", ["no", "010", "1:30", "1e3", "2026-01-01", "true"])
def test_text_stays_as_typed(tmp_path, name):
    [card] = cardgen.load(make_game(tmp_path, f"- name: {name}")).cards
    assert card.name == name


def test_all_faults_come_in_one_run_with_the_nearest_names(tmp_path):
    cards = """
    - name: Fox
      cots: 2
    - name: Owl
      cost: two
    - name: Elk
    - name: Bat
      cost: 1
      cost: 2
    - name: Hen
      cost: 1
      speed: fats
    """
    found = errors(make_game(tmp_path, cards, FIELDS))
    assert [(f.rule, f.span.line, f.field, f.suggestion) for f in found] == [
        ("unknown-field", 2, "cots", "cost"),
        ("wrong-type", 4, "cost", None),
        ("missing-field", 5, "cost", None),
        ("repeated-field", 8, "cost", None),
        ("unknown-value", 11, "speed", "fast"),
    ]
    assert [f.card for f in found[:3]] == ["Fox", "Owl", "Elk"]


@pytest.mark.parametrize(("written", "count"), [("", 1), ("0", 0), ("2.0", 2), ("3", 3)])
def test_counts(tmp_path, written, count):
    [card] = cardgen.load(make_game(tmp_path, f"- name: Fox\n  count: {written}")).cards
    assert card.count == count


@pytest.mark.parametrize("written", ["-1", "1a", "1.5", "99999999"])
def test_bad_counts(tmp_path, written):
    finding = only_error(make_game(tmp_path, f"- name: Fox\n  count: {written}"))
    assert (finding.field, finding.card, finding.span.line) == ("count", "Fox", 2)


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("text: Pay 2: draw", "quotes"),
        ("text: {{ x }}", "quotes"),
        ("text: *bold*", "quotes"),
        ("text: #ff0000", "quotes"),
        ("text: {color: #ff0000}\n- name: Owl", "quotes"),
        ('text: "open', "close the quotes"),
    ],
)
def test_yaml_traps_get_a_hint(tmp_path, line, hint):
    finding = only_error(make_game(tmp_path, f"- name: Fox\n  {line}\n"))
    assert place(finding) == ("cards.yaml", 2)
    assert hint in finding.hint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files(tmp_path, encoding):
    data = "cards:\r\n  - name: Café\r\n".encode(encoding)
    [card] = cardgen.load(make_game(tmp_path, data)).cards
    assert (card.name, card.span.line) == ("Café", 2)


def test_wrong_totals_and_dangling_references_still_load(tmp_path):
    deck = "total: 3\nfields: {beats: optional card}"
    game = cardgen.load(make_game(tmp_path, "- {name: Fox, beats: Owll}\n- name: Owl", deck))
    assert [(f.rule, f.severity, f.suggestion) for f in game.findings] == [
        ("dangling-reference", "warning", "Owl"),
        ("wrong-total", "warning", "2"),
    ]


def test_a_lone_file_needs_no_configuration(tmp_path):
    write(tmp_path, {"beasts.yaml": "- {name: Fox, count: 2, power: 3}"})
    game = cardgen.load(tmp_path / "beasts.yaml")
    assert (game.id, [(c.name, c.count) for c in game.cards]) == ("beasts", [("Fox", 2)])


def test_a_newer_format_says_to_upgrade(tmp_path):
    game = write(tmp_path / "game", {"game.yaml": "format: 2\nnovelty: 1"})
    assert only_error(game).hint == "upgrade cardgen"


def test_files_outside_the_folder_are_refused(tmp_path):
    write(tmp_path, {"secret.yaml": "- name: Secret"})
    game = make_game(tmp_path)
    (game / "cards.yaml").unlink()
    (game / "cards.yaml").symlink_to(tmp_path / "secret.yaml")
    assert only_error(game).rule == "outside-folder"


@pytest.mark.parametrize(
    ("cards", "cause"),
    [("```yaml\n- name: Fox\n```", "Markdown"), ("- name:\xa0Fox\n  count: 2", "no-break space")],
)
def test_pasted_yaml_is_refused_with_its_cause(tmp_path, cards, cause):
    assert cause in only_error(make_game(tmp_path, cards)).hint


def test_a_comma_in_braces_does_not_cut_text_off(tmp_path):
    write(tmp_path, {"a.yaml": "- {name: Fox, flavor: , text: Draw a card, then discard one.}"})
    finding = only_error(tmp_path / "a.yaml")
    assert (finding.span.column, finding.hint) == (44, "put the value in quotes")


def test_empty_entries_do_not_crash(tmp_path):
    assert 'the column "name" is missing' in run("check", make_game(tmp_path, "- {}")).output
    bare = write(tmp_path, {"a.yaml": "[]\n---\ncards:\n- name: Fox"}) / "a.yaml"
    assert [card.name for card in cardgen.load(bare).cards] == ["Fox"]
