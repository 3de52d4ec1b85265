"""The frozen `sudoku-desktop-cli`."""

import sys

from frozen_process import prepare

from sudoku_desktop.cli.main import main

prepare()
sys.exit(main())
