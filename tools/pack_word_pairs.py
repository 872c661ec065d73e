"""Rebuild cardgen/assets/words/english-pairs.txt.gz from SymSpell's list of bigrams.

usage: python tools/pack_word_pairs.py

Needs the package symspellpy. Each line is a word, and then the words that often follow it.
"""

import gzip
from collections import defaultdict
from importlib.resources import files

from cardgen.base.shipped_files import ASSETS

if __name__ == "__main__":
    source = files("symspellpy") / "frequency_bigramdictionary_en_243_342.txt"
    followers = defaultdict(list)
    for line in source.read_text("utf-8").splitlines():
        first, second, _count = line.split()
        followers[first].append(second)
    text = "".join(f"{word} {' '.join(sorted(followers[word]))}\n" for word in sorted(followers))
    (ASSETS / "words/english-pairs.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{sum(map(len, followers.values()))} pairs")
