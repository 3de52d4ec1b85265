"""SVG paths as runs of points. The library is slow to import, and few puzzles need it."""

from svg.path import Linear, Move, parse_path

_STEPS_IN_A_CURVE = 8


def runs_of(path: str) -> list[list[complex]]:
    runs: list[list[complex]] = [[]]
    try:
        for segment in parse_path(path[:50_000]):
            runs += [[]] * isinstance(segment, Move)
            steps = 1 if isinstance(segment, Move | Linear) else _STEPS_IN_A_CURVE
            runs[-1] += [segment.point(step / steps) for step in range(1, steps + 1)]
    except (ValueError, ArithmeticError, IndexError, TypeError):  # a browser, too, draws a path up to its fault
        pass
    return runs
