"""Reasoning that all rules between two cells share: a value needs a partner in the other cell."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from sudoku_desktop.puzzle.masks import full_mask, mask_of, values_in
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Insight, Subject, Tie, View, highest
from sudoku_desktop.words import paragraph, tr


class PartnerWords(NamedTuple):
    """A rule's two sentences, marked for translation."""

    forwards: str  # {cell} is {values}, which leaves {partners} for {other}
    backwards: str  # {value} in {other} would need {partners} in {cell}


def without_partners(view: View, ties: Sequence[Tie], words: PartnerWords) -> Iterator[Insight]:
    """Values that could never have a partner are left to the rule, which has a better reason for them."""
    alike: dict[tuple[int, int], list[Tie]] = defaultdict(list)
    for tie in ties:
        own, theirs = view.mask(tie.cell), view.candidates[tie.other]
        if theirs and all(tie.partners[value] for value in values_in(own)):
            allowed = tie.support(own)
            if theirs & ~allowed and theirs & ~allowed & tie.support(full_mask(view.layout.size)):
                alike[tie.cell, allowed].append(tie)
    for (cell, allowed), same in alike.items():
        others, rules = tuple(dict.fromkeys(tie.other for tie in same)), tuple(tie.rule for tie in same)
        keep, lost = dict.fromkeys(others, allowed), view.candidates[others[0]] & ~allowed
        if len(others) == 1 and 2 * lost.bit_count() <= view.candidates[cell].bit_count():
            yield Insight(keep, partial(_backwards, same[0], lost, words), (cell, *others), rules=rules)
        else:
            why = partial(_forwards, cell, view.mask(cell), others, allowed, words)
            yield Insight(keep, why, (cell, *others), bool(view.values[cell]), concluded=True, rules=rules)


def _forwards(cell: int, values: int, others: Cells, allowed: int, words: PartnerWords, names: Names) -> str:
    cells = {"cell": names.cell(cell), "other": names.cells(others)}
    return tr(words.forwards, values=names.span(values), partners=names.span(allowed), **cells)


def _backwards(tie: Tie, lost: int, words: PartnerWords, names: Names) -> str:
    needed = mask_of(value for value, partners in enumerate(tie.partners) if partners & lost)
    cells = {"cell": names.cell(tie.cell), "other": names.cell(tie.other)}
    return tr(words.backwards, value=names.any_value(lost), partners=names.span(needed), **cells)


def needing_twins(view: View, subject: Subject) -> Iterator[Insight]:
    """A value cannot stand between two cells that see each other, if it leaves both the same single partner."""
    around: dict[int, list[Tie]] = defaultdict(list)
    for tie in subject.ties:
        if view.candidates[tie.cell] and view.candidates[tie.other]:
            around[tie.cell].append(tie)
    always: dict[tuple[tuple[int, int], ...], list[int]] = defaultdict(list)
    for cell, ties in around.items():
        for one, two in combinations(ties, 2):
            if not view.all_differ((one.other, two.other)):
                continue
            plain, others = [], (one.other, two.other)
            for value in values_in(view.candidates[cell]):
                first, second = (tie.partners[value] & view.candidates[tie.other] for tie in (one, two))
                if first != second or first.bit_count() != 1:
                    continue
                if one.partners[value] == two.partners[value] == first:
                    plain.append((value, highest(first)))
                else:
                    why = partial(_twin_sentence, cell, value, highest(first), others)
                    yield Insight({cell: ~(1 << value)}, why, (cell, *others), rules=(one.rule, two.rule))
            if plain and cell not in always[tuple(plain)]:
                always[tuple(plain)].append(cell)
    for needs, cells in always.items():
        lost = sum(1 << value for value, _ in needs)
        in_part = partial(_plain_twin_sentences, needs)
        why = partial(in_part, lost=dict.fromkeys(cells, lost))
        yield Insight(dict.fromkeys(cells, ~lost), why, tuple(cells), seen=True, in_part=in_part)


def _twin_sentence(cell: int, value: int, partner: int, others: Cells, names: Names) -> str:
    return tr(
        "{value} in {cell} would need two {partner}s, in {others}, and those cells see each other.",
        value=names.value(value),
        cell=names.cell(cell),
        partner=names.value(partner),
        others=names.cells(others),
    )


def _plain_twin_sentences(needs: Sequence[tuple[int, int]], names: Names, lost: Mapping[int, int]) -> str:
    if len(masks := set(lost.values())) == 1 and (mask := masks.pop()).bit_count() > 2:
        return tr(
            "{values} in {cells} would need the same value on both sides, in cells that see each other.",
            values=names.any_value(mask),
            cells=names.any_cell(lost),
        )
    return paragraph(
        *(
            tr(
                "{value} in {cells} would need two {partner}s beside it, in cells that see each other.",
                value=names.value(value),
                cells=names.any_cell(cells),
                partner=names.value(partner),
            )
            for value, partner in needs
            if (cells := [cell for cell, values in lost.items() if values >> value & 1])
        )
    )
