"""Sections under a grid: another program's saved progress, or the rules that our command line prints."""

import re
from dataclasses import dataclass, replace

from sudoku_desktop.formats.entries import in_line
from sudoku_desktop.formats.foreign import marks_mask, with_layer
from sudoku_desktop.formats.others.simple_sudoku import MOVE, with_moves
from sudoku_desktop.formats.text.rule_listing import BODIES, HEADINGS, INCOMPLETE, has_all_named, with_printed
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import COLOUR_COUNT, Layer
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.words import tr, trn

_HEADING = re.compile(
    rf'"?\[(?P<sadman>puzzle|state|pencilmarks|colou?rs)\][",;\t]*|(?P<moves>{MOVE})|{HEADINGS}', re.IGNORECASE
)
_SADMAN_BODY = r"[\d.,\sxX]*"


@dataclass(frozen=True)
class Section:
    name: str
    number: int
    heading: str
    lines: list[str]

    def takes(self, line: str) -> bool:
        """A drawing of cages ends with its last rule, as another grid may follow it at once."""
        if self.name == "moves":  # each move is a heading, and the first takes the rest
            return not line.strip() or bool(re.fullmatch(MOVE, line.strip(), re.IGNORECASE))
        closed = (
            self.name == "cages" and len(self.lines) > 1 and self.lines[-1].startswith("+") and line.startswith("+")
        )
        return not closed and bool(re.fullmatch(BODIES.get(self.name, _SADMAN_BODY), _plain(line)))


def _plain(line: str) -> str:
    return line.replace("\xa0", " ")


def section_at(number: int, line: str) -> Section | None:
    heading = _HEADING.fullmatch(_plain(line).strip())
    return heading and Section((heading["sadman"] or heading.lastgroup or "").lower(), number, heading[0], [])


def with_sections(game: Game, sections: list[Section]) -> Game:
    for section in sections:
        game = _with_section(game, section)
    for section in sections:
        if section.name == "rules" and not has_all_named(game.position.layout, section.heading):
            raise PuzzleError(in_line(section.number, tr(INCOMPLETE)))
    return game


def _with_section(game: Game, section: Section) -> Game:
    try:
        if section.name in BODIES:
            layout = with_printed(game.position.layout, section.name, section.heading, [*map(_plain, section.lines)])
            return replace(game, position=replace(game.position, layout=layout))
        if section.name == "moves":
            return with_moves(game, [section.heading, *section.lines])
        return _played(game, section)
    except PuzzleError as error:
        raise PuzzleError(in_line(section.number, error)) from error


def _played(game: Game, section: Section) -> Game:
    size = game.puzzle.size
    rows = ["".join(line.split()) for line in section.lines if line.strip()]
    cells = [cell for row in rows for cell in (row.split(",")[:size] if section.name == "pencilmarks" else row)]
    if len(cells) != size * size:
        raise PuzzleError(
            trn(
                "{section} has {count} cell, not {wanted}.",
                "{section} has {count} cells, not {wanted}.",
                len(cells),
                section=section.heading,
                wanted=size * size,
            )
        )
    digits = {cell: found for cell, signs in enumerate(cells) if (found := [*map(int, re.findall("[1-9]", signs))])}
    if section.name == "state":
        return with_layer(game, Layer.ENTRIES, {cell: found[0] for cell, found in digits.items()})
    if section.name == "pencilmarks":
        return with_layer(game, Layer.MARKS, {cell: marks_mask(found, size) for cell, found in digits.items()})
    colours = {cell: (found[0] - 1) % COLOUR_COUNT + 1 for cell, found in digits.items()}
    return replace(game, position=game.position.changed(Layer.COLOURS, colours))
