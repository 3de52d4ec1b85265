"""The entry point of `sudoku-desktop-cli`. It imports the rest only once it is ready for a Ctrl-C."""

import os
import signal
from collections.abc import Sequence

from sudoku_desktop import cli

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # An exception raised in the middle of an import can be swallowed or turned into another. Until the work
    # begins and takes the signal over there is nothing to tidy, so the process just ends.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        return cli.running.run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, usual)
