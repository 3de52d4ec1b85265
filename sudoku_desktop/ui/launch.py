"""The `sudoku-desktop` command."""

import argparse
import gc
import os
import sys
from pathlib import Path

from sudoku_desktop import __version__, ui
from sudoku_desktop.words import language_of_terminal, mark, tr, use_language

NO_DISPLAY = mark(
    "Sudoku Desktop found no display to open its window on. In a terminal, use sudoku-desktop-cli (try --help)."
)


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sudoku-desktop", description=tr("Check, solve, play and print Sudoku puzzles.")
    )
    parser.add_argument("file", nargs="?", type=Path, help=tr("a puzzle or a collection to open"))
    parser.add_argument("--version", action="version", version=f"sudoku-desktop {__version__}")
    return parser


def main() -> int:
    use_language(language_of_terminal())  # until the window has read its settings
    path = argument_parser().parse_args().file
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        print(tr(NO_DISPLAY), file=sys.stderr)
        return 1
    gc.disable()  # Starting up makes next to no garbage, and looking for it would delay the first paint.
    return ui.main_loop.run(path, tr(NO_DISPLAY))
