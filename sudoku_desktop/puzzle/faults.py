"""Whether a drafted layout is well-formed, and what is wrong with it if not."""

from dataclasses import dataclass
from functools import lru_cache

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import NO_REGION, Cage, Cells, Layout
from sudoku_desktop.puzzle.sums import sum_bounds


@dataclass(frozen=True)
class Fault:
    text: str
    cells: Cells


@lru_cache(maxsize=32)
def layout_faults(layout: Layout) -> tuple[Fault, ...]:
    """What keeps the layout from being solved at all. An impossible sum is not here: it means "no solution"."""
    faults = [
        Fault(f"The region at {layout.cell_name(cells[0])} has {_cells(len(cells))}, not {layout.size}.", cells)
        for cells in layout.region_cells.values()
        if len(cells) != layout.size
    ]
    if loose := tuple(cell for cell, region in enumerate(layout.regions) if region == NO_REGION):
        faults.append(Fault(f"{_cells(len(loose))} {'is' if len(loose) == 1 else 'are'} in no region yet.", loose))
    faults += [
        Fault(f"The extra house at {layout.cell_name(cells[0])} has {_cells(len(cells))}, not {layout.size}.", cells)
        for cells in layout.extra_houses
        if len(cells) != layout.size
    ]
    if shared := tuple(cell for cell, cages in enumerate(layout.cages_of) if len(cages) > 1):
        faults.append(Fault(f"Cages overlap at {', '.join(map(layout.cell_name, shared[:6]))}.", shared))
    return tuple(faults)


def require_well_formed(layout: Layout) -> None:
    if faults := layout_faults(layout):
        raise PuzzleError(faults[0].text)


def cage_fault(layout: Layout, cage: Cage) -> Fault | None:
    """Why no values at all can fill this cage, if that is so."""
    count, where = len(cage.cells), f"The cage at {layout.cell_name(cage.cells[0])}"
    if count > layout.size:
        return Fault(f"{where} has {count} cells, but there are only {layout.size} values.", cage.cells)
    least, most = sum_bounds(count, layout.size)
    if cage.total is not None and not least <= cage.total <= most:
        possible = f"{least}" if least == most else f"from {least} to {most}"
        return Fault(f"{where} cannot add up to {cage.total}: the sum of {_cells(count)} is {possible}.", cage.cells)
    return None


def _cells(count: int) -> str:
    return f"{count} cell" if count == 1 else f"{count} cells"
