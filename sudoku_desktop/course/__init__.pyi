from . import attempts as attempts
