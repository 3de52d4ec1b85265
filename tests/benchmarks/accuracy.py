"""How often the answers agree with labelled data. None is included, so each runs only if it is given its file."""

from collections import Counter, defaultdict

from sudoku_desktop.diagnosis.repairs import find_repairs
from sudoku_desktop.pictures.reading import NoGrid, read_picture
from sudoku_desktop.runtime.budget import Budget
from tests.benchmarks.inputs import puzzle_in, records
from tests.benchmarks.measure import Figure, timed


def repaired(puzzle):
    return [list(puzzle.edited(repair.changes).givens) for repair in find_repairs(puzzle, Budget()).repairs]


def slips(inputs):
    for path in inputs.slips:
        typed = records(path)
        seconds, offers = timed(repaired, [puzzle_in(each) for each in typed])
        first, among_three = (
            sum(each["intended"] in offer[:count] for each, offer in zip(typed, offers, strict=True)) / len(typed)
            for count in (1, 3)
        )
        remark = f"the right one is first for {first:.0%}, and among the first three for {among_three:.0%}"
        yield Figure(f"Repair {len(typed)} puzzles of {path.name}", seconds, remark)


def merged(clues, entries):
    return [clue or entry for clue, entry in zip(clues, entries or clues, strict=True)]


def picture_outcomes(path, label):
    try:
        found = next(read_picture(path.read_bytes(), Budget()))
    except NoGrid:
        return []
    position, truth = found.game.position, label["givens"]
    seen, given = list(found.reading.clues), list(position.givens)
    if label.get("mixed") or label["kind"] == "screenshot":  # nothing may tell their clues from their entries
        truth = merged(truth, label.get("entries"))
        seen, given = [cell.value for cell in found.reading.cells], merged(given, position.entries)
    if len(given) != len(truth):
        return ["hidden"]
    wrong = {cell for cell, value in enumerate(truth) if given[cell] != value}
    holds = {"before": seen == truth, "after": not wrong, "hidden": not wrong.issubset(found.doubtful)}
    return [outcome for outcome, is_so in holds.items() if is_so]


def labelled_pictures(inputs):
    for path in inputs.pictures:
        kinds, folder = defaultdict(list), path.with_suffix("")
        for label in records(path):
            kinds[label["kind"]].append((folder / label["name"], label))
        for kind, pictures in kinds.items():
            seconds, outcomes = timed(lambda each: picture_outcomes(*each), pictures)
            counts = Counter(outcome for each in outcomes for outcome in each)
            remark = "{before} right before the solver's help, {after} after; {hidden} with a hidden wrong clue"
            yield Figure(f"Read {len(pictures)} pictures: {kind}", seconds, remark.format_map(counts))


BENCHMARKS = [slips, labelled_pictures]
