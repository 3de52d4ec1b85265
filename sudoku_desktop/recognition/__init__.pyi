from . import typed_rules as typed_rules
from . import unstated as unstated
