"""Copy Critical Care, with the four misprints of its published addendum put back.

usage: python examples/misprints/put_back.py FOLDER; cardgen check FOLDER
"""

import shutil
import sys
from pathlib import Path

from cardgen.base.shipped_files import GAMES

# Each card, the words to change in it, and what was printed instead.
MISPRINTS = [
    ("Charge Nurse", "Charge Nurse", "Change Nurse"),
    ("Benzos", "type: medication", "type: diagnostic"),
    ("IV Antibiotics", "**Bacteremia**", "**Endocarditis**"),
    ("IV Electrolytes", "IV Electrolytes", "IV Antibiotics"),
]

file = shutil.copytree(GAMES / "critical-care", Path(sys.argv[1])) / "therapy.yaml"
text = file.read_text("utf-8")
for card, right, wrong in MISPRINTS:
    start = text.index(f"- name: {card}\n")
    text = text[:start] + text[start:].replace(right, wrong, 1)
file.write_text(text, "utf-8")
