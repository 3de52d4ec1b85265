"""The kinds of rule, one to a file in `kinds/`, and what they share. Only the readers of files name a kind."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
