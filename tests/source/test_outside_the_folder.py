"""A game folder may come from a stranger's pull request."""

import io

import pytest
from PIL import Image
from support import errors, make_game, run, write

SECRET = "hunter2"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def picture():
    Image.new("RGB", (4, 4), "red").save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


# Each key that names a file, as more of a game, with a file that it would take.
NAMING = {
    "cards": (lambda n: {"deck": f"change: '{n}'"}, "a.yaml"),
    "rules": (lambda n: {"top": f"rules: '{n}'"}, "a.md"),
    "ruleset": (lambda n: {"top": f"ruleset: '{n}'"}, "a.py"),
    "section": (lambda n: {"top": f"terms: '{n}'"}, "a.yaml"),
    "glossary": (lambda n: {"top": f"check: {{glossaries: ['{n}']}}"}, "a.yaml"),
    "font": (lambda n: {"top": f"theme: {{fonts: {{text: '{n}'}}}}"}, "a.ttf"),
    "image": (lambda n: {"front": f"draw: [{{image: '{n}'}}]"}, "a.png"),
    "mask": (lambda n: {"front": f"draw: [{{image: own.png, mask: '{n}'}}]"}, "a.png"),
    "rulebook picture": (
        lambda n: {"top": "rules: r.md", "files": {"r.md": f"![]({n.replace(chr(92), '/')})"}},
        "a.png",
    ),
}


@pytest.mark.parametrize("way", ["../{}", "..\\{}", "absolute", "link", "linked folder"])
@pytest.mark.parametrize("key", NAMING)
def test_no_file_is_read_from_outside_the_folder(tmp_path, key, way):
    options, file = NAMING[key]
    write(tmp_path, {file: picture() if file.endswith("png") else f"- {SECRET}: ["})
    names = {"absolute": str(tmp_path / file), "link": file, "linked folder": f"up/{file}"}
    given = options(names.get(way, way.format(file)))
    game = write(make_game(tmp_path, **given), {"own.png": picture()})
    (game / file).symlink_to(tmp_path / file)
    (game / "up").symlink_to(tmp_path)
    result = run("check", game)
    assert result.exit_code == 1
    assert "error[outside-folder]" in result.output
    assert SECRET not in result.output


@pytest.mark.parametrize(
    ("link", "options"),
    [
        ("game.yaml", {}),
        ("templates/own.yaml", {"deck": "front: own"}),
        ("icons/own.svg", {"front": "draw: [{icon: own}]"}),
        ("fr.yaml", {"top": "translations: {fr: fr.yaml}"}),
    ],
)
def test_a_file_found_by_its_name_may_not_be_a_link_out(tmp_path, link, options):
    game = write(make_game(tmp_path, **options), {link: ""})
    (game / link).unlink()
    (game / link).symlink_to(write(tmp_path, {"secret": f"{SECRET}: ["}) / "secret")
    output = run("check", game).output
    assert "error[outside-folder]" in output
    assert SECRET not in output


@pytest.mark.parametrize("options", [{"deck": "front: ../../a"}, {"top": "extends: ../base"}])
def test_templates_and_bases_stay_inside_too(tmp_path, options):
    write(tmp_path, {"a.yaml": "draw: a", "base/game.yaml": "format: 1\ndecks: {}"})
    game = write(make_game(tmp_path, **options), {"templates/b.yaml": "draw: b"})
    assert [finding.rule for finding in errors(game)] == ["outside-folder"]


def test_a_linked_folder_does_not_give_away_its_names(tmp_path):
    write(tmp_path, {f"private/{SECRET}.svg": SVG})
    game = make_game(tmp_path, front="draw: [{icon: hunter}]")
    (game / "icons").symlink_to(tmp_path / "private")
    result = run("check", game)
    assert "unknown-icon" in result.output
    assert SECRET not in result.output
