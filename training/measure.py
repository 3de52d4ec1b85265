"""Reads whole pictures that are drawn with the held-out fonts and digits: `python -m training.measure FONT_FOLDER`."""

import io
import sys
from collections import Counter
from pathlib import Path
from random import Random

from sudoku_desktop.pictures.reading import NoGrid, read_picture
from sudoku_desktop.runtime.budget import Budget
from training.materials import load_materials
from training.scenes import KINDS, Scene, random_scene

_SCENES = 100  # of each kind


def outcomes(scene: Scene) -> list[str]:
    stream = io.BytesIO()
    scene.image.save(stream, "BMP")
    try:
        found = next(read_picture(stream.getvalue(), Budget()))
    except NoGrid:
        return ["no grid"]
    position = found.game.position
    if position.layout.regions != scene.regions:
        return ["wrong size or boxes"]
    wrong = {cell for cell, clue in enumerate(scene.clues) if position.givens[cell] != clue}
    holds = {
        "clues right before the solver's help": found.reading.clues == scene.clues,
        "clues right": not wrong,
        "clues and entries right": not wrong and position.entries == scene.entries,
        "a wrong clue that is not doubtful": not wrong.issubset(found.doubtful),
        "a false notice": bool(found.notes),
    }
    return [outcome for outcome, is_so in holds.items() if is_so]


def main() -> None:
    materials = load_materials(Path(sys.argv[1]), held_out=True)
    for kind in KINDS:
        scenes = (random_scene(kind, materials, Random(f"{kind} {number}")) for number in range(_SCENES))
        counts = Counter(outcome for scene in scenes for outcome in outcomes(scene))
        print(f"{kind}, of {_SCENES}:", *(f"\n  {count:3} {outcome}" for outcome, count in counts.most_common()))


if __name__ == "__main__":
    main()
