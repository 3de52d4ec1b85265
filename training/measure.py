"""Reads whole pictures in the held-out fonts: `python -m training.measure FONT_FOLDER classic|killer`."""

import io
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random

from sudoku_desktop.pictures.reading import NoGrid, read_picture
from sudoku_desktop.runtime.budget import Budget
from training.cages import HELD_OUT_KINDS, TRAINED_KINDS
from training.killers import cages_in, killer_scene
from training.materials import Materials, load_materials
from training.scenes import KINDS, Scene, random_scene

_CLASSICS, _KILLERS = 100, 20  # in each row of the report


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
    is_right = not wrong and cages_in(position.layout) == scene.cages
    holds = {
        "right before the solver's help": is_right and not any(query.corrected for query in found.queries),
        "right": is_right,
        "right and checked": is_right and not position.layout.unchecked,
        "right, with its entries": is_right and position.entries == scene.entries,
        "a wrong clue that is not doubtful": not wrong.issubset(found.doubtful),
        "wrong with no doubt at all": not (is_right or found.doubtful or position.layout.unchecked),
    }
    return [outcome for outcome, is_so in holds.items() if is_so]


def report(title: str, scenes: Iterable[Scene]) -> None:
    results = [outcomes(scene) for scene in scenes]
    counts = Counter(outcome for result in results for outcome in result)
    print(f"{title}, of {len(results)}:", *(f"\n  {count:3} {outcome}" for outcome, count in counts.most_common()))


def measure_classics(materials: Materials) -> None:
    for kind in KINDS:
        report(kind, (random_scene(kind, materials, Random(f"{kind} {number}")) for number in range(_CLASSICS)))


def measure_killers(materials: Materials) -> None:
    for styles, kinds in ("trained", sorted(set(TRAINED_KINDS))), ("held-out", HELD_OUT_KINDS):
        for medium in "screenshot", "photo":
            title = f"{medium}s in {styles} styles"
            scenes = (
                killer_scene(
                    kinds[number % len(kinds)], medium == "photo", materials, Random(f"killer {title} {number}")
                )
                for number in range(_KILLERS)
            )
            report(title, scenes)


if __name__ == "__main__":
    measure = {"classic": measure_classics, "killer": measure_killers}[sys.argv[2]]
    measure(load_materials(Path(sys.argv[1]), held_out=True))
