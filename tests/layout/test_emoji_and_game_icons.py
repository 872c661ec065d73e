import os
import subprocess
import sys

import pytest
from sheets import saved
from support import front_of, make_game, printed, texts

import cardgen
from cardgen.graphics.frame import Picture
from cardgen.graphics.visiting import walk
from cardgen.layout.art.icon_sets import bundled_icon

FRONT = "draw: [{text: '{{ text }}', x: 10pt, y: 10pt, width: 150pt, size: 30pt}]"


def drawn(tmp_path, text):
    frame = front_of(make_game(tmp_path, f"- {{name: Fox, text: '{text}'}}", front=FRONT))
    pictures = [item.art for item, _, _ in walk(frame) if isinstance(item, Picture)]
    return pictures, "".join(words for words, _, _ in texts(frame))


@pytest.mark.parametrize(
    ("text", "codes", "words"),
    [
        ("2 ❤️ 1 ⚡", ["2764", "26a1"], "2  1"),
        ("🧙🏽‍♂️", ["1f9d9-1f3fd-200d-2642"], ""),
        ("🦊‍🔥", ["1f98a", "1f525"], ""),
        ("3️⃣", ["0033-20e3"], ""),
        ("♥ ™ →", [], "♥ ™ →"),
        ("🇫🇷", [], "FR"),
        ("🎲" * 12, ["1f3b2"] * 12, ""),
    ],
)
def test_emoji_are_pictures_and_signs_stay_text(tmp_path, text, codes, words):
    assert drawn(tmp_path, text) == ([bundled_icon("emoji", code) for code in codes], words)


def test_emoji_print_in_colour_with_no_font_installed(tmp_path):
    game = make_game(tmp_path, "- {name: Fox, text: ❤️}", front=FRONT)
    command = [sys.executable, "-m", "cardgen", "check", game, "--strict"]
    subprocess.run(command, env=os.environ | {"CARDGEN_FONT_PATH": ""}, check=True)
    result = printed(game)
    red, green, _ = result.color(result.pieces[0], 28, 30)
    assert red > 200 > green


def test_a_name_in_several_sets_keeps_its_picture(tmp_path):
    pictures, _ = drawn(tmp_path, "{anchor} {game/anchor} {wizard-staff}")
    sets = [("general", "anchor"), ("game", "anchor"), ("game", "wizard-staff")]
    assert pictures == [bundled_icon(*each) for each in sets]


@pytest.mark.parametrize(
    "name", ["Wizard Staff", "game-icons:wizard-staff", "lorc/wizard-staff.svg"]
)
def test_the_credit_is_printed_wherever_the_set_is_used(tmp_path, name):
    path = saved(tmp_path, "a.csv", f"name,icon\nStaff,{name}")
    result = printed(path)
    assert all("game-icons.net, under CC BY 3.0" in result.text(page) for page in (1, 2))
    export = cardgen.export(path, "png", tmp_path / "output", dpi=20)
    assert "game-icons.net" in (export.folder / "CREDITS.txt").read_text()


def test_neither_set_is_opened_or_credited_unless_it_is_used(tmp_path):
    path = saved(tmp_path, "a.csv", "name,text,icon\nÉlan,Café – 2 × 3,sword")
    script = f"""
import cardgen
from cardgen.layout.art import icon_sets
cardgen.build({str(path)!r}, {str(tmp_path / "output")!r})
assert icon_sets._archive.cache_info().currsize == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert "game-icons" not in printed(path).text(1)
