"""The symmetry of where a puzzle's clues stand."""

from collections.abc import Collection
from functools import lru_cache

from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.puzzle.symmetry import Symmetry, fits, orbits


@lru_cache(maxsize=32)
def _orbit_of(symmetry: Symmetry, shape: Shape) -> dict[int, Cells]:
    return {cell: orbit for orbit in orbits(symmetry, shape) for cell in orbit}


class Pattern:
    def __init__(self, puzzle: Puzzle) -> None:
        self._shape = puzzle.layout.shape
        self._clues = frozenset(cell for cell, _ in puzzle.clues)
        self._broken = {
            symmetry: [orbit for orbit in orbits(symmetry, self._shape) if self._is_broken(orbit, ())]
            for symmetry in Symmetry
            if symmetry is not Symmetry.NONE and fits(symmetry, self._shape)
        }

    def symmetries(self, toggled: Collection[int] = ()) -> list[Symmetry]:
        """The symmetries that hold once the `toggled` cells have gained or lost a clue."""
        return [
            symmetry
            for symmetry, broken in self._broken.items()
            if not any(self._is_broken(orbit, toggled) for orbit in broken)
            and not any(self._is_broken(_orbit_of(symmetry, self._shape)[cell], toggled) for cell in toggled)
        ]

    def clue_groups(self) -> list[Cells]:
        """The clues, in the smallest sets that can go without spoiling any symmetry."""
        maps = [_orbit_of(symmetry, self._shape) for symmetry in self.symmetries()]
        groups = set()
        for clue in self._clues:
            group = {clue}
            while more := {image for orbit_of in maps for cell in group for image in orbit_of[cell]} - group:
                group |= more
            groups.add(tuple(sorted(group)))
        return sorted(groups)

    def _is_broken(self, orbit: Cells, toggled: Collection[int]) -> bool:
        return len({(cell in self._clues) != (cell in toggled) for cell in orbit}) > 1
