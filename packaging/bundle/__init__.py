"""The parts of the PyInstaller spec."""

Entry = tuple[str, str, str]  # as PyInstaller lists a file: its name in the bundle, its source and its kind
