"""KSudoku's saved games. It numbers cells column by column."""

from collections import defaultdict
from dataclasses import replace
from math import isqrt
from xml.etree.ElementTree import Element

from sudoku_desktop.formats.entries import Found
from sudoku_desktop.formats.foreign import (
    check_cell_count,
    lacking_rule,
    marks_mask,
    regions_among,
    whole_number,
    with_layer,
    with_solution,
)
from sudoku_desktop.formats.limits import check_groups, check_single
from sudoku_desktop.formats.xml_elements import elements
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import Cells, Place, Shape, box_shapes, check_size
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

Tags = dict[str, list[Element]]


def read_ksudoku(data: bytes, budget: Budget) -> Found:
    check_single(data)
    tags: Tags = defaultdict(list)
    for element in elements(data, budget):
        tags[element.tag].append(element)
    if not tags["graph"]:
        raise PuzzleError(tr("The KSudoku file holds no puzzle."))
    layout = _layout(tags)
    if not tags["values"]:
        raise PuzzleError(tr("The KSudoku file describes a shape of grid, but holds no puzzle."))
    alphabet = Alphabet.LETTERS if 9 < layout.size <= 26 else Alphabet.NUMBERS
    game = _replayed(Game.start(Puzzle(layout, _grid(tags["values"][0], layout.shape)), alphabet=alphabet), tags)
    for solution in tags["solution"][:1]:
        game = with_solution(game, _grid(solution, layout.shape)) if (solution.text or "").strip() else game
    for played in tags["game"][:1]:
        game = replace(game, seconds=whole_number(played.get("msecs-elapsed", "0"), "msecs-elapsed") / 1000)
    return Found(game)


def _layout(tags: Tags) -> Layout:
    graph = tags["graph"][0]
    size = check_size(whole_number(graph.get("order"), "order"))
    _refuse_other_games(graph)
    width, height = (check_size(whole_number(graph.get(side, str(size)), side)) for side in ("sizeX", "sizeY"))
    check_groups([(each.text or "").split() for each in tags["clique"] + tags["cage"]], max(width, height))
    cliques = [sorted(_place(index, height) for index in (each.text or "").split()) for each in tags["clique"]]
    corners = [_place(group.get("at", "0"), height) for group in tags["sudokugroups"]] + _corners(cliques, size)
    shape = Shape(size, tuple(set(corners)) or ((0, 0),))
    if (shape.width, shape.height) != (width, height):
        raise PuzzleError(tr("The KSudoku file has a shape that is not made of square grids."))
    lines = {line for family in shape.rows + shape.columns for line in family}
    houses = [cells for clique in tags["clique"] if (cells := _cells(clique, shape)) not in lines]
    cages = [Cage(_cells(cage, shape), whole_number(cage.get("value"), "value")) for cage in tags["cage"]]
    if graph.get("type") == "sudoku" or any(group.get("withblocks") == "1" for group in tags["sudokugroups"]):
        if isqrt(size) ** 2 != size:
            raise PuzzleError(tr("The file asks for square boxes, which a side of {size} cannot have.", size=size))
        layout = Layout.boxed(isqrt(size), isqrt(size), shape.corners)
    else:
        layout = _listed_boxes(houses, shape) if shape.overlapping else regions_among(houses, size)
    regions = set(layout.region_cells.values())
    return layout.with_extra_houses(cells for cells in houses if cells not in regions).with_rules(cages)


def _corners(cliques: list[list[Place]], size: int) -> list[Place]:
    """Those of the grids whose rows and columns are all listed one by one."""
    listed = {tuple(clique) for clique in cliques if clique}
    starts = {clique[0] for clique in listed}
    rows = {(r, c) for r, c in starts if tuple((r, c + i) for i in range(size)) in listed}
    columns = {(r, c) for r, c in starts if tuple((r + i, c) for i in range(size)) in listed}
    return [(r, c) for r, c in rows & columns if all((r + i, c) in rows and (r, c + i) in columns for i in range(size))]


def _listed_boxes(houses: list[Cells], shape: Shape) -> Layout:
    """With no boxes among the houses, the grids are Latin squares."""
    layouts = (Layout.boxed(*box, shape.corners) for box in [*box_shapes(shape.size), (shape.size, 1)])
    return next(
        layout for layout in layouts if 1 in (layout.box or ()) or set(layout.region_cells.values()) <= set(houses)
    )


def _refuse_other_games(graph: Element) -> None:
    name = graph.get("name") or graph.get("specific-type") or graph.get("type", "")
    kinds = f"{graph.get('type')} {graph.get('specific-type')}".lower()
    if "roxdoku" in kinds or graph.get("sizeZ", "1") != "1":
        raise lacking_rule(f"3D Roxdoku ({name})")
    if "mathdoku" in kinds:
        raise lacking_rule("Mathdoku")


def _place(index: str | None, height: int) -> Place:
    column, row = divmod(whole_number(index, "index"), height)
    return row, column


def _cell(index: str | None, shape: Shape) -> int:
    if (cell := shape.cell_at(*_place(index, shape.height))) is None:
        raise PuzzleError(tr("Cell {index} lies outside a grid of {size}×{size}.", index=index, size=shape.size))
    return cell


def _cells(element: Element, shape: Shape) -> Cells:
    return tuple(sorted(_cell(index, shape) for index in (element.text or "").split()))


def _grid(element: Element, shape: Shape) -> Grid:
    signs = "".join((element.text or "").split()).lower()
    check_cell_count(len(signs), shape.width, shape.height)
    rows = "".join(signs[row :: shape.height] for row in range(shape.height))
    return tuple(ord(sign) - ord("a") if sign != "_" and shape.has(cell) else 0 for cell, sign in enumerate(rows))


def _replayed(game: Game, tags: Tags) -> Game:
    size = game.puzzle.size
    givens, entries, marks = {}, {}, {}
    for event in tags["simple-event"]:
        cell = _cell(event.get("index"), game.position.layout.shape)
        value = whole_number(event.get("value", "0"), "value")
        if event.get("given") == "true":  # a clue of a puzzle that was typed in
            givens[cell] = value
        elif cell in givens:
            givens[cell] = 0
        entries[cell] = value
        marks[cell] = marks_mask((v for v, bit in enumerate(event.get("markers", ""), 1) if bit == "1"), size)
    game = Game.start(game.puzzle.edited(givens.items()), alphabet=game.alphabet)
    return with_layer(with_layer(game, Layer.ENTRIES, entries), Layer.MARKS, marks)
