import io
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from cardgen.output.export.web_pictures import suffix_of, web_picture

SIZE = 256, 256


def shown(image):
    data = web_picture(image)
    opened = Image.open(io.BytesIO(data))
    assert opened.format.lower() == suffix_of(data)
    return suffix_of(data), opened.convert(image.mode)


def noise(*size):
    return Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1]))


def test_flat_art_keeps_pale_tints_and_small_marks_exactly():
    art = Image.new("RGB", SIZE, "white")
    draw = ImageDraw.Draw(art)
    draw.rectangle((0, 0, 99, 99), "#fbfbf7")
    draw.rectangle((200, 200, 201, 201), "#d01010")
    # More shades than a palette holds, and each commoner than the red.
    for shade in range(400):
        x, y = shade % 40 * 5, 120 + shade // 40
        draw.line((x, y, x + 4, y), (100 + shade % 20, 100 + shade // 20, 100))
    suffix, image = shown(art)
    places = (50, 50), (150, 50), (200, 200)
    assert suffix == "png"
    assert [image.getpixel(at) for at in places] == [art.getpixel(at) for at in places]


@pytest.mark.parametrize(
    "art",
    [
        noise(4, 4).resize(SIZE, Image.Resampling.BICUBIC),
        noise(4, 4).resize((64, 64), Image.Resampling.BICUBIC).resize(SIZE, 0),
    ],
    ids=["many colours", "few, which would show bands"],
)
def test_a_painting_is_not_forced_into_a_palette(art):
    suffix, image = shown(art)
    assert suffix == "webp"
    assert max(ImageStat.Stat(ImageChops.difference(image, art)).mean) < 4


def test_a_clear_ground_stays_clear():
    assert shown(Image.new("RGBA", SIZE))[1].getpixel((0, 0))[3] == 0
