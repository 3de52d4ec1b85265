"""Finding the cells with the same value, marks or colour as a given one, which a double click selects."""

from sudoku_desktop.game.position import LETTERS, Layer, Position

_TOPMOST_FIRST = Layer.ENTRIES, Layer.COLOURS, Layer.MARKS, Layer.NOTES


def cells_like(position: Position, cell: int, preferred: Layer) -> list[int]:
    """Those with all that the cell has in the preferred layer, or else in its topmost. None for a bare cell."""
    for layer in preferred, *_TOPMOST_FIRST:
        if wanted := _on_view(position, layer, cell):
            return [each for each in position.layout.shape.cells if _on_view(position, layer, each) & wanted == wanted]
    return []


def _on_view(position: Position, layer: Layer, cell: int) -> int:
    """As a mask."""
    if layer is Layer.COLOURS:
        return position.colours_of(cell)
    if value := position.shown[cell]:
        return 1 << value if layer is Layer.ENTRIES else 0
    if layer in LETTERS:
        return position.layer(layer)[cell] | position.layer(LETTERS[layer])[cell] << position.layout.size
    return 0
