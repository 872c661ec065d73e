"""A secret is planted in each kind of place that does not print, and sought in every output."""

import io
import json
import re
import zipfile
from contextlib import suppress

import pikepdf
import pypdfium2
import pytest
from openpyxl.comments import Comment
from openpyxl.styles import Font
from PIL import Image, PngImagePlugin
from sheets import workbook
from support import make_game, run, write

import cardgen
from cardgen import api

# Each secret is this and the name of its place, in letters alone, so that a failure names it.
MARK = "Zqx"
QUICK = {"dpi": 20}


def secret(place, version):
    return f"{MARK}{place}{version}"


def pictures(s):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = s("exif")
    text.add_text("Comment", s("pngtext"))
    jpeg, png = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (60, 40), "teal").save(jpeg, "JPEG", exif=exif, comment=s("jpegcomment"))
    Image.new("RGBA", (60, 40), "gold").save(png, "PNG", pnginfo=text)
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- {s("svgcomment")} -->
        <title>{s("svgtitle")}</title><path d="M0 0H9V9z"/></svg>"""
    return {
        f"art/{s('filename')}.jpg": jpeg.getvalue() + s("jpegtail").encode(),
        "art/plain.png": png.getvalue(),
        "icons/spark.svg": svg,
    }


def sheet(s, word):
    rows = [
        ["Name", "Qty", "Text", "Art", "Twist", "Designer notes", "# Fee", None, None, "Summary"],
        ["Fox", 2, f"Bite {word}.", f"art/{s('filename')}.jpg", s("hiddencolumn"), s("notes")],
        [
            "Owl",
            1,
            f"Hoot {word}.",
            "art/plain.png",
            None,
            None,
            s("hashcolumn"),
            None,
            None,
            s("aside"),
        ],
        [s("hiddenrow"), 1, "Hide."],
        [s("struckrow"), 1, "Strike."],
        [f"# {s('commentrow')}"],
        [s("nocopies"), 0, s("draft")],
        ["Elk", 1, s("struckcell")],
    ]

    def dress(page):
        page.column_dimensions["E"].hidden = page.row_dimensions[4].hidden = True
        page["A5"].font = page["C8"].font = Font(strike=True)
        page["A2"].comment = Comment(s("cellcomment"), s("author"))
        page.parent["Later"].sheet_state = "hidden"

    later = [["Name", "Text"], [s("hiddensheet"), "Wait."]]
    return workbook(("Cards", rows), ("Later", later), change=dress)


def bare_sheet(folder, s, word):
    return write(folder, {"set.xlsx": sheet(s, word), **pictures(s)}) / "set.xlsx"


def declared_game(folder, s, word):
    game = f"""
        format: 1  # {s("yamlcomment")}
        title: Riddles
        rules: rules.md
        parameters:
          hand: {{default: 5, about: {s("parameterabout")}}}
          reminder: {{default: {s("parameter")}}}
        terms: {{suit: {{sun: {{label: Sun, about: {s("termabout")}}}}}}}
        effects:
          burn: {{fields: {{amount: integer, why: optional text}}, phrase: "{{{{ amount }}}}!"}}
          plot: {{fields: {{what: text}}, phrase: "{{{{ what }}}}"}}
        check: {{words: [{s("checkword")}]}}
        decks:
          sheet:
            cards: set.xlsx
            online: https://example.org/{s("link")}.xlsx
            front: card
            back: plain-back
            fields: {{art: optional image, twist: optional text}}
          quiz:
            front: quiz
            fields:
              answer: {{type: text, about: {s("fieldabout")}}}
              memo: optional text
              tags: list of text
              suit: optional suit
              does: effects
              later: effects
            cards:
              - name: {s("name")}
                id: {s("id")}
                type: {s("type")}
                text: What grows shorter, {word}?
                flavor: {s("flavor")}
                answer: {s("field")}
                memo: {s("condition")}
                tags: [{s("list")}]
                suit: sun
                does: [burn: {{amount: 2, why: {s("effectfield")}}}]
                later: [plot: {s("effect")}]"""
    card = f"""
        # {s("templatecomment")}
        let: {{unused: {s("let")}}}
        draw:
          - column:
              - "{{{{ name }}}} {{{{ text }}}} {{spark}} {{{{ twist }}}} {{{{ card.twist }}}}"
              - {{image: "{{{{ art }}}}", height: 9mm}}
            padding: 5mm
          - {{text: {s("neverdrawn")}, if: count > 99}}"""
    quiz = """
        draw:
          - column: ["{{ text }} {{ does }} {{ suit.label }}", {circle: red, size: 3mm, if: memo}]
            padding: 5mm"""
    rules = f"# Rules\n\n<!-- {s('markdowncomment')} -->\n\nAsk.{{# {s('jinjacomment')} #}}\n"
    files = {"game.yaml": game, "templates/card.yaml": card, "templates/quiz.yaml": quiz}
    return write(folder, {**files, "rules.md": rules, "set.xlsx": sheet(s, word), **pictures(s)})


def contents(data):
    """The bytes, and all that can be unpacked or read out of them."""
    yield data
    yield data.replace(b"\0", b"")
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from (name.encode(), *contents(archive.read(name)))
    elif data.startswith(b"%PDF"):
        with pikepdf.open(io.BytesIO(data)) as pdf:
            for each in pdf.objects:
                yield repr(each).encode("utf-8", "replace")
                with suppress(pikepdf.PdfError, AttributeError, TypeError):
                    yield each.read_bytes()
        for page in pypdfium2.PdfDocument(data):
            yield re.sub(r"[\s\-\x02￾]", "", page.get_textpage().get_text_range()).encode()
    else:
        with suppress(OSError), Image.open(io.BytesIO(data)) as image:
            image.load()
            yield repr(image.info).encode()


def secrets_in(folder, *more):
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert files
    found = set()
    for path in files:
        for data in (path.name.encode(), *contents(path.read_bytes()), *map(str.encode, more)):
            found.update(re.findall(rf"(?i){MARK}([a-z]+?)(?:old|new)".encode(), data))
    return {place.decode().lower() for place in found}


def version(make, folder, label):
    return make(folder / label / "game", lambda place: secret(place, label), label)


# The designer finds a card's files by its name, so those that list files have it.
NAMES_FILES = ("pdf", "png", "jpeg", "webp", "sheets", "mpc", "gamecrafter", "drivethru")


@pytest.mark.parametrize("make", [bare_sheet, declared_game])
@pytest.mark.parametrize("target", ["pdf", *api.targets()])
def test_no_output_of_any_target_holds_a_secret(tmp_path, make, target):
    game, out = version(make, tmp_path, "new"), tmp_path / "out"
    if target == "pdf":
        cardgen.build(game, out, split=True)
    else:
        options = {name: QUICK[name] for name in api.targets()[target] if name in QUICK}
        cardgen.export(game, target, out, **options)
    assert secrets_in(out) <= ({"name"} if target in NAMES_FILES else set())


@pytest.mark.parametrize("make", [bare_sheet, declared_game])
def test_errata_hold_no_secret_of_either_version(tmp_path, make):
    old, new = (version(make, tmp_path, label) for label in ("old", "new"))
    markdown = run("errata", old, new, "-o", tmp_path / "out", "--format", "markdown").stdout
    assert "**new" in markdown
    assert secrets_in(tmp_path / "out", markdown) == set()


def test_the_search_finds_what_is_printed(tmp_path):
    cardgen.build(make_game(tmp_path, f"- {{name: Fox, text: {MARK}shownnew}}"), tmp_path / "out")
    assert secrets_in(tmp_path / "out") == {"shown"}


FIELDS = ("type", "text", "flavor", "id", "answer", "memo")
WAYS = {
    "front": '{{text: "{{{{ {0} }}}}"}}',
    "upper": "{{text: \"{{{{ card['{0}'] | upper }}}}\"}}",
    "asked": "{{circle: red, size: 2mm, if: {0}}}",
    "measured": '{{text: "{{{{ {0} | length }}}}"}}',
    "second card": '{{text: "{{{{ {0} }}}}", if: count == 2}}',
    "never": "{{rect: none}}",
}


@pytest.mark.parametrize("shift", range(len(WAYS)))
def test_any_template_shares_all_that_it_prints_and_no_more(tmp_path, shift):
    """Between them, the shifts draw each field in each way."""
    ways = {field: list(WAYS)[(at + shift) % len(WAYS)] for at, field in enumerate(FIELDS)}
    cards = [
        {"name": name, "count": count, **{f: secret(f + name, "new") for f in FIELDS}}
        for name, count in (("one", 1), ("two", 2))
    ]
    drawn = ", ".join(WAYS[way].format(field) for field, way in ways.items())
    front = f'draw: [{{column: ["{{{{ name }}}}", {drawn}], padding: 4mm}}]'
    game = make_game(tmp_path, json.dumps(cards), "fields: {answer: text, memo: text}", front=front)
    printed = {f + name for f in FIELDS for name in ("one", "two") if ways[f] in ("front", "upper")}
    printed |= {f"{field}two" for field in FIELDS if ways[field] == "second card"}
    assert secrets_in(cardgen.export(game, "csv", tmp_path / "csv").folder) == printed
    gallery = secrets_in(cardgen.export(game, "html", tmp_path / "html").folder)
    assert gallery == printed - {"idone", "idtwo"}


def test_an_answer_among_the_printed_choices_is_not_given_away(tmp_path):
    cards = "- {name: Riddle, text: 'A candle or a lamp?', answer: candle}"
    front = 'draw: ["{{ name }}: {{ text }}"]'
    game = make_game(tmp_path, cards, "fields: {answer: text}", front=front)
    result = cardgen.export(game, "csv", tmp_path / "out")
    assert result.files[0].read_text("utf-8-sig").split()[0] == "name,count,text"
    assert 'lacks "answer"' in result.findings[0].message


def test_what_is_drawn_without_words_is_shared(tmp_path):
    cards = "- {name: Two of Suns, suit: sun, pips: 2}"
    front = 'draw: [{row: [{for: "_ in range(pips)", circle: "{{ suit.color }}", size: 9mm}]}]'
    top = "terms: {suit: {sun: {color: gold}}}"
    game = make_game(tmp_path, cards, "fields: {suit: suit, pips: integer}", top, front=front)
    [file] = cardgen.export(game, "csv", tmp_path / "out").files
    assert file.read_text("utf-8-sig").splitlines()[1] == "Two of Suns,1,sun,2"


def test_a_change_to_notes_alone_is_no_erratum(tmp_path):
    for label in ("old", "new"):
        text = f"Name,Rules,Designer notes\nFox,Bite.,{label}\n"
        write(tmp_path, {f"{label}/cards.csv": text})
    old, new = (tmp_path / label / "cards.csv" for label in ("old", "new"))
    assert cardgen.errata(old, new, tmp_path / "out").changes == ()
