import json
import re

import jsonschema
import pytest
import yaml
from sheets import saved, workbook
from support import ROOT, make_game, place, run, write

import cardgen
from cardgen.checks.house_rule import RULE_KEYS

PAGE = (ROOT / "docs/house-rules.md").read_text("utf-8")
CARDS = re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1]
RECIPES = "\n".join(re.findall(r"```yaml\n(?!check:)(.*?)```", PAGE, re.DOTALL))
# For each recipe: a change to the cards, and the line, field and words of its finding.
BREACHES = {
    "rares-have-flavor": ("It naps in chimneys.", "", 3, "flavor", 'empty, rarity is "rare"'),
    "on-curve": (
        "rare,5,6,5",
        "rare,5,8,5",
        3,
        "attack",
        "Ash Drake is over budget: attack + health is 13, 2 * cost + 2 is 12, attack is 8",
    ),
    "short-text": ("Draw a card.", "Draw a card. " * 10, 2, "text", "text | length is 138"),
    "id-format": ("AB-3", "ab3", 4, "id", 'id is "ab3"'),
    "keywords-are-defined": ("[Haste]", "[Hâte]", 2, "text", "is Hâte"),
    "upgrades-exist": (",Ash Drake,[", ",Ash Duck,[", 2, "upgrade", 'upgrade is "Ash Duck"'),
    "own-art": (",owl,", ",fox,", 4, "art", 'art is "fox", as on "Ember Fox"'),
    "two-a-faction": ("spell,tide", "spell,", 4, "faction", '"tide", `cards | length == 2` does'),
    "no-gap-in-ids": ("AB-4", "AB-7", None, None, "id | gaps is 4, 5, 6"),
    "average-cost": ("common,2,,", "common,9,,", None, None, "cost | average is 4.75"),
    "few-rares": ("tide,common,3", "tide,rare,3", None, None, "| length is 2"),
    "draw-a-card": ("Draw a card", "Draw one  card", 2, "text", '"Draw one card" is against'),
    "deal-damage": ("Deal 2", "Inflict 2", 3, "text", '"Inflict 2 damage"'),
    "no-killing": ("Return a", "Kill a", 5, "text", '"Kill"'),
}


def files(folder, rules, cards=CARDS):
    indented = "".join(f"  {line}\n" for line in rules.strip().splitlines())
    write(folder, {"cards.csv": cards, "rules.yaml": f"house_rules:\n{indented}"})
    return folder / "cards.csv", "--config", folder / "rules.yaml"


def found(folder, rules, cards=CARDS, select="house"):
    table, _, config = files(folder, rules, cards)
    return cardgen.check(table, config=config, select=select)


def test_the_recipes_pass_on_their_cards(tmp_path):
    assert set(yaml.safe_load(RECIPES)) == set(BREACHES)
    assert found(tmp_path, RECIPES) == []


@pytest.mark.parametrize("name", BREACHES)
def test_each_recipe_finds_its_breach(tmp_path, name):
    old, new, line, field, words = BREACHES[name]
    [finding] = found(tmp_path, RECIPES, CARDS.replace(old, new), name)
    assert (finding.rule, finding.field) == (name, field)
    assert finding.severity == ("error" if name == "on-curve" else "warning")
    assert place(finding) == ("cards.csv", line) or (line, place(finding)[0]) == (
        None,
        "rules.yaml",
    )
    assert words in finding.message


def test_the_page_has_every_key():
    assert [key for key in RULE_KEYS if f"`{key}`" not in PAGE] == []


def test_the_recipes_meet_the_schema_and_a_misspelt_key_does_not():
    schema = json.loads(run("schema", "game").stdout)
    game = {"format": 1, "check": {"house_rules": ["shared.yaml", yaml.safe_load(RECIPES)]}}
    jsonschema.validate(game, schema)
    jsonschema.validate(game["check"], json.loads(run("schema", "check").stdout))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"format": 1, "check": {"house_rules": {"a": {"requires": 1}}}}, schema)


@pytest.mark.parametrize(
    ("rule", "kind", "line", "words"),
    [
        ("require: atack > 0", "undefined-name", 3, 'did you mean "attack"'),
        ("require: attack >", "expression-syntax", 3, "cannot be read"),
        ("requires: attack", "unknown-field", 3, 'did you mean "require"'),
        ("where: cost", "missing-field", 2, "asks for nothing"),
        ("require: cost\n  each: factoin", "undefined-name", 4, '"faction"'),
        ("require: cost\n  avoid: it", "unknown-field", 4, "two house rules"),
        ("require: cost\n  severity: fatal", "unknown-value", 4, "error"),
        ("require: name > 3", "expression-failed", 3, "text is used as a number"),
        ("require: 'false'\n  message: '{{ nmae }}'", "undefined-name", 4, '"name"'),
        ("require: text is matching('(?=a)')", "expression-syntax", 3, "look-around"),
        ("avoid_pattern: '('", "expression-syntax", 3, "cannot be read"),
        ("avoid_pattern: a\n  prefer: '\\1'", "expression-syntax", 3, "no such pair"),
        ("require: range(10**9) | sum", "limit", 2, "steps"),
        ("require: name.__class__", "undefined-name", 3, "no field"),
        ("require: cost\n  where: rarity == 'rar'", "unused-house-rule", 4, 'did you mean "rare"'),
    ],
)
def test_a_faulty_rule_is_reported_at_its_own_line(tmp_path, rule, kind, line, words):
    findings = found(tmp_path, f"mine:\n  {rule}\nother: {{require: cost < 5}}")
    [fault] = [finding for finding in findings if finding.rule != "other"]
    assert (fault.rule, place(fault)) == (kind, ("rules.yaml", line))
    assert fault.severity == ("warning" if kind == "unused-house-rule" else "error")
    assert words in f"{fault.message} {fault.hint}"
    assert len(findings) == 2


def test_a_built_in_name_is_refused(tmp_path):
    assert [f.rule for f in found(tmp_path, "spelling: {require: cost}")] == ["reserved-name"]


def test_a_pattern_that_would_backtrack_ends(tmp_path):
    cards = f"name,text\nFox,{'a' * 5000}!\n"
    [finding] = found(tmp_path, "mine:\n  require: text is matching('^(a+)+$')", cards)
    assert finding.rule == "mine"


def test_empty_cells_and_x(tmp_path):
    cards = CARDS.replace("common,2,2,2", "common,X,2,2").replace("common,3,2,4", "common,3,,4")
    findings = found(
        tmp_path, "curve: {require: attack < 2 * cost + 1}", cards, ["house", "guessed"]
    )
    told = [f.message for f in findings if f.rule == "curve" or "house rule" in f.message]
    assert told == [
        'cost is "X", so `attack < 2 * cost + 1` cannot be worked out',
        "attack is empty, so `attack < 2 * cost + 1` cannot be worked out",
        'the house rule "curve" leaves out 1 card of the type "spell", for want of "attack"',
    ]


@pytest.mark.parametrize(
    "condition",
    [
        "flavor is none and flavor == '' and flavor | length == 0 and 'x' not in flavor",
        "mana_cost == 7 and mana_cost == '07' and card['Mana Cost'] + 1 == 8 and cost == 7",
        "flavor | default('none') == 'none'",
        "name is matching('\\bFox\\b')",
    ],
)
def test_values_are_what_a_person_takes_them_for(tmp_path, condition):
    cards = "Name,Mana Cost,Flavor\nFox,07,\nOwl,1,Hoo.\n"
    rule = f"mine:\n  where: name == 'Fox'\n  require: >-\n    {condition}"
    assert found(tmp_path, rule, cards) == []
    assert len(found(tmp_path, rule.replace("== 'Fox'", "== 'Owl'"), cards)) == 1


def test_an_empty_cell_of_a_workbook_is_named(tmp_path):
    book = saved(
        tmp_path, "c.xlsx", workbook(("Cards", [["Name", "Flavor"], ["Fox", "Sly."], ["Owl"]]))
    )
    config = files(tmp_path, "mine: {require: flavor}")[2]
    [finding] = cardgen.check(book, config=config, select="house")
    assert (finding.span.sheet, finding.span.cell, finding.field) == ("Cards", "B3", "Flavor")


TOP = "check:\n  house_rules:\n    cheap: {deck: main, require: cost < 3, about: Keep it quick.}\n"
DEAR = "- {name: Fox, cost: 2}\n- {name: Ox, cost: 5}\n"


def names_in(*arguments):
    return [
        f["card"]
        for f in json.loads(run("check", *arguments, "--format", "json").stdout)["findings"]
    ]


def test_it_is_a_rule_like_any_other(tmp_path):
    game = make_game(tmp_path, DEAR, "fields: {cost: integer}", TOP)
    assert names_in(game, "heart-patient", "--select", "cheap") == ["Ox"]
    assert names_in(game, "--ignore", "cheap") == names_in(game, "--ignore", "house") == []
    for form in ("text", "github", "sarif", "gitlab", "junit", "markdown"):
        assert "cost is 5" in run("check", game, "--format", form).stdout
    assert "Keep it quick.\n\ndeck: main\nrequire: cost < 3" in run("explain", "cheap", game).stdout
    assert 'did you mean "cheap"' in run("check", game, "--select", "chaep").stderr
    baseline = "--baseline", tmp_path / "known.json"
    run("check", game, *baseline, "--update-baseline")
    more = "- {name: Elk, cost: 4}\n- {name: Yak, cost: 4, ignore_checks: cheap}\n"
    write(game, {"cards.yaml": more + DEAR})
    assert names_in(game, *baseline) == ["Elk"]
    write(game, {"game.yaml": (game / "game.yaml").read_text() + "  rules: {cheap: off}"})
    assert names_in(game) == []


def test_a_groups_place_in_a_baseline_outlives_its_cards(tmp_path):
    rule, baseline = "ten: {each: faction, require: cards | length == 10}", tmp_path / "known.json"
    run("check", *files(tmp_path, rule), "--baseline", baseline, "--update-baseline")
    grown = files(tmp_path, rule, CARDS + "AB-5,Eel,spell,tide,common,1,,,eel,,Draw a card.,\n")
    assert names_in(*grown, "--baseline", baseline, "--select", "house") == []


def test_a_shared_file_outside_the_game_must_be_allowed(tmp_path):
    write(tmp_path, {"style/shared.yaml": "cheap: {require: cost < 3}"})
    top = "check: {house_rules: [../style/shared.yaml, {dear: {require: cost > 2}}]}"
    game = make_game(tmp_path, DEAR, "fields: {cost: integer}", top)
    assert [finding.rule for finding in cardgen.check(game)] == ["dear", "outside-folder"]
    assert names_in(game, "--allow-path", tmp_path / "style") == ["Fox", "Ox"]


def test_a_config_adds_to_a_games_own_rules(tmp_path):
    game = make_game(tmp_path, DEAR, "fields: {cost: integer}", TOP)
    assert names_in(game, *files(tmp_path, "dear: {require: cost > 2}")[1:]) == ["Fox", "Ox"]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "c.csv",
            "name,text\nFox,Loot. Then loot.\n",
            'name,text\nFox,"Draw, ""x"". Then draw, ""x""."\n',
        ),
        ("c.csv", 'name,text\nFox,"Loot, now."\n', 'name,text\nFox,"Draw, ""x"", now."\n'),
        (
            "c.yaml",
            "- {name: Loot, text: Loot.}  # loot",
            '- {name: Loot, text: "Draw, \\"x\\"."}  # loot',
        ),
        ("c.yaml", "- name: A\n  text: |\n    Loot.\n", '- name: A\n  text: |\n    Draw, "x".\n'),
        (
            "c.json",
            '[{"name": "A", "text": "Loot a looter."}]',
            '[{"name": "A", "text": "Draw, \\"x\\" a looter."}]',
        ),
    ],
)
def test_a_fix_of_wording_is_quoted_as_its_file_needs(tmp_path, name, before, after):
    path = write(tmp_path, {name: before}) / name
    config = files(tmp_path, "mine: {avoid: loot, prefer: 'draw, \"x\"'}")[1:]
    assert run("check", path, *config, "--fix", "--select", "house", "--strict").exit_code == 0
    assert path.read_text() == after


def test_right_words_that_hold_the_wrong_ones_are_left(tmp_path):
    cards = "name,text\nFox,Take it from your discard or discard pile. Draw 10; draw 1-2.\n"
    rules = "a: {avoid: discard, prefer: discard pile}\nb: {avoid: draw 1}"
    assert [f.span.column for f in found(tmp_path, rules, cards)] == [23]


def test_a_misspelt_term_in_a_comparison_is_an_error(tmp_path):
    front = """
        draw:
          - {text: A, if: type == 'spel'}
          - {text: "{{ 'B' if card.type in ['spell', 'beest'] }}"}
          - {for: sign in signs, text: "{{ sign != 'beats' }}"}
          - {text: "{{ name == 'Fix' }} {{ type == 'beast' }}"}
    """
    top = "terms: {kind: [spell, beast]}\ncheck: {house_rules: {a: {require: type != 'Beast'}}}"
    deck = "fields: {type: kind, signs: list of kind}"
    game = make_game(tmp_path, "- {name: Fox, type: beast}", deck, top, front)
    findings = cardgen.check(game, select="unknown-term")
    assert [(place(f)[1], f.suggestion, f.severity) for f in findings] == [
        (8, "beast", "error"),
        (2, "spell", "error"),
        (3, "beast", "error"),
        (4, "beast", "error"),
    ]
