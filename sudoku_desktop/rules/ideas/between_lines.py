"""Ideas for between lines."""

from collections.abc import Callable, Iterator
from functools import partial

from sudoku_desktop.puzzle.masks import mask_between
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Grade, Idea, Insight, Subject, View, highest, lowest
from sudoku_desktop.rules.kinds.between import Between
from sudoku_desktop.words import mark, paragraph, tr


def _ends(view: View, subject: Subject) -> Iterator[Insight]:
    size, (first, *rest, last) = view.layout.size, subject.rule.cells
    inner = tuple(dict.fromkeys(rest))
    if not inner or first == last or first in inner or last in inner or size < 3:
        return
    if keep := view.news((cell, mask_between(2, size - 1)) for cell in inner):
        yield Insight(keep, _extremes_sentence, inner, seen=True)
    masks, more = view.masks(inner), (len(inner) - 1) * view.all_differ(inner)
    # The least value on the line is at most `cap`, and its greatest is at least `floor`.
    cap = min(*map(highest, masks), max(map(highest, masks)) - more, size - 1)
    floor = max(*map(lowest, masks), min(map(lowest, masks)) + more, 2)
    below, above = mask_between(1, cap - 1), mask_between(floor + 1, size)
    ways = [
        (low, high)
        for low, high in ((first, last), (last, first))
        if view.mask(low) & below and view.mask(high) & above
    ]
    if not ways:
        return
    if keep := view.news(zip(ways[0], (below, above) if len(ways) == 1 else (below | above,) * 2, strict=True)):
        yield Insight(keep, partial(_circle_sentences, cap, floor, ways))
    least, most = min(lowest(view.mask(low)) for low, _ in ways), max(highest(view.mask(high)) for _, high in ways)
    if (least, most) != (1, size) and (keep := view.news((cell, mask_between(least + 1, most - 1)) for cell in inner)):
        is_plain = not view.blanks((first, last))
        reasons = partial(_circle_sentences, cap, floor, ways) if len(ways) == 1 and not is_plain else None
        yield Insight(keep, partial(_line_sentences, reasons, ways[0], least, most), seen=is_plain, concluded=True)


def _extremes_sentence(names: Names) -> str:
    extremes = names.any_value(1 << 1 | 1 << names.layout.size)
    return tr("Nothing on a between line can be {values}, since a circle has to go beyond it.", values=extremes)


def _circle_sentences(cap: int, floor: int, ways: list[tuple[int, int]], names: Names) -> str:
    span = tr(
        "To fit what is on the between line, one circle has to be below {cap} and the other above {floor}.",
        cap=names.value(cap),
        floor=names.value(floor),
    )
    low, high = map(names.cell, ways[0])
    order = tr("That only works with {low} as the low end and {high} as the high one.", low=low, high=high)
    return paragraph(span, order if len(ways) == 1 else "")


def _line_sentences(reasons: Callable[[Names], str] | None, ends: Cells, least: int, most: int, names: Names) -> str:
    limits = tr(
        "At their widest, the circles in {ends} are {least} and {most}, so the line between them holds only {values}.",
        ends=names.cells(ends),
        least=names.value(least),
        most=names.value(most),
        values=names.span(mask_between(least + 1, most - 1)),
    )
    return paragraph(reasons(names) if reasons else "", limits)


BETWEEN_ENDS = Idea(
    "between-ends",
    mark("Ends of a between line"),
    mark(
        "One circle is below everything on the line and the other is above, so the line holds no 1 or 9. Work out which"
        " circle is the low one. Then the line limits the circles, and the circles limit the line."
    ),
    (Between,),
    _ends,
    grade=Grade.EASY,
)
