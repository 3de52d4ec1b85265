"""The specification of a booklet, section by section, before its puzzles are generated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sudoku_desktop import generator
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.keeping.booklets import SectionPlan, json_lines
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.variants import blank_layout
from sudoku_desktop.render.booklet import Booklet, BookletEntry, BookletSection
from sudoku_desktop.render.paper import Style
from sudoku_desktop.words import tr


class RampStep(NamedTuple):
    """A puzzle that is to keep only some of its blanks."""

    recipe: Recipe
    share: float  # from 0, for two blanks, to 1 for all of them


Task = Recipe | RampStep | Game  # one puzzle: to be generated from a recipe with its own seed, or only to be solved
Made = Mapping[Task, BookletEntry]

_MOST_PREVIEWED, _MOST_PREVIEWED_CELLS = 50, 81


class SectionOrder(NamedTuple):
    heading: str
    per_page: int | None
    alphabet: Alphabet | None  # None leaves each puzzle its own
    source: Recipe | tuple[Game, ...]  # a recipe has a seed, so that the preview shows what will be printed
    length: int
    ramp: bool = False  # whether new puzzles begin with two blanks, and have more and more

    @property
    def tasks(self) -> Sequence[Task]:
        if not isinstance(self.source, Recipe):
            return self.source[: self.length]
        recipes = generator.generate.seeded(self.source, self.length)
        if self.ramp:
            return [RampStep(recipe, place / max(1, self.length - 1)) for place, recipe in enumerate(recipes)]
        return list(recipes)

    def plan(self, made: Made) -> SectionPlan:
        tasks, recipe = self.tasks, self.source if isinstance(self.source, Recipe) else None
        waiting = json_lines([task for task in tasks if isinstance(task, Game) and task not in made])
        is_made = [task in made for task in tasks]
        return SectionPlan(readable(self.heading), self.per_page, self.alphabet, is_made, recipe, waiting, self.ramp)  # type: ignore[arg-type]

    @property
    def is_quick_to_grade(self) -> bool:
        """Whether its order is that of the scores, and all of its puzzles can be made for a preview."""
        recipe = self.source
        if not isinstance(recipe, Recipe) or recipe.level is Level.EXTREME or (recipe.level is None and not self.ramp):
            return False
        return self.length <= _MOST_PREVIEWED and len(recipe.shape.cells) <= _MOST_PREVIEWED_CELLS

    def in_print(self, made: Made) -> list[Task]:
        """Those that have been made. Puzzles made to a level run from gentler to harder."""
        tasks = [task for task in self.tasks if task in made]
        return sorted(tasks, key=lambda task: made[task].score) if isinstance(self.source, Recipe) else tasks


@dataclass(frozen=True)
class Order:
    sections: tuple[SectionOrder, ...]
    style: Style
    title: str
    subtitle: str

    @property
    def name(self) -> str:
        """For its files."""
        return self.title.strip() or (self.sections[0].heading if len(self.sections) == 1 else tr("Booklet"))

    @property
    def tasks(self) -> list[Task]:
        return [task for section in self.sections for task in section.tasks]

    def booklet(self, made: Made) -> Booklet:
        """Of those puzzles that have been made."""
        sections = (
            BookletSection(
                each.heading,
                tuple(_in_symbols(made[task], each.alphabet) for task in each.in_print(made)),
                each.per_page,
            )
            for each in self.sections
        )
        return Booklet(tuple(each for each in sections if each.entries), self.style, self.title, self.subtitle)

    def plan(self, made: Made) -> list[SectionPlan]:
        """What it takes to go on later."""
        return [section.plan(made) for section in self.sections]

    def draft(self, made: Made) -> Booklet:
        """With empty grids in place of the puzzles and answers that are still to be made."""
        entries = {task: made.get(task) or _stand_in(task) for task in self.tasks}
        for tasks in (section.tasks for section in self.sections):
            if not all(task in made for task in tasks):  # nothing moves until the section's order is known
                entries |= {task: entries[task]._replace(score=0.0) for task in tasks}
        return self.booklet(entries)


def _stand_in(task: Task) -> BookletEntry:
    if isinstance(task, Game):
        return BookletEntry(task, task.position.givens)
    recipe = task.recipe if isinstance(task, RampStep) else task
    game = Game.start(Puzzle.empty(blank_layout(recipe.box, recipe.variants)), Details(level=tr("Being made…")))
    return BookletEntry(game, game.position.givens)


def _in_symbols(entry: BookletEntry, alphabet: Alphabet | None) -> BookletEntry:
    return entry._replace(game=replace(entry.game, alphabet=alphabet)) if alphabet else entry
