"""SudokuPad's own format, which says how a puzzle looks and not what its drawings mean."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
