"""Timing, the programs to compare with, and the rows of the table."""

import importlib
import os
import shutil
import subprocess
import time
from dataclasses import dataclass

_ROW = "{:<46} {:>9}  {:<24} {:>9} {:>9} {:>8}  {:<6} {}"
HEADING = _ROW.format("Work", "Ours", "Peer", "Theirs", "Ratio", "Target", "Met", "").rstrip()


class PeerMissing(Exception):
    pass


@dataclass(frozen=True)
class Comparison:
    work: str
    ours: float  # seconds
    peer: str  # another program, or a fixed allowance
    theirs: float
    target: float | None = None  # the least ratio of theirs to ours; None for a figure that is only of interest
    proviso: bool = True  # whatever else the target asks for
    remark: str = ""

    @property
    def met(self):
        return None if self.target is None else self.proviso and self.theirs / self.ours >= self.target

    def __str__(self):
        ratio = self.theirs / self.ours
        return _ROW.format(
            self.work,
            _duration(self.ours),
            self.peer,
            _duration(self.theirs),
            f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2f}×",
            "" if self.target is None else f"{self.target:,.4g}×",
            {None: "", True: "yes", False: "NO"}[self.met],
            self.remark,
        ).rstrip()


@dataclass(frozen=True)
class Figure:
    """A time for which there is no fair peer."""

    work: str
    ours: float
    remark: str = ""
    met = None

    def __str__(self):
        return _ROW.format(self.work, _duration(self.ours), *[""] * 5, self.remark).rstrip()


@dataclass(frozen=True)
class Memory:
    work: str
    megabytes: float
    allowance: float
    remark: str = ""

    @property
    def met(self):
        return self.megabytes < self.allowance

    def __str__(self):
        ours, theirs, ratio = f"{self.megabytes:.0f} MB", f"{self.allowance:.0f} MB", self.allowance / self.megabytes
        met = "yes" if self.met else "NO"
        return _ROW.format(self.work, ours, "an allowance", theirs, f"{ratio:.2f}×", "1×", met, self.remark).rstrip()


def _duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def cpu_seconds():
    """Child processes count too: CBC and the C programs run in them. Other load on the machine does not."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def timed(work, cases):
    """The mean processor time for a case, and the results."""
    started = cpu_seconds()
    results = [work(case) for case in cases]
    return (cpu_seconds() - started) / len(results), results


def peer_module(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        raise PeerMissing(name) from error


def peer_run(program, *arguments, text=""):
    """The processor time of one run of an installed program, and what it printed."""
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if path is None:
        raise PeerMissing(program)
    command = [path, *map(str, arguments)]
    seconds, (ended,) = timed(
        lambda _: subprocess.run(command, input=text, text=True, capture_output=True, check=True), [None]
    )
    return seconds, ended.stdout
