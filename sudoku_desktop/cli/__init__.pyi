from . import running as running
