from . import dialogs as dialogs
from . import guide as guide
