from . import lessons as lessons
