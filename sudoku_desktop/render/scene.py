"""What to draw, worked out cell by cell before any drawing, so that a view can repaint only what changed."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sudoku_desktop.game.edits import working_candidates
from sudoku_desktop.game.position import Position
from sudoku_desktop.logic.step import Step
from sudoku_desktop.puzzle.rules import broken_cages, repeated_cells
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.colours import PLAYER_COLOURS, Ink, Tint


@dataclass(frozen=True)
class Overlay:
    """What a hint or a finding lays over the grid. It changes nothing in the game."""

    position: Position | None = None  # shown in place of the game's own
    tints: Mapping[int, Tint] = field(default_factory=dict)
    proposed: Mapping[int, int] = field(default_factory=dict)  # a cell's new value; 0 strikes its value out
    wrong: frozenset[int] = frozenset()  # entries that break no rule but lead to no solution
    blamed_cages: frozenset[int] = frozenset()
    step: Step | None = None


NO_OVERLAY = Overlay()


@dataclass(frozen=True)
class Scene:
    position: Position
    alphabet: Alphabet = Alphabet.NUMBERS
    overlay: Overlay = NO_OVERLAY
    cursor: int | None = None
    selection: frozenset[int] = frozenset()
    pending: str = ""  # digits typed at the cursor that may yet grow
    spotlight: int = 0  # a value whose candidates stand out
    marks_errors: bool = False


class Face(NamedTuple):
    """What is written in a cell. Equal faces look the same, so their pictures can be shared."""

    value: int = 0
    ink: Ink = Ink.GIVEN
    broken: bool = False
    struck: bool = False
    replaced: int = 0  # the value that this one takes the place of
    marks: int = 0
    notes: int = 0
    discs: tuple[tuple[int, Ink], ...] = ()  # marks that stand out; ERROR is one that goes
    caged: bool = False
    pending: str = ""


class Look(NamedTuple):
    tint: Tint
    face: Face
    frame: int  # 0 for none, 1 if selected, 2 at the cursor


def flagged_cages(scene: Scene) -> frozenset[int]:
    broken = broken_cages(scene.position.layout, _checked_values(scene.position)) if scene.marks_errors else ()
    return scene.overlay.blamed_cages.union(broken)


def looks_of(scene: Scene) -> list[Look]:
    position, overlay = scene.position, scene.overlay
    broken = repeated_cells(position.layout, _checked_values(position)) if scene.marks_errors else frozenset()
    discs = _discs(scene)
    faces = [_face(scene, cell, cell in broken, discs.get(cell, ())) for cell in range(position.layout.cell_count)]
    tints = _tints(scene, broken | overlay.wrong)
    return [
        Look(tints[cell], face, 2 if cell == scene.cursor else cell in scene.selection)
        for cell, face in enumerate(faces)
    ]


def _checked_values(position: Position) -> tuple[int, ...]:
    """A solution on view hides the entries, so their clashes are not marked."""
    return position.shown if any(position.solved) else position.played


def _face(scene: Scene, cell: int, broken: bool, discs: tuple[tuple[int, Ink], ...]) -> Face:
    position, overlay = scene.position, scene.overlay
    given, entry, solved = position.givens[cell], position.entries[cell], position.solved[cell]
    caged = bool(position.layout.cages)
    if scene.pending and cell == scene.cursor:
        return Face(pending=scene.pending, ink=Ink.PROPOSED, caged=caged)
    proposed = overlay.proposed.get(cell)
    if proposed:
        return Face(proposed, Ink.PROPOSED, replaced=given or entry, caged=caged)
    if not given and solved and solved != entry:
        return Face(solved, Ink.SOLVED, replaced=entry, caged=caged)
    if given or entry:
        struck = proposed == 0 or (cell in overlay.wrong and not broken)
        ink = Ink.GIVEN if given else Ink.ERROR if broken or struck else Ink.ENTRY
        return Face(given or entry, ink, broken, struck, caged=caged)
    return Face(marks=position.marks[cell], notes=position.notes[cell], discs=discs, caged=caged)


def _discs(scene: Scene) -> dict[int, tuple[tuple[int, Ink], ...]]:
    inks: dict[int, dict[int, Ink]] = defaultdict(dict)
    if step := scene.overlay.step:
        roles = (step.place + step.candidates, Ink.SOLVED), (step.others, Ink.ENTRY), (step.remove, Ink.ERROR)
        for candidates, ink in roles:
            for cell, value in candidates:
                inks[cell][value] = ink
    elif scene.spotlight:
        for cell, marks in enumerate(scene.position.marks):
            if marks >> scene.spotlight & 1:
                inks[cell][scene.spotlight] = Ink.ENTRY
    return {cell: tuple(values.items()) for cell, values in inks.items()}


def _tints(scene: Scene, errors: frozenset[int]) -> list[Tint]:
    """Laid down from the least to the most important."""
    position, layout, overlay = scene.position, scene.position.layout, scene.overlay
    tints = [Tint.PLAIN] * layout.cell_count
    for cells in layout.extra_houses:
        for cell in cells:
            tints[cell] = Tint.SHADED
    # A hint or a finding is easier to read without the cursor's own tints.
    if scene.cursor is not None and not overlay.tints:
        alone, shown = len(scene.selection) <= 1, position.shown
        for cell in layout.peers_of(scene.cursor) if alone and not scene.spotlight else ():
            tints[cell] = Tint.SHADED_PEER if tints[cell] is Tint.SHADED else Tint.PEER
        if lit := scene.spotlight or alone * shown[scene.cursor]:
            places = working_candidates(position) if scene.spotlight else None
            for cell, value in enumerate(shown):
                if value == lit:
                    tints[cell] = Tint.SAME_VALUE
                elif places and places[cell] >> lit & 1:
                    tints[cell] = Tint.GOOD
    for cell in scene.selection:
        tints[cell] = Tint.SELECTED
    for cell, colour in enumerate(position.colours):
        if colour:
            tints[cell] = PLAYER_COLOURS[colour - 1]
    for cell, tint in overlay.tints.items():
        tints[cell] = tint
    for cell in errors:
        tints[cell] = Tint.ERROR
    return tints
