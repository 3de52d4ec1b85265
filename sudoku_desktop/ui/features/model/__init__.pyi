from . import dialog as dialog
