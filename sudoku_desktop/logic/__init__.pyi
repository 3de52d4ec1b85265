from . import catalogue as catalogue
from . import coach as coach
from . import minutes as minutes
from . import paths as paths
from . import rating as rating
