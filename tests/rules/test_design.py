"""A new kind of rule must need no change outside its own file and the formats of other programs."""

import ast
from pathlib import Path

import sudoku_desktop
from sudoku_desktop.rules.catalogue import all_kinds

PACKAGE = Path(sudoku_desktop.__file__).parent
MAY_NAME_KINDS = "rules", "formats", "recognition", "pictures"
HOMONYMS = {"arrow", "candidates", "skyscraper"}  # also a figure, a command and a technique


def names_in(path):
    """Its imports and its strings."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def test_only_the_rules_and_the_file_formats_name_a_kind():
    kinds = {*all_kinds(), *(kind.__module__ for kind in all_kinds().values()), "sudoku_desktop.rules.kinds"}
    others = [path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] not in MAY_NAME_KINDS]
    assert not {(path.name, name) for path in others for name in names_in(path) if name in kinds - HOMONYMS}
