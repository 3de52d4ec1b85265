"""Game ids and saved games of Solo, from Simon Tatham's Portable Puzzle Collection."""

import re
from collections.abc import Iterator
from itertools import compress, islice
from urllib.parse import unquote

from sudoku_desktop.formats.entries import Entry, Found, attempt, in_line
from sudoku_desktop.formats.foreign import (
    areas_between_walls,
    cells_by_area,
    check_cell_count,
    layout_of,
    marks_mask,
    whole_number,
    with_layer,
)
from sudoku_desktop.formats.limits import check_single
from sudoku_desktop.formats.source import Lines
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import full_mask
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import Shape, check_size
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr, trn

# A description has a letter for blanks or an underscore between values, unlike a packed line after a number.
# `3x3:d:k:` begins a killer of JSudoku's.
_GAME_ID = re.compile(
    r"(?:^|[\s#\"])(\d{1,4}(?:x\d{1,4}|j|(?=:\w{0,9}[a-wyz]))[a-z0-9]{0,9})(?::|%3A)(?![a-z]*:k:)"
    r"(?=[\dx]{0,99}[a-wyz_]|x)([\w,%]{1,100000}+)(?![.\w])",
    re.IGNORECASE | re.ASCII,
)
SAVE_FILE = re.compile(r"\s*SAVEFILE:")
_RECORD = re.compile(r"^[ \t]*+([A-Z]+) *:\d+:(.*)", re.MULTILINE)
_PARAMETERS = re.compile(r"(\d{1,4})(?:x(\d{1,4}))?([a-z0-9]*)")
_MOVE = re.compile(r"([RP])(\d{1,3}),(\d{1,3}),(\d{1,3})")


def holds_game_ids(text: str) -> bool:
    """A title such as "9x9:easy" looks like an id too, so among other lines one must really be a puzzle."""
    if re.fullmatch(r"\s*\d+(x\d+|j)\w*#\d+\s*", text):
        raise PuzzleError(
            tr("This is a random seed of Solo, not a puzzle. Copy the id from its Game ▸ Specific instead.")
        )
    ids = list(islice(_GAME_ID.finditer(text), 5))
    alone = "\n" not in text.strip()
    return any(alone or isinstance(_entry(1, found), Found) for found in ids)


def read_game_ids(text: str, budget: Budget) -> Iterator[Entry]:
    lines = Lines(text, budget)
    for number, line in lines:
        if found := _GAME_ID.search(line):
            lines.found_puzzle()
            yield _entry(number, found)


def _entry(number: int, game_id: re.Match[str]) -> Entry:
    return attempt(in_line, number, _found, game_id[1], unquote(game_id[2]).rstrip(","))


def read_save_file(text: str, budget: Budget) -> Found:
    check_single(text)
    records = [(key, value.strip()) for key, value in _RECORD.findall(text.replace("\r", "\n"))]
    fields = dict(records)
    if fields.get("GAME") != "Solo":
        raise PuzzleError(
            tr("This is a saved game of “{name}”, not of Solo (Sudoku).", name=fields.get("GAME", "?")[:40])
        )
    game = _found(fields.get("CPARAMS") or fields.get("PARAMS", ""), fields.get("DESC", "")).game
    moves = [value if key != "RESTART" else "" for key, value in records if key in ("MOVE", "SOLVE", "RESTART")]
    if "STATEPOS" in fields:  # the moves after it were undone
        del moves[max(0, whole_number(fields["STATEPOS"], "STATEPOS") - 1) :]
    return Found(_replayed(game, moves, budget))


def _found(parameters: str, description: str) -> Found:
    match = _PARAMETERS.fullmatch(parameters.lower())
    if not match:
        raise PuzzleError(tr("“{kind}” is not a kind of Solo puzzle.", kind=parameters[:20]))
    flags = re.sub("d.", "", match[3])  # the difficulty
    height, width = int(match[1]), int(match[2] or (1 if "j" in flags else match[1]))
    size = check_size(width * height)
    parts = description.lower().split(",")
    if len(parts) != (wanted := 1 + ("j" in flags) + 2 * ("k" in flags)):
        raise PuzzleError(
            trn(
                "A Solo description for {kind} has {count} part between commas, not {found}.",
                "A Solo description for {kind} has {count} parts between commas, not {found}.",
                wanted,
                kind=parameters,
                found=len(parts),
            )
        )
    layout = layout_of(size, _areas(parts[1], size)) if "j" in flags else Layout.boxed(width, height)
    if "x" in flags:
        layout = layout.with_extra_houses(Shape.square(size).diagonals(0))
    if "k" in flags:
        layout = layout.with_rules(_cages(_areas(parts[-2], size), _numbers(parts[-1], size)))
    return Found(Game.start(Puzzle(layout, tuple(_numbers(parts[0], size)))))


def _numbers(code: str, size: int) -> list[int]:
    numbers: list[int] = []
    for digits, letter in re.findall(r"([0-9]+)|([^_])", code):
        if letter and not "a" <= letter <= "z":
            raise PuzzleError(tr("“{sign}” has no meaning in a Solo description.", sign=letter))
        numbers += [whole_number(digits, "DESC")] if digits else [0] * (ord(letter) - ord("a") + 1)
    check_cell_count(len(numbers), size)
    return numbers


def _areas(walls: str, size: int) -> list[int]:
    """For each cell, the first cell of the area that the walls shut it into."""
    edges = [(row * size + column, 1) for row in range(size) for column in range(size - 1)]
    edges += [(row * size + column, size) for column in range(size) for row in range(size - 1)]
    opened: list[bool] = []
    for sign in walls:  # z is a run of open edges too long for one letter, so no wall ends it
        opened += [True] * 25 if sign == "z" else [True] * "_abcdefghijklmnopqrstuvwxy".find(sign) + [False]
    if not re.fullmatch("[_a-z]+", walls) or len(opened) != len(edges) + 1:
        raise PuzzleError(tr("The walls in the Solo description do not fit a grid of {size}×{size}.", size=size))
    return areas_between_walls(size, ((cell, cell + step) for cell, step in compress(edges, opened)))


def _cages(areas: list[int], sums: list[int]) -> list[Cage]:
    return [Cage(cells, max(sums[cell] for cell in cells) or None) for cells in cells_by_area(areas)]


def _replayed(game: Game, moves: list[str], budget: Budget) -> Game:
    size = game.puzzle.size
    entries: dict[int, int] = {}
    marks: dict[int, int] = {}
    for move in moves:
        budget.check()
        if not move:
            entries, marks = {}, {}
        elif move == "M":
            marks = {cell: full_mask(size) for cell in range(size * size) if not entries.get(cell)}
        elif move.startswith("S"):
            entries, marks = {i: whole_number(value, "SOLVE") for i, value in enumerate(move[1:].split(","))}, {}
        elif (match := _MOVE.fullmatch(move)) and int(match[2]) < size:
            cell, value = int(match[3]) * size + int(match[2]), int(match[4])
            if match[1] == "P" and value:
                marks[cell] = marks.get(cell, 0) ^ marks_mask([value], size)
            else:
                entries[cell], marks[cell] = value, 0
        else:
            raise PuzzleError(tr("The saved move “{move}” cannot be read.", move=move[:20]))
    return with_layer(with_layer(game, Layer.ENTRIES, entries), Layer.MARKS, marks)
