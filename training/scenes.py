"""Whole pictures of puzzles, with their answers, for measuring and testing the reader."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw

from sudoku_desktop.puzzle.symbols import Alphabet
from training import camera
from training.examples import highlighted
from training.markings import draw_smudges
from training.materials import Materials
from training.sheet import Content, Sheet, boxes
from training.styles import CELL, mix, random_style

KINDS = ("photo", "handwritten", "screenshot")
_BOXES = {(3, 3): 14, (2, 2): 1, (3, 2): 2, (2, 3): 1, (4, 2): 1, (5, 2): 1, (4, 3): 1, (4, 4): 3, (5, 5): 0.5}


@dataclass(frozen=True)
class Scene:
    image: Image.Image
    regions: tuple[int, ...]
    clues: tuple[int, ...]
    entries: tuple[int, ...]
    cages: tuple[tuple[tuple[int, ...], int], ...] = ()


def random_puzzle(width: int, height: int, random: Random) -> tuple[list[int], list[int]]:
    """Clues and their only solution. A clue is taken away only if the rest force it."""
    size, regions = width * height, boxes(width * height, width)
    rows, columns = (
        [
            band * side + line
            for band in random.sample(range(size // side), size // side)
            for line in random.sample(range(side), side)
        ]
        for side in (height, width)
    )
    names = random.sample(range(1, size + 1), size)
    solution = [names[(row % height * width + row // height + column) % size] for row in rows for column in columns]
    houses = [(cell // size, size + cell % size, 2 * size + region) for cell, region in enumerate(regions)]
    clues, held = solution.copy(), [set(names) for _ in range(3 * size)]
    for cell in random.sample(range(size * size), size * size * 2 // 3):
        if len(set().union(*(held[house] for house in houses[cell]))) == size:
            clues[cell] = 0
            for house in houses[cell]:
                held[house].remove(solution[cell])
    return clues, solution


def contents_of(
    clues: Sequence[int], entries: Sequence[int] = (), alphabet: Alphabet = Alphabet.NUMBERS
) -> list[Content]:
    return [
        Content(alphabet.symbol(clue or entry), is_entry=not clue) if clue or entry else Content()
        for clue, entry in zip(clues, entries or clues, strict=True)
    ]


def random_scene(kind: str, materials: Materials, random: Random) -> Scene:
    on_paper = kind != "screenshot"
    box = (3, 3) if kind == "handwritten" else random.choices(list(_BOXES), list(_BOXES.values()))[0]
    size = math.prod(box)
    clues, solution = random_puzzle(*box, random)
    progress = {"photo": 0, "handwritten": random.uniform(0.2, 1), "screenshot": random.choice([0, 0.3, 0.7])}[kind]
    entries = [0 if clue or random.random() >= progress else value for clue, value in zip(clues, solution, strict=True)]
    alphabet = random.choice([each for each in Alphabet if each.fits(size)]) if size > 9 else Alphabet.NUMBERS
    contents = contents_of(clues, entries, alphabet)
    pencilled = random.choice([0, 0.6]) if progress else 0
    for cell, content in enumerate(contents):
        if not content.sign and random.random() < pencilled:
            contents[cell] = Content(pencil_marks=sorted(random.sample(range(1, 10), random.randint(1, 4))))

    style = random_style(materials, random, on_paper)
    contents = highlighted(contents, style, random)
    sheet = Sheet(boxes(size, box[0]), style, materials, random)
    sheet.draw_background(contents)
    if on_paper and random.random() < 0.5:
        draw_smudges(sheet)
    sheet.draw_signs(contents)

    side = random.uniform(max(26, 13 / style.height), min(64, 1100 / size))
    image = pictured(sheet, side, style.height, random)
    return Scene(image, tuple(boxes(size, box[0])), tuple(clues), tuple(entries))


def pictured(sheet: Sheet, side: float, print_height: float, random: Random) -> Image.Image:
    """A photo if it is on paper, or else a screenshot, with `side` pixels to a cell."""
    image = camera.resized(_page_around(sheet, random), side / CELL)
    if sheet.style.by_hand:
        blur = side * print_height * random.uniform(0, 0.07)
        image = camera.photographed(camera.seen_askew(image, random), blur, random)
        image = image.rotate(random.choice([0, 0, 0, 90, 180, 270]), expand=True)
    elif random.random() < 0.4:
        image = camera.compressed(image, random.randint(60, 95))
    return image


def _page_around(sheet: Sheet, random: Random) -> Image.Image:
    """With words above the grid, and a row of buttons or more words below."""
    style, side = sheet.style, sheet.image.width
    left, top = random.randrange(2 * CELL), random.randrange(3 * CELL)
    page = Image.new("RGB", (side + 2 * left, side + top + 3 * CELL), style.paper)
    pen = ImageDraw.Draw(page)
    words = "\n".join("".join(random.choices("etaoin shrdlu DOB 1689 ", k=150)) for _ in range(page.height // 20))
    pen.text((5, 5), words if style.by_hand else "Level 12     04:31", style.ink, font_size=random.randint(20, 40))
    page.paste(sheet.image, (left, top))
    for column in range(0 if style.by_hand else sheet.size):
        x, y = left + (column + 0.5) * CELL, top + side + CELL // 4
        pen.rounded_rectangle((x + 3, y, x + CELL - 3, y + CELL), 8, mix(style.paper, style.entry_ink, 0.3))
        pen.text((x + CELL / 2, y + CELL / 2), str(column + 1), style.ink, anchor="mm", font_size=36)
    return page
