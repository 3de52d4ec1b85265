"""From bytes to games and back: our own format, plain text and other programs' formats."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
