"""import-linter compares siblings. This also finds a circle through a package's `__init__`."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_any_way():
    graph = grimp.build_graph("gamester", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = [*TopologicalSorter(imports).static_order()]  # raises, and names the circle
    assert order.index("gamester.core.view") < order.index("gamester.catalogue")
