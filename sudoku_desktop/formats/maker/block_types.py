"""The table from each of Sudoku Maker's types to our rules, houses and pictures."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from sudoku_desktop.formats.maker import clues, drawings, edges, fog, lines
from sudoku_desktop.formats.maker.document import Block, Sheet
from sudoku_desktop.puzzle.figures import Figure
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.kinds.anti_king import AntiKing
from sudoku_desktop.rules.kinds.anti_knight import AntiKnight
from sudoku_desktop.rules.kinds.between import Between
from sudoku_desktop.rules.kinds.column_indexer import ColumnIndexer
from sudoku_desktop.rules.kinds.double_arrow import DoubleArrow
from sudoku_desktop.rules.kinds.even import Even
from sudoku_desktop.rules.kinds.little_killer import LittleKiller
from sudoku_desktop.rules.kinds.lockout import Lockout
from sudoku_desktop.rules.kinds.maximum import Maximum
from sudoku_desktop.rules.kinds.minimum import Minimum
from sudoku_desktop.rules.kinds.odd import Odd
from sudoku_desktop.rules.kinds.palindrome import Palindrome
from sudoku_desktop.rules.kinds.row_indexer import RowIndexer
from sudoku_desktop.rules.kinds.sandwich import Sandwich
from sudoku_desktop.rules.kinds.skyscraper import Skyscraper
from sudoku_desktop.rules.kinds.x_sum import XSum

GIVENS, REGIONS, ROWS_AND_COLUMNS = 0, 1, 2003

Part = Rule | Cells | list[Figure]  # a rule, an extra house, or a picture with no stated meaning


class BlockType(NamedTuple):
    name: str  # as Sudoku Maker has it
    keys: str  # those that `read` takes into account
    read: Callable[[Block, Sheet], Iterable[Part]] = lambda _, __: ()


BLOCK_TYPES = {
    GIVENS: BlockType("Givens", ""),
    REGIONS: BlockType("Regions", "regions"),
    10: BlockType("Negative diagonal", "", partial(clues.diagonal, 0)),
    11: BlockType("Positive diagonal", "", partial(clues.diagonal, 1)),
    12: BlockType("Anti-king", "", partial(clues.whole_grid, AntiKing)),
    13: BlockType("Anti-knight", "", partial(clues.whole_grid, AntiKnight)),
    14: BlockType("Disjoint groups", "", clues.disjoint_groups),
    edges.NON_CONSECUTIVE: BlockType("Nonconsecutive", "", edges.non_consecutive),
    16: BlockType("Global entropy", "groups", clues.grouped_squares),
    100: BlockType("Even", "cells", partial(clues.each_cell, Even)),
    101: BlockType("Odd", "cells", partial(clues.each_cell, Odd)),
    102: BlockType("Maximum", "cells", partial(clues.each_cell, Maximum)),
    103: BlockType("Minimum", "cells", partial(clues.each_cell, Minimum)),
    edges.DIFFERENCE: BlockType("Difference dots", "clues negative overrideNegativeRatios", edges.edge_clues),
    edges.RATIO: BlockType("Ratio dots", "clues negative overrideNegativeDifferences", edges.edge_clues),
    edges.SUM: BlockType("XV", "clues negative", edges.edge_clues),
    300: BlockType("Thermometers", "thermometers slow", lines.thermometers),
    301: BlockType("Killer cages", "cages", clues.killer_cages),
    302: BlockType("Clones", "groups", clues.clones),
    303: BlockType("Quadruples", "clues", clues.quadruples),
    304: BlockType("Look-and-say cages", "cages", clues.look_and_say_cages),
    305: BlockType("Different values", "cells", clues.different_values),
    306: BlockType("Counting circles", "cells", clues.counting_circles),
    400: BlockType("Renban lines", "lines", lines.renbans),
    401: BlockType("Whisper lines", "lines minDifference", lines.whispers),
    402: BlockType("Palindromes", "lines", partial(lines.plain_lines, Palindrome)),
    403: BlockType("Between lines", "lines", partial(lines.plain_lines, Between)),
    404: BlockType("Region sum lines", "lines singleRegionTotals", lines.region_sums),
    405: BlockType("Sequence lines", "lines", lines.sequences),
    406: BlockType("Entropy lines", "lines groups", lines.grouped_lines),
    407: BlockType("Lockout lines", "lines", partial(lines.plain_lines, Lockout)),
    408: BlockType("Arrows", "bulbsWithArrows", lines.arrows),
    409: BlockType("Double arrows", "lines", partial(lines.plain_lines, DoubleArrow)),
    500: BlockType("Little killers", "clues", partial(clues.outside_clues, LittleKiller)),
    501: BlockType("Sandwich sums", "clues", partial(clues.outside_clues, Sandwich)),
    502: BlockType("X-sums", "clues", partial(clues.outside_clues, XSum)),
    503: BlockType("Skyscrapers", "clues", partial(clues.outside_clues, Skyscraper)),
    504: BlockType("Numbered rooms", "clues", clues.numbered_rooms),
    600: BlockType("Row indexers", "cells", partial(clues.each_cell, RowIndexer)),
    601: BlockType("Column indexers", "cells", partial(clues.each_cell, ColumnIndexer)),
    1000: BlockType("Custom", "definition input", clues.script),
    2000: BlockType("Cosmetic lines", "lines", drawings.cosmetic_lines),
    2001: BlockType("Cosmetic cages", "cages", drawings.cosmetic_cages),
    2002: BlockType("Cosmetic symbols", "symbols params", drawings.cosmetic_symbols),
    ROWS_AND_COLUMNS: BlockType("Rows and columns", ""),
    fog.LIGHTS: BlockType("Fog lights", "cells lightCells", fog.fog_lights),
    fog.TRIGGERS: BlockType("Fog triggers", "triggers effects patterns editor", fog.fog_triggers),
}
