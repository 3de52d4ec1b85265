"""Booklets that take one click. Each is only a set of choices, which can then be changed."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.render.paper import Style
from sudoku_desktop.ui.features.printing.remembered_choices import Choices, SectionChoices
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.tiles import Tile
from sudoku_desktop.words import language, tr, trn

_WEEK = Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT
_BOOK = {Level.EASY: 24, Level.MEDIUM: 32, Level.HARD: 28, Level.EXPERT: 16}  # which fill pages of four


class Preset(NamedTuple):
    name: str
    detail: str
    choices: Choices


def presets() -> list[Preset]:
    for_class = Style(rules_line=True, name_line=True, answers_apart=True, worked_example=True)
    shapes = SectionChoices(_recipe(Level.BEGINNER, (2, 2)), Alphabet.SHAPES, 10, tr("Shape sudoku"), ramp=True)
    pictures = SectionChoices(_recipe(Level.BEGINNER, (3, 2)), Alphabet.PICTURES, 10, tr("Picture sudoku"), ramp=True)
    week = tuple(
        SectionChoices(_recipe(level), count=1, heading=QLocale(language()).standaloneDayName(day), per_page=1)
        for day, level in enumerate(_WEEK, 1)
    )
    book = tuple(SectionChoices(_recipe(level), count=count, heading=level.label) for level, count in _BOOK.items())
    return [
        Preset(tr("A dozen easy ones"), tr("Classic puzzles, with the answers at the back."), Choices(tr("Sudoku"))),
        Preset(
            tr("A class sheet"),
            tr("A worked example, then ten 4×4s in shapes, from two blanks up. The answers come separately."),
            Choices("", style=for_class, sections=(shapes,)),
        ),
        Preset(
            tr("A picture sheet"),
            tr("The next step for a class: ten 6×6s in little pictures."),
            Choices("", style=for_class, sections=(pictures,)),
        ),
        Preset(
            tr("A week of dailies"),
            tr("A page for each day, from an easy Monday to an expert Sunday."),
            Choices(tr("Daily sudoku"), sections=week),
        ),
        Preset(
            tr("A graded book of 100"),
            tr("From easy to expert, with a title page, contents and answers."),
            Choices(tr("100 sudoku puzzles"), tr("From easy to expert"), Style(title_page=True, rules_line=True), book),
        ),
    ]


class PresetList(QWidget):
    picked = Signal(object)  # with the preset's choices

    def __init__(self, last: Choices) -> None:
        """The `last` choices lead the list, unless they are those of a preset."""
        super().__init__()
        offered = presets()
        if not any(_alike(each.choices, last) for each in offered):
            offered.insert(0, Preset(tr("As last time"), _summary(last), last))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        self._tiles = [(preset.choices, self._tile(preset)) for preset in offered]
        for _, tile in self._tiles:
            column.addWidget(tile)

    def show_current(self, current: Choices | None) -> None:
        for choices, tile in self._tiles:
            tile.setProperty("current", current is not None and _alike(choices, current))
            tile.style().polish(tile)
            tile.update()

    def _tile(self, preset: Preset) -> Tile:
        words = QVBoxLayout()
        words.setContentsMargins(14, 10, 14, 10)
        words.setSpacing(2)
        words.addWidget(label(preset.name, "headline"))
        words.addWidget(label(preset.detail, "muted"))
        return Tile(f"{preset.name}. {preset.detail}", lambda: self.picked.emit(preset.choices), words)


def _recipe(level: Level, box: Box = (3, 3)) -> Recipe:
    return Recipe(box, level=level, symmetry=Symmetry.ROTATE_180)


def _alike(one: Choices, other: Choices) -> bool:
    """On whatever paper."""
    same_style = replace(one.style, paper=other.style.paper) == other.style
    return same_style and (one.title, one.subtitle, one.sections) == (other.title, other.subtitle, other.sections)


def _summary(choices: Choices) -> str:
    count = sum(section.count for section in choices.sections)
    title = choices.title or choices.sections[0].heading or tr("Booklet")
    return trn("{heading} ({count} puzzle)", "{heading} ({count} puzzles)", count, heading=title)
