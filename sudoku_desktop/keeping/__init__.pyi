from . import booklets as booklets
from . import game_files as game_files
from . import journal as journal
from . import keeper as keeper
from . import records as records
from . import storage as storage
