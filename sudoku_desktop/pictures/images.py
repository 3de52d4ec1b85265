"""Decodes a photo or a screenshot, with Pillow."""

import io
import logging
import math
import warnings
from threading import Lock

import numpy as np
from PIL import (
    BmpImagePlugin,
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


def decode_image(data: bytes, budget: Budget) -> Array:
    """Rows of red, green and blue bytes, turned as the camera asks, and reduced if there are very many."""
    formats = [str(reader.format) for reader in _READERS]
    if is_heif(data):
        pictures.heif.register()
        formats = ["HEIF"]
    too_large = tr("The picture is larger than the limit of {limit} megapixels.", limit=MAX_MEGAPIXELS)
    try:
        # Pillow warns of large pictures and of faulty notes from the camera, and neither stops the reading.
        with _one_at_a_time, warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height <= MAX_MEGAPIXELS * 1_000_000:
                return _pixels(image, budget)
    except Image.DecompressionBombError as error:
        raise PuzzleError(too_large) from error
    except MemoryError:
        raise PuzzleError(tr("There is not enough memory for this picture. Save a smaller copy of it.")) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise PuzzleError(tr("The picture is damaged or incomplete, so it cannot be read.")) from error
    raise PuzzleError(too_large)


def thumbnail(pixels: Array, side: int) -> Picture:
    image = Image.fromarray(pixels)
    image.thumbnail((side, side))
    return Picture(image.width, image.height, image.tobytes())


def _pixels(image: Image.Image, budget: Budget) -> Array:
    budget.check()
    factor = _excess(image)
    image.draft("RGB", (max(image.width // factor, 1), max(image.height // factor, 1)))  # a JPEG can be decoded smaller
    ImageOps.exif_transpose(image, in_place=True)
    # Converting copies the pixels, more than once, and the largest picture takes 400 MB as it is.
    factor, strips = _excess(image), []
    rows = factor * math.ceil(_STRIP_PIXELS / factor / image.width)
    for top in range(0, image.height, rows):
        budget.check()
        strips.append(_reduced(image.crop((0, top, image.width, min(top + rows, image.height))), factor))
    return np.concatenate(strips)


def _reduced(image: Image.Image, factor: int) -> Array:
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).reduce(factor)
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return np.asarray(image)


def _excess(image: Image.Image) -> int:
    return math.ceil(math.sqrt(image.width * image.height / _WORKING_PIXELS))
