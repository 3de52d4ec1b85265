from . import guide as guide
from . import navigation as navigation
