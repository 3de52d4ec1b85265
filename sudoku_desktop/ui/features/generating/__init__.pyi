from . import calendar as calendar
from . import dialog as dialog
