from . import dialog as dialog
from . import finish as finish
