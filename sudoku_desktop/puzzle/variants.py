"""The named variants, each no more than houses or cages in a `Layout`."""

from collections.abc import Collection
from enum import StrEnum

from sudoku_desktop.puzzle.layout import Box, Cells, HouseKind, Layout, diagonals


class Variant(StrEnum):
    X = "x"
    WINDOKU = "windoku"
    JIGSAW = "jigsaw"
    KILLER = "killer"

    @property
    def label(self) -> str:
        return self.value.capitalize()


def windows(box: Box) -> tuple[Cells, ...]:
    """Windoku's box-shaped houses, one cell in from the edge and one cell apart. A 1×n box leaves room for none."""
    width, height = box
    size = width * height
    return tuple(
        tuple((top + row) * size + left + column for row in range(height) for column in range(width))
        for top in range(1, size - height, height + 1)
        for left in range(1, size - width, width + 1)
    )


def blank_layout(box: Box, variants: Collection[Variant] = ()) -> Layout:
    """The layout for these rules before any region or cage is drawn."""
    layout = Layout.jigsaw(box[0] * box[1]) if Variant.JIGSAW in variants else Layout.boxed(*box)
    extra = [
        *(diagonals(layout.size) if Variant.X in variants else ()),
        *(windows(box) if Variant.WINDOKU in variants else ()),
    ]
    return layout.with_extra_houses(extra) if extra else layout


def variants_of(layout: Layout) -> tuple[Variant, ...]:
    kinds = {house.kind for house in layout.houses}
    present = {
        Variant.X: HouseKind.DIAGONAL in kinds,
        Variant.WINDOKU: HouseKind.WINDOW in kinds,
        Variant.JIGSAW: layout.box is None,
        Variant.KILLER: bool(layout.cages),
    }
    return tuple(variant for variant in Variant if present[variant])


def describe(layout: Layout) -> str:
    """Such as "9×9", "9×9 X Killer" or "12×12 (4×3 boxes)"."""
    words = [f"{layout.size}×{layout.size}", *(variant.label for variant in variants_of(layout))]
    if layout.box and layout.box[0] != layout.box[1]:
        words.append(f"({layout.box[0]}×{layout.box[1]} boxes)")
    return " ".join(words)
