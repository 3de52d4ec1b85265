"""What a camera or a screenshot does to a drawing."""

import io
import math
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from sudoku_desktop.pictures.vision.pixels import Array, perspective, project, sample


def resized(image: Image.Image, scale: float) -> Image.Image:
    return image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.HAMMING)


def compressed(image: Image.Image, quality: int) -> Image.Image:
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=quality)
    return Image.open(stream).convert("RGB")


def photographed(image: Image.Image, blur: float, random: Random) -> Image.Image:
    """With blur of this radius, uneven light, a shadow, noise, sharpening and JPEG's blocks."""
    noise = np.random.default_rng(random.getrandbits(32))
    stretch = random.uniform(0.7, 1.3)
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur((blur * stretch, blur / stretch))), np.float32)
    light = _waves(image.size, random.randint(2, 7), noise) * random.uniform(0, 0.2) + 1
    if random.random() < 0.4:
        shadow = np.clip(_waves(image.size, 3, noise) * random.uniform(3, 40), 0, 1)
        light *= 1 - shadow * random.uniform(0.15, 0.55)
    tint = noise.uniform(0.85, 1.05, 3).astype(np.float32) * random.uniform(0.5, 1)
    haze = random.uniform(0, 0.45)
    pixels = (pixels * (1 - haze) + 220 * haze) * light[..., None] * tint
    pixels += noise.standard_normal((*light.shape, 1), np.float32) * random.uniform(0.5, 5)
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    if random.random() < 0.4:
        image = image.filter(ImageFilter.UnsharpMask(random.uniform(1, 3), random.randint(40, 150), 0))
    return compressed(image, random.randint(35, 92))


def seen_askew(page: Image.Image, random: Random, tilt: float = 0.08, bend: float = 0.012) -> Image.Image:
    """The page on a table: bent, in perspective and a little turned."""
    width, height = page.size
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], float)
    angle = random.gauss(0, 1.5 * tilt)
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    moved = (corners + np.array([[random.uniform(-tilt, tilt) * side for side in page.size] for _ in corners])) @ turn
    moved -= moved.min(axis=0) - 10
    across, down = (np.arange(side, dtype=np.float32) for side in moved.max(axis=0).astype(int) + 10)
    points = project(perspective(moved, corners), np.stack(np.meshgrid(across, down), axis=-1))
    for axis in 0, 1:
        phase = points[..., 1 - axis] / page.size[1 - axis] * random.uniform(3, 7) + random.uniform(0, 6)
        points[..., axis] += np.sin(phase) * random.uniform(0, bend) * page.size[axis]
    on_page = ((points >= 0) & (points <= page.size)).all(axis=-1, keepdims=True)
    table = [random.randint(30, 160) for _ in "rgb"]
    return Image.fromarray(np.where(on_page, sample(np.asarray(page), points), table).astype(np.uint8))


def _waves(size: tuple[int, int], count: int, noise: np.random.Generator) -> Array:
    """Smooth noise between about -1 and 1."""
    coarse = Image.fromarray(noise.uniform(-1, 1, (count, count)).astype(np.float32))
    return np.array(coarse.resize(size, Image.Resampling.BICUBIC))
