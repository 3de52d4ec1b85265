from . import typed_rules as typed_rules
