"""Where the files that come with cardgen are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries templates/ and decks/ inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

ASSETS = _PACKAGE / "assets"
TEMPLATES = _ROOT / "templates"
GAMES = _ROOT / "decks"
KITS = ASSETS / "kits"
PRESS_PROFILE = ASSETS / "profiles" / "ISOcoated_v2_300_bas.icc"


@cache
def word_list(name: str) -> frozenset[str]:
    """`english`, or `english-common`."""
    import gzip

    data = (ASSETS / "words" / f"{name}.txt.gz").read_bytes()
    return frozenset(gzip.decompress(data).decode().split())
