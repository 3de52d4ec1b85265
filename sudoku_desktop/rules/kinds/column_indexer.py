"""Column indexers, as in 159 puzzles."""

from sudoku_desktop.puzzle.figures import Hue
from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.spots import Indexer
from sudoku_desktop.words import mark


class ColumnIndexer(Indexer):
    kind = "column-indexer"
    title = mark("Column indexer")
    named = mark("the column indexer {cell}")
    sentence = mark("A cell marked C says in which column of its row the number of its own column stands.")
    rank = 200
    hue = Hue.RED
    letter = "C"

    def indexed(self, layout: RuleContext) -> Cells:
        return self.own_line(layout.shape, layout.shape.rows)
