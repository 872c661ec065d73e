"""Pictures whose parts can be told apart by their colours."""

import io

from PIL import Image

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


def quarters(width=1200, height=900):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    image.resize((width, height), Image.Resampling.NEAREST).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def flat(colour):
    Image.new("RGB", (900, 700), colour).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def colours_in(image):
    counted = image.convert("RGB").getcolors(1 << 24)
    return {colour for count, colour in counted if count > 50} & {RED, GREEN, BLUE, YELLOW}
