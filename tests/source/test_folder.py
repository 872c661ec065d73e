import unicodedata
from pathlib import Path

import pytest
from support import make_game, only_error, printed, run, write

import cardgen


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_every_text_file_may_have_any_usual_encoding(tmp_path, encoding):
    files = {
        "game.yaml": "format: 1\ntitle: Märchen für Könige\nrules: rules.md\n"
        "decks: {main: {cards: [{name: Fox}], front: card}}\n",
        "templates/card.yaml": "draw: [{text: Schöne Grüße}]\n",
        "rules.md": "Wähle fünf Karten – „zufällig“.\r\n",
    }
    game = write(tmp_path / "game", {name: text.encode(encoding) for name, text in files.items()})
    result = printed(game)
    text = " ".join(result.text(page + 1) for page in range(len(result.pdf)))
    assert all(words in text for words in ("Märchen für Könige", "Schöne Grüße", "„zufällig“"))
    guessed = {Path(f.span.file).name for f in result.build.findings if f.rule == "guessed"}
    assert guessed == ({"game.yaml", "card.yaml", "rules.md"} if encoding == "cp1252" else set())


def test_a_file_that_is_no_text_is_named(tmp_path):
    game = make_game(tmp_path, top="rules: rules.md", files={"rules.md": b"PK\3\4" + bytes(99)})
    finding = only_error(game)
    assert (finding.rule, Path(finding.span.file).name) == ("encoding", "rules.md")


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accented_name_is_found_however_it_is_composed(tmp_path, stored, typed):
    settings = "format: 1\nrules: Règles.md\ndecks: {a: {cards: Bücher/Größe.csv, front: rücken}}"
    files = {
        "Bücher/Größe.csv": "name,text\nFox,Draw the the top card.\n",
        "Règles.md": "Shuffle.",
        "templates/rücken.yaml": "draw: [{text: '{{ text }}'}]",
    }
    game = write(tmp_path / "game", {unicodedata.normalize(stored, n): files[n] for n in files})
    write(game, {"game.yaml": unicodedata.normalize(typed, settings)})
    assert run("check", game, "--fix").exit_code == 0
    result = printed(game)
    assert result.text_in(result.sides()[0]) == "Draw the top card."
    assert len(list(game.rglob("*.csv"))) == 1


def test_a_link_out_of_the_folder_is_refused_by_either_spelling(tmp_path):
    game = make_game(tmp_path, top="rules: é.md")
    (game / "e\u0301.md").symlink_to(write(tmp_path, {"secret.md": "x"}) / "secret.md")
    assert only_error(game).rule == "outside-folder"


def test_a_locked_workbook_is_explained(tmp_path, monkeypatch):
    def locked(path, read=Path.read_bytes):
        if path.suffix == ".xlsx":
            raise PermissionError(13, "Permission denied")
        return read(path)

    monkeypatch.setattr(Path, "read_bytes", locked)
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.load(write(tmp_path, {"cards.xlsx": "x"}) / "cards.xlsx")
    assert all(word in raised.value.findings[0].hint for word in ("Excel", "OneDrive"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_wide_encoding_with_no_mark_is_not_taken_for_utf_8(tmp_path, encoding):
    sheet = write(tmp_path, {"a.csv": "Name,Text\nFox,Draw a card.\n".encode(encoding)}) / "a.csv"
    assert [card.name for card in cardgen.load(sheet).cards] == ["Fox"]
