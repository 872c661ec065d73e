"""The rulebook, reference cards and boards, against the data."""

import re

import pytest
from planting import CARE, planted, starter, the_finding
from support import ROOT, make_game, place, run

import cardgen
from cardgen.base.findings import Findings
from cardgen.layout.rulebook.expansion import expand

HEART = "decks/heart-patient"
BOX = "typed-number", "wrong-icon", "stale-example"
TYPED = (
    "> **Example.** Ana's pressure would add 1, but Atenolol lowers it a step, to 0. "
    "She draws Plaque Rupture and rolls a 6, for 6 + 2 + 4 = 12. "
    "She discards Reteplase, which brings the total down to 7."
)
CARED = (
    "> **Example.** Pulmonary Edema needs {heart}, which Ana has; it adds {heart} {lung} and is "
    "discarded. Hypotension needs {heart} {heart}, which she has only now.\n\n"
    "> **Example.** Cardioversion takes Ben's other 9 hours: he moves 3&nbsp;{heart} to his badge."
)


@pytest.mark.parametrize(
    ("game", "file", "code", "typed", "right"),
    [
        (CARE, "templates/reference.yaml", "{{ settings.hand }}", "5", "game.parameters.hand"),
        (CARE, "rules.md", "{{ p.shift_hours }}", "15", "game.parameters.shift_hours"),
        (CARE, "rules.md", "{{ decks.pager.total }}", "48", "game.decks.pager.total"),
        (CARE, "rules.md", '{{ p.days | plural("day") }}', "five days", "game.parameters.days"),
        (HEART, "rules.md", "{{ main.total }}", "120", "game.decks.main.total"),
        (
            starter("duel"),
            "rules.md",
            "{{ p.starting_life }}",
            "20",
            "game.parameters.starting_life",
        ),
    ],
)
def test_a_typed_number_is_offered_the_jinja_that_keeps_it_true(
    tmp_path, game, file, code, typed, right
):
    finding = the_finding(tmp_path, game, (file, code, typed), select=BOX)
    assert (place(finding)[0], finding.hint) == (
        file.rpartition("/")[2],
        f"write {{{{ {right} }}}}, which stays true",
    )
    assert (
        run(
            "check", tmp_path / "game", "--select", "typed-number", "--fix", "--unsafe-fixes"
        ).exit_code
        == 0
    )
    assert right in (tmp_path / "game" / file).read_text("utf-8")


@pytest.mark.parametrize("game", [CARE, HEART, *map(starter, ("duel", "deckbuilder", "tricks"))])
def test_a_rulebook_with_all_its_numbers_rightly_typed_has_no_finding(tmp_path, game):
    loaded = cardgen.load(ROOT / game)
    expanded = expand(loaded.rulebook, loaded, Findings())
    folder = planted(tmp_path, game)
    (folder / "rules.md").write_text(expanded.restore(expanded.markdown), "utf-8")
    assert re.search(r"\d\d", expanded.restore(expanded.markdown))
    assert cardgen.check(folder, select=BOX) == []


def test_a_reference_card_that_is_data_is_held_against_the_game(tmp_path):
    cards = "- {name: Turn, type: Reference, text: Draw up to 4 cards at the end of your turn.}"
    top = "parameters: {hand_size: {default: 5, about: The cards that you draw up to.}}"
    [finding] = cardgen.check(make_game(tmp_path, cards, top=top), select=BOX)
    assert (finding.card, finding.suggestion) == ("Turn", "5")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("rules.md", "{lung}&nbsp;Lung", "{heart}&nbsp;Lung"),
        (
            "templates/badge.yaml",
            "{icon: stethoscope, size: 9mm, color: night}\n              - {text: Dr.",
            "{text: \"{{ ('heart', 'Lung') | join }}\"}\n              - {text: Dr.",
        ),
        (
            "templates/badge.yaml",
            "{icon: stethoscope, size: 9mm, color: night}\n              - {text: Dr.",
            "{icon: heart}\n              - {text: Lung",
        ),
    ],
)
def test_an_icon_beside_the_label_of_another_term(tmp_path, file, old, new):
    finding = the_finding(tmp_path, CARE, (file, old, new), select=BOX)
    assert (finding.rule, finding.suggestion) == ("wrong-icon", "lung")


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "words"),
    [
        *(
            (CARE, "rules.md", "## Code Blue", f"{CARED.replace(old, new)}\n\n## Code Blue", words)
            for old, new, words in [
                ("9 hours", "6 hours", "Cardioversion now has hours 9"),
                ("{heart} {heart}", "{heart}", "Hypotension now has {heart} {heart}"),
                ("{heart} {lung}", "{lung} {lung}", '"{lung} {lung}"'),
                ("3&nbsp;{heart}", "2&nbsp;{heart}", "Cardioversion now has"),
                ("it adds {heart} {lung}", "it adds 2 Lung", '"2 Lung"'),
            ]
        ),
        *(
            (HEART, "rules.md", "## Your risk", f"{TYPED.replace(old, new)}\n\n## Your risk", words)
            for old, new, words in [
                ("6 + 2 + 4 = 12", "6 + 3 + 3 = 12", "Plaque Rupture now says"),
                ("down to 7", "down to 9", "Reteplase now says"),
                ("a step", "two steps", "Atenolol now says"),
            ]
        ),
    ],
)
def test_an_example_that_its_card_no_longer_bears_out(tmp_path, game, file, old, new, words):
    finding = the_finding(tmp_path, game, (file, old, new), select=BOX)
    assert (place(finding)[0], words in finding.message) == ("rules.md", True), finding.message


def test_the_jinja_that_an_example_is_offered_prints_the_cards_number(tmp_path):
    example = f"{CARED.replace('9 hours', '6 hours')}\n\n## Code Blue"
    finding = the_finding(tmp_path, CARE, ("rules.md", "## Code Blue", example), select=BOX)
    game = cardgen.load(ROOT / CARE)
    code = re.search(r"\{\{.*\}\}", finding.hint)[0]
    expanded = expand(type(game.rulebook)(code, "rules.md"), game, Findings())
    assert expanded.values == ["9"]


@pytest.mark.parametrize(("lead", "count"), [("", 1), ("For a harder game, ", 0), ("> Then ", 0)])
def test_a_variant_or_an_example_may_have_another_number(tmp_path, lead, count):
    top = "rules: rules.md\nparameters: {starting_life: 20}"
    game = make_game(tmp_path, top=top, files={"rules.md": f"{lead}players start with 15 life."})
    assert len(cardgen.check(game, select=BOX)) == count
