"""A formula as primitives."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.primitives import Allowed, Primitive
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.rules.formulas import terms
from sudoku_desktop.rules.formulas.expansion import Expansion
from sudoku_desktop.rules.formulas.limits import Span, counting_steps, pointing_at
from sudoku_desktop.rules.formulas.quantities import Quantities
from sudoku_desktop.rules.formulas.syntax import parse
from sudoku_desktop.rules.formulas.terms import Operation, Term

_FEW_FACTORS = 3  # a product of more is compared prime by prime


class Compiled(NamedTuple):
    condition: Term
    helpers: tuple[int, ...]  # a mask of each one's values; their numbers go on from those of the cells
    primitives: tuple[Primitive, ...]
    cost: float  # the largest share of any limit that it uses


@lru_cache(maxsize=2048)
def compiled(text: str, cells: Cells, shape: Shape) -> Compiled:
    """Raises `FormulaError` if it is no formula, or is past a limit."""
    expansion = Expansion(cells, shape)
    with pointing_at((0, len(text))), counting_steps() as steps:
        condition = expansion.condition(parse(text))
        compiler = _Compiler(shape, (*cells, *shape.cells)[0], expansion.spans)
        compiler.require(condition)
    cost = max(each.share_spent for each in (steps, compiler.trials, compiler.cases))
    return Compiled(condition, tuple(compiler.helpers), tuple(dict.fromkeys(compiler.primitives)), cost)


class _Compiler(Quantities):
    def __init__(self, shape: Shape, any_cell: int, spans: Mapping[Term, Span]) -> None:
        super().__init__(shape, any_cell, spans)
        self._required = {terms.TRUE}

    def require(self, condition: Term) -> None:
        if condition not in self._required:
            self._required.add(condition)
            with pointing_at(self._spans.get(condition)):
                self._state(condition)

    def _state(self, condition: Term) -> None:
        operation, argument = condition.operation, (*condition.arguments, condition)[0]
        number, weights = terms.weighted(argument)
        if len(condition.cells) == 2:
            first, second = sorted(condition.cells)
            self._allow_pairs(first, second, (pair for pair, holds in self._tried(condition) if holds))
        elif operation is Operation.NOT_NEGATIVE and argument.high == 0 and all(each.is_truth for each in weights):
            for part, weight in weights.items():  # it has no slack, so each part must be at its best
                self.require(part if weight > 0 else terms.negated(part))
        elif len(condition.cells) > 2 and operation in (Operation.IS_ZERO, Operation.NOT_NEGATIVE):
            if not (operation is Operation.IS_ZERO and self._require_product(argument)):
                self._compare(self._summands(argument), -number, -number if operation is Operation.IS_ZERO else None)
        else:
            variable, worths = self._quantity(condition)
            self.primitives.append(Allowed(variable, mask_of(value for value in worths if worths[value])))

    def _require_product(self, difference: Term) -> bool:
        """If it sets a long product of cells equal to a number, each prime must occur as often on both sides."""
        number, weights = terms.weighted(difference)
        (whole, weight), *others = weights.items()
        factors, (wanted, left_over) = whole.arguments, divmod(-number, weight)
        if others or whole.operation is not Operation.PRODUCT or len(factors) <= _FEW_FACTORS:
            return False
        if not all(each.operation is Operation.CELL and each.low > 0 for each in factors):
            return False
        for prime in (n for n in range(2, max(each.high for each in factors) + 1) if all(n % d for d in range(2, n))):
            powers = [self._quantity(each).through(partial(_power, prime)) for each in factors]
            times = _power(prime, wanted)
            self._compare(powers, times, times)
            wanted //= prime**times
        if left_over or wanted != 1:
            self._forbid_all()
        return True


def _power(prime: int, number: int) -> int:
    """How often the prime divides the number."""
    return next(times for times in range(number.bit_length() + 1) if number % prime ** (times + 1)) if number else 0
