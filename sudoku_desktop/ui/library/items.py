"""What the library lists, and how it is searched and sorted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from sudoku_desktop.game.game import Game
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.variants import describe
from sudoku_desktop.ui.commands.opening import read_source
from sudoku_desktop.ui.dialogs.questions import PUZZLE_SUFFIXES

SECONDS_TO_RATE = 2

_describe = lru_cache(maxsize=64)(describe)


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    name: str
    game: Game | None  # a file's first; None if it cannot be read
    place: int  # in its collection or folder
    path: Path | None = None
    modified: float = 0.0
    count: int = 1
    problem: str = ""

    @property
    def kind(self) -> str:
        return _describe(self.game.position.layout) if self.game else "Cannot be read"

    @property
    def size(self) -> int:
        return self.game.position.layout.size if self.game else 0

    @property
    def progress(self) -> float:
        """The share of the blanks that have an entry."""
        if not self.game:
            return 0.0
        entries, blanks = self.game.position.entries, self.game.position.givens.count(0)
        return (len(entries) - entries.count(0)) / blanks if blanks else 0.0

    def lacks(self, words: Sequence[str]) -> list[str]:
        details = self.game.details if self.game else None
        extra = f"{details.title} {details.author} {details.level}" if details else ""
        text = searchable(f"{self.name} {self.kind} {extra}")
        return [word for word in words if word not in text]


def level_word(item: Item, budget: Budget) -> str:
    from sudoku_desktop.ui.library.assessing import assess

    return assess(item.game.puzzle, budget, SECONDS_TO_RATE)[0] if item.game else ""


def search(
    items: Sequence[Item], words: Sequence[str], known: Mapping[Item, str], budget: Budget
) -> tuple[list[Item], dict[Item, str]]:
    """The items that match, and the levels worked out on the way. Only a level's name makes it rate them all."""
    level_names = {level.key for level in Level}.intersection(words)
    found, levels = [], dict[Item, str]()
    for done, item in enumerate(items):
        budget.check()
        missing = set(item.lacks(words)) if words else set()
        if missing and missing <= level_names:
            budget.report(done, len(items), "Rating")
            levels[item] = known[item] if item in known else level_word(item, budget)
            missing.discard(levels[item].casefold())
        if not missing:
            found.append(item)
    return found, levels


def searchable(text: str) -> str:
    return text.casefold().replace("×", "x")


ORDERS: dict[str, Callable[[Item], object]] = {
    "Newest first": lambda item: -item.modified,
    "In order": lambda item: item.place,
    "By name": lambda item: item.name.casefold(),
    "By size": lambda item: item.size,
    "By progress": lambda item: -item.progress,
    "Fewest clues first": lambda item: -item.game.position.givens.count(0) if item.game else 0,
}


def collection_items(games: Sequence[Game], budget: Budget) -> tuple[Item, ...]:
    items = []
    for place, game in enumerate(games):
        budget.check()
        title = game.details.title
        items.append(Item(f"{place + 1}. {title}" if title else f"Puzzle {place + 1}", game, place))
    return tuple(items)


def folder_items(folder: Path, budget: Budget) -> tuple[Item, ...]:
    suffixes = {f".{suffix}" for suffix in PUZZLE_SUFFIXES.split()}
    try:
        paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in suffixes and path.is_file())
    except OSError as error:
        raise PuzzleError(f"Cannot list {folder}: {error.strerror}.") from error
    items = []
    for place, path in enumerate(paths):
        budget.report(place, len(paths))
        try:
            modified, games = path.stat().st_mtime, read_source(path, None, budget.within(silent=True))[0].games
            items.append(Item(path.stem, games[0], place, path, modified, len(games)))
        except (OSError, PuzzleError) as error:
            items.append(Item(path.stem, None, place, path, problem=str(error)))
    return tuple(items)
