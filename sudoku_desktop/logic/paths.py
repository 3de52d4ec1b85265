"""A path of steps as a whole: which techniques it uses, and all of it as text."""

from collections import Counter
from collections.abc import Iterable, Iterator

from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Technique
from sudoku_desktop.logic.step import Step


def techniques_used(steps: Iterable[Step]) -> list[tuple[Technique, int]]:
    """Each with how often it is used, the hardest first."""
    counts = Counter(step.id for step in steps)
    return [(technique, counts[key]) for key, technique in reversed(TECHNIQUES.items()) if key in counts]


def path_lines(steps: Iterable[Step]) -> Iterator[str]:
    """A numbered line for each step. Under it come a chain's notation and a trial's proof."""
    for number, step in enumerate(steps, 1):
        yield f"{number:3}. [{step.title}] {step.text}"
        if step.notation:
            yield f"     {step.notation}"
        for numbers, frame in step.proof.walk() if step.proof else ():
            yield f"   {'  ' * len(numbers)}{'.'.join(map(str, numbers))}) {frame.text}"
