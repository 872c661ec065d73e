"""Art may come from a stranger's pull request."""

import io
import socket

import pytest
from PIL import Image
from support import errors, make_game, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def picture():
    Image.new("RGB", (4, 4), "red").save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize(
    "svg",
    [
        SVG.format('<image href="../a.png"/>'),
        SVG.format('<image xmlns:x="http://www.w3.org/1999/xlink" x:href="own.png"/>'),
        SVG.format('<use href="other.svg#a"/>'),
        SVG.format('<filter id="f"><feImage href="../a.png"/></filter>'),
        SVG.format('<image href="data:image/svg+xml,%3Csvg/%3E"/>'),
        SVG.format('<image href="#/../../a.png"/>'),
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "../a.png">]>' + SVG.format("<text>&a;</text>"),
    ],
)
def test_an_svg_names_no_file_or_entity(tmp_path, svg):
    write(tmp_path, {"a.png": picture()})
    game = make_game(tmp_path, front="draw: [{image: a.svg}]", files={"a.svg": svg})
    assert [finding.rule for finding in errors(game)] == ["unsafe-art"]


def test_no_address_in_a_game_is_fetched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        files = {
            "a.svg": SVG.format(f'<image href="{url}"/>'),
            "b.svg": f'<!DOCTYPE svg SYSTEM "{url}">'
            + SVG.format(f'<style>@import url({url});</style><rect fill="url({url})"/>'),
            "r.md": f"![]({url})",
        }
        front = f"draw: [{{image: a.svg}}, {{image: b.svg}}, {{image: '{url}'}}]"
        found = errors(make_game(tmp_path, front=front, top="rules: r.md", files=files))
        assert sorted(f.rule for f in found) == ["missing-art", "missing-art", "unsafe-art"]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
