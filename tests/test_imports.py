"""The one kind of circle that import-linter's contract for siblings does not see."""

import grimp


def test_no_module_imports_a_package_that_holds_it():
    graph = grimp.build_graph("cardgen", cache_dir=None)
    upward = [
        (module, imported)
        for module in sorted(graph.modules)
        for imported in graph.find_modules_directly_imported_by(module)
        if module.startswith(f"{imported}.")
    ]
    assert len(graph.modules) > 100
    assert upward == []
