"""Work for a child process that, like a hard search, never looks up."""

import time


def answer_once_then_stall(puzzle, budget):
    yield puzzle.givens
    time.sleep(60)
