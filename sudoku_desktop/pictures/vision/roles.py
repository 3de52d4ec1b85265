"""Tells a puzzle's clues from a player's entries.

On paper the entries are handwritten. The network judges each cell alone, and comparing the cells settles those that it
is unsure of. In an app the entries have another colour, another fill or a lighter type.
"""

import numpy as np

from sudoku_desktop.pictures.vision.looks import Looks
from sudoku_desktop.pictures.vision.pixels import Array

_SURE, _UNSURE = 12.0, 1.0  # log-odds
_FEWEST_CLUES = 0.18  # of the cells; a classic puzzle has at least 17 in 81
_COLOUR_GAP, _FILL_GAP = 28, 10  # in levels of red, green and blue
_HUE_GAP, _VIVID_GAP = 0.12, 0.3
_FEWEST_TO_COMPARE = 4
_MASS_GAP = 0.15
# Of the network's verdict, the hue, the depth, the width and the unlikeness: a smaller spread than this is chance.
_LEAST_SPREADS = np.array([1.5, 0.012, 0.012, 0.012, 0.08, 0.06, 0.4])
_EVIDENCE = np.array([0.5, 0.6, 0.6, 0.6, 1, 0.7, 1])  # less than 1 where features say much the same


def entry_odds(values: Array, handwritten: Array, looks: Looks, sum_vividness: float | None = None) -> Array:
    """For each cell, the log-odds that what it holds is an entry. A killer says how vivid the ink of its sums is."""
    if sum_vividness is None:
        return _by_comparing(values, handwritten, looks, _FEWEST_CLUES * len(values))
    # A killer needs no clues, so its digits may all be entries, with nothing but the sums to compare them with.
    odds = _by_comparing(values, handwritten, looks, 0)
    odds = np.where(handwritten > 2, np.maximum(odds, handwritten / 2), odds)
    plainest = looks.vividness[values > 0].min(initial=sum_vividness)
    by_colour = np.minimum(40 * (looks.vividness - plainest - _VIVID_GAP), _SURE)
    return np.where(by_colour > 0, np.maximum(odds, by_colour), odds)


def _by_comparing(values: Array, handwritten: Array, looks: Looks, fewest: float) -> Array:
    filled = values > 0
    odds = np.clip(handwritten, -_SURE, _SURE).astype(float)
    values, signs = values[filled], looks.of(filled)
    if (odds[filled] > 2).sum() >= 3:
        odds[filled] = _by_hand(values, odds[filled], signs)
        if (odds[filled] < 0).sum() >= fewest / 2:
            return odds
        odds[:] = -_SURE  # the puzzle itself was written by hand
    odds -= 4  # where nothing else is handwritten, one cell seldom is
    if len(values) <= fewest:
        return odds
    found = None
    if (_distances(looks.paper) < 0.5).mean(axis=1).max() > 0.3:  # only in even light do small differences count
        found = _by_colour(values, signs, fewest)
        found = _by_fill(values, signs, looks.paper[~filled], _FEWEST_CLUES * len(filled)) if found is None else found
        found = _by_weight(values, signs, fewest) if found is None else found
    found = _by_hue(signs, fewest) if found is None and len(values) >= _FEWEST_TO_COMPARE else found
    if found is not None:
        odds[filled] = found
    return odds


def _by_hand(values: Array, handwritten: Array, looks: Looks) -> Array:
    """Learns from the cells themselves how this print and this hand look, starting from several guesses."""
    features = np.column_stack([handwritten, looks.hue, looks.depth, looks.width, looks.unlikeness(values)])
    best, most = handwritten, -np.inf
    for start in handwritten, handwritten - np.quantile(handwritten, 0.35), 4 * (np.nan_to_num(features[:, -1]) + 2.7):
        odds = start
        for _ in range(6):
            share = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
            by_hand, printed = _likelihood(features, share), _likelihood(features, 1 - share)
            odds = by_hand - printed + 0.4 * handwritten
        fit = np.logaddexp(by_hand + 0.2 * handwritten, printed - 0.2 * handwritten).sum()
        if fit > most:
            best, most = odds, fit
    # The features are not independent, so these odds are too bold, and more so where the network disagrees.
    tempered: Array = np.clip(best * np.where(best * handwritten > 0, 0.7, 0.35), -_SURE, _SURE)
    return tempered


def _likelihood(features: Array, share: Array) -> Array:
    """The log-likelihood that each cell is of the kind that has these shares of the cells.

    It uses Student's distribution, so that one odd feature, as at the edge of a shadow, cannot outvote the rest.
    """
    known = ~np.isnan(features)
    features, weights = np.nan_to_num(features), share[:, None] * known + 1e-9
    middle = np.average(features, axis=0, weights=weights)
    spread = np.hypot(np.average(np.abs(features - middle), axis=0, weights=weights), _LEAST_SPREADS)
    each = -2.5 * np.log1p(np.square((features - middle) / spread) / 4) - np.log(spread / _LEAST_SPREADS)
    result: Array = (each * known) @ _EVIDENCE + np.log(share.mean() + 0.01)
    return result


def _by_colour(values: Array, looks: Looks, fewest: float) -> Array | None:
    inks, papers = looks.ink[:, None] - looks.ink, looks.paper[:, None] - looks.paper
    # A fill tints a thin stroke.
    groups = _groups(np.minimum(*(np.linalg.norm(inks - tint * papers, axis=2) for tint in (0, 0.3))) < _COLOUR_GAP)
    large = [group for group in groups if group.sum() >= fewest]
    if len(groups) < 2 or not large:
        return None
    clues = max(large, key=lambda group: _plainness(looks.of(group)))
    odds = np.where(clues, -_SURE, _SURE)
    for group in groups:
        # One value in a colour of its own may be the cursor, a highlight or a clash, and a thin sign looks pale.
        if group is not clues and len(set(values[group])) == 1:
            is_highlit = np.abs(looks.paper[group] - np.median(looks.paper, axis=0)).max() > _FILL_GAP
            is_pale = np.abs(looks.hue[group].mean(axis=0) - looks.hue[clues].mean(axis=0)).sum() < _HUE_GAP / 2
            odds[group] = -_UNSURE if is_highlit or is_pale or group.sum() > 2 else _UNSURE
    return odds


def _by_hue(looks: Looks, fewest: float) -> Array | None:
    """For a photo of a screen, or strokes too thin to show their full colour."""
    light = np.maximum(looks.ink, looks.paper).max(axis=1, keepdims=True) + 1
    hue = (looks.ink - looks.ink.mean(axis=1, keepdims=True)) / light
    hue -= hue.mean(axis=0)
    along = hue @ np.linalg.svd(hue, full_matrices=False)[2][0]
    first = along > (along.min() + along.max()) / 2
    if first.all() or not first.any():
        return None
    gap = along[first].mean() - along[~first].mean()
    clues = max(first, ~first, key=lambda group: _plainness(looks.of(group)))
    is_clear = gap > max(_HUE_GAP, 3.5 * (along[first].std() + along[~first].std()))
    return np.where(clues, -_SURE, _SURE) if is_clear and clues.sum() >= fewest and (~clues).sum() >= 2 else None


def _plainness(looks: Looks) -> float:
    """Clues are in the strongest and greyest ink."""
    ink, paper = np.median(looks.ink, axis=0), np.median(looks.paper, axis=0)
    return float(np.abs(ink - paper).mean() - np.ptp(ink))


def _by_fill(values: Array, looks: Looks, blank_papers: Array, fewest: float) -> Array | None:
    """Clues have a fill that no empty cell has."""
    groups = _groups(_distances(looks.paper) < _FILL_GAP)
    for group in groups if len(groups) > 1 and len(blank_papers) > fewest / 2 else ():
        nearest_blank = np.linalg.norm(blank_papers[:, None] - looks.paper[group], axis=2).min()
        if group.sum() >= fewest and nearest_blank > _FILL_GAP and len(set(values[group])) > 1:
            plain = np.linalg.norm(looks.paper - np.median(blank_papers, axis=0), axis=1) < _FILL_GAP
            return np.where(group, -_SURE, np.where(plain, _SURE, -_UNSURE))
    return None


def _by_weight(values: Array, looks: Looks, fewest: float) -> Array | None:
    """Clues are bold. A value that comes in both weights shows which is which, and the rest go by their strokes."""
    mass, width, odds = looks.mass, looks.width, np.zeros(len(values))
    for value in set(values):
        cells = np.flatnonzero(values == value)
        groups = _groups(_distances(mass[cells, None]) < _MASS_GAP)
        if len(groups) == 2:
            odds[cells] = np.where(mass[cells] > (mass[cells].min() + mass[cells].max()) / 2, -_SURE, _SURE)
    if len(set(values[odds != 0])) < 3:
        return None
    bold, light = width[odds < 0].mean(), width[odds > 0].mean()
    odds = np.where(odds, odds, np.clip(((bold + light) / 2 - width) * 50, -_SURE, _SURE))
    return odds if bold - light > 0.1 and (odds < 0).sum() >= fewest else None


def _distances(points: Array) -> Array:
    result: Array = np.linalg.norm(points[:, None] - points, axis=2)
    return result


def _groups(alike: Array) -> list[Array]:
    """A mask for each group of items that a chain of likenesses joins."""
    names = np.arange(len(alike))
    while ((least := np.where(alike, names, len(names)).min(axis=1)) != names).any():
        names = least[least]
    return [names == name for name in np.unique(names)]
