"""The frozen `sudoku-desktop`."""

import sys

from frozen_process import prepare

from sudoku_desktop.ui.launch import main

prepare()
sys.exit(main())
