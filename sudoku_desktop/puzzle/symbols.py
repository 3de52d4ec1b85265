"""How values are written."""

from enum import StrEnum
from string import ascii_uppercase


class Alphabet(StrEnum):
    NUMBERS = "numbers"
    DIGITS_THEN_LETTERS = "1-9A-Z"
    HEX = "0-F"  # 0 is the first value
    LETTERS = "A-Z"

    def fits(self, size: int) -> bool:
        return self is Alphabet.NUMBERS or size <= len(_SIGNS[self])

    def symbol(self, value: int) -> str:
        return str(value) if self is Alphabet.NUMBERS else _SIGNS[self][value - 1]

    def value_of(self, sign: str) -> int | None:
        """The value of one character, in either case. Beside numbers, A is ten."""
        signs = _SIGNS[Alphabet.DIGITS_THEN_LETTERS if self is Alphabet.NUMBERS else self]
        sign = sign.upper()
        return signs.index(sign) + 1 if len(sign) == 1 and sign in signs else None


_SIGNS = {
    Alphabet.DIGITS_THEN_LETTERS: "123456789" + ascii_uppercase,
    Alphabet.HEX: "0123456789ABCDEF",
    Alphabet.LETTERS: ascii_uppercase,
}
