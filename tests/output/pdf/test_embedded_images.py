"""A picture's pixels reach the PDF, upright and in their colours, and nothing else of its file."""

import base64
import io
import random
import tracemalloc
import zlib
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageCms, ImageOps
from PIL.PngImagePlugin import PngInfo
from pixels import png, shot, unlike
from pytest import approx
from support import make_game, printed, run

import cardgen
from cardgen.layout.art.svg import rasters
from cardgen.output.pdf import images
from cardgen.source.bitmaps import EXIF_ORIENTATION

PICTURES = Path(__file__).with_name("pictures")
SECRET = b"51N-0W-home"
DESCRIPTION = 0x010E


@pytest.fixture(autouse=True)
def coarse_filters(monkeypatch):
    """How finely an SVG's filter is drawn does not matter here, and costs a second each time."""
    monkeypatch.setattr(rasters, "_PIXELS", 120)


def quarters(size=(120, 80)):
    image = Image.new("RGB", (2, 2))
    image.putdata([(255, 0, 0), (0, 160, 0), (0, 0, 255), (255, 255, 0)])
    return image.resize(size, Image.Resampling.NEAREST)


def exif(orientation=1):
    tags = Image.Exif()
    tags[EXIF_ORIENTATION], tags[DESCRIPTION] = orientation, SECRET.decode()
    return tags


def segment(kind, content):
    return bytes([0xFF, kind]) + (len(content) + 2).to_bytes(2) + content


def telling_jpeg(image, **options):
    """With the secret in EXIF, XMP, IPTC, comments, a thumbnail, between scans and at the end."""
    data = png(image, "JPEG", exif=exif(), xmp=SECRET, comment=SECRET, **options)
    thumbnail = b"JFXX\0\x10" + png(quarters((8, 8)), "JPEG", comment=SECRET)
    more = segment(0xED, b"Photoshop 3.0\0" + SECRET) + segment(0xE0, thumbnail)
    last_scan = data.rindex(b"\xff\xda")
    scans = data[2:last_scan] + segment(0xFE, SECRET) + data[last_scan:]
    return data[:2] + more + scans + SECRET + png(quarters((8, 8)), "JPEG", comment=SECRET)


def telling_png():
    info = PngInfo()
    info.add_text("Comment", SECRET.decode())
    return png(quarters(), pnginfo=info, exif=exif()) + SECRET


def in_an_svg(data, more=""):
    address = f"data:image/jpeg;base64,{base64.b64encode(data).decode()}"
    blur = '<filter id="f"><feGaussianBlur stdDeviation="0.1"/></filter>'
    image = f'<image width="60" height="40" href="{address}" {more}/>'
    return f'<svg viewBox="0 0 60 40">{blur}{image}</svg>'


def grain(size, seed=0):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))


TELLING = {
    "baseline.jpg": telling_jpeg(quarters()),
    "progressive.jpg": telling_jpeg(quarters(), progressive=True),
    "restarts.jpg": telling_jpeg(quarters(), restart_marker_blocks=2),
    "rgb.jpg": telling_jpeg(quarters(), keep_rgb=True),
    "cmyk.jpg": telling_jpeg(quarters().convert("CMYK")),
    "grey.jpg": telling_jpeg(quarters().convert("L")),
    "large.jpg": telling_jpeg(grain((900, 600))),
    "a.png": telling_png(),
    "a.webp": png(quarters(), "WEBP", exif=exif(), xmp=SECRET),
    "plain.svg": in_an_svg(telling_jpeg(quarters())),
    "filtered.svg": in_an_svg(telling_jpeg(quarters()), 'filter="url(#f)"'),
}


def streams_of(path):
    with pikepdf.open(path) as pdf:
        for each in pdf.objects:
            if isinstance(each, pikepdf.Stream):
                raw = each.read_raw_bytes()
                yield zlib.decompress(raw) if each.get("/Filter") == "/FlateDecode" else raw


@pytest.mark.parametrize(
    "command",
    [
        "build",
        "build --ink low",
        "build --ink grey",
        "export --to press",
        "export --to press --color cmyk",
        *(f"export --to {kind} --dpi 50" for kind in ("png", "jpeg", "webp")),
    ],
)
def test_nothing_stored_beside_the_pixels_is_shared(tmp_path, command):
    cards = "".join(f"- name: {name}\n" for name in TELLING)
    front = """draw:
      - {image: "{{ name }}", height: 10mm}
      - {image: "{{ name }}", height: 9mm, tint: gold, y: 10mm}
      - {image: "{{ name }}", height: 9mm, mask: grey.jpg, y: 20mm}
    """
    game = make_game(tmp_path, cards, "size: 15x30mm", front=front, files=TELLING)
    verb, *options = command.split()
    assert run(verb, game, *options, "-o", tmp_path / "out").exit_code == 0
    files = [path for path in (tmp_path / "out").rglob("*.*") if path.is_file()]
    contents = [path.read_bytes() for path in files]
    contents += (data for path in files if path.suffix == ".pdf" for data in streams_of(path))
    assert len(contents) > len(TELLING)
    assert not any(SECRET in data for data in contents)


def jpegs_in(path):
    return [data for data in streams_of(path) if data.startswith(b"\xff\xd8")]


@pytest.mark.parametrize("name", ["baseline", "progressive", "restarts", "rgb", "grey"])
def test_a_jpeg_loses_no_quality_with_its_notes(tmp_path, name):
    original = Image.open(io.BytesIO(TELLING[f"{name}.jpg"]))
    card = shot(tmp_path, f"image: {name}.jpg", files=TELLING)
    [embedded] = jpegs_in(card.path)
    assert Image.open(io.BytesIO(embedded)).tobytes() == original.tobytes()
    for drawn in card.image, card.by_ghostscript():
        assert unlike(drawn, original.resize(drawn.size)) < 0.02


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("more", ["", ", mask: white.png"])
def test_a_picture_is_upright_however_it_is_stored(tmp_path, orientation, more):
    data = png(quarters(), "JPEG", exif=exif(orientation))
    files = {"a.jpg": data, "white.png": png(Image.new("L", (4, 4), 255))}
    card = shot(tmp_path, f"{{image: a.jpg, fit: stretch{more}}}", files=files)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert unlike(card.image, upright.resize(card.image.size)) < 0.02
    if not more:
        assert jpegs_in(card.path)[0].endswith(data[data.rindex(b"\xff\xda") :])


def centre(card):
    return card.image.getpixel((card.image.width // 2, card.image.height // 2))


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "filtered.svg"])
def test_a_wide_profile_is_converted_whatever_its_name(tmp_path, name):
    wide = Image.open(PICTURES / "p3-named-srgb.png").convert("RGB").resize((120, 80))
    jpeg = png(wide, "JPEG", icc_profile=wide.info["icc_profile"], quality=100)
    files = {"a.png": png(wide), "a.jpg": jpeg, "filtered.svg": in_an_svg(jpeg, 'filter="url(#f)"')}
    assert centre(shot(tmp_path, f"image: {name}", files=files)) == approx((0, 153, 160), abs=4)


def test_srgb_under_another_name_is_left_as_it_is(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for encoding in "ascii", "utf-16-be":
        profile = profile.replace("sRGB".encode(encoding), "Mine".encode(encoding))
    data = png(quarters(), "JPEG", icc_profile=profile)
    [embedded] = jpegs_in(shot(tmp_path, "image: a.jpg", files={"a.jpg": data}).path)
    assert embedded.endswith(data[data.rindex(b"\xff\xda") :])


def lossless_grey():
    """One code, for no difference from the pixel before, and so 128 all over."""
    frame = segment(0xC3, bytes([8, 0, 64, 0, 64, 1, 1, 0x11, 0]))
    table = segment(0xC4, bytes([0, 1, *[0] * 15, 0]))
    scan = segment(0xDA, bytes([1, 1, 0, 1, 0, 0])) + bytes(64 * 64 // 8)
    return b"\xff\xd8" + frame + table + scan + b"\xff\xd9"


def without_its_tables(data):
    while (start := data.find(b"\xff\xc4")) > 0:
        data = data[:start] + data[start + 2 + int.from_bytes(data[start + 2 : start + 4]) :]
    return data


ARITHMETIC = (PICTURES / "arithmetic.jpg").read_bytes()
RARE = {
    "arithmetic": ARITHMETIC,
    # Its scan lies across the end of the first block that Pillow reads.
    "long arithmetic": ARITHMETIC[:2] + segment(0xFE, bytes(65_536 - 600)) + ARITHMETIC[2:],
    "lossless": lossless_grey(),
    "video frame": without_its_tables(png(quarters(), "JPEG")),
}


@pytest.mark.parametrize("kind", RARE)
def test_a_coding_that_pdf_lacks_is_decoded(tmp_path, kind):
    card = shot(tmp_path, "{image: a.jpg, fit: stretch}", files={"a.jpg": RARE[kind]})
    original = Image.open(io.BytesIO(RARE[kind.removeprefix("long ")]))
    assert unlike(card.image, original.resize(card.image.size)) < 0.02
    [embedded] = jpegs_in(card.path)
    assert b"\xff\xc0" in embedded
    assert b"\xff\xc4" in embedded


def photographs(folder, count):
    files = {f"{n}.jpg": png(grain((700, 700), n), "JPEG", quality=95) for n in range(count)}
    cards = "".join(f"- name: {name}\n" for name in files)
    front = 'draw: [{image: "{{ name }}", width: 4mm, height: 4mm}]'
    return make_game(folder, cards, front=front, files=files), sum(map(len, files.values()))


def test_originals_are_not_kept_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(images, "usable_cores", lambda: 1)
    game, size = photographs(tmp_path, 40)
    printed(game, only="0.jpg")
    tracemalloc.start()
    try:
        cardgen.build(game, tmp_path / "all")
        assert tracemalloc.get_traced_memory()[1] < size / 3
    finally:
        tracemalloc.stop()


def test_pictures_that_waited_on_disk_make_the_same_pdf(tmp_path, monkeypatch):
    game, _ = photographs(tmp_path, 4)
    held = cardgen.build(game, tmp_path / "held")
    monkeypatch.setattr(images, "_MOST_HELD", 1000)
    spooled = cardgen.build(game, tmp_path / "spooled")
    assert spooled.pdfs[0].path.read_bytes() == held.pdfs[0].path.read_bytes()


def test_a_picture_that_changes_during_a_build_is_named(tmp_path):
    game, _ = photographs(tmp_path, 2)
    with pytest.raises(OSError, match=r"changed or moved .*0\.jpg"):
        cardgen.build(
            game, tmp_path / "out", progress=lambda *_: (game / "0.jpg").write_bytes(b"another")
        )
    assert not list(tmp_path.glob("out/**/*.pdf"))


def colours_stored(path):
    """Those of `quarters` that someone could take out of the PDF."""
    with pikepdf.open(path) as pdf:
        [stored] = (each for each in pdf.objects if each.get("/Subtype") == "/Image")
        image = pikepdf.PdfImage(stored).as_pil_image().convert("RGB")
    places = [(x * image.width // 8, y * image.height // 8) for y in (1, 7) for x in (1, 7)]
    known = {"red": (255, 0, 0), "green": (0, 160, 0), "blue": (0, 0, 255), "yellow": (255, 255, 0)}
    pairs = zip(known.items(), map(image.getpixel, places), strict=True)
    return {name for (name, color), found in pairs if found == approx(color, abs=6)}


@pytest.mark.parametrize(
    ("kind", "orientation", "framings", "left"),
    [
        ("PNG", 1, ["20% 20% 3x"], {"red"}),
        ("JPEG", 1, ["20% 80% 3x"], {"blue"}),
        ("JPEG", 6, ["20% 20% 3x"], {"blue"}),
        ("JPEG", 1, ["20% 20% 3x", "80% 20% 3x"], {"red", "green"}),
        ("JPEG", 1, ["20% 20% 3x", "50% 50% 1x"], {"red", "green", "blue", "yellow"}),
    ],
)
def test_what_is_cropped_away_is_not_in_the_pdf(tmp_path, kind, orientation, framings, left):
    # A stripe in the kept corner makes its average no quarter's own colour.
    image = quarters((240, 240))
    for top in (50, 170):
        image.paste("white", (0, top, 240, top + 20))
    cards = "".join(
        f"- {{name: F{n}, art: a.jpg, art_framing: {f}}}\n" for n, f in enumerate(framings)
    )
    front = "draw: [{image: '{{ art }}', x: 10pt, y: 10pt, width: 90pt, height: 90pt}]"
    files = {"a.jpg": png(image, kind, exif=exif(orientation)), "templates/guide.yaml": "draw: []"}
    game = make_game(tmp_path, cards, "fields: {art: image}", front=front, files=files)
    assert colours_stored(printed(game).path) == left


def test_a_mirrored_bleed_keeps_what_is_cropped_away_out(tmp_path):
    image = quarters((800, 80))
    image.paste("white", (300, 0, 500, 80))
    files = {"a.png": png(image), "templates/guide.yaml": "draw: []"}
    game = make_game(tmp_path, front="draw: [image: a.png]", files=files)
    assert colours_stored(printed(game).path) == set()
