"""What the user needs in order to check a puzzle against its picture. It is quick to import."""

import zlib
from dataclasses import dataclass

from sudoku_desktop.pictures.vision.reading import Corners, Picture


@dataclass(frozen=True)
class Sighting:
    packed: Picture  # compressed, since a PDF may have hundreds
    page: int = 0
    corners: Corners | None = None  # None if no grid was found; the picture is then the whole page
    size: int = 0
    doubtful: tuple[int, ...] = ()
    corrected: tuple[tuple[int, int], ...] = ()  # each cell with the value that it looked like
    notes: tuple[str, ...] = ()

    @staticmethod
    def pack(picture: Picture) -> Picture:
        return picture._replace(rgb=zlib.compress(picture.rgb, 1))

    @property
    def picture(self) -> Picture:
        return self.packed._replace(rgb=zlib.decompress(self.packed.rgb))
