import ast
import re
from importlib import import_module
from pathlib import Path

import sudoku_desktop

ROOT = Path(sudoku_desktop.__file__).parent


def test_every_module_that_is_reached_through_its_package_is_listed_in_the_stub():
    """Otherwise it would be found only if something else had happened to import it."""
    unlisted, seen = set(), 0
    for path in ROOT.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        for line in re.findall(r"^from sudoku_desktop[\w.]* import [a-z_, ]+$", text, re.MULTILINE):
            (statement,) = ast.parse(line).body
            for each in statement.names:
                package = f"{statement.module}.{each.name}"
                folder = ROOT.parent.joinpath(*package.split("."))
                if folder.is_dir():
                    used = set(re.findall(rf"(?<![\w./`]){each.asname or each.name}\.(\w+)\.", text))
                    modules = {name for name in used if (folder / f"{name}.py").exists() or (folder / name).is_dir()}
                    seen += len(modules)
                    listed = getattr(import_module(package), "__all__", ())
                    unlisted |= {f"{package}.{name}" for name in modules if name not in listed}
    assert seen > 20
    assert not unlisted
