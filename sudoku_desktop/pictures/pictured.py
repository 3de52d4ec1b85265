"""One puzzle as it was read from a picture, with what is in doubt."""

from dataclasses import dataclass, field

import numpy as np

from sudoku_desktop.game.game import Game
from sudoku_desktop.pictures.cage_edits import cage_at
from sudoku_desktop.pictures.source_picture import Mark, Query, SourcePicture
from sudoku_desktop.pictures.vision.pixels import Array, cell_side, mesh_points, straighten
from sudoku_desktop.pictures.vision.reading import GridReading, Notice, Picture
from sudoku_desktop.recognition.doubts import doubt_about
from sudoku_desktop.words import all_of, mark, tr

NOTICES = {
    Notice.CAGES: mark("The picture shows cages, which were not read."),
    Notice.MARKINGS: mark("The picture shows lines, dots or shapes, which were not read."),
    Notice.UNCLEAR_BOXES: mark("The boxes or regions in the picture could not be made out, so they are a guess."),
}
_MOST_NAMED = 12
_SHOWN_SIDE, _LEAST_SHOWN_CELL = 720, 40  # pixels
_MARGINS = 2, 1.5, 1, 0.5  # in cells; the widest shows clues outside the grid, and a line or two of rules


@dataclass(frozen=True)
class PicturedPuzzle:
    game: Game  # the clues, and the player's entries
    page: int  # from 0
    reading: GridReading  # what was seen, before the solver's help
    queries: tuple[Query, ...]
    pixels: Array = field(repr=False, compare=False)  # of the whole page

    @property
    def doubtful(self) -> tuple[int, ...]:
        """The cells to check against the picture, corrected ones too. A cage is listed by its first cell."""
        cells = set()
        for query in self.queries:
            for cell in query.cells:
                cage = None if query.mark is Mark.DIGIT else cage_at(self.game.position.layout, cell)
                cells.add(cage.cells[0] if cage else cell)
        return tuple(sorted(cells))

    @property
    def notes(self) -> tuple[str, ...]:
        """Sentences on what the picture shows, or may show, and the puzzle leaves out."""
        return tuple(filter(None, (doubt_about(self.game.position.layout), *self._notices)))

    @property
    def _notices(self) -> tuple[str, ...]:
        return tuple(tr(NOTICES[notice]) for notice in self.reading.notices)

    @property
    def doubts(self) -> str:
        """A sentence that names the doubtful cells, if there are any."""
        names = [*map(self.game.position.layout.cell_name, self.doubtful)]
        return tr("Check against the picture: {cells}.", cells=all_of(names, _MOST_NAMED)) if names else ""

    def source_picture(self) -> SourcePicture:
        """The grid, straightened and upright. An unchecked one keeps its margin, where the other rules may be."""
        mesh = self.reading.mesh
        cell = max(min(round(cell_side(mesh)), _SHOWN_SIDE // (max(mesh.shape) - 1)), _LEAST_SHOWN_CELL) // 2 * 2
        margin = self._margin() if self.game.position.layout.unchecked else 0
        if self.reading.cagings:  # their sums may touch the frame
            margin = max(margin, cell // 8 / cell)
        shown = straighten(self.pixels, mesh, cell, round(margin * cell))
        if margin:
            rows, columns = ((np.arange(count) + 0.5) / cell - margin for count in shown.shape[:2])
            shown[~self._on_the_page(rows, columns)] = np.median(shown[::8, ::8], axis=(0, 1))  # plain paper
        picture = Picture(shown.shape[1], len(shown), shown.round().astype(np.uint8).tobytes())
        return SourcePicture(
            SourcePicture.pack(picture), self.page, self.reading.corners, margin, self.queries, self._notices
        )

    def _margin(self) -> float:
        """No wider than the page has on some side."""
        shape = self.reading.layout.shape
        for margin in _MARGINS:
            reach = margin - 0.45
            rows, columns = (np.array([-reach, side / 2, side + reach]) for side in (shape.height, shape.width))
            if self._on_the_page(rows, columns).sum() > 1:
                return margin
        return 0

    def _on_the_page(self, rows: Array, columns: Array) -> Array:
        points = mesh_points(self.reading.mesh, rows, columns)
        return np.asarray(((points >= 0) & (points <= self.pixels.shape[1::-1])).all(axis=-1))
