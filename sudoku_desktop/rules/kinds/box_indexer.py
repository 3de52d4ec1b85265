"""Box indexers. Places in a box are counted in reading order."""

from sudoku_desktop.puzzle.figures import Hue
from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.spots import Indexer
from sudoku_desktop.words import mark


class BoxIndexer(Indexer):
    kind = "box-indexer"
    title = mark("Box indexer")
    named = mark("the box indexer {cell}")
    sentence = mark("A cell marked B says at which place in its box the number of its own place stands.")
    rank = 202
    hue = Hue.GREEN
    letter = "B"

    def indexed(self, layout: RuleContext) -> Cells:
        return layout.region_cells.get(layout.regions[self.cells[0]], self.cells)
