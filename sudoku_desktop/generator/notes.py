"""What a user is told about a puzzle that is not quite the one asked for."""

from sudoku_desktop.generator.clues.placing import is_symmetric
from sudoku_desktop.generator.drafts import Draft
from sudoku_desktop.generator.limits import possible_levels, possible_symmetries
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.generator.targets.technique import needs
from sudoku_desktop.logic.catalogue import TECHNIQUES, ids_for
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.puzzle.variants import Variant, has_windows
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import all_of, paragraph, tr

_CLOSE_ENOUGH = 0.1  # cages come in whole cells, so a killer rarely hits its difficulty exactly


def note_on(draft: Draft, difficulty: float, recipe: Recipe, *, stopped: bool) -> str:
    sentences = []
    if Variant.WINDOKU in recipe.variants and not has_windows(recipe.box):
        sentences.append(tr("Boxes of this shape leave no room for windoku’s windows, so there are none."))
    if recipe.symmetry not in possible_symmetries(recipe):
        sentences.append(tr("These grids do not have that symmetry, so the clues have none."))
    elif not is_symmetric(draft.puzzle.layout, recipe.symmetry):
        sentences.append(tr("There was no room to draw the rules symmetrically, so only the givens are symmetric."))
    if draft.from_stock:
        sentences.append(tr("No new puzzle with this technique was found, so this is a shuffled practice puzzle."))
        if recipe.symmetry is not Symmetry.NONE:
            sentences.append(tr("Its givens are not symmetric."))
    if stopped:
        return paragraph(*sentences, tr("Stopped early: this is the best puzzle so far."))
    if draft.unneeded:
        rules = all_of(tr(kind.title) for kind in draft.unneeded)
        sentences.append(tr("This puzzle can also be solved without these rules: {rules}.", rules=rules))
    return paragraph(*sentences, _shortfall(draft, difficulty, recipe))


def _shortfall(draft: Draft, difficulty: float, recipe: Recipe) -> str:
    if recipe.technique and not needs(draft, ids_for(recipe.technique), Budget()):
        name = TECHNIQUES[recipe.technique].label if recipe.technique in TECHNIQUES else recipe.technique
        return tr("No puzzle that needs “{technique}” was found, and this one does not.", technique=name)
    if recipe.technique and recipe.level is None:
        return ""
    if recipe.level is not None:
        if draft.level is None or draft.level is recipe.level:
            return ""
        levels = {"wanted": recipe.level.label, "nearest": draft.level.label}
        if recipe.level not in possible_levels(recipe):
            return tr("No puzzle of this size has the level “{wanted}”. This one has the level “{nearest}”.", **levels)
        return tr("No puzzle of the level “{wanted}” was found. The nearest has the level “{nearest}”.", **levels)
    if recipe.tiling_kind and difficulty < recipe.difficulty - _CLOSE_ENOUGH:
        return tr("The cages are smaller than this difficulty asks for, to keep the solution unique.")
    clues, target = draft.puzzle.clue_count, recipe.clues_at(recipe.difficulty)
    if not recipe.kinds and clues > target:
        return tr(
            "The fewest clues found for a unique solution is {clues}, where this difficulty asks for {target}.",
            clues=clues,
            target=target,
        )
    return ""
