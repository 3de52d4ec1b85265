"""What to generate, and what came of it."""

from dataclasses import dataclass

from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Box, Shape
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.puzzle.variants import Overlap, blank_layout
from sudoku_desktop.rules.catalogue import kinds_for
from sudoku_desktop.words import tr

PROVED_SIZE = 25  # up to here the model proves each puzzle unique; beyond it, the steps that dug it are the proof


@dataclass(frozen=True)
class Recipe:
    box: Box = (3, 3)  # a jigsaw uses only its area
    variants: frozenset[str] = frozenset()
    difficulty: float = 0.75  # from 0, a full grid, to 1, the fewest clues
    level: Level | None = None  # takes the place of the difficulty, and implies a unique solution
    symmetry: Symmetry = Symmetry.NONE
    unique: bool = True
    seed: int | None = None
    effort: int = 1  # multiplies every bounded search
    technique: str = ""  # the id of one that the path must need, or a family; it implies a unique solution

    def __post_init__(self) -> None:
        Layout.boxed(*self.box)  # refuses a box beyond the limits
        if not 0 <= self.difficulty <= 1:
            raise PuzzleError(tr("The difficulty must be from 0 to 1."))
        if self.effort < 1:
            raise PuzzleError(tr("The effort must be at least 1."))

    @property
    def size(self) -> int:
        return self.box[0] * self.box[1]

    @property
    def shape(self) -> Shape:
        """Raises `PuzzleError` if its grids cannot be laid out."""
        return blank_layout(self.box, [each for each in Overlap if each in self.variants]).shape

    @property
    def kinds(self) -> list[type[Rule]]:
        """The kinds of rule that its variants bring."""
        return kinds_for(self.variants) if self.variants else []

    @property
    def tiling_kind(self) -> type[Rule] | None:
        """The kind whose areas cover the whole sheet, if the recipe has one and no other kind."""
        kinds = self.kinds
        return kinds[0] if len(kinds) == 1 and kinds[0].tiles else None

    @property
    def is_plain(self) -> bool:
        """Whether it is a classic puzzle by difficulty. Its seeds give the puzzles that they always have."""
        return not self.variants and self.level is None and not self.technique

    @property
    def has_scattered_rules(self) -> bool:
        return bool(self.kinds) and not self.tiling_kind

    def clues_at(self, difficulty: float) -> int:
        """`clue_target` for the whole sheet. A recipe with `kinds` has another scale."""
        return clue_target(self.size, difficulty) * len(self.shape.cells) // self.size**2

    def bound(self, at_nine: int, *, power: int) -> int:
        """How many steps a search may take: fewer above 9×9, where a step's cost grows with this power of the side."""
        return self.effort * max(1, at_nine * 9**power // max(9, self.size) ** power)


@dataclass(frozen=True)
class Generated:
    puzzle: Puzzle
    solution: Grid
    seed: int
    difficulty: float  # as reached
    level: Level | None  # as reached, if one was asked for
    note: str  # a sentence if it fell short or was stopped, else ""


def least_clues(size: int) -> int:
    """The clue count that a difficulty of 1 stands for: the proven minimum at 9×9, an estimate elsewhere."""
    return 17 if size == 9 else size


def clue_target(size: int, difficulty: float) -> int:
    least = least_clues(size)
    return int(least + (1 - difficulty) * (size * size - least))


def difficulty_of(size: int, clue_count: float) -> float:
    """The inverse of `clue_target`."""
    span = size * size - least_clues(size)
    return min(1.0, (size * size - clue_count) / span) if span else 0.0
