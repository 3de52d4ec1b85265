from . import drills as drills
from . import progress as progress
from . import syllabus as syllabus
