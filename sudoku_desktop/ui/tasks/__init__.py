"""Running work off the main thread, and commands that wait for it."""
