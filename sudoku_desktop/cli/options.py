"""The flags, and the checks on their values."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from sudoku_desktop import __version__, logic
from sudoku_desktop.formats.writing import FORMATS, Content
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.rules.catalogue import variant_names
from sudoku_desktop.solver.answers import Engine
from sudoku_desktop.words import ENGLISH, joined, paragraph, tr, use_language

ALL_SOLUTIONS = -1
STANDARD_INPUT = "-"
MODEL_FORMATS = ("lp", "mps")
PAGE_FORMATS = ("pdf", "png", "svg")
SAVED_GAME = "sudoku"
_FORMATS = (*FORMATS, SAVED_GAME, *MODEL_FORMATS, *PAGE_FORMATS)
_BY_SUFFIX = {f".{key}": key for key in _FORMATS if key not in FORMATS or FORMATS[key].suffix == f".{key}"}


class Options(argparse.Namespace):
    string: str | None
    file: str | None
    generate_only: bool
    width: int | None
    height: int | None
    variant: list[str]
    mode: str
    convert: str | None
    max_solutions: int | None
    engine: str
    time_limit: float | None
    jobs: int | None
    difficulty: float
    level: str | None
    technique: str | None
    non_unique: bool
    symmetry: str
    number: int
    seed: int | None
    effort: int
    content: str
    per_page: int
    paper: str
    answers: bool
    json: bool
    output: Path | None
    verbose: bool
    quiet: bool

    @property
    def reads(self) -> bool:
        return self.string is not None or self.file is not None

    @property
    def box(self) -> Box | None:
        """None where the user left the shape open."""
        if self.width is None and self.height is None:
            return None
        width = self.width or 3
        return width, self.height or width

    @property
    def variants(self) -> frozenset[str]:
        return frozenset(self.variant)

    @property
    def solution_limit(self) -> int | None:
        return None if self.max_solutions == ALL_SOLUTIONS else self.max_solutions

    @property
    def recipe(self) -> Recipe:
        return Recipe(
            box=self.box or (3, 3),
            variants=self.variants,
            difficulty=self.difficulty,
            level=Level[self.level.upper()] if self.level else None,
            symmetry=Symmetry(self.symmetry),
            unique=not self.non_unique,
            seed=self.seed,
            effort=self.effort,
            technique=self.technique or "",
        )


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sudoku-desktop-cli",
        usage="%(prog)s [-s STRING | -f FILE | --generate-only] [options]",
        description=tr("Solve, count, check, rate, explain, generate and convert Sudoku puzzles."),
        epilog=paragraph(
            tr("With no puzzle given, one is generated and solved."),
            tr(
                "Exit status: 0 answered, 1 bad input or a failure, 2 bad usage, "
                "3 --check met a puzzle that is not unique, 130 interrupted."
            ),
        ),
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    for add_flags in _puzzle_flags, _question_flags, _generator_flags, _conversion_flags, _output_flags:
        add_flags(parser)
    return parser


def parse_options(arguments: Sequence[str] | None) -> Options:
    """Exits with status 2 on bad usage. A value out of range is bad input, and raises `PuzzleError`."""
    parser = argument_parser()
    options = parser.parse_args(arguments, Options())
    clash = _follow_suffix(options)
    options.content = options.content or Content.PUZZLE
    if options.json:
        use_language(ENGLISH)  # programs read it
    if clash := clash or _clash(options):
        parser.error(clash)
    _check_values(options)
    return options


def _puzzle_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("the puzzle"))
    source = group.add_mutually_exclusive_group()
    source.add_argument("-s", "--string", help=tr("a puzzle as text, with 0 or . for a blank"))
    source.add_argument("-f", "--file", help=tr("a file of puzzles, a picture or a PDF; - is standard input"))
    source.add_argument("--generate-only", action="store_true", help=tr("generate a puzzle and do not solve it"))
    group.add_argument("-w", "--width", type=int, help=tr("the width of a box (default: the puzzle's own, or 3)"))
    group.add_argument("-H", "--height", type=int, help=tr("the height of a box (default: the width)"))
    group.add_argument(
        "--variant",
        action="append",
        default=[],
        choices=variant_names(),
        metavar="NAME",
        help=tr("a further rule or a layout; repeat it to combine them: %(choices)s"),
    )


def _question_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("the question (default: solve)"))
    modes = group.add_mutually_exclusive_group()
    for mode, meaning in {
        "count": tr("count the solutions"),
        "check": tr("say whether there is exactly one solution, and how to mend the puzzle if not"),
        "rate": tr("give the level, the score, the hardest technique and a typical time"),
        "explain": tr("list the steps that a person would take"),
        "steps": tr("list every step that can be taken in the position as read"),
        "relax": tr("solve the linear relaxation, in which a cell may be split between values"),
    }.items():
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, default="solve", help=meaning)
    modes.add_argument(
        "--convert", choices=_FORMATS, metavar="FORMAT", help=tr("write as {formats}", formats=joined(_FORMATS))
    )
    group.add_argument(
        "-m", "--max-solutions", type=int, metavar="N", help=tr("solutions to find, or -1 for all (default: 1)")
    )
    group.add_argument(
        "--engine", choices=[engine.value for engine in Engine], default="clasp", help=tr("the solver (default: clasp)")
    )
    group.add_argument("--time-limit", type=float, metavar="SECONDS", help=tr("the time allowed for each puzzle"))
    group.add_argument(
        "--jobs", type=int, metavar="N", help=tr("processes for a collection or -n (default: one for each core)")
    )


def _generator_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(tr("generating")).add_argument
    levels, symmetries = [level.key for level in Level], [symmetry.value for symmetry in Symmetry]
    add("-d", "--difficulty", type=float, default=0.75, help=tr("0 keeps every clue, 1 the fewest (default: 0.75)"))
    add("--level", choices=levels, metavar="LEVEL", help=tr("in place of -d: {levels}", levels=joined(levels)))
    add("--technique", metavar="NAME", help=tr("a technique or family that the puzzle needs, or that --steps keeps to"))
    add("--non-unique", action="store_true", help=tr("allow several solutions"))
    add("--symmetry", choices=symmetries, default="none", metavar="NAME", help=joined(symmetries))
    add("-n", "--number", type=int, default=1, metavar="COUNT", help=tr("how many puzzles (default: 1)"))
    add("--seed", type=int, help=tr("the same seed and flags give the same puzzles"))
    add("--effort", type=int, default=1, metavar="N", help=tr("search N times as long before settling (default: 1)"))


def _conversion_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(tr("converting")).add_argument
    contents = [content.value for content in Content]
    add("--content", choices=contents, help=tr("what to write (default: the puzzle)"))
    add("--per-page", type=int, choices=(1, 2, 4, 6), default=1, help=tr("puzzles on a PDF page (default: 1)"))
    add("--paper", choices=("a4", "a5", "letter", "legal"), default="a4", help=tr("the PDF's paper (default: a4)"))
    add("--answers", action="store_true", help=tr("put the solutions at the back of the PDF"))


def _output_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("output"))
    group.add_argument(
        "--json", action="store_true", help=tr("print one JSON object for each puzzle, and nothing else")
    )
    group.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help=tr("save the result, in the format that the suffix names")
    )
    volume = group.add_mutually_exclusive_group()
    volume.add_argument("-v", "--verbose", action="store_true", help=tr("say more, with timings"))
    volume.add_argument("-q", "--quiet", action="store_true", help=tr("print only errors and warnings"))


def _follow_suffix(options: Options) -> str | None:
    """Sets the flags that the suffix of `-o` stands for. Returns the reason if it contradicts those given."""
    suffix = options.output.suffix.lower() if options.output else ""
    if suffix in (".json", ".jsonl") and not options.convert:
        options.json = True
    if (named := _BY_SUFFIX.get(suffix)) in (None, options.convert):
        return None
    if options.convert and named in FORMATS:  # these suffixes are used for plain text of many sorts
        return None
    if options.convert or options.json or options.mode != "solve" or options.max_solutions not in (None, 1):
        return tr("a {suffix} file cannot hold this result; give -o another name", suffix=suffix)
    options.convert = named
    if not (options.content or options.generate_only or options.answers or named in MODEL_FORMATS):
        options.content = Content.SOLUTION
    return None


def _clash(options: Options) -> str | None:
    if options.json and options.convert not in (None, "json"):
        return tr("--json cannot be used with --convert {format}", format=options.convert)
    if options.reads and (options.level or options.number != 1):
        return tr("--level and -n are for generating, and cannot be used with -s or -f")
    if options.level and options.non_unique:
        return tr("--level needs a unique solution, and cannot be used with --non-unique")
    if options.technique is not None and options.reads and options.mode != "steps":
        return tr("--technique is for generating or for --steps")
    if options.technique is not None and options.non_unique:
        return tr("--technique needs a unique solution, and cannot be used with --non-unique")
    if options.answers and options.convert != "pdf":
        return tr("--answers needs --convert pdf")
    if options.content != Content.PUZZLE and options.convert in (None, *MODEL_FORMATS):
        return tr("--content needs --convert with a puzzle or picture format")
    return None


def _check_values(options: Options) -> None:
    """The messages that are not translated are sudoku-mip-solver's."""
    for flag, side in ("--width", options.width), ("--height", options.height):
        if side is not None and side < 1:
            raise PuzzleError(f"{flag} must be a positive integer.")
    for flag, count in ("--number", options.number), ("--effort", options.effort), ("--jobs", options.jobs):
        if count is not None and count < 1:
            raise PuzzleError(tr("{flag} must be a positive integer.", flag=flag))
    if not 0 <= options.difficulty <= 1:
        raise PuzzleError("--difficulty must be between 0.0 and 1.0.")
    if options.solution_limit is not None and options.solution_limit < 1:
        raise PuzzleError("--max-solutions must be a positive integer or -1 for all solutions.")
    if options.time_limit is not None and not options.time_limit > 0:
        raise PuzzleError(tr("--time-limit must be a positive number of seconds."))
    if options.technique is not None:
        logic.catalogue.ids_for(options.technique)  # refuses an unknown name
    if options.box:
        Layout.boxed(*options.box)  # refuses a side beyond the limit
