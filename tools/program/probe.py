"""tools/try_program.py adds this to a game's ruleset, so that it runs inside the program.

It uses what PyInstaller cannot see: modules that are found by name, and packages' data files.
"""


def probe() -> None:
    import importlib
    import io
    import pkgutil
    import ssl
    import statistics
    import tomllib
    from importlib import metadata

    import babel
    import budoux
    import chardet
    import numpy
    import pyphen
    import resvg_py
    import truststore
    from PIL import Image
    from rapidfuzz import fuzz

    import cardgen
    from cardgen.layout.text.hyphenation import DICTIONARIES

    modules = [module.name for module in pkgutil.walk_packages(cardgen.__path__, "cardgen.")]
    assert "cardgen.play.games.critical_care.ruleset" in modules
    for module in modules:
        importlib.import_module(module)

    assert statistics.median(tomllib.loads("a = [1, 2, 9]")["a"]) == 2
    assert numpy.linalg.solve([[2.0]], [6.0])[0] == 3
    assert metadata.version("click")
    assert babel.Locale.parse("de").get_display_name() == "Deutsch"
    assert len(budoux.load_default_japanese_parser().parse("今日は良い天気です。")) > 1
    russian = "Возьмите две карты из колоды и сбросьте одну из них.".encode("cp1251")
    assert "1251" in str(chardet.detect(russian)["encoding"])
    assert set(DICTIONARIES.values()) <= set(pyphen.LANGUAGES)
    assert pyphen.Pyphen(lang="de_DE").inserted("Kartenspiel") == "Kar-ten-spiel"
    # Without its compiled part, it would only be slower.
    assert "_py" not in fuzz.ratio.__module__
    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'
    picture = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg)))).convert("RGB")
    for kind in ("JPEG", "WEBP", "TIFF"):
        picture.save(saved := io.BytesIO(), kind)
        assert Image.open(saved).convert("RGB").size == (8, 8)


probe()
