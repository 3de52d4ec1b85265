"""Where the icons and example puzzles are."""

from pathlib import Path


def asset(*parts: str) -> Path:
    """A path under `resources/`: inside the package once installed or frozen, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parent / "resources").joinpath(*parts)
