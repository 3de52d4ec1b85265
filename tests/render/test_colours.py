import itertools

import numpy as np
import pytest

from sudoku_desktop.render.colours import DARK, HIGH_CONTRAST, LIGHT, PAPER, PLAYER_COLOURS, Tint
from tests.render.contrast import contrast, linear

# Machado, Oliveira and Fernandes (2009), at full severity, on linear sRGB.
SIGHTS = {
    "usual": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
PLAINLY_DIFFERENT = 10  # in CIELAB, where 2.3 can just be noticed


def seen(colour, sight):
    """As a point of CIELAB."""
    xyz = TO_XYZ @ np.clip(np.array(sight) @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize(("scheme", "least"), [(LIGHT, 4.5), (DARK, 4.5), (PAPER, 4.5), (HIGH_CONTRAST, 7)])
def test_every_ink_can_be_read_on_every_tint(scheme, least):
    pairs = itertools.product(scheme.inks.values(), scheme.tints.values())
    assert min(itertools.starmap(contrast, pairs)) >= least


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("scheme", [LIGHT, DARK, HIGH_CONTRAST])
def test_the_players_colours_and_finds_stay_apart_for_the_colour_blind(scheme, sight):
    tints = *PLAYER_COLOURS, Tint.FOUND, Tint.SAME_VALUE, Tint.PLAIN
    points = {tint: seen(scheme.tints[tint], SIGHTS[sight]) for tint in tints}
    pairs = itertools.combinations(tints, 2)
    assert not [(a, b) for a, b in pairs if np.linalg.norm(points[a] - points[b]) < PLAINLY_DIFFERENT]


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("scheme", [LIGHT, DARK, HIGH_CONTRAST])
def test_the_pens_colours_show_and_stay_apart_for_the_colour_blind(scheme, sight):
    assert min(contrast(colour, scheme.tints[Tint.PLAIN]) for colour in scheme.pens) >= 3
    pairs = itertools.combinations([seen(colour, SIGHTS[sight]) for colour in scheme.pens], 2)
    assert min(np.linalg.norm(a - b) for a, b in pairs) >= PLAINLY_DIFFERENT
