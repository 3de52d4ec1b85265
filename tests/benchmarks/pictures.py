"""Reading a phone's photo. Memory is measured in a process of its own."""

import subprocess
import sys
from itertools import count, islice
from random import Random

from PIL import ImageOps

from sudoku_desktop.pictures.reading import read_picture
from sudoku_desktop.runtime.budget import Budget
from tests.benchmarks.measure import Comparison, timed
from tests.pictures.vision.drawn import encoded
from training import camera
from training.killers import cages_in, killer_scene
from training.materials import Materials
from training.scenes import random_scene

_PEAK_MEMORY = """
import re, sys
from sudoku_desktop.pictures.reading import read_picture
from sudoku_desktop.runtime.budget import Budget
list(read_picture(sys.stdin.buffer.read(), Budget()))
print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1024)
"""
_MOST_MEGABYTES = 400


def photo_of(scene):
    image = camera.photographed(ImageOps.pad(scene.image, (4000, 3000), color="tan"), 1, Random(1))
    return encoded(image, "JPEG", quality=92)


def read(photo):
    return next(read_picture(photo, Budget())).game.puzzle


def score(puzzles, scenes):
    pairs = zip(puzzles, scenes, strict=True)
    right = sum((puzzle.givens, cages_in(puzzle.layout)) == (scene.clues, scene.cages) for puzzle, scene in pairs)
    return f"{right} of {len(scenes)} right"


def pictures(inputs):
    scenes = [random_scene("handwritten", Materials(), Random(seed)) for seed in range(4)]
    photos = [*map(photo_of, scenes)]
    read(photos[0])  # loads the networks and the solver
    seconds, found = timed(read, photos)
    megabytes, remark = 0, score(found, scenes)
    if sys.platform == "linux":
        megabytes = int(subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY], input=photos[0]))
        remark += f", {megabytes} MB"
    yield Comparison("Read a 12-megapixel photo", seconds, "an allowance", 1, 1, megabytes <= _MOST_MEGABYTES, remark)

    drawn = (killer_scene("dashed", True, Materials(), Random(seed)) for seed in count())
    killers = list(islice((scene for scene in drawn if len(scene.clues) == 81), len(scenes)))
    killer_seconds, found = timed(read, [*map(photo_of, killers)])
    yield Comparison("Read one of a killer", killer_seconds, "a classic", seconds, 0.5, remark=score(found, killers))


BENCHMARKS = [pictures]
