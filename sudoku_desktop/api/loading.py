"""From whatever a caller has in hand to games. What the reader had to guess or skip comes as warnings."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from sudoku_desktop import pictures
from sudoku_desktop.api.arguments import checked_box, checked_variants, warn
from sudoku_desktop.formats.box_shape import reboxed
from sudoku_desktop.formats.reading import BadEntry, scan
from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.storage import load_bytes
from sudoku_desktop.pictures.signatures import is_picture
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.puzzle.variants import overlap_among
from sudoku_desktop.recognition.recognised import choice_note
from sudoku_desktop.rules.catalogue import with_variants
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.quick_questions import unique_test
from sudoku_desktop.words import tr

_FILE_NAME = re.compile(r"(?!.*://)[^\n]{0,250}[^\s.]\.[a-zA-Z][a-zA-Z0-9]{1,9}")


def games_in(source: str | bytes | os.PathLike[str], box: Box | None, names: str | Iterable[str]) -> Iterator[Game]:
    box, variants = None if box is None else checked_box(box), checked_variants(names)
    if not isinstance(source, str | bytes) or (isinstance(source, str) and _is_path(source)):
        source = load_bytes(Path(source))
    if isinstance(source, bytes) and is_picture(source):
        yield from _pictured(source, box, variants)
        return
    try:
        yield from _written(source, box, variants)
    except PuzzleError:
        if isinstance(source, str) and _FILE_NAME.fullmatch(source):
            load_bytes(Path(source))  # it was meant as a path, so say what is wrong with that
        raise


def _is_path(text: str) -> bool:
    if os.name == "nt" and text.endswith("."):  # Windows drops final dots, so an empty grid would name this folder
        return False
    return os.path.exists(text)  # noqa: PTH110 (Path.exists raises for a text that is too long to be a name)


def _pictured(data: bytes, box: Box | None, variants: frozenset[str]) -> Iterator[Game]:
    for found in pictures.reading.read_picture(
        data, Budget(), lambda message, _: warn(message), lambda layout: with_variants(reboxed(layout, box), variants)
    ):
        for note in filter(None, (*found.notes, found.doubts)):
            warn(note)
        yield found.game


def _written(source: str | bytes, box: Box | None, variants: frozenset[str]) -> Iterator[Game]:
    is_unique = unique_test(Budget(), variants, in_process=True)
    for found in scan(source, Budget(), box=box, is_unique=is_unique, overlap=overlap_among(variants)):
        if isinstance(found, BadEntry):
            warn(found.message)
            continue
        game, layout = found.game, found.game.position.layout
        if found.guessed_box and layout.box:
            warn(tr("Guessed box={box}. Pass another if that is wrong.", box=layout.box))
        if choice := choice_note(found.recognised):
            warn(choice)
        ruled = with_variants(layout, variants)
        yield game if ruled == layout else game.moved_to(replace(game.position, layout=ruled))
