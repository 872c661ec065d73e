"""A translation against its original, and PO files."""

import re

import pypdfium2 as pdfium
import pytest
from support import make_game, place, printed, run, write

import cardgen

TOP = """
title: Harbor
rules: rules.md
keywords: {Sail: "Move up to {{ n }} hexes."}
terms: {wind: [north]}
tables: {weather: {die: 2, rows: [{roll: 1-2, result: Fog}]}}
"""
FRONT = "draw: {column: ['{{ name }}', '{{ text }}', Roll the die.], padding: 5mm}"
RULES = "# Rules\n\n<!-- a secret -->\nEach light scores {{ 2 * 2 }} points.\n"
GERMAN = {
    "Harbor": "Hafen",
    "Sail": "Segeln",
    "Move up to {{ n }} hexes.": "Ziehe bis zu {{ n }} Felder.",
    "North": "Nord",
    "Weather": "Wetter",
    "Fog": "Nebel",
    "Pilot": "Lotse",
    "Sail 3. Pay 10% of 2 {fire}.": "Segeln 3. Zahle 10% von 2 {fire}.",
    "Roll the die.": "Würfle.",
    "# Rules": "# Regeln",
    "Each light scores {{ 2 * 2 }} points.": "Jedes Licht zählt {{ 2 * 2 }} Punkte.",
}
IN_GERMAN = cardgen.Reading(language="de")


def harbor(tmp_path, top=""):
    cards = '- {name: Pilot, text: "Sail 3. Pay 10% of 2 {fire}."}'
    return make_game(tmp_path, cards, top=TOP + top, front=FRONT, files={"rules.md": RULES})


def translated(tmp_path):
    game = harbor(tmp_path)
    assert "11 texts: 11 to translate" in run("translate", game, "de").stdout
    file = game / "translations/de.po"
    text = file.read_text("utf-8")
    assert "secret" not in text and "python-format" not in text
    entry = r'msgid "(.+)"\nmsgstr ""'
    file.write_text(
        re.sub(entry, lambda m: f'msgid "{m[1]}"\nmsgstr "{GERMAN[m[1]]}"', text), "utf-8"
    )
    return game, file


def replace_in(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def findings_of(game):
    return cardgen.check(game, ignore=["proofreading"])


def test_a_po_file_is_read_back_into_every_part_of_the_game(tmp_path):
    game, file = translated(tmp_path)
    result = printed(game, reading=IN_GERMAN)
    words = "Lotse Segeln 3. (Ziehe bis zu 3 Felder.) Zahle 10% von 2 . Würfle."
    assert result.text_in(result.pieces[0]) == words
    german = cardgen.load(game, reading=IN_GERMAN)
    table, term = german.tables["weather"], german.terms["wind"]["north"]
    assert (german.title, term.label, table.title, table.rows[0].result) == (
        "Hafen",
        "Nord",
        "Wetter",
        "Nebel",
    )
    assert "Jedes Licht" in german.rulebook.markdown
    assert findings_of(game) == []
    before = file.read_text("utf-8")
    assert "0 to translate, and 0 to look over" in run("translate", game, "de").stdout
    assert file.read_text("utf-8") == before


@pytest.mark.parametrize(
    ("name", "old", "new"), [("cards.yaml", "Pay", "Gain"), ("rules.md", "scores", "costs")]
)
def test_a_translation_whose_original_has_changed_is_not_printed(tmp_path, name, old, new):
    game, file = translated(tmp_path)
    replace_in(game / name, old, new)
    [finding] = findings_of(game)
    assert (finding.rule, place(finding)[0]) == ("stale-translation", "de.po")
    german = cardgen.load(game, reading=IN_GERMAN)
    assert new in german.cards[0].fields["text"] + german.rulebook.markdown
    assert "0 to translate, and 1 to look over" in run("translate", game, "de").stdout
    assert re.search(rf'#, fuzzy\n#\| msgid ".*{old}', file.read_text("utf-8"))
    assert "fuzzy" in findings_of(game)[0].message


def test_the_translation_of_a_card_that_is_gone_is_kept(tmp_path):
    game, file = translated(tmp_path)
    write(game, {"cards.yaml": "- name: Gull"})
    run("translate", game, "de")
    assert '#~ msgstr "Lotse"' in file.read_text("utf-8")


def test_what_the_game_has_translated_already_is_filled_in_and_a_clash_is_told(tmp_path):
    game = harbor(tmp_path, "translations: {de: {decks: {main: {cards: {Pilot: Lotse}}}}}")
    run("translate", game, "de")
    replace_in(game / "translations/de.po", '"Lotse"', '"Steuermann"')
    german = cardgen.load(game, reading=IN_GERMAN)
    assert (german.cards[0].name, [f.rule for f in german.findings]) == (
        "Steuermann",
        ["stale-translation"],
    )


def test_a_fault_in_the_rulebooks_translation_is_shown_in_the_po_file(tmp_path):
    game, file = translated(tmp_path)
    replace_in(file, "zählt {{ 2 * 2 }}", "zählt {{ zwei }}")
    [finding] = findings_of(game)
    assert "Each light" in file.read_text("utf-8").split("\n")[finding.span.line - 1]


def test_a_broken_po_file_is_an_error_at_its_line_and_is_not_saved_over(tmp_path):
    game, file = translated(tmp_path)
    replace_in(file, 'msgstr "Nebel"', "Nebel")
    before = file.read_text("utf-8")
    [finding] = findings_of(game)
    assert (finding.rule, before.split("\n")[finding.span.line - 1]) == ("po-syntax", "Nebel")
    assert (run("translate", game, "de").exit_code, file.read_text("utf-8")) == (1, before)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Segeln 3.", "Segeln 4.", 'has "4" where the original has "3"'),
        ("von 2 {fire}", "von 2 {heart}", 'has "{heart}" where the original has "{fire}"'),
        ("von 2 ", "von ", 'lacks the number "2"'),
        ("Segeln 3.", "Fahre 3.", 'lacks the keyword "Sail"'),
        ("zu {{ n }}", "zu vielen", 'lacks the value "n"'),
        ("von 2 ", "von zwei ", None),
    ],
)
def test_a_translation_keeps_its_numbers_icons_and_keywords(tmp_path, old, new, words):
    game, file = translated(tmp_path)
    replace_in(file, old, new)
    found = cardgen.check(game, select=["translation-differs"])
    assert [each.message for each in found] == [f"in de, it {words}"] * bool(words)


def test_keywords_and_the_words_of_templates_need_translations(tmp_path):
    game = harbor(tmp_path, "translations: {de: {title: Hafen}}")
    messages = [each.message for each in cardgen.check(game, select=["data"])]
    assert '"Roll the die." has no translation into "de"' in messages
    assert 'the keyword "Sail" has no translation into "de"' in messages


def test_the_signs_of_a_comment_in_code_are_part_of_what_is_translated(tmp_path):
    game = harbor(tmp_path)
    write(game, {"rules.md": "Type `<!-- this -->` here.{# hush #} <!-- a secret -->\n"})
    run("translate", game, "de")
    text = (game / "translations/de.po").read_text("utf-8")
    assert "Type `<!-- this -->` here." in text and "hush" not in text and "secret" not in text


def designed(tmp_path):
    """As `new --from` makes it: with a copy of a design, and art in a field of plain text."""
    sheet = "Name,Type,Honey,Wax,Art,Text\nClover,Flower,1,2,bee,Draw.\nWasp,Pest,2,1,fire,Win.\n"
    write(tmp_path, {"hive.csv": sheet})
    run("new", tmp_path / "hive", "--from", tmp_path / "hive.csv")
    run("translate", tmp_path / "hive", "de")
    return tmp_path / "hive", tmp_path / "hive/translations/de.po"


def test_a_translator_gets_printed_types_and_headers_but_no_art_or_lengths(tmp_path):
    game, file = designed(tmp_path)
    asked = set(re.findall(r'msgid "(.+)"', file.read_text("utf-8")))
    assert asked == {"Hive", "Clover", "Wasp", "Draw.", "Win.", "Flower", "Pest", "Honey", "Wax"}
    for old, new in {"Flower": "Blume", "Honey": "Honig"}.items():
        replace_in(file, f'"{old}"\nmsgstr ""', f'"{old}"\nmsgstr "{new}"')
    lacking = [own.message for own in findings_of(game) if own.rule == "untranslated-template"]
    assert sorted(message.split('"')[1] for message in lacking) == ["Pest", "Wax"]
    pdf = cardgen.build(cardgen.load(game, reading=IN_GERMAN), tmp_path / "out").pdfs[0]
    words = " ".join(page.get_textpage().get_text_range() for page in pdfium.PdfDocument(pdf.path))
    assert "BLUME" in words and "Honig" in words and "Honey" not in words
