from . import dialogs as dialogs
from . import palette as palette
from . import review as review
from . import sketcher as sketcher
