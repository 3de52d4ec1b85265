from . import comparison as comparison
from . import export as export
from . import listing as listing
from . import presolve as presolve
from . import relaxation as relaxation
