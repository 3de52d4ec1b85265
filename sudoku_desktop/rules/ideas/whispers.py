"""Ideas for whisper lines."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.puzzle.masks import full_mask, mask_between
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.rules.ideas.class_counts import count_classes, houses_crossed
from sudoku_desktop.rules.ideas.classes import HIGH, LOW, Pattern, ValueClass, alternating, settle_classes
from sudoku_desktop.rules.ideas.idea import Grade, Idea, Insight, Subject, View, joined_rules
from sudoku_desktop.rules.ideas.partners import PartnerWords, needing_twins, without_partners
from sudoku_desktop.rules.kinds.whispers import Whispers
from sudoku_desktop.words import mark, tr

_PARTNERS = PartnerWords(
    mark("{cell} is {values}, so only {partners} can be next to it on the whisper, in {other}."),
    mark("{value} in {other} would need {partners} next to it on the whisper, which {cell} cannot be."),
)


def _gap(subject: Subject, rule: int) -> int:
    line = subject.layout.rules[rule]
    assert isinstance(line, Whispers)
    return line.gap(subject.layout)


def _partners(view: View, subject: Subject) -> Iterator[Insight]:
    size = view.layout.size
    for gap in {_gap(subject, rule) for rule in subject.rules}:
        rules = tuple(rule for rule in subject.rules if _gap(subject, rule) == gap)
        lonely = mask_between(size - gap + 1, gap) & full_mask(size) if size < 2 * gap <= 2 * size else 0
        if keep := view.news((cell, ~lonely) for rule in rules for cell in view.layout.rules[rule].cells):
            why = partial(_lonely_sentence, lonely, gap)
            yield Insight(keep, why, tuple(keep), seen=True, rules=rules, in_part=why)
    yield from without_partners(view, subject.ties, _PARTNERS)
    yield from needing_twins(view, subject)


def _lonely_sentence(values: int, gap: int, names: Names, _: object = None) -> str:
    return tr(
        "{values} has no partner that is {gap} away, so it cannot be on a whisper.",
        gap=gap,
        values=names.any_value(values),
    )


def _high_and_low(subject: Subject) -> Pattern | None:
    """With a smaller gap, a middle value has partners on both sides, and the line need not alternate."""
    size, gap = subject.layout.size, min(_gap(subject, rule) for rule in subject.rules)
    if not gap < size <= 2 * gap:
        return None
    classes = ValueClass(mask_between(1, size - gap), LOW), ValueClass(mask_between(gap + 1, size), HIGH)
    return alternating(subject, classes, mark("A whisper goes low, high, low, high."))


WHISPER_PARTNERS = Idea(
    "whisper-partners",
    mark("Partners on a whisper"),
    mark(
        "Neighbours on a whisper line are at least 5 apart. Nothing is that far from 5, so 5 is never on the line."
        " 4 goes only with 9, and 6 only with 1, so neither can stand between two cells that see each other."
    ),
    (Whispers,),
    _partners,
    joined_rules,
    grade=Grade.EASY,
)
HIGH_AND_LOW = Idea(
    "high-and-low",
    mark("High and low"),
    mark(
        "A whisper line alternates between low values, 1 to 4, and high ones, 6 to 9. Colour every second cell. As"
        " soon as one cell is known to be high or low, so is every cell of the line."
    ),
    (Whispers,),
    partial(settle_classes, _high_and_low),
    joined_rules,
    grade=Grade.EASY,
)
COUNTING_HIGH_AND_LOW = Idea(
    "counting-high-and-low",
    mark("Counting high and low"),
    mark(
        "A house has only four low values and four high ones. Colour the whisper lines in it, and count. A colour that"
        " would need one low value too many is high. If the lines use up all four, no other cell of the house is low."
    ),
    (Whispers,),
    partial(count_classes, joined_rules, _high_and_low),
    houses_crossed(joined_rules, _high_and_low),
    grade=Grade.HARD,
)
