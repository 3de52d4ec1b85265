"""Handwritten signs: MNIST's digits, script fonts, and pen strokes.

MNIST's writers were American. The strokes add what it lacks, such as a 1 with a long flag and a 7 with a bar.
"""

import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from sudoku_desktop.pictures.vision.pixels import Array
from training.materials import Materials, glyph

# Ways to write each digit. A point is two digits, x and y. A curve joins the points, and a comma begins another.
_STROKES = {
    "0": ["50 12 16 49 77 72 40", "40 13 27 59 86 71 31"],
    "1": ["50 49", "14 50,50 59", "06 33 60,60 55 59", "32 50,50 59,29 79", "22 50,50 49", "15 42 60,60 69"],
    "2": ["12 40 72 55 19,19 89", "12 40 72 57 29 08 27 59 88", "21 50 62 19,19 48 89", "23 21 50 71 64 28 39 88"],
    "3": ["11 40 72 34,34 76 58 39 18", "10 70,70 34,34 75 68 39 18", "21 50 61 44,44 66 59 28"],
    "4": ["30 15,15 85,62 69", "60 06,06 86,60 69", "20 14 35 74,70 69", "50 23 16 46 86,64 59", "40 16,16 76,53 49"],
    "5": [
        "20 14,14 53 76 59 18,20 80",
        "80 30,30 24,24 65 67 49 18",
        "80 41 23 55 67 49 18",
        "31 24 54 76 49 28,31 80",
    ],
    "6": ["60 23 17 49 77 55 17", "71 50 22 16 39 68 66 45 27", "50 24 28 59 76 56 38"],
    "7": ["10 80,80 39", "10 80,80 39,25 85", "12 10,10 70,70 49", "11 41 70,70 54 49,25 84", "00 70,70 49,35 75"],
    "8": ["71 40 12 44 77 49 17 44 71", "40 22 44 62 40,44 17 49 77 44", "60 30 22 56 59 28 35 71"],
    "9": [
        "71 40 12 34 72,71 69",
        "71 40 12 34 72,71 76 59 18",
        "61 30 13 44 71,71 39",
        "70 31 23 44 71,71 66 48 29 17",
    ],
}
_SIDE = 72


class Writer:
    """One person's hand."""

    def __init__(self, materials: Materials, random: Random) -> None:
        self._random = random
        self._mnist = materials.mnist if random.random() < 0.45 else None
        self._font = random.choice(random.choice(materials.script)) if materials.script else None
        self._uses_font = self._font is not None and random.random() < 0.2
        self._pen, self._slant = random.randint(3, 9), random.gauss(0.1, 0.13)

    def write(self, text: str) -> Image.Image:
        """The ink, cropped."""
        signs = [self._sign(sign) for sign in text]
        ink = Image.new("L", (sum(sign.width + 4 for sign in signs) + 2 * _SIDE, 2 * _SIDE))
        left = _SIDE
        for sign in signs:
            ink.paste(sign, (left, (2 * _SIDE - sign.height) // 2))
            left += sign.width + 4
        slant, tilt = self._slant + self._random.gauss(0, 0.08), self._random.gauss(0, 0.08)
        shear = (1, slant, -slant * _SIDE, tilt, 1, -tilt * ink.width / 2)
        ink = ink.transform(ink.size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
        return ink.crop(ink.getbbox())

    def _sign(self, sign: str) -> Image.Image:
        if self._uses_font or not sign.isdigit():
            ink = glyph(self._font, sign)[0]
        elif self._mnist is not None:
            ink = Image.fromarray(self._random.choice(self._mnist[int(sign)]))
            ink = ink.resize((84, 84), Image.Resampling.BICUBIC)
            if self._pen < 6:  # MNIST's pens are thick
                ink = Image.fromarray(np.asarray(ink.filter(ImageFilter.BoxBlur(1))).clip(120, 205) * 3 - 104)
        else:
            ink = self._strokes(sign)
        return ink.crop(ink.getbbox())

    def _strokes(self, digit: str) -> Image.Image:
        random, ink = self._random, Image.new("L", (2 * _SIDE, 2 * _SIDE))
        width, waist = random.uniform(0.55, 0.95), random.gauss(0, 0.6)
        places: dict[str, tuple[float, float]] = {}
        for stroke in random.choice(_STROKES[digit]).split(","):
            for name in stroke.split():
                x, y = int(name[0]) + random.gauss(0, 0.5), int(name[1]) + random.gauss(0, 0.4)
                places.setdefault(name, (x * width, y + waist * math.sin(y * math.pi / 9)))
            points = np.array([places[name] for name in stroke.split()])
            if len(points) == 2:
                points = np.insert(points, 1, points.mean(axis=0) + [random.gauss(0, 0.2) for _ in "xy"], axis=0)
            line = (_curve(points) + 5) * _SIDE / 10
            ImageDraw.Draw(ink).line(line.ravel().tolist(), random.randint(200, 255), self._pen, joint="curve")
        return ink


def _curve(points: Array) -> Array:
    """A smooth line through the points, by the four-point rule."""
    for _ in range(2):
        wide = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        between = (9 * (wide[1:-2] + wide[2:-1]) - wide[:-3] - wide[3:]) / 16
        points = np.insert(points, range(1, len(points)), between, axis=0)
    return points
