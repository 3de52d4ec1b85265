"""Decodes a photo or a screenshot, with Pillow."""

import io
import logging
import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count, islice
from threading import Lock

import numpy as np
from PIL import (
    BmpImagePlugin,
    ExifTags,
    GifImagePlugin,
    Image,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from sudoku_desktop import pictures
from sudoku_desktop.pictures.signatures import is_heif
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.pictures.vision.reading import Picture
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

MAX_MEGAPIXELS = 100
_WORKING_PIXELS = 6_000_000  # more would cost time and show nothing more
_STRIP_PIXELS = 1_000_000
_SAMPLE = 700  # pixels to a side
_REDUCED_COPY, _WHITE_IS_ZERO = 1, 0  # values of TIFF's tags
# Pillow lets all of these out when a file's tags are of the wrong type.
_DAMAGE = OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, LookupError, AttributeError, struct.error
# Named one by one, or Pillow would import all of its forty readers.
_READERS = (
    JpegImagePlugin.JpegImageFile,
    PngImagePlugin.PngImageFile,
    WebPImagePlugin.WebPImageFile,
    GifImagePlugin.GifImageFile,
    BmpImagePlugin.BmpImageFile,
    TiffImagePlugin.TiffImageFile,
)

_one_at_a_time = Lock()  # the filters of warnings belong to all threads
logging.getLogger("PIL").addHandler(logging.NullHandler())  # or it prints its own account of a damaged file


def count_pages(data: bytes, most: int) -> int:
    """Only a TIFF has pages. The frames of an animation show one puzzle, and so do a phone's extra exposures."""
    with _opened(data) as image:
        return sum(1 for _ in islice(_pages(image), most))


def decode_image(data: bytes, budget: Budget, page: int = 0) -> Array:
    """Rows of red, green and blue bytes, turned as the camera asks, and reduced if there are very many."""
    with _opened(data) as image:
        image.seek(next(islice(_pages(image), page, None)))
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        return _pixels(image, budget)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    formats = [str(reader.format) for reader in _READERS]
    if is_heif(data):
        pictures.heif.register()
        formats = ["HEIF"]
    try:
        # Pillow warns of large pictures and of faulty notes from the camera, and neither stops the reading.
        with _one_at_a_time, warnings.catch_warnings(action="ignore"):
            yield Image.open(io.BytesIO(data), formats=formats)
    except Image.DecompressionBombError as error:
        message = tr("The picture is larger than the limit of {limit} megapixels.", limit=MAX_MEGAPIXELS)
        raise PuzzleError(message) from error
    except MemoryError:
        raise PuzzleError(tr("There is not enough memory for this picture. Save a smaller copy of it.")) from None
    except _DAMAGE as error:
        raise PuzzleError(tr("The picture is damaged or incomplete, so it cannot be read.")) from error


def _pages(image: Image.Image) -> Iterator[int]:
    """The frame of each page, without a scanner's thumbnails."""
    if not isinstance(image, TiffImagePlugin.TiffImageFile):
        yield image.tell()
        return
    yield 0
    for frame in count(1):
        try:
            image.seek(frame)
        except EOFError:
            return
        except _DAMAGE:
            yield frame  # decoding it will fail again, and name the page
            return
        if image.tag_v2.get(ExifTags.Base.NewSubfileType) != _REDUCED_COPY:
            yield frame


def thumbnail(pixels: Array, side: int) -> Picture:
    image = Image.fromarray(pixels)
    image.thumbnail((side, side))
    return Picture(image.width, image.height, image.tobytes())


def _pixels(image: Image.Image, budget: Budget) -> Array:
    budget.check()
    factor = _excess(image)
    image.draft("RGB", (max(image.width // factor, 1), max(image.height // factor, 1)))  # a JPEG can be decoded smaller
    _turn_upright(image)
    # Converting copies the pixels, more than once, and the largest picture takes 400 MB as it is.
    factor, strips, levels = _excess(image), [], _black_and_white(image)
    rows = factor * math.ceil(_STRIP_PIXELS / factor / image.width)
    for top in range(0, image.height, rows):
        budget.check()
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if levels:
            shares = (np.nan_to_num(np.asarray(strip, np.float32)) - levels[0]) / (levels[1] - levels[0])
            strip = Image.fromarray((shares.clip(0, 1) * 255).astype(np.uint8))
        strips.append(_reduced(strip, factor))
    return np.concatenate(strips)


def _turn_upright(image: Image.Image) -> None:
    """A camera's notes may be faulty while its picture is sound. A grid is read at any turn in any case."""
    image.load()
    with suppress(*_DAMAGE):
        ImageOps.exif_transpose(image, in_place=True)


def _black_and_white(image: Image.Image) -> tuple[float, float] | None:
    """Their levels, in a grey picture of more than 8 bits. Such files keep to no one range, so its own is used."""
    if not image.mode.startswith(("I", "F")):
        return None
    levels = np.nan_to_num(np.asarray(image.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST), np.float32))
    least, most = float(levels.min()), float(levels.max())
    most = most if most > least else least + 1
    tags = image.tag_v2 if isinstance(image, TiffImagePlugin.TiffImageFile) else {}
    return (most, least) if tags.get(ExifTags.Base.PhotometricInterpretation) == _WHITE_IS_ZERO else (least, most)


def _reduced(image: Image.Image, factor: int) -> Array:
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).reduce(factor)
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return np.asarray(image)


def _excess(image: Image.Image) -> int:
    return math.ceil(math.sqrt(image.width * image.height / _WORKING_PIXELS))
