import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from support import (
    MM,
    faces_of,
    front_of,
    letters,
    make_game,
    only_error,
    printed,
    run,
    texts,
    write,
)

import cardgen

TEXT = " ".join(
    f"On night {n}, **every ally who wakes. Or sleeps** gains a point." for n in range(28)
)
CARDS = f"- {{name: Ritual, text: '{TEXT}'}}\n- {{name: Spark, text: Short.}}"


def test_text_goes_on_to_the_back_whole_and_other_cards_keep_their_backs(tmp_path):
    result = printed(make_game(tmp_path, CARDS, "long_text: back\nback: plain-back"))
    front, _, back, usual = (result.text_in(p) for p in (*result.sides(), *result.sides("back")))
    assert front.endswith("a point. …") and "*" not in front + back
    assert letters(front + back).replace("ritual", "") == letters(TEXT)
    assert usual == "Game"


def test_a_sheet_is_told_how_and_then_prints(tmp_path):
    sheet = write(tmp_path, {"spells.csv": f'Name,Rules\nRitual,"{TEXT} {TEXT}"\n'})
    refused = run("build", sheet / "spells.csv", "-o", tmp_path)
    assert refused.exit_code == 1 and "--long-text back" in refused.stderr
    result = printed(sheet / "spells.csv", reading=cardgen.Reading(long_text="back"))
    assert "night 27" in result.text_in(result.sides("back")[0])


def test_text_too_long_for_both_sides_is_still_an_error(tmp_path):
    game = make_game(tmp_path, CARDS.replace(TEXT, TEXT * 4), "long_text: back")
    assert only_error(game).rule == "text-overflow"


def test_a_back_that_shows_the_cards_own_values_is_not_overwritten(tmp_path):
    game = make_game(tmp_path, CARDS, "long_text: back", back="draw: [{text: '{{ name }}'}]")
    assert only_error(game).rule == "text-overflow"


def test_leaving_out_the_backs_is_told(tmp_path):
    result = printed(make_game(tmp_path, CARDS, "long_text: back"), backs="none")
    assert [finding.rule for finding in result.build.findings] == ["left-out"]


@pytest.mark.parametrize("size", ["width: 50mm, height: 6mm", "width: 6mm, height: 50mm"])
@pytest.mark.parametrize("angle", [90, -90, 270])
def test_text_runs_along_an_edge_whichever_way_its_box_was_measured(tmp_path, angle, size):
    place = f"x: center, y: center, align: center, valign: middle, rotate: {angle}, {size}"
    front = f"draw: [{{text: Lights cost 1 less, size: 12pt, {place}}}]"
    [(_, text, box)] = texts(front_of(make_game(tmp_path, front=front)))
    assert text.size == 12 and box.width < 6 * MM < 25 * MM < box.height
    assert (box.x + box.width / 2, box.y + box.height / 2) == pytest.approx((90, 126), abs=1)


@pytest.mark.parametrize("start", ["Roll 2 * 3.", "Power */4 or *.", "Say <name>.", "Gain [1."])
def test_a_sign_that_is_no_markup_does_not_keep_text_from_the_back(tmp_path, start):
    result = printed(make_game(tmp_path, CARDS.replace(TEXT, f"{start} {TEXT}"), "long_text: back"))
    assert "night 27" in result.text_in(result.sides("back")[0])


@pytest.mark.parametrize("line_break", ["<br>", r"\n"])
def test_text_is_divided_at_a_line_break_however_that_is_typed(tmp_path, line_break):
    text = TEXT.replace(" On night 12", f"{line_break}On night 12")
    result = printed(make_game(tmp_path, CARDS.replace(TEXT, text), "long_text: back"))
    assert "… On night 12" in result.text_in(result.sides("back")[0])


def test_a_cells_own_bold_is_kept_on_both_sides(tmp_path):
    book, bold = Workbook(), InlineFont(b=True)
    words = TEXT.replace("*", "")
    book.active.append(["Name", "Text"])
    book.active.append(["Ritual", ""])
    book.active["B2"] = CellRichText(
        TextBlock(bold, " First"), f" {words} ", TextBlock(bold, "Last")
    )
    game = make_game(tmp_path, deck="long_text: back")
    book.save(game / "cards.xlsx")
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("s.yaml", "s.xlsx"))
    faces = faces_of(game)
    for side, expected in ("front", "First"), ("back", "Last"):
        runs = [
            run for _, text, _ in texts(faces.face(faces.game.cards[0], side)) for run in text.runs
        ]
        in_bold = [w.text.strip() for run in runs if "Bold" in run.font.name for w in run.words]
        assert expected in in_bold and "night" not in in_bold
