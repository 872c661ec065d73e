import re

from manual_pages import examples, page
from PIL import Image
from support import MM, make_game, printed, write

from cardgen.model.roles import DESIGNS, ROLES
from cardgen.model.sizes import CARD_SIZES


def test_every_size_is_documented():
    assert [name for name in CARD_SIZES if f"`{name}`" not in page("docs/game-format.md")] == []


def test_the_template_examples_print(tmp_path):
    whole = [text for text in examples("docs/templates.md", "yaml") if re.match("draw|ext", text)]
    assert len(whole) == 2
    for template in whole:
        cards = "- {name: Fox, cost: 2, text: Bite.}"
        result = printed(make_game(tmp_path, cards, "fields: {cost: integer}", front=template))
        assert "Bite." in result.text_in(result.pieces[0])


def test_the_automatic_design_is_documented_whole(tmp_path):
    game = write(tmp_path / "game", {"game.yaml": examples("docs/automatic-design.md", "yaml")[0]})
    result = printed(game)
    assert result.text_in(result.pieces[0]) == "2 Cost Fox 3 Attack Bite."
    names = {*ROLES, *re.findall(r"design\.(\w+)", page("templates/design-parts.yaml")), *DESIGNS}
    assert (
        sorted(name for name in names if f"`{name}`" not in page("docs/automatic-design.md")) == []
    )


def test_the_example_of_finished_images_prints(tmp_path):
    game = write(tmp_path / "game", {"game.yaml": examples("docs/data-files.md", "yaml")[-1]})
    for name in ("Fox", "back"):
        Image.new("RGB", (50, 70), "red").save(game / f"{name}.png")
    assert [round(piece["width"] / MM) for piece in printed(game).pieces] == [50] * 6
