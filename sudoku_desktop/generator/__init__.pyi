from . import generate as generate
from . import recipe as recipe
