"""No command writes over a file that cardgen did not make, or loses another kind of run's."""

import builtins
import io
import json
import os
import shutil
import threading
import tracemalloc
from pathlib import Path

import pytest
from sheets import note, png
from support import make_game, run, write

import cardgen
from cardgen.base.ledger import MOST_KEPT, SINGLE_FILES, publish
from cardgen.base.record import RECORD, digest_of
from cardgen.base.staging import locked

GAME = """
format: 1
parameters: {reach: 1}
ruleset: rules.yaml
decks:
  main: {cards: [{name: Fox, name@fr: Renard}, {name: Owl, name@fr: Hibou}]}
  aux: {cards: [{name: Elk, name@fr: Élan}]}
"""
RULES = "{players: 2, zones: {deck: {starts_with: all}}, turn: [one_of: {stop: [end_game]}]}"
TARGETS = {"pdf": {}, "png": {"dpi": 20}, "csv": {}, "tts": {"dpi": 20}}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"game/game.yaml": GAME, "game/rules.yaml": RULES}))


def everything(folder="."):
    return {
        path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def shown(folder="output"):
    return {name: data for name, data in everything(folder).items() if "/." not in name}


def make(target, game="game", **options):
    if target == "pdf":
        return cardgen.build(game, **options)
    return cardgen.export(game, target, **TARGETS[target] | options)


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
        ("simulate game --bot random --games 2 --report index.html", "index.html"),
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


@pytest.mark.parametrize("name", ["../../game/game.yaml", "link/game.yaml", "{}/game/game.yaml"])
def test_a_record_cannot_name_files_outside_its_folder(tmp_path, name):
    make("csv")
    Path("output/game/link").symlink_to(tmp_path / "game")
    record = json.loads((path := Path("output/game", RECORD)).read_text())
    record["runs"][0]["files"][name.format(tmp_path)] = digest_of(
        Path("game/game.yaml").read_bytes()
    )
    path.write_text(json.dumps(record))
    make("csv")
    assert Path("game/game.yaml").exists()


@pytest.mark.parametrize(
    "command", ["build game", "build game --only Owl --only Elk", "export game --to press"]
)
def test_a_locked_pdf_leaves_all_the_earlier_files(monkeypatch, command):
    run(*command.partition(" --only")[0].split())
    before, replace = everything("output"), os.replace

    def held_open(source, target):
        if any(str(path).endswith("-aux.pdf") for path in (source, target)):
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_open)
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


@pytest.mark.parametrize(
    ("command", "ours"),
    [
        ("build game", "output/game/game.pdf"),
        ("build game", "output/game/manifest.json"),
        ("export game --to press", "output/game/press/game-main.pdf"),
        ("errata game game", "output/game/game-errata.pdf"),
        ("calibrate", "output/calibration.pdf"),
        ("schema -o schemas", "schemas/template.json"),
        ("icons sword --draw art.png", "art.png"),
        ("simulate game --bot random --games 2 --report index.html", "index.html"),
    ],
)
def test_an_edit_of_any_output_is_never_written_over(command, ours):
    assert run(*command.split()).exit_code == 0
    write(Path(), {ours: Path(ours).read_bytes() + b" "})
    before = everything()
    result = run(*command.split())
    assert (result.exit_code, "has been changed since" in result.stderr) == (1, True)
    assert everything() == before


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("build game", "build game --paper a4 --ink low", "whole-letter"),
        ("build game --ink low", "build game --ink grey", "whole-low"),
        ("build game", "build game --layout fold", "whole"),
        ("build game --marks none", "build game", "whole-marks-none"),
        ("build game --set reach=2", "build game --set reach=3", "whole-set-reach-2"),
        ("build game --paper a4", "build game --paper a4 --only Fox", "whole"),
        ("export game --to png --dpi 20", "export game --to png --dpi 30", "whole-dpi-20"),
        ("export game --to tts --dpi 20", "export game --to tts --dpi 20 --ink low", "whole"),
        ("errata game game", "errata game game --paper a4", "whole-letter"),
    ],
)
def test_runs_with_other_options_lose_neither_and_never_pile_up(first, second, kept):
    front = "draw: [{row: [{text: '{{ name }} {{ game.parameters.reach }}'}], fill: red}]"
    make_game(Path(), "[Fox, Owl]", top="parameters: {reach: 1}", front=front)
    assert run(*first.split()).exit_code == 0
    earlier = shown()
    assert "note[kept]" in run(*second.split()).stderr
    assert shown(f"output/game/kept/{kept}") == {
        name.replace("game/", f"game/kept/{kept}/", 1): data for name, data in earlier.items()
    }
    both = shown()
    assert ("moved" in run(*second.split()).stderr, shown()) == (False, both)
    run(*first.split())
    assert len(list(Path("output/game/kept").iterdir())) == 1
    assert earlier.items() <= shown().items()


def test_a_plain_rebuild_replaces_its_own_files_even_in_a_clone(tmp_path, monkeypatch):
    for target in TARGETS:
        make(target)
    shutil.copytree(tmp_path, clone := tmp_path.with_name(f"{tmp_path.name}-clone"))
    monkeypatch.chdir(clone)
    write(Path(), {"game/game.yaml": GAME.replace("name: Fox", "text: New., name: Fox")})
    # As git does on Windows.
    Path("output/game/manifest.json").write_bytes(
        Path("output/game/manifest.json").read_bytes().replace(b"\n", b"\r\n")
    )
    assert [make(target).findings for target in TARGETS] == [()] * len(TARGETS)
    assert not Path("output/game/kept").exists()


def test_only_the_latest_runs_are_kept_and_an_edited_file_for_good():
    def sweep(reach):
        make_game(Path(), f"- Fox {reach}", top="parameters: {reach: 1}")
        return make("csv", parameters={"reach": reach})

    for reach in range(MOST_KEPT + 1):
        sweep(reach)
    write(Path(), {"output/game/kept/whole-set-reach-1/csv/main.csv": "mine"})
    assert note(sweep(20).findings, "removed the oldest").message.endswith("whole-set-reach-0")
    sweep(21), sweep(22), sweep(1), sweep(23)
    assert len(list(Path("output/game/kept").iterdir())) == MOST_KEPT + 1
    assert Path("output/game/kept/whole-set-reach-1/csv/main.csv").read_text() == "mine"


def test_the_folder_has_one_hidden_file_which_names_no_place(tmp_path):
    elsewhere = tmp_path / "a" / "b"
    make("pdf", output=elsewhere)
    make("tts", output=elsewhere, folder=tmp_path / "private-pictures")
    assert list(elsewhere.rglob(".*")) == [elsewhere / "game" / RECORD]
    for name in (RECORD, "manifest.json"):
        text = (elsewhere / "game" / name).read_text()
        assert not any(word in text for word in ("..", "private", tmp_path.name))


@pytest.fixture
def case_is_ignored(monkeypatch):
    """Each name is looked up as macOS and Windows would."""
    listdir = os.listdir

    def as_stored(path):
        if isinstance(path, int) or not os.fspath(path).startswith("output"):
            return path
        found = "."
        for part in Path(path).parts:
            names = listdir(found) if os.access(f"{found}/", os.F_OK) else []
            found = f"{found}/{next((n for n in names if n.lower() == part.lower()), part)}"
        return found

    def ignoring_case(function, paths):
        return lambda *given, **named: function(
            *map(as_stored, given[:paths]), *given[paths:], **named
        )

    for module, name in ((os, "stat"), (os, "lstat"), (io, "open"), (builtins, "open")):
        monkeypatch.setattr(module, name, ignoring_case(getattr(module, name), 1))
    monkeypatch.setattr(os, "replace", ignoring_case(os.replace, 2))


def test_a_name_may_change_its_capitals(case_is_ignored):
    make("png")
    write(Path(), {"game/game.yaml": GAME.replace("name: Fox", "name: FOX")})
    assert make("png").findings == ()
    assert sorted(p.name for p in Path("output/game/png/main").iterdir()) == ["FOX.png", "Owl.png"]
    Path("output/game/png/main/Owl.png").write_text("mine")
    write(Path(), {"game/game.yaml": GAME.replace("name: Owl", "name: OWL")})
    with pytest.raises(FileExistsError):
        make("png")


def as_an_earlier_release_left_it(form):
    """With no record, and a listing of each target's files."""
    for record in Path().rglob(RECORD):
        record.unlink()
    for target in ("png", "csv", "tts"):
        names = [name.removeprefix("output/game/") for name in shown(f"output/game/{target}")]
        runs = {"runs": [{"game": "../../game", "files": {name: ["0"] for name in names}}]}
        listing = runs if form == "runs" else [name.partition("/")[2] for name in names]
        write(Path(), {f"output/game/.{target}-files.json": json.dumps(listing)})


@pytest.mark.parametrize("form", ["runs", "names"])
@pytest.mark.parametrize("target", TARGETS)
def test_what_an_earlier_release_made_is_moved_aside_and_never_removed(target, form):
    edited = make(target).pdfs[0].path if target == "pdf" else make(target).files[0]
    as_an_earlier_release_left_it(form)
    edited.write_bytes(edited.read_bytes() + b"mine")
    earlier, mine = shown(), write(edited.parent, {"notes.txt": "mine"}) / "notes.txt"
    make_game(Path(), "- name: Wolf")
    result = make(target)
    assert note(result.findings, "moved").message.endswith("earlier")
    assert target == "pdf" or set(result.folder.rglob("*.*")) == {*result.files, mine}
    for name in ("Elk", "Newt"):
        make_game(Path(), f"- name: {name}")
        assert make(target).findings == ()
    assert sorted(shown("output/game/kept").values()) == sorted(earlier.values())
    assert not Path(f"output/game/.{target}-files.json").exists()


def test_a_users_file_stops_a_run_in_an_earlier_releases_folder_too():
    make("png")
    as_an_earlier_release_left_it("runs")
    write(Path(), {"output/game/png/main/Wolf.png": png("red")})
    write(Path(), {"game/game.yaml": GAME.replace("name: Fox", "name: Wolf")})
    with pytest.raises(FileExistsError, match="Wolf"):
        make("png")


@pytest.mark.parametrize(
    ("command", "ours"),
    [
        ("errata game game", "output/game/game-errata.pdf"),
        ("schema -o schemas", "schemas/template.json"),
        ("icons sword --draw art.png", "art.png"),
        ("simulate game --bot random --games 2 --report index.html", "index.html"),
    ],
)
def test_a_single_file_whose_record_is_lost_is_moved_aside(command, ours):
    run(*command.split())
    path = Path(ours)
    path.with_name(RECORD).write_text("<<<<<<< a merge")
    path.write_bytes(edited := path.read_bytes() + b" ")
    result = run(*command.split())
    assert (result.exit_code, "left no record" in result.stderr) == (0, True)
    assert (path.parent / "kept/earlier" / path.name).read_bytes() == edited


def test_a_run_waits_for_the_lock_on_its_folder():
    run = threading.Thread(target=publish, args=(Path("game"), SINGLE_FILES, [("a", b"a")]))
    with locked(Path("game")):
        run.start()
        run.join(0.3)
        assert not Path("game/a").exists()
    run.join()
    assert Path("game/a").exists()


def test_a_large_file_is_digested_without_a_copy():
    data = b"abcdef\r\n" * (2 << 20)
    tracemalloc.start()
    digest = digest_of(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(data) / 4
    assert digest == digest_of(data.replace(b"\r", b"")) != digest_of(data[:-8])
