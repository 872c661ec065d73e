"""A small build is mostly start-up, so what it may import is listed here."""

import sys

from processes import finish, start
from support import make_game

_LIST_MODULES = """
import atexit, sys
already = set(sys.modules)
atexit.register(lambda: print(*sys.modules.keys() - already, file=sys.stderr))
"""
# Each takes ten milliseconds or more, and no plain build needs it.
SLOW_IN_PYTHON = {"asyncio", "email", "http", "sqlite3", "ssl", "unittest"}


def imported_by(*arguments):
    """Other people's packages, and cardgen's own."""
    status, _, error = finish(start(*arguments, before=_LIST_MODULES))
    assert status == 0, error
    modules = error.splitlines()[-1].split()
    packages = {name.partition(".")[0] for name in modules}
    assert packages & SLOW_IN_PYTHON == set()
    # Compiled packages add modules of their own to the top level, under names that vary.
    others = {name for name in packages - sys.stdlib_module_names if not is_compiled_in(name)}
    return others - {"cardgen"}, {n.split(".")[1] for n in modules if n.startswith("cardgen.")}


def is_compiled_in(name):
    return name.startswith("_") or name.endswith("__mypyc") or name == "cython_runtime"


def test_version_imports_only_the_command_line():
    others, own = imported_by("--version")
    assert others - {"colorama"} == {"click"}
    assert own == {"base", "cli", "report"}


def test_a_plain_build_imports_only_what_reads_and_prints(tmp_path):
    files = {"cards.csv": "name,text\nFox,Draw a card.\n"}
    game = make_game(tmp_path, front="draw: [{text: '{{ text }}'}]", files=files)
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("s.yaml", "s.csv"))
    others, own = imported_by("build", game, "-o", tmp_path / "output")
    assert others - {"colorama"} == {
        *("PIL", "chardet", "click", "filelock", "jinja2", "markupsafe", "reportlab"),
        *("svgelements", "uharfbuzz", "unicode_segmentation_rs", "yaml"),
    }
    assert own == {
        *("api", "base", "cli", "expressions", "graphics", "layout", "loading", "model"),
        *("output", "report", "source", "text"),
    }
