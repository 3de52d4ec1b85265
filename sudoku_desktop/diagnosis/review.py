"""Looking over a player's position for mistakes."""

from sudoku_desktop.diagnosis.ambiguity import true_candidates
from sudoku_desktop.diagnosis.mistakes import first_mistake, wrong_entries
from sudoku_desktop.diagnosis.results import Review
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.history import replay
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import breaches, repeated_cells
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve


def review(position: Position, only_solution: Grid | None, budget: Budget) -> Review:
    """`only_solution` is what to check against, if that is known already."""
    puzzle, layout, played = position.puzzle, position.layout, position.played
    if only_solution is None:
        answer = solve(puzzle, budget)
        if answer.status is Status.UNDECIDED:
            raise Stopped
        if answer.status is Status.NONE:
            return Review(solvable=False)
        only_solution = answer.solutions[0] if answer.status is Status.UNIQUE else None
    if only_solution:
        blamed = tuple(cell for cell, value in enumerate(played) if value not in (0, only_solution[cell]))
    else:
        blamed = wrong_entries(puzzle, position.entries, budget)
    if blamed:
        caged = (cell for breach in breaches(layout, played) for cell in breach.cells)
        clashing = repeated_cells(layout, played).union(caged)
        broken, wrong = (tuple(cell for cell in blamed if (cell in clashing) is clash) for clash in (True, False))
        return Review(True, only_solution, broken, wrong)
    if only_solution:
        possible = tuple(1 << value for value in only_solution)
    else:
        possible = true_candidates(puzzle.edited(enumerate(played)), budget)
    marked = ((cell, marks) for cell, marks in enumerate(position.marks) if marks and not played[cell])
    misleading = tuple(cell for cell, marks in marked if not marks & possible[cell])
    return Review(True, only_solution, misleading=misleading, possible=possible)


def before_first_mistake(game: Game, budget: Budget) -> Game | None:
    """The game undone to just before it went wrong, or None if its history with these clues does not go that far."""
    position, history = game.position, [game.position.entries]
    for move in reversed(game.done):
        budget.check()
        position = replay(position, move, backwards=True)
        if (position.givens, position.layout) != (game.position.givens, game.position.layout):
            break
        history.append(position.entries)
    if answer := game.setters_answer:  # it stands in for the rules that are not understood
        right = [all(entry in (0, value) for entry, value in zip(each, answer, strict=True)) for each in history]
        index = len(history) - right.index(True) if True in right else None
    else:
        index = first_mistake(game.puzzle, history[::-1], budget)
    if not index:
        return None
    for _ in range(len(history) - index):
        game = game.undo()
    while any(game.position.solved) and game.done:  # going back must not give the answer away
        game = game.undo()
    return game
