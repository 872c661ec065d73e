"""The licences of all that is in the program. A file that none covers stops the build."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from program.contents import ROOT, STDLIB, dependencies

_NOTICES = Path(__file__).with_name("notices")
_IS_A_NOTICE = re.compile(r"licen[cs]e|copying|notice|^authors|^README_hyph", re.I)
_CODE = (".py", ".pyc", ".pyi", ".js", ".so", ".pyd")
_COPYLEFT = re.compile(r"GPL|General Public|\bMPL|Mozilla|\bEPL|EUPL|CDDL|SSPL")
# notices/about.txt says on what terms each of these is here.
_KNOWN_COPYLEFT = {"pyphen", "pyinstaller", "pyinstaller-hooks-contrib"}
# The system's libraries that Python may bring. None is copyleft.
_KNOWN_LIBRARIES = re.compile(r"lib(bz2|crypto|expat|ffi|lzma|mpdec|ssl|z|zstd)\.so")
_MICROSOFT = re.compile(r"(vcruntime|msvcp)\d+.*\.dll", re.I)

Section = tuple[str, str]


def licences(files: Iterable[Path]) -> str:
    """`files` are the sources of all the modules, libraries and data in the program."""
    bundled = {file.resolve() for file in files}
    sections = [*_of_cardgen(), *_of_python()]
    left = set(bundled)
    for name, package in sorted(_packages().items()):
        own = {Path(str(file.locate())).resolve() for file in package.files or []}
        if own & bundled:
            sections += of_package(name, package, bundled)
            left -= own
    sections += sorted({_of_library(file) for file in left if not _is_covered(file)})
    sections += [(file.stem, _text(file)) for file in sorted(_NOTICES.glob("*GPL-*.txt"))]
    sections += [(name, _text(_NOTICES / f"{name}.txt")) for name in ("MPL-1.1", "Apache-2.0")]
    rule = "=" * 79
    parts = [f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections]
    return "\n\n\n".join([_text(_NOTICES / "about.txt"), *parts]) + "\n"


def _packages() -> dict[str, metadata.Distribution]:
    freezers = ("pyinstaller", "pyinstaller-hooks-contrib")
    return dependencies() | {name: metadata.distribution(name) for name in freezers}


def _text(file: Path) -> str:
    data = file.read_bytes()
    try:
        text = data.decode()
    except UnicodeDecodeError:
        text = data.decode("latin-1")
    return text.replace("\r\n", "\n").strip("\n")


def _of_cardgen() -> Iterator[Section]:
    yield "cardgen", _text(ROOT / "LICENSE")
    assets = ROOT / "cardgen/assets"
    for pattern in ("README.md", "*/README.md", "*/LICENSE*", "icons/game-makers.tsv"):
        for file in sorted(assets.glob(pattern)):
            yield file.relative_to(ROOT).as_posix(), _text(file)


def _of_python() -> Iterator[Section]:
    places = [folder / "LICENSE.txt" for folder in (STDLIB, Path(sys.base_prefix))]
    found = [file for file in places if file.is_file()]
    if not found:
        raise SystemExit(f"this Python has no licence at {places[0]}; build with another")
    yield f"Python {sys.version.split()[0]}", _text(found[0])
    yield "Software that is part of Python", _text(_NOTICES / "within-python.txt")


def of_package(name: str, package: metadata.Distribution, bundled: set[Path]) -> list[Section]:
    facts, title = package.metadata, f"{package.name} {package.version}"
    classifiers = [c for c in facts.get_all("Classifier", []) if c.startswith("License")]
    declared = [*facts.get_all("License-Expression", []), *facts.get_all("License", [])]
    terms = "; ".join(each.partition("\n")[0] for each in [*declared, *classifiers])
    if _COPYLEFT.search(terms) and name not in _KNOWN_COPYLEFT:
        raise SystemExit(f"{title} is copyleft ({terms}); see whether the program may hold it")
    sections: list[Section] = []
    crates: list[str] = []
    for file in package.files or []:
        path = Path(str(file.locate())).resolve()
        is_metadata = file.parts[0].endswith(".dist-info")
        if is_metadata and file.parts[1] == "sboms":
            crates += _crates(path)
        elif file.suffix not in _CODE and (is_metadata or path in bundled):
            inside = file.parts[1:]
            if any(map(_IS_A_NOTICE.search, inside)):
                sections.append((f"{title}: {'/'.join(inside)}", _text(path)))
    if not sections:
        raise SystemExit(f"{title} comes with no licence file")
    if crates:
        sections.append((f"{title}: the Rust crates in it", "\n".join(crates)))
    return sections


def _crates(bill_of_materials: Path) -> Iterator[str]:
    for part in json.loads(_text(bill_of_materials)).get("components", []):
        if part.get("purl", "").startswith("pkg:cargo/"):
            terms = ", ".join(each.get("expression", "") for each in part.get("licenses", []))
            by = f", by {part['author']}" if part.get("author") else ""
            yield f"{part['name']} {part['version']}{by}: {terms}"


def _is_covered(file: Path) -> bool:
    """By cardgen's licences or by Python's, or by what about.txt says of Microsoft's libraries."""
    if "site-packages" in file.parts or "dist-packages" in file.parts:
        return False
    homes = [ROOT / folder for folder in ("cardgen", "decks", "templates", "tools")] + [STDLIB]
    # On Linux, Python's prefix may be /usr, which holds everything else too.
    homes += [] if sys.platform == "linux" else [Path(sys.base_prefix)]
    return (
        any(file.is_relative_to(home.resolve()) for home in homes)
        or file.name.startswith("libpython3")
        or bool(_MICROSOFT.match(file.name))
    )


def _of_library(file: Path) -> Section:
    if not _KNOWN_LIBRARIES.match(file.name):
        raise SystemExit(f"no licence is known for {file}; leave it out, or add its licence")
    if shutil.which("dpkg-query"):
        # Debian may know a file in /usr/lib by its older place in /lib.
        command = ["dpkg-query", "--search", f"*/{file.parent.name}/{file.name}"]
        package = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
        if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            return f"{package}, from the system that built the program", _text(notice)
    raise SystemExit(f"cannot find the licence of {file}; build on Debian or Ubuntu")
