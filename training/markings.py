"""What else is found in a grid: the drawings of other rules, which must be noticed, and smudges, which must not."""

from collections.abc import Sequence
from itertools import pairwise

from training.cages import SIDES, beside, draw_cages, random_cage_style, random_cages
from training.sheet import Content, Point, Sheet
from training.styles import CELL, any_hue, mix


def draw_any_cages(sheet: Sheet, share: float = 1) -> set[int]:
    """With sums that need not fit. Returns the cells that show a cage's outline."""
    random = sheet.random
    cages = [(cells, random.randint(3, 29)) for cells in random_cages(sheet.size, 5, random) if random.random() < share]
    draw_cages(sheet, cages, random_cage_style(random.choice(["dashed", "dotted", "thin"]), random))
    return {cell for cells, _ in cages for cell in cells}


def draw_paths(sheet: Sheet) -> set[int]:
    """Thermometers, arrows and coloured lines. Returns their cells."""
    random, style = sheet.random, sheet.style
    kind, cells = random.choice(["thermometer", "arrow", "line"]), set()
    ink = mix(style.paper, style.ink, random.uniform(0.4, 0.9) if kind == "arrow" else random.uniform(0.18, 0.4))
    ink = mix(style.paper, any_hue(random, (0.4, 0.6)), 0.7) if kind == "line" else ink
    width = random.randint(2, 4) if kind == "arrow" else random.randint(6, 20)
    for _ in range(sheet.size // 2):
        path = [random.randrange(sheet.size**2)]
        for _ in range(random.randint(3, 6)):
            cell = beside(sheet.size, path[-1], random.randint(-1, 1), random.randint(-1, 1))
            if cell is not None and cell not in path:
                path.append(cell)
        if len(path) > 1:
            sheet.pen.line([sheet.at(cell) for cell in path], ink, width, joint="curve")
            if kind != "line":
                sheet.pen.ellipse(sheet.square(path[0], 0.12), style.paper if kind == "arrow" else ink, ink, width)
            cells.update(path)
    return cells


def draw_diagonals(sheet: Sheet) -> set[int]:
    size, width = sheet.size, sheet.random.randint(1, 3)
    ink = mix(sheet.style.paper, sheet.style.ink, sheet.random.uniform(0.3, 0.8))
    sheet.pen.line([sheet.at(0, 0, 0), sheet.at(size**2 - 1, 1, 1)], ink, width)
    sheet.pen.line([sheet.at(size - 1, 1, 0), sheet.at(size**2 - size, 0, 1)], ink, width)
    return {row * size + column for row in range(size) for column in (row, size - 1 - row)}


def draw_edge_signs(sheet: Sheet) -> set[int]:
    """Dots, X and V, or greater-than signs between cells. Returns the cells on either side."""
    random, style = sheet.random, sheet.style
    kind, radius, cells = random.choice(["dots", "dots", "XV", "<>"]), random.uniform(0.09, 0.15) * CELL, set()
    for cell in random.sample(range(sheet.size**2), sheet.size**2 // 3):
        across, down = random.choice(SIDES)
        if (other := beside(sheet.size, cell, across, down)) is None:
            continue
        x, y = sheet.at(cell, 0.5 + across / 2, 0.5 + down / 2)
        if kind == "dots":
            sheet.pen.circle((x, y), radius, random.choice([style.paper, style.ink]), style.ink, 2)
        elif kind == "XV":
            sheet.pen.circle((x, y), radius, style.paper)
            sheet.print(random.choice(kind), (x, y), 2.2 * radius / CELL, style.ink)
        else:
            wings = [
                (x + radius * (side * down - across / 2), y + radius * (side * across - down / 2)) for side in (-1, 1)
            ]
            sheet.pen.line([wings[0], (x + radius * across, y + radius * down), wings[1]], style.ink, 2)
        cells |= {cell, other}
    return cells


def draw_shapes(sheet: Sheet, contents: Sequence[Content]) -> set[int]:
    """Discs, rings and squares. They go in empty cells, since behind a digit they may be an app's highlight."""
    random, style = sheet.random, sheet.style
    cells = {cell for cell, content in enumerate(contents) if not content.sign and random.random() < 0.5}
    ink, inset = mix(style.paper, style.ink, random.uniform(0.2, 0.45)), random.uniform(0.12, 0.2)
    for cell in sorted(cells):
        if (choice := random.random()) < 0.3:
            sheet.pen.ellipse(sheet.square(cell, inset), outline=style.ink, width=2)
        else:
            (sheet.pen.ellipse if choice < 0.65 else sheet.pen.rectangle)(sheet.square(cell, inset), ink)
    return cells


def draw_smudges(sheet: Sheet) -> None:
    """Print that shows through from the back of the page, rubbed-out entries, specks and creases."""
    random, style = sheet.random, sheet.style
    faint = mix(style.paper, style.ink, random.uniform(0.02, 0.13))

    def anywhere() -> Point:
        return random.uniform(0, sheet.image.width), random.uniform(0, sheet.image.height)

    for _ in range(random.randrange(sheet.size**2)):
        sheet.print(random.choice("23456789aeRSM"), anywhere(), random.uniform(0.2, 0.7), faint, mirrored=True)
    for cell in random.sample(range(sheet.size**2), 2):
        sheet.write(random.choice("123456789"), sheet.at(cell), 0.6, faint)
    for _ in range(random.randrange(2 * sheet.size)):
        sheet.pen.circle(anywhere(), random.uniform(0.5, 2.5), mix(style.paper, style.ink, random.random()))
    for ends in pairwise(anywhere() for _ in range(random.randrange(4))):
        sheet.pen.line(ends, faint, random.randint(1, 8))
