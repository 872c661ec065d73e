"""The one kind of circle that import-linter's contract for siblings does not see."""

import tomllib

import grimp
from support import ROOT


def skipped_packages():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    return tuple(name for each in contracts for name in each.get("skip_descendants", ()))


def test_no_module_imports_a_package_that_holds_it():
    graph = grimp.build_graph("cardgen", cache_dir=None)
    skipped = skipped_packages()
    upward = [
        (module, imported)
        for module in sorted(graph.modules)
        for imported in graph.find_modules_directly_imported_by(module)
        if module.startswith(f"{imported}.") and not module.startswith(skipped)
    ]
    assert len(graph.modules) > 100
    assert upward == []
