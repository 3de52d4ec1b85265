"""Checking the path given to `-o`, so that it replaces neither the input nor a saved game."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from sudoku_desktop.cli.options import STANDARD_INPUT
from sudoku_desktop.formats.limits import MAX_BYTES
from sudoku_desktop.formats.native.schema import FORMAT
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.words import tr

_SAVED_GAME = re.compile(rf'"format"\s*:\s*"{FORMAT}"'.encode())


def check_output(output: Path, source: str | None) -> None:
    """Refuses the input file and any saved game. A file that cannot be looked at is left for the write to report."""
    with suppress(OSError):
        if not output.is_file():
            return
        if source is not None:
            read = os.fstat(sys.stdin.fileno()) if source == STANDARD_INPUT else Path(source).stat()
            if os.path.samestat(read, output.stat()):
                raise PuzzleError(tr("{path} is the input file. Give -o another name.", path=output))
        if output.stat().st_size <= MAX_BYTES and _SAVED_GAME.search(output.read_bytes()):
            raise PuzzleError(tr("{path} is a saved game, which would be lost. Give -o another name.", path=output))
