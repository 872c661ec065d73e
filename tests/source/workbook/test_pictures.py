"""Each picture belongs to its own cell, and is cropped and turned as the sheet shows it."""

import io
import zipfile

import pikepdf
import pytest
from PIL import Image
from sheets import cells, loaded, saved
from support import write
from workbooks import SHEET, links, read, replacing, row, shown, style, styled_ods, xlsx

import cardgen
from cardgen.base.findings import Problem
from cardgen.source.workbook.pictures import Picture

ROWS = [["Name", "Text", "Faction", "Art"], ["Fox", "Bite."], ["Owl", "Hoot."], ["Elk", "Run."]]
COLORS = {(255, 0, 0): "R", (0, 255, 0): "G", (0, 0, 255): "B", (255, 255, 0): "Y"}
POINT = 12_700
# Rows are 100 points high, below a header of 15, and columns are 48 wide.
HEIGHT = 100


def quarters(**options):
    """Red and green, above blue and yellow."""
    image = Image.new("RGB", (2, 2))
    image.putdata(list(COLORS))
    image.resize((192, 96), Image.Resampling.NEAREST).save(data := io.BytesIO(), "PNG", **options)
    return data.getvalue()


def frame(x=0, y=0, width=40, height=40, more="", inside=""):
    box = f'<off x="{x * POINT}" y="{y * POINT}"/><ext cx="{width * POINT}" cy="{height * POINT}"/>'
    return f"<xfrm {more}>{box}{inside}</xfrm>"


def pic(name="a", crop="", shape=None, more=""):
    fill = f'<blipFill><blip embed="{name}"/><srcRect {crop}/></blipFill>'
    return f"<pic><nvPicPr><cNvPr {more}/></nvPicPr>{fill}<spPr>{shape or frame()}</spPr></pic>"


def corner(tag, line, column, down=0, across=0):
    columns = f"<col>{column}</col><colOff>{across * POINT}</colOff>"
    return f"<{tag}>{columns}<row>{line - 1}</row><rowOff>{down * POINT}</rowOff></{tag}>"


def at(line, column, shape=None, down=0, across=0, size=(40, 40)):
    extent = f'<ext cx="{size[0] * POINT}" cy="{size[1] * POINT}"/>'
    start = corner("from", line, column, down, across)
    return f"<oneCellAnchor>{start}{extent}{shape or pic()}</oneCellAnchor>"


def drawn(*anchors, rows=ROWS, change=None):
    def dress(sheet):
        for line in range(2, 5):
            sheet.row_dimensions[line].height = HEIGHT
        if change:
            change(sheet)

    parts = {
        "xl/worksheets/_rels/sheet1.xml.rels": links(d="../drawings/drawing1.xml"),
        "xl/drawings/drawing1.xml": f"<wsDr>{''.join(anchors)}</wsDr>",
        "xl/drawings/_rels/drawing1.xml.rels": links(a="../media/a.png", b="../media/b.png"),
        "xl/media/a.png": quarters(),
        "xl/media/b.png": quarters(),
    }
    return xlsx(rows, dress, parts=parts)


def places(book):
    pictures = (picture for own in read(book).pictures.values() for picture in own.values())
    return {picture.span.cell: picture.text.rpartition("/")[2] for picture in pictures}


def image_in(book):
    [name] = (p.text for own in read(book).pictures.values() for p in own.values())
    picture = Picture.named(name.removeprefix("a/"))
    return Image.open(
        io.BytesIO(picture.as_shown(zipfile.ZipFile(io.BytesIO(book)).read(picture.part)))
    )


def corners(book):
    image = image_in(book)
    ends = [(x, y) for y in (0, image.height - 1) for x in (0, image.width - 1)]
    return "".join(COLORS[image.getpixel(end)] for end in ends)


def hiding(line=None, column=None):
    def change(sheet):
        (sheet.row_dimensions[line] if line else sheet.column_dimensions[column]).hidden = True

    return change


def fields(tmp_path, book, *names):
    """The files in those fields of each card."""
    cards = loaded(tmp_path, "a.xlsx", book).cards
    return [tuple((card.fields.get(n) or "").rpartition("/")[2] for n in names) for card in cards]


def test_each_column_gets_its_own_picture(tmp_path):
    book = drawn(at(2, 2, pic("b")), at(2, 3), at(3, 2, pic("b")), at(4, 3, pic("b")))
    found = fields(tmp_path, book, "Faction", "Art", "type")
    assert found == [("b.png", "a.png", ""), ("b.png", "", ""), ("", "b.png", "")]


def test_a_picture_over_words_or_under_no_header_is_the_art(tmp_path):
    rows = [*ROWS[:2], ["Owl"], ROWS[3]]
    book = drawn(at(2, 0), at(3, 1), at(4, 6, pic("b"), size=(9, 9)), at(4, 7), rows=rows)
    found = fields(tmp_path, book, "Art", "text")
    assert found == [("a.png", "Bite."), ("a.png", ""), ("a.png", "Run.")]


@pytest.mark.parametrize(
    ("header", "column", "field"),
    [("Art", 3, "Art"), ("Art", 0, "Art"), ("Portrait", 3, "picture"), ("Type", 3, "picture")],
)
def test_a_game_finds_its_art_in_the_field_that_it_declares(tmp_path, header, column, field):
    rows = [[*ROWS[0][:3], header], *ROWS[1:]]
    book = drawn(at(2, 2, pic("b"), size=(9, 9)), at(2, column), rows=rows)
    game = f"format: 1\ndecks: {{main: {{cards: a.xlsx, fields: {{{field}: optional image}}}}}}"
    fox = cardgen.load(write(tmp_path, {"game.yaml": game, "a.xlsx": book})).cards[0]
    assert (fox.fields[field], fox.fields["type"]) == ("a.xlsx/xl/media/a.png", None)


def test_a_logo_is_no_header_and_no_card(tmp_path):
    book = drawn(at(1, 5, size=(40, 12)), at(9, 3))
    assert fields(tmp_path, book, "name", "Art") == [("Fox", ""), ("Owl", ""), ("Elk", "")]


@pytest.mark.parametrize("column", [3, 5])
def test_a_picture_in_a_hidden_column_is_left_out(tmp_path, column):
    book = drawn(at(2, column), change=hiding(column="ABCDEF"[column]))
    assert fields(tmp_path, book, "Art", "picture")[0] == ("", "")


def test_a_picture_in_a_hidden_row_goes_to_no_other_card(tmp_path):
    assert fields(tmp_path, drawn(at(2, 3), change=hiding(2)), "Art") == [("",), ("",)]


@pytest.mark.parametrize(
    ("anchor", "cell"),
    [
        (at(2, 2, down=95, across=45), "D3"),
        (at(2, 3, down=70, size=(20, 20)), "D2"),
        (at(2, 3, size=(300, 290)), "D2"),
        (at(2, 3, down=90, size=(40, 290)), "D3"),
        (f"<two>{corner('from', 2, 2, 95, 45)}{corner('to', 3, 3, 90, 40)}{pic()}</two>", "D3"),
        (f"<AlternateContent><Choice>{at(2, 3)}</Choice><Fallback/></AlternateContent>", "D2"),
    ],
)
def test_a_picture_that_is_placed_by_eye(anchor, cell):
    assert places(drawn(anchor)) == {cell: "a.png"}


def test_an_absolute_anchor_counts_the_rows_that_show():
    box = f'<pos x="{145 * POINT}" y="{120 * POINT}"/><ext cx="{40 * POINT}" cy="{40 * POINT}"/>'
    anchor = f"<absoluteAnchor>{box}{pic()}</absoluteAnchor>"
    assert [*places(drawn(anchor)), *places(drawn(anchor, change=hiding(2)))] == ["D3", "D4"]


@pytest.mark.parametrize("line", [3, 4])
def test_a_picture_that_has_shrunk_with_its_row(line):
    anchor = f"<two>{corner('from', line, 3)}{corner('to', line, 4)}{pic()}</two>"
    assert places(drawn(anchor, change=hiding(3))) == {"D3": "a.png"}


@pytest.mark.parametrize(
    ("flip", "found"),
    [
        ("", {"C2": "a.png", "D2": "b.png"}),
        ('flipH="1"', {"D2": "mirror+a.png", "C2": "mirror+b.png"}),
    ],
)
def test_each_picture_of_a_group_has_its_own_place(flip, found):
    inside = f'<chOff x="{500 * POINT}" y="0"/><chExt cx="{20 * POINT}" cy="{10 * POINT}"/>'
    both = pic("a", shape=frame(500, 0, 10, 10)) + pic("b", shape=frame(510, 0, 10, 10))
    group = f"<grpSp><grpSpPr>{frame(7, 7, 96, 40, flip, inside)}</grpSpPr>{both}</grpSp>"
    assert places(drawn(at(2, 2, group, size=(96, 40)))) == found


def test_the_picture_that_shows_over_a_cell_is_its_own():
    covered = at(2, 3), at(2, 3, pic("b"))
    badged = at(3, 3), at(3, 3, pic("b"), size=(9, 9))
    hidden = at(4, 3, pic(more='hidden="1"'))
    assert places(drawn(*covered, *badged, hidden)) == {"D2": "b.png", "D3": "a.png"}


def test_a_picture_over_merged_cells_counts_for_each_row():
    book = drawn(at(3, 3), change=lambda sheet: sheet.merge_cells("D2:D3"))
    assert places(book) == {"D2": "a.png", "D3": "a.png"}


@pytest.mark.parametrize(
    ("crop", "pose", "seen"),
    [
        ("", "", "RGBY"),
        ('l="50000"', "", "GGYY"),
        ('r="50%" t="50%" l="-9000"', "", "BBBB"),
        ('l="100000" b="900000"', "", "GGGG"),
        ("", 'flipH="1"', "GRYB"),
        ("", 'flipV="1"', "BYRG"),
        ("", 'rot="5400000"', "BRYG"),
        ('b="50000"', 'rot="5400000" flipH="1"', "GGRR"),
    ],
)
def test_an_xlsx_picture_is_cropped_flipped_and_turned(crop, pose, seen):
    assert corners(drawn(at(2, 3, pic("a", crop, frame(more=pose))))) == seen


@pytest.mark.parametrize("name", ["a.xlsx", "a.ods"])
def test_what_is_cropped_away_is_not_in_the_pdf(tmp_path, name):
    books = {
        "a.xlsx": drawn(at(2, 3, pic(crop='l="50000" t="50000"'))),
        "a.ods": ods_drawn(ods_frame(), graphic='fo:clip="rect(0.5in, 0in, 0in, 1in)"'),
    }
    cardgen.build(saved(tmp_path, name, books[name]), output=tmp_path / "out")
    [path] = (tmp_path / "out").rglob("*.pdf")
    with pikepdf.open(path) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        [art] = (each for each in streams if each.get("/Subtype") == "/Image")
        image = pikepdf.PdfImage(art).as_pil_image().convert("RGB")
    assert [color for _, color in image.getcolors()] == [(255, 255, 0)]


def test_nothing_lies_under_the_clear_corners_of_an_oval():
    image = image_in(drawn(at(2, 3, pic(shape=frame() + '<prstGeom prst="ellipse"/>'))))
    assert (image.getpixel((0, 0)), image.getpixel((90, 40))) == ((0, 0, 0, 0), (255, 0, 0, 255))


def test_a_cropped_photograph_keeps_none_of_its_notes():
    exif = Image.Exif()
    exif[0x010E] = "secret"
    Image.new("RGB", (40, 20)).save(data := io.BytesIO(), "JPEG", exif=exif, comment="secret")
    cropped = Picture("xl/media/a.jpg", (50_000, 0, 0, 0)).as_shown(data.getvalue())
    image = Image.open(io.BytesIO(cropped))
    assert (image.format, image.size, b"secret" in cropped) == ("JPEG", (20, 20), False)


def test_a_picture_that_cannot_be_cropped_is_not_given_whole():
    with pytest.raises(Problem, match="is not an image"):
        Picture("Pictures/a.svg", (50_000, 0, 0, 0)).as_shown(b"<svg/>")


def test_the_copy_that_excel_keeps_of_a_fetched_picture():
    blocks = '<futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk></futureMetadata>'
    parts = {
        SHEET: replacing('t="e"', 't="e" vm="1"'),
        "xl/metadata.xml": f'<m>{blocks}<valueMetadata><bk><rc v="0"/></bk></valueMetadata></m>',
        "xl/richData/rdrichvalue.xml": '<d><rv s="0"><v>0</v></rv></d>',
        "xl/richData/rdrichvaluestructure.xml": '<d><s><k n="WebImageIdentifier"/></s></d>',
        "xl/richData/rdRichValueWebImage.xml": '<d><webImageSrd><blip id="b"/></webImageSrd></d>',
        "xl/richData/_rels/rdRichValueWebImage.xml.rels": links(b="../media/a.png"),
    }
    assert shown(xlsx([["#VALUE!"]], parts=parts)) == {"A1": "a/xl/media/a.png"}


def ods_frame(place="", files=("a.png",)):
    images = "".join(f'<draw:image xlink:href="Pictures/{file}"/>' for file in files)
    size = 'svg:width="40pt" svg:height="40pt"'
    return f'<draw:frame draw:style-name="gr" {size} {place}>{images}</draw:frame>'


def ods_drawn(in_b2="", on_the_page="", graphic="", **options):
    styles = style("gr", graphic, family="graphic")
    styles += style("ro", 'style:row-height="100pt"', family="table-row")
    tall = 'table:style-name="ro"'
    rows = [cells("Name"), row(f"{cells('Fox')}<table:table-cell>{in_b2}</table:table-cell>", tall)]
    rows.append(row("", f'{tall} table:number-rows-repeated="1000"'))
    shapes = f"<table:shapes>{on_the_page}</table:shapes>"
    return styled_ods(rows, styles, columns=shapes, parts={"Pictures/a.png": quarters(**options)})


def test_where_the_pictures_of_an_ods_file_lie():
    strayed = ods_frame('svg:x="60pt" svg:y="95pt"')
    group = f"<draw:g><draw:a>{ods_frame(files=('b.svm', 'b.png'))}</draw:a>{strayed}</draw:g>"
    on_the_page = ods_frame('svg:x="200pt" svg:y="320pt"')
    assert places(ods_drawn(group, on_the_page)) == {"B2": "b.png", "C3": "a.png", "D5": "a.png"}


@pytest.mark.parametrize(
    ("graphic", "place", "options", "seen"),
    [
        ('fo:clip="rect(0in, 0in, 0in, 0in)" style:mirror="none"', "", {}, "RGBY"),
        ('fo:clip="rect(0in, 0in, 0in, 1in)"', "", {}, "GGYY"),
        ('fo:clip="rect(auto 0.25in 0.125in 0cm)"', "", {"dpi": (384, 384)}, "RRRR"),
        ('style:mirror="horizontal"', "", {}, "GRYB"),
        ('style:mirror="vertical"', "", {}, "BYRG"),
        ("", 'draw:transform="rotate (-1.5707963267949) translate (40pt 0pt)"', {}, "BRYG"),
    ],
)
def test_an_ods_picture_is_cropped_flipped_and_turned(graphic, place, options, seen):
    assert corners(ods_drawn(ods_frame(place), graphic=graphic, **options)) == seen
