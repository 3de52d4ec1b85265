"""From a photo, a screenshot or a PDF to puzzles. `reading` is the way in, and is slow to import."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
