from . import details as details
from . import preferences as preferences
