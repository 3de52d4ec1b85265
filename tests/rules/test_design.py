"""A new kind of rule must need no change outside its own file and the formats of other programs."""

import ast
import re
from pathlib import Path

import sudoku_desktop
from sudoku_desktop.rules.catalogue import all_kinds

PACKAGE = Path(sudoku_desktop.__file__).parent
MAY_NAME_KINDS = "rules", "formats", "recognition", "pictures"
HOMONYMS = {"arrow", "candidates", "skyscraper", "formula"}  # also a figure, a command, a technique and a style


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


def words_in_identifiers(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        for field in "id", "attr", "name", "arg":
            if isinstance(name := getattr(node, field, None), str):
                yield from (word.lower().removesuffix("s") for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name))


def test_no_other_code_is_named_after_a_kind():
    """A name such as `is_killer` marks a special case that the kind should declare."""
    words = {"killer", "cage", "thermo", "thermometer", "kropki", "whisper", "renban", "sandwich", "knight"}
    exempt = {"cli/checking.py", "generator/daily.py"}  # the JSON key "cages", and the choice of the day's puzzles
    exempt |= {f"ui/features/pictures/{name}.py" for name in ("pane", "grid_picture")}  # they correct a reader's cages
    paths = {path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py")}
    others = [path for path in paths if path.parts[0] not in MAY_NAME_KINDS and path.as_posix() not in exempt]
    assert not {
        (path.name, word) for path in others for word in words.intersection(words_in_identifiers(PACKAGE / path))
    }
