"""The last resort: assume a candidate and follow it to a contradiction."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.finding import Finding, Words, listed
from sudoku_desktop.logic.lookahead import Consequence, Line, cells_by_choice, dead_ends
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Candidate, Grid

TRIAL = "trial"

# Work is counted in consequences, not seconds, so that a path repeats on any machine. Each costs more on a bigger
# grid, which also needs more trials, so these are divided by the number of cells.
_DIRECT_WORK = 500_000
_CASE_WORK = 800_000
_MOST_TOLD = 20


def trials(board: Board) -> Iterator[Finding]:
    """With the solution known there is always one."""
    if line := _shortest_failure(board):
        yield _refuting(board, line.assumption, partial(_tell_line, line))
    elif board.solution:
        yield _by_cases(board, board.solution) or look_up(board, board.solution)


def look_up(board: Board, solution: Grid) -> Finding:
    """Settle the cell with fewest candidates, on the strength of the solution being the only one."""
    cell = cells_by_choice(board)[0]
    return Finding(TRIAL, _tell_look_up, (), ((cell, solution[cell]),))


def _suspects(board: Board, cell: int) -> list[Candidate]:
    truth = board.solution[cell] if board.solution else 0
    return [(cell, value) for value in values_in(board.candidates[cell]) if value != truth]


def _shortest_failure(board: Board) -> Line | None:
    """Among the cells with fewest candidates that have one, since a removal there does most good."""
    work = _DIRECT_WORK // board.layout.cell_count
    failures: list[Line] = []
    width = 0
    for cell in cells_by_choice(board):
        if work < 0 or (failures and board.candidates[cell].bit_count() > width):
            break
        width = board.candidates[cell].bit_count()
        for suspect in _suspects(board, cell):
            line = Line(board, suspect)
            work -= len(line.consequences)
            if line.failed:
                failures.append(line)
    return min(failures, key=lambda line: len(line.consequences), default=None)


def _by_cases(board: Board, solution: Grid) -> Finding | None:
    suspect = _suspects(board, cells_by_choice(board)[0])[0]
    count = dead_ends(Line(board, suspect), _CASE_WORK // len(solution))
    return _refuting(board, suspect, partial(_tell_cases, suspect, count)) if count else None


def _refuting(board: Board, suspect: Candidate, tell: partial[Step]) -> Finding:
    cell, value = suspect
    others = board.candidates_in([cell], ~(1 << value))
    return Finding(TRIAL, tell, (suspect,), others if len(others) == 1 else ())


def _grounds(board: Board, consequence: Consequence) -> tuple[Candidate, ...]:
    """The candidates whose loss may have led to a consequence."""
    if consequence.group is None:
        return board.candidates_in(consequence.place[:1] if consequence.place else ())
    values = 1 << consequence.place[1] if consequence.place else -1
    return board.candidates_in(board.layout.groups[consequence.group], values)


def _dead_end(line: Line, words: Words) -> tuple[str, list[int], tuple[Candidate, ...]]:
    """The contradiction in words, the group that it is in, and the candidates that would have avoided it."""
    board = words.board
    if (cage := line.dead_cage) is not None:
        return f"no way to make the sum of {words.group(cage)}", [cage], board.candidates_in(board.layout.groups[cage])
    if (slot := line.board.dead_slot) is not None:
        house, value = divmod(slot, board.geometry.stride)
        places = board.candidates_in(board.layout.groups[house], 1 << value)
        return f"no place for {words.value(value)} in {words.group(house)}", [house], places
    assert line.board.dead_cell is not None
    return f"no value for {words.cell(line.board.dead_cell)}", [], board.candidates_in([line.board.dead_cell])


def _causes(board: Board, line: Line) -> dict[Candidate, int]:
    """For each candidate that the line lost, the index of the consequence that took it."""
    causes: dict[Candidate, int] = {}
    for index, (place, _, lost) in enumerate(line.consequences):
        if place:
            cell, value = place
            peers = values_in(board.spots[value] & board.geometry.peers[cell])
            lost = (*board.candidates_in([cell]), *((peer, value) for peer in peers))
        for candidate in lost:
            causes.setdefault(candidate, index)
    return causes


def _tell_line(line: Line, words: Words) -> Step:
    ending, groups, missed = _dead_end(line, words)
    causes = _causes(words.board, line)
    needed = {causes[candidate] for candidate in missed if candidate in causes}
    for index in reversed(range(1, len(line.consequences))):
        if index in needed:
            grounds = _grounds(words.board, line.consequences[index])
            needed.update(causes[ground] for ground in grounds if causes.get(ground, index) < index)
    story = [line.consequences[index] for index in sorted(needed - {0})]
    told = [_clause(consequence, words) for consequence in story[:_MOST_TOLD]]
    text = f"Suppose {words.fact(line.assumption)}."
    if len(story) > _MOST_TOLD:
        text += f" Then {', '.join(told)}, and so on, for {len(story)} forced moves in all."
    elif story:
        text += f" Then {listed(told)}."
    blows = [(line.consequences[causes[lost]].place, lost) for lost in missed if lost in causes]
    return words.step(
        _where(line.assumption[0], words),
        f"{text} That leaves {ending}. So {words.outcome}.",
        groups=groups,
        candidates=[consequence.place for consequence in story if consequence.place],
        others=[line.assumption, *(lost for place, lost in blows if lost not in (place, line.assumption))],
        links=[Link(place, lost, False) for place, lost in blows if place and place != lost],
    )


def _clause(consequence: Consequence, words: Words) -> str:
    if consequence.place:
        return words.fact(consequence.place)
    assert consequence.group is not None
    cells = sorted({cell for cell, _ in consequence.remove})
    return f"the sum of {words.group(consequence.group)} narrows {words.cells(cells)}"


def _tell_cases(suspect: Candidate, count: int, words: Words) -> Step:
    return words.step(
        _where(suspect[0], words),
        f"Suppose {words.fact(suspect)}. That does not fail at once, but further assumptions split it into {count}"
        f" cases, not shown here, and every one ends in a contradiction. So {words.outcome}.",
        others=[suspect],
    )


def _tell_look_up(words: Words) -> Step:
    ((cell, value),) = words.finding.place
    return words.step(
        _where(cell, words),
        "No trial short enough to show was found, so this value comes from the puzzle's only solution:"
        f" {words.outcome}.",
        candidates=words.finding.place,
        others=words.board.candidates_in([cell], ~(1 << value)),
    )


def _where(cell: int, words: Words) -> str:
    return f"No pattern helps here. Try out the candidates of {words.cell(cell)}."
