"""A grid as text, with its boxes framed."""

from collections.abc import Sequence

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.symbols import Alphabet


def boxed_text(layout: Layout, grid: Sequence[int], alphabet: Alphabet = Alphabet.NUMBERS) -> str:
    """A jigsaw has no boxes, so it gets the outer frame alone."""
    size = layout.size
    width, height = layout.box or (size, size)
    cell_width = len(alphabet.symbol(size)) + 1
    signs = [(alphabet.symbol(value) if value else ".").rjust(cell_width) for value in grid]
    rule = "+" + ("-" * cell_width * width + "+") * (size // width)
    lines = [rule]
    for row in range(size):
        starts = range(row * size, (row + 1) * size, width)
        lines.append("|" + "".join("".join(signs[start : start + width]) + "|" for start in starts))
        if (row + 1) % height == 0:
            lines.append(rule)
    return "\n".join(lines)
