"""Rebuild cardgen/assets/words/*.txt.gz from Debian's SCOWL word lists.

usage: python tools/pack_words.py

Needs the packages wamerican-large, wbritish-large, wamerican-small and wbritish-small.
"""

import gzip
from pathlib import Path

from cardgen.base.shipped_files import ASSETS

DICTIONARIES = Path("/usr/share/dict")


def pack(name: str, size: str) -> None:
    words = {
        word
        for spelling in ("american", "british")
        for word in (DICTIONARIES / f"{spelling}-english-{size}").read_text("utf-8").split()
        if not word.endswith("'s")
    }
    text = "".join(f"{word}\n" for word in sorted(words))
    (ASSETS / "words" / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{name}: {len(words)} words")


if __name__ == "__main__":
    pack("english", "large")
    pack("english-common", "small")
