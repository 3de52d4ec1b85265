from . import completing as completing
from . import generate as generate
from . import recipe as recipe
