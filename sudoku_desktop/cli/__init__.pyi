from . import checking as checking
from . import explaining as explaining
from . import progress_bar as progress_bar
from . import relaxing as relaxing
from . import running as running
from . import solving as solving
