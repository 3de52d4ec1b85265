"""Which sums and borders of a killer the user should check: those on which likely readings disagree."""

import math
from collections.abc import Iterator, Sequence

from sudoku_desktop.pictures.source_picture import Mark, Query
from sudoku_desktop.pictures.vision.reading import SURE, Caging
from sudoku_desktop.puzzle.shape import Shape

_CLOSE = math.log(SURE / (1 - SURE))
_RIVALS_WHEN_UNSOLVED = 3


def cage_queries(shape: Shape, cagings: Sequence[Caging], chosen: Caging, *, is_solved: bool) -> list[Query]:
    """`cagings` begins with the one that the picture looked like. Unless it is solved, some error is likely."""
    rivals = [each for each in cagings if each.cost < chosen.cost + _CLOSE and (each.adds_up or not is_solved)]
    if not is_solved:
        rivals += [each for each in cagings if each.adds_up and each != chosen][:_RIVALS_WHEN_UNSOLVED]
        rivals += cagings[1:2] if not chosen.adds_up else ()
    queries = {
        (Mark.SUM, cage.cells[:1]): Query(Mark.SUM, cage.cells[:1]) for cage in chosen.cages if cage.cost > _CLOSE
    }
    for rival in rivals:
        queries |= {(query.mark, query.cells): query for query in _differences(shape, chosen, rival)}
    for query in _differences(shape, chosen, cagings[0]):
        queries[query.mark, query.cells] = query._replace(corrected=True)
    return list(queries.values())


def _differences(shape: Shape, chosen: Caging, rival: Caging) -> Iterator[Query]:
    own, other = ({cell: cage for cage in each.cages for cell in cage.cells} for each in (chosen, rival))
    for cell in own.keys() | other.keys():
        here, there = own.get(cell), other.get(cell)
        if here and there and here[:2] == there[:2]:
            continue
        for beside in shape.neighbours(cell):
            if bool(here and beside in here.cells) != bool(there and beside in there.cells):
                yield Query(Mark.BORDER, (min(cell, beside), max(cell, beside)))
        seen = there.total if there and there.cells[0] == cell else None
        if (here.cells[0] == cell and here.total != seen) if here else (there and len(there.cells) == 1):
            yield Query(Mark.SUM, (cell,), looked_like=seen or 0)
