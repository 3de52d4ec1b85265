"""The choices last made for a booklet. Picked puzzles are not among them: those are kept with their booklet."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.keeping.booklets import MOST_PUZZLES
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.render.paper import Style
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.words import tr

MOST_SECTIONS = 20


class SectionChoices(Struct, frozen=True):
    recipe: Recipe = Recipe(level=Level.EASY, symmetry=Symmetry.ROTATE_180)
    alphabet: Alphabet = Alphabet.NUMBERS
    count: Annotated[int, Meta(ge=1, le=MOST_PUZZLES)] = 12
    heading: str = ""  # as typed; with none, the section is named after its puzzles
    per_page: int | None = None
    ramp: bool = False


class Choices(Struct, frozen=True):
    title: str
    subtitle: str = ""
    style: Style = Style(rules_line=True)
    sections: Annotated[tuple[SectionChoices, ...], Meta(min_length=1, max_length=MOST_SECTIONS)] = (SectionChoices(),)
    version: Literal[1] = 1


def last_choices(settings: Settings) -> Choices:
    """The paper is the one that all printing shares."""
    choices = Choices(tr("Sudoku"))
    with suppress(msgspec.DecodeError):  # there are none yet, or the settings were edited
        choices = msgspec.json.decode(readable(settings.preferences.last_booklet), type=Choices)
    return msgspec.structs.replace(choices, style=replace(choices.style, paper=settings.preferences.paper))


def remember(settings: Settings, choices: Choices) -> None:
    settings.update(last_booklet=msgspec.json.encode(choices).decode())
