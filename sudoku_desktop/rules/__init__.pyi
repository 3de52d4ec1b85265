from . import catalogue as catalogue
from . import fog as fog
from . import formula_drafts as formula_drafts
from . import line_edits as line_edits
from . import sketches as sketches
