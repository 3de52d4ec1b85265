"""The guides, the shortcuts and About."""
