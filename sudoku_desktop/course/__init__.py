"""The course: its units and their lessons, drills and puzzles, a player's progress, and the review of a game."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
