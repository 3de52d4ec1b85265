"""Where a game lives: its file, its autosave, the library and the journal. `keeper.Keeper` is the way in.

`document`, `names`, `outcomes` and `sources` import quickly, so a window can use them before its first paint.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
