"""Making small games, running the command line, and reading PDFs back."""

import json
import os
import subprocess
import textwrap
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner

import cardgen
from cardgen import api
from cardgen.base.findings import Findings
from cardgen.cli.main import cardgen as command
from cardgen.graphics.frame import Fill, Text
from cardgen.graphics.visiting import walk
from cardgen.layout.faces import Faces

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
    return folder


def make_game(folder, cards="- name: Fox", deck="", top="", front=None, back=None, files=None):
    """A game of one deck, `main`. `deck` and `top` are more YAML for it and for game.yaml."""
    files = {"cards.yaml": cards, **(files or {})}
    lines = ["cards: cards.yaml", *textwrap.dedent(deck).strip().splitlines()]
    for side, template in {"front": front, "back": back}.items():
        if template:
            files[f"templates/{side}.yaml"] = template
            lines.append(f"{side}: {side}")
    body = "".join(f"    {line}\n" for line in lines)
    files["game.yaml"] = f"format: 1\ndecks:\n  main:\n{body}{textwrap.dedent(top)}"
    return write(folder / "game", files)


def run(*arguments, **options):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False, **options)


def git(*arguments):
    command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def errors(game, **options):
    """The findings of a build that must fail."""
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.build(game, game.parent / "output", **options)
    return raised.value.findings


def only_error(game, **options):
    [finding] = errors(game, **options)
    return finding


def place(finding):
    return Path(finding.span.file).name, finding.span.line


def faces_of(game):
    return Faces(api.read(game), Findings())


def front_of(game, index=0):
    faces = faces_of(game)
    frame = faces.face(list(faces.game.cards)[index], "front")
    assert [*faces.game.findings, *faces.findings] == []
    return frame


def words_of(text):
    return "".join(word.text for run in text.runs for word in run.words).strip()


def texts(frame):
    """Each text's words, item and box."""
    found = ((item, matrix) for item, matrix, _ in walk(frame) if isinstance(item, Text))
    return [(words_of(item), item, matrix.bounds(item.box)) for item, matrix in found]


def fills(frame):
    found = (matrix.bounds(item.box) for item, matrix, _ in walk(frame) if isinstance(item, Fill))
    return [tuple(round(side, 2) for side in box) for box in found]


class Printed:
    """A build's main PDF, opened."""

    def __init__(self, build):
        self.build = build
        self.path = build.pdfs[0].path
        self.manifest = json.loads(build.manifest.read_text())
        self.pieces = self.manifest["pieces"]
        self.pdf = pypdfium2.PdfDocument(self.path.read_bytes())
        self._text_pages = {}

    def sides(self, side="front", deck=None):
        return [p for p in self.pieces if p["side"] == side and deck in (None, p["deck"])]

    def text(self, page, box=()):
        if page not in self._text_pages:
            self._text_pages[page] = self.pdf[page - 1].get_textpage()
        return " ".join(self._text_pages[page].get_text_bounded(*box).split())

    def text_in(self, piece):
        x, y = piece["x"], piece["y"]
        return self.text(piece["page"], (x, y, x + piece["width"], y + piece["height"]))

    def image(self, page, scale=1):
        return self.pdf[page - 1].render(scale=scale).to_pil().convert("RGB")

    def color(self, piece, x, y):
        """The colour at so many points from the piece's top left corner."""
        top = self.pdf[piece["page"] - 1].get_height() - piece["y"] - piece["height"]
        return self.image(piece["page"], 2).getpixel(((piece["x"] + x) * 2, (top + y) * 2))


def printed(game, **options):
    return Printed(cardgen.build(game, game.parent / "output", **options))


def letters(text):
    """Text without its spaces and hyphens, which extraction moves about at line ends."""
    return "".join(character for character in text.casefold() if character.isalnum())


def needs(is_present, what):
    """Skip for want of something outside Python, unless this is CI, which installs it all."""
    if not is_present:
        (pytest.fail if os.environ.get("CARDGEN_CI") else pytest.skip)(f"needs {what}")


def holds(given, expected):
    """JSON objects may gain keys."""
    if isinstance(expected, dict):
        return all(key in given and holds(given[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(given) == len(expected) and all(map(holds, given, expected))
    return given == expected
