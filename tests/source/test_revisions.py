import os

import pytest
from sheets import png
from support import git, make_game, run, write

import cardgen

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell and links")

FRONT = "draw: [{image: art/fox.png}, {text: '{{ name }}'}]"


def commit():
    git("add", ".")
    git("commit", "-m", "First")


def changes(game, **options):
    found = cardgen.errata("HEAD", game, game.parent / "output", **options).changes
    return [(change.card, change.kind) for change in found]


@pytest.mark.parametrize("attribute", ["filter=pointer", "filter=pointer export-ignore"])
def test_art_comes_through_the_filters_that_the_root_names(repository, attribute):
    git("config", "filter.pointer.clean", "base64")
    git("config", "filter.pointer.smudge", "base64 -d")
    write(repository, {".gitattributes": f"*.png {attribute}\n"})
    game = make_game(repository / "[a] é", front=FRONT, files={"art/fox.png": png("red")})
    commit()
    assert changes(game) == []
    write(game, {"art/fox.png": png("blue")})
    assert changes(game) == [("Fox", "redrawn")]


def test_a_filter_that_fails_is_told(repository):
    game = make_game(repository, front=FRONT, files={"art/fox.png": png("red")})
    write(repository, {".gitattributes": "*.png filter=pointer\n"})
    commit()
    git("config", "filter.pointer.smudge", "false")
    git("config", "filter.pointer.required", "true")
    with pytest.raises(cardgen.UsageError, match="pointer"):
        changes(game)


def test_a_link_within_the_game_is_followed(repository):
    game = make_game(repository, front=FRONT, files={"art/final.png": png("red")})
    (game / "art/fox.png").symlink_to("final.png")
    commit()
    assert changes(game) == []


def test_an_expansion_is_compared_with_its_base_as_that_was(repository):
    base = make_game(repository, "- {name: Fox, text: Bite.}")
    settings = "format: 1\nextends: ../game\ndecks: {main: {cards: [{name: Owl}]}}"
    more = write(repository / "more", {"game.yaml": settings})
    commit()
    write(base, {"cards.yaml": "- {name: Fox, text: Nip.}"})
    assert changes(more, reading=cardgen.Reading(allowed=("game",))) == [("Fox", "changed")]
    refused = run("errata", "HEAD:more", "HEAD:more")
    assert (refused.exit_code, "--allow-path game" in refused.stderr) == (2, True)


def test_a_base_outside_the_repository_is_taken_as_it_is(repository):
    make_game(repository.parent)
    settings = "format: 1\nextends: ../game\ndecks: {main: {cards: [{name: Owl}]}}"
    write(repository, {"game.yaml": settings})
    commit()
    write(repository, {"game.yaml": settings.replace("Owl", "Owl}, {name: Elk")})
    assert changes(repository, reading=cardgen.Reading(allowed=("..",))) == [("Elk", "added")]
