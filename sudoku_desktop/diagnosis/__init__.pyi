from . import ambiguity as ambiguity
from . import candidate_counts as candidate_counts
from . import conflict as conflict
from . import fog as fog
from . import level_label as level_label
from . import mistakes as mistakes
from . import repairs as repairs
from . import review as review
