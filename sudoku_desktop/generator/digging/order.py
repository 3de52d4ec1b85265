"""How many clues a puzzle of each level keeps, and an order of digging that leaves them evenly spread."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.shape import Cells

# The range of clues at 9×9, as in newspapers. Symmetry can overshoot by one. Higher levels keep none to spare.
CLUES_AT_NINE = {Level.BEGINNER: (41, 44), Level.EASY: (34, 37), Level.MEDIUM: (29, 31), Level.HARD: (25, 27)}
_CHOICES = 4  # with more, the pattern gets so even that it looks ruled


def usual_clue_count(level: Level, layout: Layout, rng: Random) -> int:
    """Other sheets keep the same share of their cells, less what their further houses make up for."""
    low, high = CLUES_AT_NINE.get(level, (1, 1))
    share = (low + rng.randrange(high - low + 1)) / 81
    cell_count = len(layout.shape.cells)
    houses_for_each_cell = max(3, len(layout.plain.houses) * layout.size / cell_count)
    return max(1, round(share * cell_count * (3 / houses_for_each_cell) ** 2))


def evenly_ordered(
    groups: Sequence[Cells], layout: Layout, solution: Grid, rng: Random, taken: Iterable[int] = ()
) -> Iterator[Cells]:
    """A random order that favours, at each step, the houses and the values with the fewest cells taken so far."""
    house_count = len(layout.houses)
    tallies = [(*houses, house_count + value) for houses, value in zip(layout.houses_of, solution, strict=True)]
    counts = [0] * (house_count + layout.size + 1)
    waiting = rng.sample(groups, len(groups))
    while waiting:
        for cell in taken:
            for tally in tallies[cell]:
                counts[tally] += 1
        crowding = [max(map(counts.__getitem__, tallies[cells[0]])) for cells in waiting[:_CHOICES]]
        taken = waiting.pop(crowding.index(min(crowding)))
        waiting = waiting[1:] + waiting[:1]
        yield taken
