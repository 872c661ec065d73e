"""Plant seeded mistakes in the bundled games and the kits' starters, and count those named.

usage: python bench/mistakes.py [EACH [SEED [GAME…]]]

Each game gets up to EACH mistakes of every kind that it can have, one at a time. One is named if a
finding is on its card, or on its line. The rules of print do not run. The unchanged games go first.
"""

import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from mistake_kinds import KINDS, Mistake

import cardgen
from cardgen.base.shipped_files import GAMES, KITS

FOLDERS = {
    **{name: GAMES / name for name in ("critical-care", "heart-patient")},
    **{folder.parent.name: folder for folder in sorted(KITS.glob("*/starter"))},
}


def findings_with(folder: Path, mistake: Mistake | None) -> tuple[bool, list[str]]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch) / "game"))
        for file, line, old, new in mistake.edits if mistake else ():
            lines = (copy / file).read_text("utf-8").split("\n")
            assert old in lines[line - 1], (file, line, old)
            lines[line - 1] = lines[line - 1].replace(old, new, 1)
            (copy / file).write_text("\n".join(lines), "utf-8")
        ignored = ["print", "unused-icon"] if mistake else []
        found = [own for own in cardgen.check(copy, ignore=ignored) if own.severity != "note"]
    is_named = mistake is not None and any(map(mistake.is_named_by, found))
    return is_named, [f"{own.rule} on {own.card or own.span.line}" for own in found]


def main(each: int, seed: int, names: list[str]) -> None:
    jobs: list[tuple[str, str, Mistake | None]] = [(name, "unchanged", None) for name in names]
    for name in names:
        game = cardgen.load(FOLDERS.get(name, name))
        for kind, plant in KINDS.items():
            possible = list(plant(game))
            chosen = Random(f"{seed} {name} {kind}").sample(possible, min(each, len(possible)))
            jobs += ((name, kind, mistake) for mistake in chosen)
    planted, named, findings = Counter[str](), Counter[str](), Counter[int]()
    with ProcessPoolExecutor() as pool:
        folders = [FOLDERS.get(name, Path(name)) for name, _, _ in jobs]
        results = pool.map(findings_with, folders, [mistake for _, _, mistake in jobs])
        for (name, kind, mistake), (is_named, found) in zip(jobs, results, strict=True):
            if not is_named or len(found) > 1:
                print(f"{name}, {kind}: {mistake.edits if mistake else ''} {found}", flush=True)
            for key in [kind, name, "all"] if mistake else []:
                planted[key] += 1
                named[key] += is_named
            findings[len(found)] += is_named
    for key in (*KINDS, *names, "all"):
        print(f"{key}: {named[key]} of {planted[key]}")
    print(f"{findings[1]} of those that were named gave just one finding.")


if __name__ == "__main__":
    each, seed = (*map(int, sys.argv[1:3]), *(2, 1)[len(sys.argv[1:3]) :])
    main(each, seed, sys.argv[3:] or list(FOLDERS))
