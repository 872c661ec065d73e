import itertools

import pikepdf
import pytest
from support import MM, faces_of, letters, make_game, only_error, place, texts, words_of

import cardgen
from cardgen import api
from cardgen.graphics.frame import Shape, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.visiting import bounds_of, walk
from cardgen.layout.rulebook.callouts import arranged
from cardgen.layout.rulebook.pages import rulebook_pages
from cardgen.layout.rulebook.pagination import Paginator
from cardgen.model.sizes import PAPER_SIZES, Size
from cardgen.output.printing import release
from cardgen.output.printing.parts import PrintOptions

CARDS = "- {name: Fox, cost: 7, text: Sly}\n- {name: Owl, cost: 2, text: Wise}"
FRONT = """
draw:
  - {rect: '#eee'}
  - {text: "{{ name }}", x: 20mm, y: 5mm}
  - {text: "{{ cost }}", right: 4mm, y: 40mm}
  - {text: "{{ text }}", x: 5mm, y: 70mm}
"""
PROSE = "Pass the lantern to your left, and then draw one card from the top of the deck. " * 3
LETTER = PAPER_SIZES["letter"]


def game_with(tmp_path, rules, top="", **files):
    files |= {"rules.md": rules}
    deck = "fields: {cost: integer}\nback: plain-back"
    return make_game(tmp_path, CARDS, deck, f"rules: rules.md\n{top}", FRONT, files=files)


def pages_of(game, size=LETTER):
    """The words of each page, with their boxes."""
    faces = faces_of(game)
    pages = [page.frame for page in rulebook_pages(faces, size)]
    assert list(faces.findings) == []
    return pages


def lines(page):
    return [(words, box) for words, _, box in texts(page)]


def box_of(page, start):
    return next(box for words, box in lines(page) if words.startswith(start))


@pytest.mark.parametrize("paper", ["letter", "a4", "a5"])
def test_a_cover_has_its_page_on_any_paper(tmp_path, paper):
    game = game_with(tmp_path, "::: cover\n# Dusk\n\nAges 8 and up\n:::\n\nFirst words.")
    cover, first = pages_of(game, PAPER_SIZES[paper])
    assert {"Dusk", "Ages 8 and up", "Fox", "Owl"} <= {words for words, _ in lines(cover)}
    assert "First words." in dict(lines(first))


def test_contents_and_references_name_the_real_pages_and_lead_there(tmp_path):
    rules = "[contents]\n\nSee page [](#scoring), or [a site](https://example.com).\n\n## Setup\n\n"
    rules += f"{PROSE}\n\n" * 45 + "## Turns\n\nGo.\n\n[page break]\n\n## Scoring\n\nCount."
    game = game_with(tmp_path, rules)
    pages = pages_of(game)
    found = {w: str(n) for n, page in enumerate(pages, 1) for w, _ in lines(page)}
    listed = [words for words, _ in lines(pages[0])]
    assert found["Scoring"] == str(len(pages)) != found["Turns"] != "1"
    for heading in "Setup", "Turns", "Scoring":
        assert listed[listed.index(heading) + 1] == found[heading]
    assert f"seepage{found['Scoring']}orasite" in letters("".join(listed))
    alone = next(p for p in cardgen.build(game, tmp_path).pdfs if p.path.stem == "game-rules")
    with pikepdf.open(alone.path) as pdf:
        *inner, outer = pdf.pages[0].Annots
        assert inner[-1].Dest[0].objgen == pdf.pages[len(pages) - 1].objgen
        assert outer.A.URI == "https://example.com"


def test_a_link_to_no_heading_is_told_with_its_line(tmp_path):
    game = game_with(tmp_path, "## Scoring\n\nSee [this](#scorng).")
    [finding] = cardgen.check(game, select=["dangling-reference", "rulebook-markup"])
    assert place(finding) == ("rules.md", 3) and "scoring" in finding.hint


@pytest.mark.parametrize(
    ("top", "files"),
    [
        ("rulebook: {columns: 1}", {}),
        (
            "",
            {"templates/rulebook.yaml": "extends: rulebook\ndraw: [{flow: 1, x: 9mm, right: 9mm}]"},
        ),
    ],
)
def test_one_column(tmp_path, top, files):
    [page] = pages_of(game_with(tmp_path, f"{PROSE}\n\n" * 4, top, **files))
    assert box_of(page, "Pass").width > 160 * MM


def test_the_last_columns_are_level(tmp_path):
    [page] = pages_of(game_with(tmp_path, f"{PROSE}\n\n" * 9))
    own = [box for words, box in lines(page) if "lantern" in words]
    left, right = (
        max(box.bottom for box in own if (box.x > LETTER.width / 2) == side) for side in (0, 1)
    )
    assert abs(left - right) < 30


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_picture_takes_its_size_and_text_flows_round_it(tmp_path, side):
    rules = f'![](card:main/Fox "30mm {side}")\n\n' + f"{PROSE}\n\n" * 4
    [page] = pages_of(game_with(tmp_path, rules, "rulebook: {columns: 1}"))
    name, prose = box_of(page, "Fox"), [box for w, box in lines(page) if "lantern" in w]
    scale = name.height / next(item.box.height for w, item, _ in texts(page) if w == "Fox")
    assert scale == pytest.approx(30 / 63.5, abs=0.01)
    assert prose[0].y < name.bottom and prose[-1].width > prose[0].width + 25 * MM
    assert prose[0].x > name.right if side == "left" else prose[0].right < name.x


def test_a_side_box_stands_beside_the_text(tmp_path):
    rules = f"::: box right Tip\nKeep a spare.\n:::\n\n{PROSE}"
    [page] = pages_of(game_with(tmp_path, rules, "rulebook: {columns: 1}"))
    tip, prose = box_of(page, "Keep"), box_of(page, "Pass")
    assert prose.right < tip.x and prose.y < tip.y


@pytest.mark.parametrize("picture", ['![](card:main/Fox "wide")', "![](card:main/Fox)"])
def test_no_heading_is_stranded_and_no_page_left_half_empty(tmp_path, picture):
    for before in range(16, 30):
        rules = f"{PROSE}\n\n" * before + f"## Cards\n\n{picture}\n\n" + f"{PROSE}\n\n" * 12
        pages = pages_of(game_with(tmp_path, rules))
        for page in pages:
            body = [(w, box) for w, box in lines(page) if box.bottom < LETTER.height - 18 * MM]
            assert body[-1][0] != "Cards"
            assert page is pages[-1] or max(box.bottom for _, box in body) > 0.7 * LETTER.height


def test_a_picture_shrinks_rather_than_leave_a_line_on_a_page_of_its_own(tmp_path):
    counts = []
    for lines_ in range(4, 12):
        rules = '![](card:main/Fox "100%")\n\n' + "A line.\n\n" * lines_
        last = pages_of(game_with(tmp_path, rules), PAPER_SIZES["a5"])[-1]
        counts.append(sum(words == "A line." for words, _ in lines(last)))
    assert min(counts) > 3


def test_call_outs_end_at_their_fields(tmp_path):
    rules = "::: callouts main/Fox\n1. cost: What you pay.\n2. text: What it does.\n:::"
    [page] = pages_of(game_with(tmp_path, rules))
    shapes = [at.bounds(bounds_of(item)) for item, at, _ in walk(page) if isinstance(item, Shape)]
    dots = [box for box in shapes if 3 < box.width < 5 and 3 < box.height < 5]
    for dot, field in zip(dots, (box_of(page, "7"), box_of(page, "Sly")), strict=True):
        assert dot.y + dot.height / 2 == pytest.approx(field.y + field.height / 2, abs=1)
        assert min(abs(dot.right - field.x), abs(dot.x - field.right)) < 1 * MM
    assert {"What you pay.", "What it does."} <= dict(lines(page)).keys()


def test_a_call_out_of_no_field_is_refused(tmp_path):
    finding = only_error(game_with(tmp_path, "Words.\n\n::: callouts main/Fox\n1. cots: Pay.\n:::"))
    assert place(finding) == ("rules.md", 4) and "cost" in finding.hint


def test_a_setup_is_drawn_from_the_real_pieces_with_none_on_another(tmp_path):
    rules = '::: setup\n![1. Deck](pile:main) ![2. Market](row:main "4")\n\n'
    rules += "![Yours](card:main/Owl)\n:::"
    [page] = pages_of(game_with(tmp_path, rules))
    names = [box for words, box in lines(page) if words in ("Fox", "Owl")]
    assert len(names) == 5 and len({round(box.y) for box in names[:4]}) == 1
    assert all(b.x - a.x > 2 * a.width for a, b in itertools.pairwise(names[:4]))
    assert names[4].y > box_of(page, "Market").y > names[0].y
    assert any(isinstance(item, Text) and words_of(item) == "Game" for item, *_ in walk(page))


def test_a_part_that_is_never_closed_is_refused(tmp_path):
    finding = only_error(game_with(tmp_path, "Words.\n\n::: box\nMore."))
    assert place(finding) == ("rules.md", 3) and "never closed" in finding.message


def test_a_drawing_made_for_a_full_page_is_scaled_to_a_small_one(tmp_path):
    drawing = "{box: [{text: End, x: 170mm, y: 0}], width: 186mm, height: 20mm}"
    files = {
        "templates/rulebook.yaml": f"extends: rulebook\ncomponents: {{map: {{draw: {drawing}}}}}"
    }
    game = game_with(tmp_path, '![](component:map "wide")', **files)
    [page] = pages_of(game, PAPER_SIZES["a5"])
    assert 110 * MM < box_of(page, "End").right < 138 * MM


def dots_on(page):
    shapes = [at.bounds(bounds_of(item)) for item, at, _ in walk(page) if isinstance(item, Shape)]
    return [box for box in shapes if 3 < box.width < 5 and 3 < box.height < 5]


def test_a_call_out_of_several_words_passes_over_a_label_that_is_one_of_them(tmp_path):
    rules = "::: callouts main/Wise\n1. Wise as ever: What it does.\n:::"
    cards = "- {name: Wise, text: Wise as ever}"
    front = FRONT.replace("{{ cost }}", "7")
    game = make_game(tmp_path, cards, "", "rules: rules.md", front, files={"rules.md": rules})
    [page] = pages_of(game)
    [dot], line = dots_on(page), box_of(page, "Wise as ever")
    assert line.y < dot.y < line.bottom


def test_call_outs_at_one_height_take_a_side_each():
    badge, label = Rect(12, 20, 20, 10), Rect(45, 24, 45, 8)
    first, second = arranged(Size(180, 252), [badge, label], Size(300, 300))["marks"]
    assert first["x"] < first["to_x"] < second["to_x"] < second["x"]
    assert (first["y"], second["y"]) == (first["to_y"], second["to_y"])


@pytest.mark.parametrize("paragraphs", range(2, 8))
def test_a_card_stays_on_the_page_of_its_key(tmp_path, paragraphs):
    rules = f"{PROSE}\n\n" * paragraphs + "::: callouts main/Fox\n"
    rules += "1. name: First.\n2. cost: Second.\n3. text: Third.\n4. text: Last.\n:::"
    pages = pages_of(game_with(tmp_path, rules), PAPER_SIZES["a5"])
    assert {"Sly", "First.", "Last."} <= dict(lines(pages[-1])).keys()


def test_a_page_number_never_starts_a_line(tmp_path):
    rules = "## Go\n\n" + "".join(f"{'i ' * n}page [](#go) tells more\n\n" for n in range(40, 80))
    pages = pages_of(game_with(tmp_path, rules))
    runs = [run for page in pages for _, text, _ in texts(page) for run in text.runs]
    pairs = [(a, b) for a, b in itertools.pairwise(runs) if b.words[0].text.strip() == "1"]
    assert sum(a.y == b.y and "page" in a.words[-1].text for a, b in pairs) == 40


@pytest.mark.parametrize("above", range(12, 17))
def test_a_card_with_call_outs_shrinks_a_little_rather_than_leave_a_gap(tmp_path, above):
    rules = "A line.\n\n" * above + "::: callouts main/Fox\n1. name: First.\n2. cost: Last.\n:::"
    assert len(pages_of(game_with(tmp_path, rules), PAPER_SIZES["a5"])) == 1


A5 = PAPER_SIZES["a5"]
CALL_OUTS = "::: callouts {} main/Fox\n1. name: First.\n2. cost: Last.\n:::\n\n"


def places_of(pages):
    """Each line's page and box."""
    return {words: (at, box) for at, page in enumerate(pages) for words, box in lines(page)}


@pytest.mark.parametrize(
    "float_", ['![](card:main/Fox "40mm right")', "::: box right\nFox\n\n" + "Tip.\n\n" * 6 + ":::"]
)
@pytest.mark.parametrize("above", [22, 26])
def test_a_float_that_does_not_fit_takes_its_text_along(tmp_path, float_, above):
    rules = "A line.\n\n" * above + f"{float_}\n\nBeside it."
    places = places_of(pages_of(game_with(tmp_path, rules), A5))
    (page, name), (texts_page, text) = places["Fox"], places["Beside it."]
    assert page == texts_page and text.right < name.x and abs(text.y - name.y) < 10 * MM


@pytest.mark.parametrize(
    "rules",
    [
        "## Cards\n\n" + CALL_OUTS.format(""),
        "## Cards\n\n### Cards\n\n" + CALL_OUTS.format(""),
        "A line.\n\n" * 40 + "## Cards\n\n" + CALL_OUTS.format("30mm right"),
        "A line.\n\n" * 70 + "# Cards\n\n" + CALL_OUTS.format(""),
    ],
    ids=["alone", "two headings", "at a side", "across the columns"],
)
def test_a_heading_stays_above_its_call_outs(tmp_path, rules):
    pages = pages_of(game_with(tmp_path, rules))
    page, name = places_of(pages)["Fox"]
    headings = [(at, box) for at, own in enumerate(pages) for w, box in lines(own) if w == "Cards"]
    for at, box in headings:
        assert at == page and box.y < name.y
        assert (box.x < LETTER.width / 2) == (name.x < LETTER.width / 2)


def test_a_picture_that_waits_does_not_pass_its_heading(tmp_path):
    for above in range(23, 27):
        rules = "A line.\n\n" * above + "## Cards\n\n![](card:main/Fox)\n\n"
        places = places_of(
            pages_of(game_with(tmp_path, rules + "| a |\n|-|\n" + "| b |\n" * 4), A5)
        )
        (page, heading), (pictures_page, name) = places["Cards"], places["Fox"]
        assert (page, heading.y) < (pictures_page, name.y)


@pytest.mark.parametrize("rules", [CALL_OUTS, '![](card:main/Fox "{}")', "::: box {}\nFox\n:::"])
def test_what_is_too_wide_for_a_side_keeps_its_width(tmp_path, rules):
    def name(words):
        [page] = pages_of(game_with(tmp_path, rules.format(words), "rulebook: {columns: 2}"), A5)
        return box_of(page, "Fox")

    assert name("45mm right") == pytest.approx(name("45mm"))
    assert name("45mm") != pytest.approx(name("100%"), abs=1)


def test_a_release_lays_out_a_rulebook_of_its_own_size_once_for_each_ink(tmp_path, monkeypatch):
    sizes, lay_out = [], Paginator.pages
    monkeypatch.setattr(release, "usable_cores", lambda: 1)
    monkeypatch.setattr(
        Paginator, "pages", lambda self, blocks: sizes.append(self._size) or lay_out(self, blocks)
    )
    game = api.read(game_with(tmp_path, "Words.", "rulebook: {size: a5}"))
    release.release_game(game, tmp_path, "long-edge", PrintOptions(), lambda: (), None)
    assert sizes == [A5, A5]
