import pytest

from sudoku_desktop.puzzle.symbols import Alphabet


@pytest.mark.parametrize(
    ("alphabet", "signs"),
    [
        (Alphabet.DIGITS_THEN_LETTERS, "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        (Alphabet.HEX, "0123456789ABCDEF"),
        (Alphabet.LETTERS, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ],
)
def test_an_alphabet_writes_each_value_and_reads_it_in_either_case(alphabet, signs):
    for value, sign in enumerate(signs, 1):
        assert (alphabet.symbol(value), alphabet.value_of(sign.lower())) == (sign, value)
    assert alphabet.fits(len(signs))
    assert not alphabet.fits(len(signs) + 1)


def test_beside_numbers_a_letter_is_a_value_over_nine():
    assert [Alphabet.NUMBERS.value_of(sign) for sign in ("a", "0", "12", "")] == [10, None, None, None]
