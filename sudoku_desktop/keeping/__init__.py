"""Where a game lives: its file, its autosave, the library and the journal. `keeper.Keeper` is the way in.

`document`, `names`, `outcomes` and `sources` import quickly, so a window can use them before its first paint.
"""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.keeping import game_files as game_files
    from sudoku_desktop.keeping import journal as journal
    from sudoku_desktop.keeping import keeper as keeper
    from sudoku_desktop.keeping import records as records
else:
    __getattr__ = modules_on_demand(__name__)
