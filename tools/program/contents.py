"""What goes into the program, beyond what PyInstaller finds by following imports."""

import pkgutil
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cardgen.layout.text.hyphenation import DICTIONARIES

ROOT = Path(__file__).resolve().parents[2]
STDLIB = Path(sysconfig.get_path("stdlib"))

# These choose their modules as they run, or import them from compiled code, or read data files.
WHOLE_PACKAGES = ("budoux", "chardet", "isal", "rapidfuzz", "uharfbuzz")
# No ruleset needs these, and some would bring a library that is under the GPL.
_LEFT_OUT = {
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "curses", "_curses"),
    *("_curses_panel", "readline", "dbm", "_dbm", "_gdbm", "sqlite3", "_sqlite3", "nis"),
    *("crypt", "_crypt", "_uuid", "test", "lib2to3", "ensurepip", "venv", "pydoc_data"),
}
_NOT_ASKED_FOR = {"antigravity", "this", "distutils"}
# Every system that can run the program has these.
_OF_THE_SYSTEM = re.compile(r"libstdc\+\+\.so|libgcc_s\.so|ucrtbase\.dll|api-ms-win-", re.I)


@cache
def dependencies() -> dict[str, metadata.Distribution]:
    """All that cardgen needs to run, directly or not."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    found: dict[str, metadata.Distribution] = {}

    def add(lines: list[str], extras: set[str]) -> None:
        for need in map(Requirement, lines):
            if not need.marker or any(need.marker.evaluate({"extra": e}) for e in ("", *extras)):
                found[canonicalize_name(need.name)] = package = metadata.distribution(need.name)
                add(package.requires or [], need.extras)

    add(project["dependencies"], set())
    return found


def modules() -> list[str]:
    """All of cardgen, which finds many by their folder, and the standard library, for rulesets."""
    found = list(_modules_below(ROOT / "cardgen"))
    for name in sorted(sys.stdlib_module_names - _LEFT_OUT - _NOT_ASKED_FOR):
        if not name.startswith("_") and find_spec(name):
            found += [name, *_modules_below(STDLIB / name)]
    return found


def _modules_below(package: Path, prefix: str = "") -> Iterator[str]:
    prefix += f"{package.name}."
    for module in pkgutil.iter_modules([str(package)]):
        if module.name not in ("__main__", "test", "tests"):
            yield prefix + module.name
            if module.ispkg:
                yield from _modules_below(package / module.name, prefix)


def excluded_modules() -> list[str]:
    """A package's optional import must not bring in whatever else happens to be installed."""
    needed = {"cardgen", "pyinstaller", *dependencies()}
    strangers = {
        module
        for module, packages in metadata.packages_distributions().items()
        if module.isidentifier() and needed.isdisjoint(map(canonicalize_name, packages))
    }
    return sorted(_LEFT_OUT | (strangers - sys.stdlib_module_names))


def data_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the program. They lie as they do in a wheel."""
    homes = {"cardgen": ".", "templates": "cardgen/shipped", "decks": "cardgen/shipped"}
    return [
        (str(file), str(home / file.parent.relative_to(ROOT)))
        for folder, home in homes.items()
        for file in sorted((ROOT / folder).rglob("*"))
        if file.is_file() and file.suffix != ".pyc" and (folder, file.suffix) != ("cardgen", ".py")
    ]


def is_wanted(place: str) -> bool:
    """Of a file that PyInstaller has found, by its place in the program."""
    path = Path(place)
    if path.parent == Path("pyphen/dictionaries"):
        # Some of the others are under the GPL alone.
        return path.name in hyphenation_files()
    return not _OF_THE_SYSTEM.match(path.name)


@cache
def hyphenation_files() -> set[str]:
    """The dictionaries that cardgen uses, each with its notice."""
    import pyphen

    names = set()
    for code in DICTIONARIES.values():
        file = Path(pyphen.LANGUAGES[code])
        stem = file.stem
        patterns = (f"README_{stem}.txt", f"README_{stem}_*.txt", f"README_{stem[:7]}.txt")
        notices = [found.name for pattern in patterns for found in file.parent.glob(pattern)]
        if not notices:
            raise SystemExit(f"{file} has no notice of its licence")
        names |= {file.name, notices[0]}
    return names
