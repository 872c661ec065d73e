"""No command writes over a file that cardgen did not make, or loses another kind of run's."""

import json
import os
from pathlib import Path

import pytest
from sheets import note, png
from support import make_game, run, write

import cardgen

GAME = """
format: 1
decks:
  main: {cards: [{name: Fox, name@fr: Renard}, {name: Owl, name@fr: Hibou}]}
  aux: {cards: [{name: Elk, name@fr: Élan}]}
"""
TARGETS = {"pdf": {}, "png": {"dpi": 20}, "csv": {}, "tts": {"dpi": 20}}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"game/game.yaml": GAME}))


def everything(folder="."):
    return {
        path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def shown(folder="output"):
    return {name: data for name, data in everything(folder).items() if "/." not in name}


def make(target, game="game", **options):
    if target == "pdf":
        return cardgen.build(game, **options)
    return cardgen.export(game, target, **TARGETS[target], **options)


@pytest.mark.parametrize(
    ("command", "theirs"),
    [
        ("export game --to csv -o .", "game/csv/main.csv"),
        ("export game --to png --dpi 20 -o .", "game/png/main/Fox.png"),
        ("build game", "output/game/game.pdf"),
        ("build game", "output/game/game-main.pdf"),
        ("build game", "output/game/manifest.json"),
        ("errata game game", "output/game/game-errata.pdf"),
        ("calibrate", "output/calibration.pdf"),
        ("check game --baseline c.csv --update-baseline", "c.csv"),
        ("schema -o schemas", "schemas/template.json"),
        ("icons sword --draw art.png", "art.png"),
        ("simulate heart-patient --games 2 --report index.html", "index.html"),
    ],
)
def test_a_users_file_stops_the_command_and_our_own_does_not(command, theirs):
    write(Path(), {theirs: png("red") if theirs.endswith("png") else "name\nFox\n"})
    before = everything()
    result = run(*command.split())
    assert (result.exit_code, "cardgen did not make this file" in result.stderr) == (1, True)
    assert everything() == before
    Path(theirs).unlink()
    assert run(*command.split()).exit_code == 0
    write(Path(), {"game/game.yaml": GAME.replace("name: Fox", "text: the the, name: Fox")})
    assert run(*command.replace("sword", "shield").replace("s 2", "s 3").split()).exit_code == 0


def test_a_file_of_ours_that_has_been_edited_is_the_users():
    _, aux = make("csv").files
    aux.write_text("name\nMine\n")
    with pytest.raises(FileExistsError):
        make("csv")
    write(Path(), {"game/game.yaml": GAME.partition("  aux")[0]})
    make("csv")
    assert aux.read_text() == "name\nMine\n"


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "options", [{"decks": ["aux"]}, {"only": ["Fox"]}, {"reading": cardgen.Reading(language="fr")}]
)
def test_another_kind_of_run_loses_nothing_and_says_so(target, options):
    make(target)
    whole = shown()
    assert "kept" in [finding.rule for finding in make(target, **options).findings]
    make(target, **options)
    assert set(whole.values()) <= set(shown().values())
    make(target)
    assert {name for name in shown() if "/kept/" not in name} == whole.keys()
    assert not Path("output/game/kept/whole").exists()


def test_a_partial_run_has_the_usual_paths():
    make("pdf")
    build = make("pdf", only=["Fox"])
    assert build.pdfs[0].path == Path("output/game/game.pdf")
    assert [piece["name"] for piece in json.loads(build.manifest.read_text())["pieces"]] == ["Fox"]
    assert note(build.findings, "moved 2 files").message.endswith(str(Path("game/kept/whole")))
    assert Path("output/game/game-aux.pdf").exists()


def test_pictures_are_renewed_one_at_a_time():
    files = make("png").files
    write(Path(), {"game/game.yaml": GAME.replace("name: Fox", "text: New., name: Fox")})
    make("png", only=["Fox"])
    make("png", only=["Owl"])
    assert all(file.exists() for file in files)


def test_an_upload_holds_one_runs_files_alone():
    make("tts")
    export = make("tts", decks=["aux"])
    assert set(export.folder.iterdir()) == set(export.files)


@pytest.mark.parametrize("target", ["pdf", "csv"])
def test_two_games_with_one_folder_name(tmp_path, target):
    make(target)
    first = shown()
    result = make(target, make_game(tmp_path / "other", "- name: Wolf"))
    assert set(first.values()) <= set(shown().values())
    [warning] = result.findings
    assert (warning.severity, "another game of this name" in warning.message) == ("warning", True)


def test_a_game_that_has_moved_is_the_same_game():
    make("pdf")
    Path("games").mkdir()
    assert make("pdf", Path("game").rename("games/game")).findings == ()


def test_output_of_the_first_release_is_known_as_ours():
    folder = make("csv").folder
    (folder.parent / ".csv-files.json").write_text('["main.csv", "_aux.csv"]')
    manifest = make("pdf").manifest
    manifest.write_text(
        json.dumps({k: v for k, v in json.loads(manifest.read_text()).items() if k != "runs"})
    )
    make_game(Path(), "- name: Wolf")
    make("csv")
    make("pdf")
    assert sorted(Path(name).name for name in shown()) == ["game.pdf", "main.csv", "manifest.json"]


def test_a_ledger_cannot_name_files_outside_its_folder():
    write(
        Path(),
        {"output/game/.csv-files.json": '["../../../game/game.yaml"]', "output/game/csv/a": ""},
    )
    make("csv")
    assert Path("game/game.yaml").exists()


@pytest.mark.parametrize(
    "command", ["build game", "build game --only Owl --only Elk", "export game --to press"]
)
def test_a_locked_pdf_leaves_all_the_earlier_files(monkeypatch, command):
    run(*command.partition(" --only")[0].split())
    before, replace = everything("output"), os.replace

    def locked(source, target):
        if any(str(path).endswith("-aux.pdf") for path in (source, target)):
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    write(Path(), {"game/game.yaml": GAME.replace("{name:", "{text: New., name:")})
    result = run(*command.split())
    assert (result.exit_code, "-aux.pdf" in result.stderr, "viewer" in result.stderr) == (
        1,
        True,
        True,
    )
    assert everything("output") == before


def test_names_that_windows_reserves_are_made_safe():
    assert Path("output/game/png/_aux/Elk.png") in make("png").files
    assert Path("output/game/csv/_aux.csv") in make("csv").files
    assert make("pdf", Path("game").rename("con")).pdfs[0].path == Path("output/_con/_con.pdf")
