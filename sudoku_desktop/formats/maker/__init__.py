"""Sudoku Maker's JSON, which lists its rules and drawings in blocks of numbered types."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
