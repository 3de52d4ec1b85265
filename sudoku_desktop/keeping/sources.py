"""What a window can open: a file or some text that has been read, or a game made on the spot."""

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from sudoku_desktop import formats, keeping, pictures, solver
from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.document import Link
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.pictures.signatures import is_picture
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

if TYPE_CHECKING:
    from sudoku_desktop.formats.reading import Reading
    from sudoku_desktop.pictures.source_picture import SourcePicture
    from sudoku_desktop.pictures.vision.reading import Corners

SHAPE_TEST_SECONDS = 2


@dataclass(frozen=True)
class Source:
    """A new game, an example or a generated puzzle is `Source(name, (game,))`."""

    name: str
    games: tuple[Game, ...]
    file: Link | None = None
    reading: "Reading | None" = None  # says what was left out or guessed
    box: Box | None = None  # the shape that the user chose for reading it
    text: str = ""  # what was pasted, in case it is to be read again
    picture: bytes = field(default=b"", repr=False)  # the photo or PDF that it was read from
    source_pictures: "tuple[SourcePicture, ...]" = ()  # for each game of a picture
    omissions: tuple[str, ...] = ()  # sentences on the pages and grids of a picture that gave no game

    @property
    def native(self) -> bool:
        """Whether it is one game in our own format. No other file is ever saved over."""
        return bool(self.reading and self.reading.native)


def read_source(origin: Path | str | bytes, budget: Budget, box: Box | None = None) -> Source:
    """Read a file, or what was pasted, on any worker thread. Raises PuzzleError if it holds no puzzle."""
    data: bytes | str
    if isinstance(origin, Path):
        name, data = readable(origin.stem), keeping.storage.load_bytes(origin)
        # A pipe can be read only once, so it is no file to come back to.
        file = Link(origin.absolute(), fingerprint_of(data)) if origin.is_file() else None
    else:
        name, data, file = tr("Pasted puzzle"), origin, None
    if isinstance(data, bytes) and is_picture(data):
        return _with_grids(Source(name if file else tr("Pasted picture"), (), file, picture=data), budget)
    reading = formats.reading.read(
        data, budget, box=box, is_unique=solver.quick_questions.unique_test(budget, seconds=SHAPE_TEST_SECONDS)
    )
    return Source(name, reading.games, file, reading, box, origin if isinstance(origin, str) else "")


def read_within_corners(source: Source, corners: "Corners", size: int, page: int, budget: Budget) -> Source:
    """The one grid that the user has pointed out in a picture."""
    found = pictures.reading.read_corners(source.picture, corners, size, budget, page)
    return Source(source.name, (found.game,), picture=source.picture, source_pictures=(found.source_picture(),))


def _with_grids(source: Source, budget: Budget) -> Source:
    """A picture with no grid still opens, beside an empty one, to be copied from."""
    reader, omissions = pictures.reading, list[str]()
    try:
        read = reader.read_picture(source.picture, budget, lambda message, _: omissions.append(message))
        found = [(each.game, each.source_picture()) for each in read]
    except reader.NoGrid:
        found = [(Game.start(Puzzle.empty(Layout.boxed(3, 3))), reader.whole_page(source.picture, budget))]
    games, shown = zip(*found, strict=True)
    return replace(source, games=games, source_pictures=shown, omissions=tuple(omissions))


def fingerprint_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
