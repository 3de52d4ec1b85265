from . import export as export
from . import paper as paper
