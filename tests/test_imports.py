"""import-linter keeps the packages in layers. This looks at the modules within them."""

import grimp


def test_no_two_modules_import_each_other():
    """Imports inside functions, and those for type checking alone, count too."""
    graph = grimp.build_graph("sudoku_desktop", cache_dir=None)
    imports = {(module, other) for module in graph.modules for other in graph.find_modules_directly_imported_by(module)}
    assert len(imports) > 1000
    assert not {(module, other) for module, other in imports if module < other and (other, module) in imports}
