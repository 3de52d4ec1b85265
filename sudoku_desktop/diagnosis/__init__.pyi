from . import ambiguity as ambiguity
from . import assessing as assessing
from . import conflict as conflict
from . import mistakes as mistakes
from . import repairs as repairs
from . import review as review
