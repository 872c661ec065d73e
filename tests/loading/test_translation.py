import re

from support import make_game, printed, run, write

import cardgen

TOP = """
effects: {hunt: {fields: {prey: card}, phrase: 'Hunt {{ prey }}.'}}
translations: {fr: fr.yaml}
"""
FRENCH = """
effects: {hunt: 'Chasse {{ prey }}.'}
strings: {Rules: Règles}
decks: {main: {cards: {Fox: {name: Renard}}}}
"""


def translated(tmp_path, french_flavor="Vif"):
    cards = "- {name: Fox, does: [hunt: Hare], flavor: Sly}\n"
    cards += f"- {{name: Hare, name@fr: Lièvre, flavor: Quick, flavor@fr: {french_flavor}}}"
    front = "draw: {column: ['{{ name }}', Rules, '{{ does }}', '{{ flavor }}'], padding: 5mm}"
    return make_game(
        tmp_path, cards, "fields: {does: effects}", TOP, front, files={"fr.yaml": FRENCH}
    )


def test_a_translation_from_a_side_file_and_from_columns(tmp_path):
    result = printed(translated(tmp_path), reading=cardgen.Reading(language="fr"))
    assert list(map(result.text_in, result.pieces)) == [
        "Renard Règles Chasse Lièvre. Sly",
        "Lièvre Règles Vif",
    ]
    assert run("build", translated(tmp_path), "--lang", "de").exit_code == 2


def test_check_reports_what_is_untranslated_or_no_longer_fits(tmp_path):
    found = cardgen.check(translated(tmp_path, "très long " * 400), ignore=["proofreading"])
    assert [(f.rule, f.field) for f in found] == [
        ("untranslated", "flavor"),
        ("text-overflow", "flavor"),
    ]


def test_a_bare_files_translated_columns(tmp_path):
    path = write(tmp_path, {"a.csv": "Name,Name (fr),Qty\nFox,Renard,2"}) / "a.csv"
    assert [
        cardgen.load(path, reading=cardgen.Reading(language=code)).cards[0].name
        for code in (None, "fr")
    ] == ["Fox", "Renard"]


def test_a_column_that_is_taken_for_a_translation_is_told_of(tmp_path):
    sheet = write(tmp_path, {"a.csv": "Name,Cost,Cost (gp)\nFox,1,2\n"}) / "a.csv"
    assert any("marked gp" in each.message for each in cardgen.load(sheet).findings)


def test_what_is_never_printed_is_not_for_the_translator(tmp_path):
    cards = "- {name: Fox, text: Bite., plays_as: Deal 1 damage., art_framing: top 2x}"
    game = make_game(tmp_path, cards)
    run("translate", game, "de")
    asked = re.findall('msgid "(.+)"', (game / "translations/de.po").read_text("utf-8"))
    assert [text for text in asked if text != "Game"] == ["Fox", "Bite."]
