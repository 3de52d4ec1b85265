"""Packs what PyInstaller built into the archive that is usual on this system."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from sudoku_desktop import __version__

DIST = Path(__file__).parents[1] / "dist"


def make_archive() -> str:
    system = "macos" if sys.platform == "darwin" else platform.system().lower()
    stem = str(DIST / f"sudoku-desktop-{__version__}-{system}-{platform.machine().lower()}")
    if system == "macos":  # unlike zipfile, ditto keeps the bundle's symbolic links and its signature
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Sudoku Desktop.app", f"{stem}.zip"], check=True)
        return f"{stem}.zip"
    kind = "zip" if system == "windows" else "gztar"
    return shutil.make_archive(stem, kind, DIST, "sudoku-desktop", owner="root", group="root")


if __name__ == "__main__":
    print(make_archive())
