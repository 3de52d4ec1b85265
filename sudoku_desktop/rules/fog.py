"""Which places the fog covers, and what is left of a layout for a player who cannot see into them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from sudoku_desktop.puzzle.figures import Figure, Hue, shade, towards
from sudoku_desktop.puzzle.houses import HouseKind
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.rule import Gesture, Rule
from sudoku_desktop.puzzle.shape import Cells, Place, Shape
from sudoku_desktop.rules.glimpse import glimpse_of
from sudoku_desktop.rules.kinds.drawing import Drawing
from sudoku_desktop.rules.kinds.fog import Fog, FogTrigger


def around(places: Iterable[Place]) -> set[Place]:
    """The 3×3 about each."""
    return {(row + down, column + across) for row, column in places for down in (-1, 0, 1) for across in (-1, 0, 1)}


def lights_of(layout: Layout) -> set[int]:
    """The cells that are lit from the start."""
    return {cell for rule in layout.rules if type(rule) is Fog for cell in rule.cells}


def triggers_of(layout: Layout) -> list[FogTrigger]:
    return [rule for rule in layout.rules if isinstance(rule, FogTrigger)]


def frame_of(layout: Layout) -> set[Place]:
    """The places outside the grid that begin under fog."""
    return {place for rule in layout.rules if type(rule) is Fog for place in rule.beside}


def with_lights(layout: Layout, cells: Collection[int]) -> Layout:
    """With fog on all cells but these."""
    fog = Fog(tuple(sorted(cells)), beside=tuple(sorted(frame_of(layout))))
    return layout.with_rules([*(rule for rule in layout.rules if type(rule) is not Fog), fog])


def with_trigger(layout: Layout, cells: Collection[int], lights: Collection[int]) -> Layout:
    """In place of any trigger on just these cells. With no `lights` there is none."""
    same = [rule for rule in triggers_of(layout) if set(rule.cells) == set(cells)]
    beside = tuple(place for rule in same for place in rule.beside)
    made = [FogTrigger(tuple(sorted(cells)), beside=beside, lights=tuple(sorted(lights)))] if lights else []
    return layout.with_rules([*(rule for rule in layout.rules if rule not in same), *made])


def without_fog(layout: Layout) -> Layout:
    return layout.with_rules(rule for rule in layout.rules if not rule.is_fog)


def fogged_places(puzzle: Puzzle, right: Collection[int]) -> frozenset[Place]:
    """`right` has the cells with a right entry. For a trigger a lit given counts too, as it takes no entry."""
    layout, place = puzzle.layout, puzzle.layout.shape.place
    fogged = frame_of(layout).union(place(cell) for cell in set(layout.shape.cells) - lights_of(layout))
    if not (waiting := triggers_of(layout)):
        return frozenset(fogged - around(map(place, right)))

    def is_right(cell: int) -> bool:
        return cell in right or bool(puzzle.givens[cell] and place(cell) not in fogged)

    while met := [trigger for trigger in waiting if all(map(is_right, trigger.cells))]:
        waiting = [trigger for trigger in waiting if trigger not in met]
        fogged -= {each for trigger in met for each in (*map(place, trigger.lights), *trigger.beside)}
    return frozenset(fogged)


@lru_cache(maxsize=8)
def known_layout(layout: Layout, fogged: frozenset[Place], answer: Grid | None) -> Layout:
    """Each rule is cut down to what is sure. It keeps its whole picture, over which the fog is then painted."""
    veiled = replace(layout, fogged=fogged)
    hidden = [
        house.cells
        for house in layout.plain.houses
        if house.kind is HouseKind.EXTRA and not all(map(veiled.is_lit, house.cells))
    ]
    parts = [part for rule in layout.rules for part in _known_parts(rule, layout, _fog_near(rule, veiled))]
    known = replace(
        veiled,
        rules=(*parts, *_shades_of(hidden, layout)),
        extra_houses=tuple(cells for cells in layout.extra_houses if cells not in hidden),
    )
    # A rule about the unmarked cells may depend on marks that are hidden, and must then not mislead.
    false = [r for r in known.rules if answer and r.depends_on_others and not r.holds(answer, known)]
    return known.with_rules(rule for rule in known.rules if rule not in false) if false else known


def _fog_near(rule: Rule, veiled: Layout) -> frozenset[Place]:
    """All of it that can bear on a rule. One entry changes that for only a few rules, so the rest are remembered."""
    return veiled.fogged & _surroundings(rule.cells, veiled.shape) if rule.cells else veiled.fogged


@lru_cache(maxsize=1024)
def _surroundings(cells: Cells, shape: Shape) -> frozenset[Place]:
    return frozenset(around(map(shape.place, cells)))


@lru_cache(maxsize=1024)
def _known_parts(rule: Rule, layout: Layout, fogged: frozenset[Place]) -> list[Rule]:
    veiled = replace(layout.plain, fogged=fogged)
    # There may be more scattered marks under any patch of fog.
    parts = [] if rule.gesture is Gesture.SCATTER else list(rule.under_fog(veiled))
    if not parts and rule.gesture is not Gesture.MARGIN and (lit := tuple(filter(veiled.is_lit, rule.cells))):
        parts = [glimpse_of(rule, lit, layout)]
    picture = rule.drawn(layout)
    is_redrawn = picture and (rule.depends_on_others or parts != [rule] or not all(map(veiled.is_lit, rule.cells)))
    return (
        [part.looking_like(_with_aids_in_sight(picture, rule, part, veiled)) for part in parts] if is_redrawn else parts
    )


def _with_aids_in_sight(picture: list[Figure], whole: Rule, part: Rule, veiled: Layout) -> list[Figure]:
    """A letter stands at its line's middle, which would tell how long the line is. So it moves to a lit cell."""
    steps = (step for pair in pairwise(whole.cells) for step in (pair, pair[::-1]))
    step = min((step for step in steps if step[0] in part.cells and veiled.is_lit(step[0])), default=None)
    if step is None:
        return [figure for figure in picture if not figure.aid]
    spot = towards(veiled.shape.centre(step[0]), veiled.shape.centre(step[1]), 0.33)
    return [replace(figure, points=(spot,)) if figure.aid else figure for figure in picture]


def _shades_of(houses: list[Cells], layout: Layout) -> Iterator[Rule]:
    drawn = {cell for rule in layout.rules if rule.shows_houses for cell in rule.cells}
    if cells := sorted({cell for house in houses for cell in house} - drawn):
        yield Drawing(picture=(shade(map(layout.shape.centre, cells), Hue.GREY),), decoration=True)
