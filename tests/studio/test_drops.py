import io
import json
import zipfile

import pytest

import cardgen
from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.studio.welcome import browsing, copies, dropped, starts
from cardgen.studio.welcome.preferences import Preferences

SHEET = b"Name,Text\nFox,Run.\n"


def drop(*names, data=SHEET):
    return dropped.drop_of([(name, data) for name in names])


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("paths", "name", "choices"),
    [
        (["Forest (2).csv"], "Forest", ["Forest.csv"]),
        (["fox.png", "Beasts.XLSX", "~$Beasts.XLSX"], "Beasts", ["Beasts.XLSX"]),
        (["Wood/game.yaml", "Wood/cards.csv", "Wood/.git/config"], "Wood", ["."]),
        (["Wood/data/b.csv", "Wood/a.ods", "Wood/notes.txt"], "Wood", ["a.ods", "data/b.csv"]),
        (["Scans/fronts/1.png", "Scans/fronts/2.png", "Scans/README.md"], "Scans", ["fronts"]),
        (["1.png", "2.png"], "My cards", ["."]),
        (["Wood/cards.json", "Wood/art/fox.png"], "Wood", ["cards.json", "art"]),
    ],
)
def test_what_a_drop_opens(paths, name, choices):
    assert (drop(*paths).name, drop(*paths).choices) == (name, choices)


def test_a_zip_is_unpacked():
    data = zipped({"Wood/cards.csv": SHEET, "Wood\\art\\fox.png": b"", "__MACOSX/._x": b""})
    assert drop("sent.zip", data=data) == (
        "Wood",
        {"cards.csv": SHEET, "art/fox.png": b""},
        ["cards.csv"],
    )
    beside = dropped.drop_of([("cards.csv", SHEET), ("art.zip", zipped({"fox.png": b""}))])
    assert set(beside.files) == {"cards.csv", "art/fox.png"}


@pytest.mark.parametrize("path", ["../a.csv", "/a.csv", "b/../../a.csv", "..\\a.csv", "a\1.csv"])
def test_a_path_cannot_leave_the_folder(path):
    with pytest.raises(UsageError, match="no place inside a folder"):
        drop("cards.csv", path)
    with pytest.raises(UsageError, match="no place inside a folder"):
        drop("sent.zip", data=zipped({"cards.csv": SHEET, path: SHEET}))


def test_what_is_refused(monkeypatch):
    monkeypatch.setattr(dropped, "MOST_BYTES", 2**20)
    refusals = {
        "save the sheet as XLSX": lambda: drop("cards.numbers"),
        "two of those files": lambda: drop("a.csv", "A.csv"),
        "damaged or has a password": lambda: drop("sent.zip"),
        "too much to copy": lambda: drop("sent.zip", data=zipped({"a.csv": bytes(2**21)})),
        "too many to copy": lambda: dropped.require_within_limits([("a", 0)] * 5001),
        "drop it again": lambda: dropped.read_drop(b'[["a.csv", 9]]\nshort'),
        "not one that the page makes": lambda: dropped.read_drop(b'[["a.csv", -1]]\n'),
    }
    for words, refused in refusals.items():
        with pytest.raises(UsageError, match=words):
            refused()


def test_no_version_of_a_sheet_is_lost(tmp_path):
    games = tmp_path / "games"
    plan = copies.plan_for(drop("Wood/cards.csv", "Wood/fox.png"), games)
    assert not games.exists()
    wood = copies.copy_apart(plan)
    assert copies.plan_for(drop("cards.csv"), games).earlier == (wood, [], [])
    for version in b"second", b"third":
        copies.update_earlier(copies.plan_for(drop("cards (1).csv", data=version), games))
    assert files_in(games) == {
        "Wood/cards.csv": b"third",
        "Wood/fox.png": SHEET,
        "Wood/Earlier versions/cards 1.csv": SHEET,
        "Wood/Earlier versions/cards 2.csv": b"second",
    }
    # Only sheets are ever replaced, so other art makes it another game.
    other = copies.plan_for(drop("Wood/cards.csv", "Wood/fox.png", data=b"other"), games)
    assert (other.earlier, other.new_folder) == (None, games / "Wood 2")
    assert copies.plan_for(drop("prints.csv"), games).new_folder == games / "prints 2"


def test_an_update_follows_no_link_out_of_its_folder(tmp_path):
    (tmp_path / "mine.csv").write_bytes(b"mine")
    (wood := tmp_path / "games/Wood").mkdir(parents=True)
    (wood / "cards.csv").symlink_to(tmp_path / "mine.csv")
    assert copies.plan_for(drop("cards.csv"), wood.parent).earlier is None


@pytest.mark.parametrize("kept", ["{", "[]", json.dumps({"recent": [1, {}], "games_folder": 2})])
def test_damaged_preferences_are_begun_again(tmp_path, monkeypatch, kept):
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path))
    (tmp_path / "studio.json").write_text(kept)
    preferences = Preferences()
    for name in "a", "b", "a":
        preferences.note_opened(tmp_path / name, name, cardgen.Reading())
    assert [each.title for each in Preferences().recent] == ["a", "b"]


def test_the_games_here_are_never_the_bundled_ones(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert browsing.games_here() == []
    starts.make_game(starts.start_named("starter/text"), tmp_path / "decks/mine")
    assert browsing.games_here() == [tmp_path / "decks/mine"]


@pytest.mark.parametrize("key", starts.starts())
def test_every_start_has_a_picture_and_makes_a_game(tmp_path, key):
    start = starts.start_named(key)
    assert starts.picture_of(start).startswith(b"\x89PNG")
    if start.kind != "bundled":
        starts.make_game(start, tmp_path / "My game")
        game = cardgen.load(tmp_path / "My game")
        assert len(game.cards) == len(cardgen.load(start.path).cards)
        assert not api.misgivings(start.path, start.reading)
        assert bool(game.ruleset) or start.kind != "kit"
