"""Unpacking lz-string's Base64. The library sets no limit on what comes out, and is too slow to try repairs with."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

from sudoku_desktop.formats.limits import MAX_SINGLE_BYTES, check_single

_BITS = {sign: f"{value:06b}" for value, sign in enumerate(ascii_uppercase + ascii_lowercase + digits + "+/")}
_END = 2  # the numbers below it are followed by a new character, of 8 or 16 bits
_SIGNS_IN_ALL_REPAIRS = 300_000


def with_a_slash_doubled(code: str) -> Iterator[str]:
    """Web servers fold `//` into `/`, and only trial tells where."""
    slashes = [place for place, sign in enumerate(code) if sign == "/" and "//" not in code]
    return (f"{code[:place]}/{code[place:]}" for place in slashes[: _SIGNS_IN_ALL_REPAIRS // (len(code) + 1)])


def unpacked(code: str) -> str | None:
    """None if the code is damaged or cut short."""
    bits = "".join(_BITS.get(sign, "") for sign in code)
    place = 0

    def take(count: int) -> int:
        nonlocal place
        place += count
        return int(bits[place - count : place][::-1] or "0", 2)

    phrases, pieces, length = ["", "", ""], [""], 0
    while (number := take(max(2, len(phrases).bit_length()))) != _END:
        if number < _END:
            phrases.append(chr(take(16 if number else 8)))
            number = len(phrases) - 1
        if place > len(bits) or number > len(phrases) - (not length):
            return None
        piece = phrases[number] if number < len(phrases) else pieces[-1] + pieces[-1][0]
        if length:
            phrases.append(pieces[-1] + piece[0])
        pieces.append(piece)
        if (length := length + len(piece)) > MAX_SINGLE_BYTES:
            check_single("".join(pieces))
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
