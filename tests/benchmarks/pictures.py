"""Reading a phone's photo. Memory is measured in a process of its own."""

import subprocess
import sys
from random import Random

from PIL import ImageOps

from sudoku_desktop.pictures.reading import read_picture
from sudoku_desktop.runtime.budget import Budget
from tests.benchmarks.measure import Comparison, timed
from tests.pictures.vision.drawn import encoded
from training import camera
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


def pictures(inputs):
    scenes = [random_scene("handwritten", Materials(), Random(seed)) for seed in range(4)]
    photos = [
        encoded(
            camera.photographed(ImageOps.pad(scene.image, (4000, 3000), color="tan"), 1, Random(1)), "JPEG", quality=92
        )
        for scene in scenes
    ]
    seconds, found = timed(lambda photo: list(read_picture(photo, Budget())), photos)
    right = sum(each[0].game.position.givens == scene.clues for each, scene in zip(found, scenes, strict=True))
    megabytes, remark = 0, f"{right} of {len(scenes)} right"
    if sys.platform == "linux":
        megabytes = int(subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY], input=photos[0]))
        remark += f", {megabytes} MB"
    yield Comparison("Read a 12-megapixel photo", seconds, "an allowance", 1, 1, megabytes <= _MOST_MEGABYTES, remark)


BENCHMARKS = [pictures]
