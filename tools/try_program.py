"""Unpack the program, and use it as a person would, with no Python on the path.

usage: python tools/try_program.py ARCHIVE
"""

import json
import re
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

import psutil
import pypdfium2
from program.contents import ROOT, dependencies
from program.trial import Page, Trial, wait_for

from cardgen.base.version import __version__

_CARDS = 3000
# Of the busiest process's time. A share, as seconds would depend on the machine.
_LEAST_SHARE = 0.1
# Not ld.so.cache, which a process maps for a moment as it starts.
_LIBRARY = re.compile(r"\.so(\.\d+)*$")
# Every Linux has these.
_OF_LINUX = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|util|gcc_s|stdc\+\+))\.so")


def carries_its_licences(trial: Trial) -> None:
    text = (trial.folder / "LICENCES.txt").read_text("utf-8")
    names = [f"{package.name} {package.version}" for package in dependencies().values()]
    files = [file.name for file in (ROOT / "cardgen/assets").rglob("LICENSE*")]
    wanted = [*names, *files, "PYTHON SOFTWARE FOUNDATION LICENSE", "README_hyph_de.txt"]
    assert not (missing := [each for each in wanted if each not in text]), missing
    # Each of these is under the GPL alone.
    for pattern in ("DarkGarden*", "libreadline*", "libgdbm*", "hyph_cs_CZ.dic"):
        assert not list(trial.folder.rglob(pattern)), pattern


def has_the_command_line(trial: Trial) -> None:
    assert trial.run("--version") == f"cardgen {__version__}\n"
    trial.run("check", "--strict", "heart-patient")
    trial.run("new", "mine", "--rules", "duel")
    trial.run("simulate", "mine", "--games", "20", "--bot", "random")
    trial.run("export", "mine", "--to", "png", "--jobs", "2")
    assert list((trial.home / "output/mine").rglob("*.png"))


def builds_on_two_cores_and_checks(trial: Trial) -> None:
    rows = (
        f"Scout {n},{n % 9},Draw {n} cards and then discard {n % 7} of them." for n in range(_CARDS)
    )
    (trial.home / "big.csv").write_text("\n".join(["name,cost,text", *rows]))
    with trial.watched() as (seconds, _):
        trial.run("build", "big.csv", "--jobs", "2")
    print(f"  processor seconds: {sorted(seconds.values())}")
    busy = [used for used in seconds.values() if used > _LEAST_SHARE * max(seconds.values())]
    assert len(busy) >= 2, "no worker shared the work"
    pdf = pypdfium2.PdfDocument((trial.home / "output/big/big.pdf").read_bytes())
    text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert set(map(int, re.findall(r"Scout (\d+)", text))) == set(range(_CARDS))
    trial.run("check", "big.csv")


def runs_a_ruleset(trial: Trial) -> None:
    game = shutil.copytree(ROOT / "examples/pearl-dive", trial.home / "pearl-dive")
    with (game / "rules.py").open("ab") as rules:
        rules.write((ROOT / "tools/program/probe.py").read_bytes())
    trial.run("simulate", game, "--allow-code", "--games", "20", "--bot", "random")


def opens_the_welcome_page(trial: Trial) -> None:
    page = Page(address := trial.double_click())
    for part in [*re.findall(r'(?:src|href)="/([^"]+)"', page.html), "codemirror.js"]:
        assert page.get(part), part
    assert trial.double_click() == address
    page.post("quit")
    wait_for("the program to end", lambda: not trial.processes())


def prints_a_dropped_sheet(trial: Trial) -> None:
    (sheet := trial.home / "Mes jeux/été.csv").parent.mkdir()
    sheet.write_text("name,text\nEmber Fox,Draw a card.\n")
    page = Page(trial.double_click(sheet))
    with trial.watched() as (_, mapped):
        page.post("print", to="pdf", deck="", scope="all", ticked=[], options={})
    libraries = {file for file in mapped if _LIBRARY.search(file.name)}
    assert libraries or sys.platform != "linux", "the program was not seen"
    borrowed = {file for file in libraries if not file.is_relative_to(trial.folder)}
    assert all(_OF_LINUX.match(file.name) for file in borrowed), borrowed
    assert json.loads(page.get("api/last-print"))["made"]["total"]
    assert page.get("api/sheet?file=0&page=0&width=200").startswith(b"\x89PNG")
    assert list(sheet.parent.rglob("*.pdf"))
    page.post("quit")
    wait_for("the program to end", lambda: not trial.processes())


def says_why_it_cannot_start(trial: Trial) -> None:
    note = trial.double_click(trial.home, trial.folder)
    assert note.startswith("file:"), note
    with urlopen(note) as file:
        assert b"one file or folder at a time" in file.read()


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        trial = Trial(Path(sys.argv[1]), Path(scratch).resolve())
        try:
            for step in (
                carries_its_licences,
                has_the_command_line,
                builds_on_two_cores_and_checks,
                runs_a_ruleset,
                opens_the_welcome_page,
                prints_a_dropped_sheet,
                says_why_it_cannot_start,
            ):
                began = time.monotonic()
                step(trial)
                print(f"It {step.__name__.replace('_', ' ')} ({time.monotonic() - began:.0f} s)")
        except BaseException:
            for log in trial.home.glob("cardgen-*.txt"):
                print(log.read_text("utf-8"), file=sys.stderr)
            raise
        finally:
            for process in trial.processes():
                with suppress(psutil.Error):
                    process.kill()


if __name__ == "__main__":
    main()
