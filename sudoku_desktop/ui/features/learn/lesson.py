"""Shows a lesson's slides on a stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sudoku_desktop.course.slides import Slide
from sudoku_desktop.course.teaching import Sight
from sudoku_desktop.game import edits
from sudoku_desktop.game.position import Position
from sudoku_desktop.logic.practice import Exercise
from sudoku_desktop.puzzle.houses import HouseKind
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Overlay
from sudoku_desktop.ui.features.learn.board import example_position, pattern_of, position_of
from sudoku_desktop.ui.features.learn.stage import Choice, Stage
from sudoku_desktop.words import tr

_FIRST_CELL = 33  # r4c7, which the first lesson names
_HOUSES_LIT: dict[Sight | None, set[HouseKind]] = {
    Sight.ROW: {HouseKind.ROW},
    Sight.COLUMN: {HouseKind.COLUMN},
    Sight.BOX: {HouseKind.BOX},
    Sight.HOUSES: {HouseKind.ROW, HouseKind.COLUMN, HouseKind.BOX},
}


@dataclass
class Bookmark:
    """It outlives the page, which is built anew when the theme changes."""

    slide: int = 0


class Lesson:
    def __init__(self, stage: Stage, slides: Sequence[Slide], bookmark: Bookmark, afterwards: Choice) -> None:
        self._stage, self._slides, self._bookmark, self._afterwards = stage, slides, bookmark, afterwards
        stage.board.cell_picked.connect(self._light_houses)
        self._turn_to(bookmark.slide)

    def _turn_to(self, index: int) -> None:
        stage, slide = self._stage, self._slides[index]
        self._bookmark.slide = index
        stage.meter.show_tones(["accent"] * (index + 1), len(self._slides))
        stage.begin(slide.heading, slide.text)
        if slide.sight:
            self._introduce(slide.sight, slide.example)
        else:
            stage.board.set_position(position := example_position(slide.example))
            stage.board.show_overlay(pattern_of(slide.example.step, position))
        if slide.is_worked:
            if slide.text:
                stage.say(tr("Another example"), "heading")
            stage.explain(slide.example.step)
        is_last = index + 1 == len(self._slides)
        stage.offer(
            (tr("Back"), partial(self._turn_to, index - 1)) if index else None,
            onwards=self._afterwards if is_last else (tr("Next"), partial(self._turn_to, index + 1)),
        )

    def _introduce(self, sight: Sight, example: Exercise) -> None:
        board, (puzzle, _, _, solution) = self._stage.board, example.situation
        if sight is Sight.CLUES:
            board.set_position(Position.start(puzzle))
        elif sight is Sight.HOUSES:
            board.set_position(position_of(example), has_cursor=True)
        elif sight in _HOUSES_LIT:
            board.set_position(edits.enter(Position.start(puzzle), enumerate(solution)), has_cursor=True)
        else:
            board.set_position(position_of(example, with_marks=True))
            board.light(pairs=sight is Sight.TWO_CANDIDATES)
        if sight is Sight.TWO_PLACES:
            self._light_two_places(example)
        if board.has_cursor:
            board.pick(_FIRST_CELL)

    def _light_two_places(self, example: Exercise) -> None:
        board, value, marks = self._stage.board, example.step.remove[0][1], example.situation.marks
        houses = (*example.step.houses, *board.position.layout.groups)
        house = next(house for house in houses if sum(marks[cell] >> value & 1 for cell in house) == 2)
        board.light(1 << value)
        board.show_overlay(
            Overlay(tints={cell: Tint.PATTERN if marks[cell] >> value & 1 else Tint.HOUSE for cell in house})
        )

    def _light_houses(self, cell: int) -> None:
        board, sight = self._stage.board, self._slides[self._bookmark.slide].sight
        layout, kinds = board.position.layout, _HOUSES_LIT.get(sight, set())
        houses = [layout.houses[house] for house in layout.houses_of[cell]]
        lit = [each for house in houses if house.kind in kinds for each in house.cells]
        board.show_overlay(Overlay(tints=dict.fromkeys(lit, Tint.HOUSE)))
