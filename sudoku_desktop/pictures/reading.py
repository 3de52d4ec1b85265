"""The one way in for a picture, from the window, the command line and the API. It is slow to import."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from sudoku_desktop import pictures
from sudoku_desktop.formats.limits import check_length
from sudoku_desktop.game.game import Game
from sudoku_desktop.pictures.answers import Unanswered
from sudoku_desktop.pictures.correcting import corrected
from sudoku_desktop.pictures.pictured import NOTICES, PicturedPuzzle
from sudoku_desktop.pictures.signatures import is_pdf
from sudoku_desktop.pictures.source_picture import SourcePicture
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.pictures.vision.reader import read_grids, read_within
from sudoku_desktop.pictures.vision.reading import Character, Corners, GridReading, Notice, Picture
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.recognition.doubts import doubted_unless_unique
from sudoku_desktop.rules.kinds.worded import Worded
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import number, tr, trn

MAX_PAGES = 2000


class NoGrid(PuzzleError):
    """The picture itself is sound, so `preview` and `read_corners` will work."""


class Omission(NamedTuple):
    """A part of the file that gave no puzzle."""

    message: str
    is_loss: bool = True  # otherwise it is known not to be a puzzle


def read_picture(
    data: bytes,
    budget: Budget,
    on_omission: Callable[[str, bool], object] = lambda *_: None,
    amend: Callable[[Layout], Layout] = lambda layout: layout,
) -> Iterator[PicturedPuzzle]:
    """Each puzzle in turn, on every page. Reports its progress in pages, and raises NoGrid if there is none.

    `on_omission` is given the fields of each `Omission`. `amend` changes each layout to what the user says that it is,
    before the solver's help.
    """
    pages, unanswered = page_count(data), Unanswered()
    puzzles = answers = 0
    omissions: list[Omission] = []  # they wait for a puzzle, since without one the whole file is refused
    for page in range(pages):
        budget.report(page, pages, tr("Reading"))
        try:
            pixels, text = _decoded(data, page, budget)
        except PuzzleError as error:
            if pages == 1:
                raise
            omissions.append(Omission(tr("Page {page} was left out. {reason}", page=page + 1, reason=error)))
            continue
        with _one_thread():
            grids, unread = read_grids(pixels, budget, text)
        if unread or not grids:
            omissions.append(Omission(_unread_grids(unread, page if pages > 1 else None)))
        for grid in grids:
            if unanswered.take(grid):
                answers += 1
                continue
            found, solution = _puzzle(grid, amend, pixels, page, budget)
            unanswered.add(found.game.puzzle, solution)
            puzzles += 1
            while omissions:
                on_omission(*omissions.pop(0))
            yield found
    if not puzzles:
        raise NoGrid(tr("No Sudoku grid was found in the picture. The whole grid must be in view, and sharp."))
    if answers:
        message = trn(
            "{count} grid is the answer to an earlier puzzle, and was left out.",
            "{count} grids are the answers to earlier puzzles, and were left out.",
            answers,
        )
        omissions.append(Omission(message, is_loss=False))
    for omission in omissions:
        on_omission(*omission)


def read_corners(data: bytes, corners: Corners, size: int, budget: Budget, page: int = 0) -> PicturedPuzzle:
    """The grid of this size whose corners the user has placed, as shares of the `preview`'s width and height."""
    pixels, text = _decoded(data, page, budget)
    with _one_thread():
        grid = read_within(pixels, corners, size, budget, text)
    return _puzzle(grid, lambda layout: layout, pixels, page, budget)[0]


def preview(data: bytes, budget: Budget, page: int = 0, side: int = 1600) -> Picture:
    """The whole picture or page, turned as the camera asks, and no larger than `side` either way."""
    return pictures.images.thumbnail(_decoded(data, page, budget)[0], side)


def whole_page(data: bytes, budget: Budget) -> SourcePicture:
    """For a picture in which no grid was found."""
    return SourcePicture(SourcePicture.pack(preview(data, budget)))


def page_count(data: bytes) -> int:
    check_length(len(data))
    count = pictures.pdf.count_pages(data) if is_pdf(data) else pictures.images.count_pages(data, MAX_PAGES + 1)
    if count > MAX_PAGES:
        raise PuzzleError(tr("The file is longer than the limit of {limit} pages.", limit=number(MAX_PAGES)))
    return count


def _decoded(data: bytes, page: int, budget: Budget) -> tuple[Array, Sequence[Character]]:
    check_length(len(data))
    budget.check()
    if is_pdf(data):
        return pictures.pdf.decode_page(data, page)
    return pictures.images.decode_image(data, budget, page), ()


def _unread_grids(count: int, page: int | None) -> str:
    if page is None:
        return trn(
            "{count} grid in the picture could not be read as a Sudoku.",
            "{count} grids in the picture could not be read as a Sudoku.",
            count,
        )
    if not count:
        return tr("No grid was found on page {page}.", page=page + 1)
    return trn(
        "{count} grid on page {page} could not be read as a Sudoku.",
        "{count} grids on page {page} could not be read as a Sudoku.",
        count,
        page=page + 1,
    )


def _one_thread() -> threadpool_limits:
    """NumPy's spare threads would spin between the many small products, and double the processor time."""
    return threadpool_limits(1, "blas")


def _puzzle(
    grid: GridReading, amend: Callable[[Layout], Layout], pixels: Array, page: int, budget: Budget
) -> tuple[PicturedPuzzle, Grid | None]:
    """With its only solution, if it has one."""
    unread = [Worded(text=tr(NOTICES[notice])) for notice in grid.notices if notice is not Notice.UNCLEAR_BOXES]
    puzzle, entries, solution, queries = corrected(grid, lambda layout: amend(layout.adding(*unread)), budget)
    game = Game.start(puzzle, alphabet=grid.alphabet)
    game = replace(game, position=replace(game.position, entries=entries))
    reason = tr("The picture may show a rule that was not read, or a clue may have been misread.")
    game = doubted_unless_unique(game, lambda _: solution is not None, reason)
    return PicturedPuzzle(game, page, grid, queries, pixels), solution
