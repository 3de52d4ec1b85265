"""A drawing from another program, with no known rule behind it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sudoku_desktop.puzzle.figures import Figure
from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import Gesture, Rule, RuleContext
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.words import mark, tr

_MOST_POINTS = 20_000
_FARTHEST = 1000  # cells


@dataclass(frozen=True)
class Drawing(Rule):
    kind = "drawing"
    title = mark("Drawing")
    named = mark("the drawing at {cell}")
    sentence = mark("Some drawings may be rules that Sudoku Desktop does not understand.")
    rank = 900
    gesture = Gesture.NONE

    # Its `cells` are those that it lies on, in order, for a user who says what it means.
    picture: tuple[Figure, ...] = ()
    decoration: bool = False  # known to be no rule

    @property
    def understood(self) -> bool:
        return self.decoration

    def name(self, shape: Shape) -> str:
        return super().name(shape) if self.cells else tr("a drawing")

    def meaning(self, layout: RuleContext) -> str:
        return "" if self.decoration else tr(self.sentence)

    def misshapen(self, shape: Shape) -> str:
        points = [point for figure in self.picture for point in figure.points]
        if len(points) > _MOST_POINTS or not all(figure.points for figure in self.picture):
            return tr("It needs from 1 to {most} points.", most=_MOST_POINTS)
        lengths = [each for f in self.picture for each in (f.thickness, f.width, f.height, f.angle / 360)]
        if not all(abs(number) <= _FARTHEST for number in (*lengths, *(each for point in points for each in point))):
            return tr("It lies far outside the grid.")
        return ""

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return True

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        return ()

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        return self.picture
