"""Row indexers."""

from sudoku_desktop.puzzle.figures import Hue
from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.spots import Indexer
from sudoku_desktop.words import mark


class RowIndexer(Indexer):
    kind = "row-indexer"
    title = mark("Row indexer")
    named = mark("the row indexer {cell}")
    sentence = mark("A cell marked R says in which row of its column the number of its own row stands.")
    rank = 201
    hue = Hue.BLUE
    letter = "R"

    def indexed(self, layout: RuleContext) -> Cells:
        return self.own_line(layout.shape, layout.shape.columns)
