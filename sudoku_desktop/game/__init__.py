"""A puzzle being entered or played: its position, history and clock."""
