from . import inspection as inspection
from . import questions as questions
from . import quick_count as quick_count
from . import quick_questions as quick_questions
from . import size_limits as size_limits
