"""The user's corrections to cages that were read from a picture. Each takes a layout and returns the next."""

from collections.abc import Iterator, Sequence

from sudoku_desktop.puzzle.connectivity import connected_pieces
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.rules.kinds.cage import Cage


def cages_of(layout: Layout) -> list[Cage]:
    return [rule for rule in layout.rules if isinstance(rule, Cage)]


def cage_at(layout: Layout, cell: int) -> Cage | None:
    return next((cage for cage in cages_of(layout) if cell in cage.cells), None)


def are_joined(layout: Layout, cell: int, other: int) -> bool:
    cage = cage_at(layout, cell)
    return cage is not None and other in cage.cells


def with_sum(layout: Layout, cell: int, total: int | None) -> Layout:
    cage = cage_at(layout, cell)
    return layout.replacing([(layout.rules.index(cage), cage.with_number(total))]) if cage else layout


def with_border_moved(layout: Layout, cell: int, beyond: int) -> Layout:
    """For a click in `cell`, by the side that it shares with `beyond`.

    Inside a cage, that puts a border there. On a border, it takes the cell over to the other cage, and with it the
    rest of its own if the two cages have only one sum between them.
    """
    own, other = cage_at(layout, cell), cage_at(layout, beyond)
    if own and own == other:
        made = list(_pieces(layout, own, own.cells, cut={cell, beyond}))
        if len(made) == 1:  # it holds together another way round
            rest = [each for each in own.cells if each != cell]
            made = [Cage((cell,)), *_pieces(layout, own, rest)]
    else:
        target = other or Cage((beyond,))
        moved = own.cells if own and None in (own.number, target.number) else (cell,)
        total = own.number if own and target.number is None else target.number
        made = [Cage(target.cells + moved, total)]
        made += _pieces(layout, own, [each for each in own.cells if each not in moved]) if own else ()
    return layout.with_rules([*(rule for rule in layout.rules if rule not in (own, other)), *made])


def _pieces(layout: Layout, cage: Cage, cells: Sequence[int], cut: set[int] | None = None) -> Iterator[Cage]:
    """What is left of a cage. Its first piece keeps the sum."""

    def neighbours(cell: int) -> list[int]:
        return [each for each in layout.shape.neighbours(cell) if {cell, each} != cut]

    for index, piece in enumerate(connected_pieces(cells, neighbours)):
        yield Cage(piece, None if index else cage.number)
