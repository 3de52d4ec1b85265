"""Undo, the two modes, the view, a puzzle's details and symbols, and the settings."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
