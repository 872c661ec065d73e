import re
import zipfile

import pypdfium2
import pytest
from support import make_game, run, write

import cardgen
from cardgen.output.printing import release
from cardgen.output.printing.phrases import shipped_phrases

FILES = {
    "rules.md": "Draw a card.",
    "regeln.md": "Ziehe eine Karte.",
    "de.yaml": "credits: Von Ann\nrules: regeln.md\ndecks: {main: {cards: {Fox: Fuchs}}}",
}
TOP = "version: 1.2\nlanguage: en\ncredits: By Ann\nrules: rules.md\ntranslations: {de: de.yaml}"
FRONT = "draw: [rect: accent, icon: game/lighthouse, {text: '{{ name }}', x: 9mm, y: 9mm}]"


def files_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name.rpartition("/")[2]: archive.read(name) for name in archive.namelist()}


def text_of(pdf, page=0):
    return " ".join(pypdfium2.PdfDocument(pdf)[page].get_textpage().get_text_bounded().split())


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    result = run(
        "release", make_game(folder, top=TOP, front=FRONT, files=FILES), "-o", folder / "out"
    )
    assert result.exit_code == 0, result.stderr
    return folder / "out" / "game" / "game-1.2.zip"


def test_it_has_each_paper_ink_and_language_under_its_own_name(released):
    files = files_in(released)
    names = [
        f"game-{language}-{part}{paper}-{ink}.pdf"
        for language in ("en", "de")
        for part in ("", "rules-", "rules-booklet-")
        for paper in ("letter", "a4")
        for ink in ("color", "low-ink")
    ]
    assert sorted(files) == sorted([*names, "CREDITS.txt"])
    for name in names:
        pdf = pypdfium2.PdfDocument(files[name])
        assert round(min(pdf[0].get_size())) == (612 if "letter" in name else 595)
        words = " ".join(text_of(files[name], page) for page in range(len(pdf)))
        assert ("Ziehe" if "-de-" in name else "Draw a") in words
    assert files["game-en-a4-color.pdf"] != files["game-en-a4-low-ink.pdf"]
    assert re.search("By Ann.*Von Ann.*game-icons.net", files["CREDITS.txt"].decode(), re.DOTALL)


def test_the_first_page_is_for_a_player_in_their_language(released):
    english, german = (
        text_of(files_in(released)[f"game-{code}-a4-color.pdf"]) for code in ("en", "de")
    )
    assert "Print at actual size" in english and "In Originalgröße drucken" in german
    assert not re.search("--|cardgen|build", english) and "Print" not in german


def test_the_same_game_gives_the_same_bytes_on_any_number_of_cores(released, tmp_path, monkeypatch):
    monkeypatch.setattr(release, "usable_cores", lambda: 1)
    again = cardgen.release(
        make_game(tmp_path, top=TOP, front=FRONT, files=FILES), tmp_path / "out"
    )
    assert again.path.read_bytes() == released.read_bytes()


def test_an_error_of_the_checker_stops_it_and_a_warning_only_if_strict(tmp_path):
    game, output = make_game(tmp_path, "- {name: Fox, text: Draw teh card.}"), tmp_path / "out"
    assert run("release", game, "-o", output, "--strict").exit_code == 1
    write(
        game, {"game.yaml": (game / "game.yaml").read_text() + "check: {rules: {spelling: error}}"}
    )
    assert run("release", game, "-o", output).exit_code == 1
    assert not output.exists()


def test_a_version_cannot_lead_out_of_the_folder_and_none_is_told(tmp_path):
    odd = cardgen.release(make_game(tmp_path, top="version: ../../up"), tmp_path / "out")
    assert odd.path.parent == tmp_path / "out" / "game"
    assert not any(".." in name.split("/") for name in zipfile.ZipFile(odd.path).namelist())
    plain = cardgen.release(make_game(tmp_path), tmp_path / "out")
    assert (plain.path.name, plain.findings[0].rule) == ("game-draft.zip", "no-version")


def test_a_rulebook_alone_asks_for_no_card_stock(tmp_path):
    game = make_game(tmp_path, top="rules: rules.md", files=FILES)
    first = text_of(cardgen.build(game, tmp_path / "out", decks="rules").pdfs[0].path.read_bytes())
    assert "Plain paper" in first and "stock" not in first


@pytest.mark.parametrize("language", ["de", "es", "fr", "it", "nl", "pt"])
def test_each_language_has_every_phrase_with_its_values(language):
    values = (
        {
            key: sorted(re.findall(r"%\(\w+\)s", words))
            for key, words in shipped_phrases(code).items()
        }
        for code in ("en", language)
    )
    assert next(values) == next(values)


def test_a_translator_is_given_the_first_pages_words_in_a_language_that_lacks_them(tmp_path):
    game = make_game(tmp_path)
    run("translate", game, "sv")
    po = game / "translations" / "sv.po"
    asked = 'msgid "Print at actual size"\nmsgstr "'
    po.write_text(po.read_text().replace(asked, f"{asked}Skriv ut i verklig storlek"))
    built = cardgen.build(game, tmp_path / "out", reading=cardgen.Reading(language="sv"))
    assert "verklig storlek" in text_of(built.pdfs[0].path.read_bytes())


def test_a_language_may_have_no_rulebook(tmp_path):
    game = make_game(tmp_path, top=TOP, files=FILES | {"de.yaml": "rules: none"})
    names = files_in(cardgen.release(game, tmp_path / "out").path)
    assert "game-de-a4-color.pdf" in names
    assert {name.split("-")[1] for name in names if "booklet" in name} == {"en"}
