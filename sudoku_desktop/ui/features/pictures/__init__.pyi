from . import corners as corners
from . import pane as pane
