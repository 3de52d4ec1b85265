"""The one way in for a picture, from the window, the command line and the API. It is slow to import."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from threadpoolctl import threadpool_limits

from sudoku_desktop import pictures
from sudoku_desktop.formats.limits import check_length
from sudoku_desktop.game.game import Game
from sudoku_desktop.pictures.correcting import corrected
from sudoku_desktop.pictures.signatures import is_pdf
from sudoku_desktop.pictures.source_picture import Sighting
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.pictures.vision.reader import read_grids, read_within
from sudoku_desktop.pictures.vision.reading import Character, Corners, GridReading, Notice, Picture
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import box_shapes
from sudoku_desktop.puzzle.variants import Variant, extra_houses
from sudoku_desktop.rules.kinds.worded import Worded
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import all_of, mark, tr

_MOST_NAMED = 12
_NOTICES = {
    Notice.CAGES: mark("The picture shows cages, which were not read."),
    Notice.MARKINGS: mark("The picture shows lines, dots or shapes, which were not read."),
    Notice.UNCLEAR_BOXES: mark("The boxes or regions in the picture could not be made out, so they are a guess."),
}


class NoGrid(PuzzleError):
    """The picture itself is sound, so `preview` and `read_corners` will work."""


@dataclass(frozen=True)
class PicturedPuzzle:
    game: Game  # the clues, and the player's entries
    page: int  # from 0
    reading: GridReading  # what was seen, before the solver's help
    corrected: tuple[int, ...]  # the cells that the solver's help changed

    @property
    def doubtful(self) -> tuple[int, ...]:
        """The cells to check against the picture, which include those that were corrected."""
        return tuple(cell for cell, seen in enumerate(self.reading.cells) if seen.doubtful)

    @property
    def notes(self) -> tuple[str, ...]:
        """Sentences on what the picture shows and the puzzle leaves out."""
        return tuple(tr(_NOTICES[notice]) for notice in self.reading.notices)

    @property
    def doubts(self) -> str:
        """A sentence that names the doubtful cells, if there are any."""
        names = [*map(self.game.position.layout.cell_name, self.doubtful)]
        return tr("Check against the picture: {cells}.", cells=all_of(names, _MOST_NAMED)) if names else ""

    @property
    def sighting(self) -> Sighting:
        grid = self.reading
        looked_like = tuple((cell, grid.cells[cell].value) for cell in self.corrected)
        return Sighting(
            Sighting.pack(grid.picture), self.page, grid.corners, grid.size, self.doubtful, looked_like, self.notes
        )


def read_picture(
    data: bytes, budget: Budget, page: int | None = None, amend: Callable[[Layout], Layout] | None = None
) -> Iterator[PicturedPuzzle]:
    """Each grid in turn, on every page or on one. Reports its progress in pages, and raises NoGrid if there is none.

    `amend` changes each layout to what the user says that it is, before the solver's help.
    """
    pages, found = range(page_count(data)) if page is None else [page], False
    for done, index in enumerate(pages):
        budget.report(done, len(pages), tr("Reading"))
        pixels, text = _decoded(data, index, budget)
        with _one_thread():
            grids = read_grids(pixels, budget, text)
        for grid in grids:
            found = True
            yield _puzzle(grid, amend(_layout(grid)) if amend else _layout(grid), index, budget)
    if not found:
        raise NoGrid(tr("No Sudoku grid was found in the picture. The whole grid must be in view, and sharp."))


def read_corners(data: bytes, corners: Corners, size: int, budget: Budget, page: int = 0) -> PicturedPuzzle:
    """The grid of this size whose corners the user has placed, as shares of the `preview`'s width and height."""
    pixels, text = _decoded(data, page, budget)
    with _one_thread():
        grid = read_within(pixels, corners, size, budget, text)
    return _puzzle(grid, _layout(grid), page, budget)


def preview(data: bytes, budget: Budget, page: int = 0, side: int = 1600) -> Picture:
    """The whole picture or page, turned as the camera asks, and no larger than `side` either way."""
    return pictures.images.thumbnail(_decoded(data, page, budget)[0], side)


def page_count(data: bytes) -> int:
    if not is_pdf(data):
        return 1
    return pictures.pdf.count_pages(data)


def _decoded(data: bytes, page: int, budget: Budget) -> tuple[Array, Sequence[Character]]:
    check_length(len(data))
    budget.check()
    if is_pdf(data):
        return pictures.pdf.decode_page(data, page)
    return pictures.images.decode_image(data, budget), ()


def _one_thread() -> threadpool_limits:
    """NumPy's spare threads would spin between the many small products, and double the processor time."""
    return threadpool_limits(1, "blas")


def _puzzle(grid: GridReading, layout: Layout, page: int, budget: Budget) -> PicturedPuzzle:
    clues, entries = corrected(layout, grid, budget)
    game = Game.start(Puzzle(layout, clues), alphabet=grid.alphabet)
    seen, kept = zip(grid.clues, grid.entries, strict=True), zip(clues, entries, strict=True)
    changed = tuple(cell for cell, (before, after) in enumerate(zip(seen, kept, strict=True)) if before != after)
    return PicturedPuzzle(replace(game, position=replace(game.position, entries=entries)), page, grid, changed)


def _layout(grid: GridReading) -> Layout:
    layout = Layout.boxed(*grid.box) if grid.box else Layout.jigsaw(grid.size, grid.regions)
    variants = [Variant.X] * grid.diagonals + [Variant.WINDOKU] * grid.windows
    extra = extra_houses(layout.shape, grid.box or box_shapes(grid.size)[0], variants)
    unread = [Worded(text=tr(_NOTICES[notice])) for notice in grid.notices if notice is not Notice.UNCLEAR_BOXES]
    return layout.with_extra_houses(extra).with_rules(unread)
