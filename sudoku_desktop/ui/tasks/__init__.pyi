from . import children as children
