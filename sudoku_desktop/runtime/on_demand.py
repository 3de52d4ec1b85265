"""Loading a package's modules when they are first used.

The solver, the readers and the generator are slow to import, and the window must not wait for them. So it imports only
their packages, and a job that says `solver.questions.solve(...)` loads that module on its own worker thread.
"""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def modules_on_demand(package: str) -> Callable[[str], ModuleType]:
    """For a package's `__getattr__`."""

    def load(name: str) -> ModuleType:
        if name.startswith("_") or find_spec(f"{package}.{name}") is None:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return import_module(f"{package}.{name}")

    return load
