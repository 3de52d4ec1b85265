"""Takes each puzzle through the chosen mode, and ends with the right exit status."""

import io
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path

from sudoku_desktop import cli
from sudoku_desktop.cli.console import Console, PipeClosed, print_error
from sudoku_desktop.cli.converting import convert
from sudoku_desktop.cli.display import introduce
from sudoku_desktop.cli.jobs import Work, for_each_puzzle
from sudoku_desktop.cli.options import Options, parse_options
from sudoku_desktop.cli.output_file import check_output
from sudoku_desktop.cli.results import report
from sudoku_desktop.cli.sources import InputPuzzle, load_source
from sudoku_desktop.keeping.storage import write_atomically
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.faults import layout_faults
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import EngineError
from sudoku_desktop.words import language_of_terminal, tr, use_language

BAD_INPUT = 1


def run(arguments: Sequence[str] | None) -> int:
    multiprocessing.freeze_support()
    _prepare_streams()
    try:
        use_language(language_of_terminal())
        options = parse_options(arguments)
        if options.output:
            check_output(options.output, options.file)
        source, console = load_source(options), Console(options)
        with _interruptible(console.job), console.progress_bar():
            _write_results(source, console)
    except PipeClosed:
        return 0
    except Stopped:
        print_error(tr("The time limit ran out."))
    except (PuzzleError, EngineError) as error:
        print_error(str(error))
    else:
        return console.status
    return BAD_INPUT


def _prepare_streams() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (it stays open until we exit)
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = "utf-8" if sys.platform == "win32" else None  # a pipe would get a code page, with no Japanese
        sys.stdout.reconfigure(encoding=encoding, errors="replace")  # not every terminal can show "×"


@contextmanager
def _interruptible(job: Budget) -> Iterator[None]:
    """The first Ctrl-C cancels the work, which can then end its line and its solver in good order."""

    def cancel(*_: object) -> None:
        job.cancel()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    usual = signal.signal(signal.SIGINT, cancel)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if job.cancelled:
            raise KeyboardInterrupt


def _write_results(source: bytes | str | None, console: Console) -> None:
    options = console.options
    with closing(convert(options.convert, source, console) if options.convert else _answers(source, console)) as chunks:
        if options.output is None:
            for chunk in chunks:
                if options.convert:  # every other mode prints for itself
                    console.write(chunk)
        else:
            first = next(chunks, b"")  # bad input is reported before the file is touched
            write_atomically(options.output, chain([first], chunks))


def _answers(source: bytes | str | None, console: Console) -> Generator[bytes, None, None]:
    started = time.perf_counter()
    yield from for_each_puzzle(partial(_answer, _mode(console.options)), source, console)
    console.detail(f"\nTotal execution time: {time.perf_counter() - started:.4f} seconds")


def _answer(mode: Work[str], item: InputPuzzle, console: Console) -> Iterator[bytes]:
    if not console.options.json:
        introduce(item, console)
    faults = layout_faults(item.puzzle.layout)
    for chunk in _refuse(item, faults[0].text, console) if faults else mode(item, console):
        yield chunk.encode()


def _refuse(item: InputPuzzle, reason: str, console: Console) -> Iterator[str]:
    """One half-drawn layout does not hold up the rest of a collection."""
    console.status = BAD_INPUT
    console.warn(item.about(reason))
    if console.options.json:
        yield from report(item, console, {"error": reason}, ())


def _mode(options: Options) -> Work[str]:
    # These load lazily because they bring in PuLP, which --help and --convert can do without.
    if options.mode == "check":
        return cli.checking.check
    if options.mode in ("rate", "explain", "steps"):
        explaining = cli.explaining
        return {"rate": explaining.rate, "explain": explaining.explain, "steps": explaining.list_steps}[options.mode]
    if options.mode == "relax":
        return cli.relaxing.relax
    if options.mode == "count":
        return cli.solving.count
    return cli.solving.show_generated if options.generate_only else cli.solving.solve
