import pypdfium2
import pytest
from PIL import ImageStat
from support import Printed, make_game, printed, run

import cardgen


def test_low_ink_uses_under_a_third(bundled, tmp_path):
    def coverage(result):
        pages = (result.image(page + 1, 0.4) for page in range(len(result.pdf)))
        return sum(765 - sum(ImageStat.Stat(page).mean) for page in pages)

    usual = bundled("heart-patient")
    low = Printed(cardgen.build("heart-patient", tmp_path, ink="low"))
    assert coverage(low) < coverage(usual) / 3
    assert low.text(3) == usual.text(3)


def test_grey_has_no_colour(tmp_path):
    front = 'draw: [rect: navy, {text: "{{ name }} {heart} 🔴", color: gold, x: 9mm, y: 9mm}]'
    image = printed(make_game(tmp_path, front=front), ink="grey").image(2)
    red, green, blue = (band.tobytes() for band in image.split())
    assert red == green == blue
    assert min(red) < 60


SAYS_ITS_INK = """
draw:
  - rect: navy
  - {text: "{{ name }} in {{ ink }}", color: white, x: 9mm, y: 9mm}
"""


@pytest.mark.parametrize("ink", ["color", "low", "grey"])
def test_a_template_can_tell_its_ink_in_builds_exports_and_errata(tmp_path, ink):
    old = make_game(tmp_path / "old", "- name: Owl", front=SAYS_ITS_INK)
    game = make_game(tmp_path, front=SAYS_ITS_INK)
    assert f"Fox in {ink}" in printed(game, ink=ink).text(2)
    for command in ("export", game, "--to", "press"), ("errata", old, game):
        output = tmp_path / command[0]
        assert run(*command, "--ink", ink, "-o", output).exit_code == 0
        [path] = (path for path in output.rglob("*.pdf") if "proof" not in path.name)
        *_, page = pypdfium2.PdfDocument(path.read_bytes())
        assert f"Fox in {ink}" in page.get_textpage().get_text_range()
        darkest = [
            color
            for count, color in page.render().to_pil().convert("RGB").getcolors(1 << 24)
            if count > 9000 and sum(color) < 400
        ]
        assert [red == blue for red, _, blue in darkest] == {
            "color": [False],
            "low": [],
            "grey": [True],
        }[ink]


def test_a_field_named_ink_is_still_the_cards_own(tmp_path):
    game = make_game(
        tmp_path, "- {name: Fox, ink: 3}", "fields: {ink: integer}", front=SAYS_ITS_INK
    )
    assert "Fox in 3" in printed(game, ink="low").text(2)
