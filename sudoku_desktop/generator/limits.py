"""What can be generated, told without a search. Quick to import, so that a dialog can ask."""

from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.symmetry import Symmetry, fits
from sudoku_desktop.puzzle.variants import Overlap, Variant
from sudoku_desktop.rules.catalogue import rule_variants
from sudoku_desktop.words import all_of, tr

_BEGINNERS_SIZE = 4  # going through every classic puzzle up to this side found none above the first level


def refusal(recipe: Recipe) -> str:
    """A sentence on why it cannot be generated at all, or "". Only a search tells whether its rules allow a grid."""
    if unknown := set(recipe.variants) - {*Variant, *Overlap, *(each.key for each in rule_variants())}:
        return tr("No such variant can be generated: {names}.", names=all_of(sorted(unknown)))
    if recipe.has_scattered_rules and recipe.size > (largest := min(kind.largest_grid for kind in recipe.kinds)):
        return tr("Puzzles with these rules are generated up to {size}×{size}.", size=largest)
    try:
        recipe.shape  # noqa: B018 (it refuses grids that cannot be laid out)
    except PuzzleError as error:
        return str(error)
    return ""


def possible_levels(recipe: Recipe) -> tuple[Level, ...]:
    """All but those that no puzzle of this size and these rules has. A rare one may still be missed."""
    return (Level.BEGINNER,) if recipe.size <= _BEGINNERS_SIZE and not recipe.variants else tuple(Level)


def possible_symmetries(recipe: Recipe) -> tuple[Symmetry, ...]:
    """Those that the sheet itself has. The recipe must not be one that is refused."""
    return tuple(symmetry for symmetry in Symmetry if fits(symmetry, recipe.shape))
